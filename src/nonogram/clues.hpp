#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/format.hpp"
#include "gridwright/nonogram/logic.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

/// `row` or `column`.
[[nodiscard]] std::string name_of(Axis axis);
/// Such as `4x3`, with the width first.
[[nodiscard]] std::string size_of(const Nonogram& puzzle);
/// The clue's numbers with `separator` between them; `0` for an empty clue.
[[nodiscard]] std::string join(const Clue& clue, char separator);
/// The same for one of a puzzle's clues, with the letter of its colour after each number.
[[nodiscard]] std::string join(const Nonogram& puzzle, Axis axis, std::size_t index,
                               char separator);

/// The colours of one clue; none for black and white.
[[nodiscard]] inline std::span<const Cell> colours_at(std::span<const ClueColours> colours,
                                                      std::size_t index) noexcept {
    return colours.empty() ? std::span<const Cell>() : colours[index];
}

/// The cells that a clue needs: its runs and one gap between each two of the same colour.
[[nodiscard]] std::int64_t span_of(std::span<const int> clue,
                                   std::span<const Cell> colours = {}) noexcept;
/// The filled cells of all these lines.
[[nodiscard]] std::int64_t total_of(std::span<const Clue> clues) noexcept;

/// For a reader that stops counting lines at the limit.
[[nodiscard]] std::string side_refusal();

/// Each of these gives the cause, in words, if its arguments cannot be part of a puzzle.
[[nodiscard]] std::optional<std::string> size_fault(std::int64_t width, std::int64_t height);
[[nodiscard]] std::optional<std::string> clue_fault(const Clue& clue, Axis axis, std::size_t index,
                                                    std::size_t length,
                                                    std::span<const Cell> colours = {});
[[nodiscard]] std::optional<std::string> totals_fault(std::span<const Clue> rows,
                                                      std::span<const Clue> columns);
[[nodiscard]] std::optional<std::string> totals_fault(std::span<const Clue> rows,
                                                      std::span<const Clue> columns,
                                                      const Colouring& colouring);

/// "row 3, column 4".
[[nodiscard]] inline std::string place_name(Mark cell) {
    return core::format("row {}, column {}", cell.y + 1, cell.x + 1);
}

}  // namespace gridwright::nonogram
