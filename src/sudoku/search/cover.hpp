#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku::search {

/// A state of the search of a Cover: a word for each need. It is copied, never undone.
///
///   bit   31..30                     | 29..25 | 24..0
///         both set once it is `met`  | zero   | the ways that are left
///
/// With its two flags, a need that is met never looks as if it had one way or none.
using Node = std::span<std::uint32_t>;
using ConstNode = std::span<const std::uint32_t>;
inline constexpr std::uint32_t met = 0xC000'0000;

/// What is open in a puzzle, as an exact-cover problem. An *option* is a candidate of an open cell.
/// A *need* is that of an open cell for a digit, or that of a house for a place for a digit. A
/// solution meets each need in exactly one of its *ways*, which are options. The cells' needs come
/// first.
class Cover {
public:
    /// A need that an option meets, and which of its ways the option is.
    struct Link {
        std::uint32_t need;
        std::uint32_t way_bit;
    };
    struct Option {
        int cell;
        std::uint32_t digit_bit;
    };

    /// Starts afresh from each cell's candidate bits, in which `apply_singles` must find nothing.
    void load(const Geometry& geometry, std::span<const std::uint32_t> cells);

    [[nodiscard]] std::span<const Option> options() const noexcept { return options_; }
    [[nodiscard]] std::uint32_t need_count() const noexcept {
        return static_cast<std::uint32_t>(way_starts_.size() - 1);
    }
    [[nodiscard]] std::uint32_t open_cell_count() const noexcept { return open_cell_count_; }
    /// The most needs that an option meets: 4 under the usual geometry.
    [[nodiscard]] std::size_t arity() const noexcept { return arity_; }

    /// The options that meet a need. `max_side` entries may be read from their start.
    [[nodiscard]] std::span<const std::uint16_t> ways(std::uint32_t need) const noexcept {
        return {ways_.data() + way_starts_[need], ways_.data() + way_starts_[need + 1]};
    }
    /// The option of the lowest bit of `some_ways`.
    [[nodiscard]] std::uint32_t option(std::uint32_t need, std::uint32_t some_ways) const noexcept {
        return ways(need)[std::countr_zero(some_ways)];
    }
    /// Every option has `arity()` links, the first to its cell. One in fewer houses repeats that.
    template <std::size_t Arity = std::dynamic_extent>
    [[nodiscard]] std::span<const Link, Arity> links(std::size_t option) const noexcept {
        const std::size_t size = Arity == std::dynamic_extent ? arity_ : Arity;
        return std::span<const Link, Arity>(links_.data() + option * size, size);
    }
    [[nodiscard]] bool is_left(ConstNode node, std::size_t option) const noexcept {
        const auto [need, way_bit] = links(option).front();
        return (node[need] & way_bit) != 0;
    }

    /// Writes a node's candidate bits to the cells that were open.
    void write(ConstNode node, std::span<std::uint32_t> cells) const noexcept;

private:
    void add_cell_needs(const Geometry& geometry, std::span<const std::uint32_t> cells);
    void link_options(const Geometry& geometry);
    void list_ways();

    std::vector<Option> options_;
    std::vector<Link> links_;
    std::vector<std::uint16_t> ways_;
    std::vector<std::uint32_t> way_starts_;
    /// While loading: the need of each house for each digit, or 0, and each need's count of ways.
    std::vector<std::uint16_t> house_needs_;
    std::vector<std::uint32_t> way_counts_;
    std::uint32_t open_cell_count_ = 0;
    std::size_t arity_ = 0;
};

}  // namespace gridwright::sudoku::search
