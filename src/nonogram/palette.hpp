#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/text.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

using core::hex_of;

/// The cell of the colour at `index` in a palette, and back.
constexpr Cell colour_cell(std::size_t index) noexcept {
    return static_cast<Cell>(index + 1);
}
constexpr std::size_t colour_index(Cell cell) noexcept {
    return static_cast<std::size_t>(cell) - 1;
}
constexpr bool is_coloured(Cell cell) noexcept {
    return cell != Cell::empty && cell != Cell::unknown;
}

/// The colour of a letter from `a` to `z` that nothing declares. No two are alike.
[[nodiscard]] Colour default_colour(char letter);
/// The cause, in words, if these cannot be a puzzle's colours.
[[nodiscard]] std::optional<std::string> palette_fault(std::span<const Colour> palette);

/// A puzzle's cells as text: `.`, `?`, and `#` or the palette's letters.
class Symbols {
public:
    explicit Symbols(std::span<const Colour> palette) noexcept;

    [[nodiscard]] char operator()(Cell cell) const noexcept {
        return cell == Cell::unknown ? '?' : symbols_[static_cast<std::size_t>(cell)];
    }
    [[nodiscard]] std::optional<Cell> cell_of(char symbol) const noexcept;

private:
    std::array<char, max_colours + 1> symbols_ = {'.', '#'};
};

}  // namespace gridwright::nonogram
