#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sudoku/classic/canon/empty_lines.hpp"
#include "sudoku/classic/canon/nibbles.hpp"
#include "sudoku/classic/canon/views.hpp"

namespace gridwright::sudoku::canon {

/// An `Arrangement` whose first rows are chosen, packed to be copied quickly.
struct Partial {
    Nibbles columns;
    /// Digit `d` has its name at bit `4 * d`.
    std::uint64_t names;
    /// The latest is lowest.
    Nibbles rows;
    std::uint16_t unused_rows;
    bool transposed;

    [[nodiscard]] static Partial start(bool transposed) {
        return {0x012345678, 0x1111111110 * unnamed, 0, all_lines, transposed};
    }
    [[nodiscard]] unsigned name_of(int digit) const { return names >> 4 * digit & 0xF; }
    [[nodiscard]] int latest_row() const { return static_cast<int>(rows & 0xF); }
};

/// A list that can be written past its end, so that keeping an item or not takes no branch. It
/// allocates only for the few grids that need a long one.
class Partials {
public:
    Partials() = default;
    Partials(const Partials&) = delete;
    Partials& operator=(const Partials&) = delete;

    [[nodiscard]] Partial* begin() const { return items_; }
    [[nodiscard]] Partial* end() const { return items_ + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }

    /// It may move the items.
    void reserve(std::size_t capacity) {
        if (capacity > capacity_) {
            grow(2 * capacity);
        }
    }
    /// Up to the size reserved.
    void set_size(std::size_t size) { size_ = size; }

private:
    void grow(std::size_t capacity) {
        if (many_.empty()) {
            many_.assign(begin(), end());
        }
        many_.resize(capacity);
        items_ = many_.data();
        capacity_ = capacity;
    }

    std::array<Partial, 64> few_;
    std::vector<Partial> many_;
    Partial* items_ = few_.data();
    std::size_t capacity_ = few_.size();
    std::size_t size_ = 0;
};

}  // namespace gridwright::sudoku::canon
