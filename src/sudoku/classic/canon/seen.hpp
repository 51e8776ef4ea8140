#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gridwright/sudoku/grid.hpp"

namespace gridwright::sudoku {

/// A set of canonical forms, for dropping equivalent puzzles from a stream. It is exact, and one
/// thread at a time may use it. A form takes 11 bytes, half a byte for each given, and 11 to 21
/// bytes of index.
class SeenForms {
public:
    /// Adds `form`, and says whether it is new. Forms are compared cell by cell, so pass what
    /// `canonical_form` returns.
    bool insert(const Grid& form);

    [[nodiscard]] std::size_t size() const noexcept { return size_; }

private:
    using Record = std::span<const std::uint8_t>;

    std::uint64_t& find_slot(Record record, std::uint64_t hash);
    std::uint64_t store(Record record);
    void grow_index();

    /// The packed forms, end to end. A block is never moved, so growing copies nothing.
    std::vector<std::vector<std::uint8_t>> blocks_;
    /// Open addressing. A slot is zero, or the top bits of a hash above a position in `blocks_`.
    std::vector<std::uint64_t> slots_;
    std::size_t size_ = 0;
};

}  // namespace gridwright::sudoku
