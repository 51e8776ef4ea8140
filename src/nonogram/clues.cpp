#include "nonogram/clues.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/format.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

std::array<std::int64_t, max_colours> totals_of(std::span<const Clue> clues,
                                                std::span<const ClueColours> colours) noexcept {
    std::array<std::int64_t, max_colours> totals = {};
    for (std::size_t index = 0; index < clues.size(); ++index) {
        for (std::size_t run = 0; run < clues[index].size(); ++run) {
            totals[colour_index(colours[index][run])] += clues[index][run];
        }
    }
    return totals;
}

}  // namespace

std::string name_of(Axis axis) {
    return axis == Axis::row ? "row" : "column";
}

std::string size_of(const Nonogram& puzzle) {
    return std::to_string(puzzle.width()) + 'x' + std::to_string(puzzle.height());
}

std::string join(const Clue& clue, char separator) {
    std::string text;
    for (const int run : clue) {
        if (!text.empty()) {
            text += separator;
        }
        text += std::to_string(run);
    }
    return text.empty() ? "0" : text;
}

std::string join(const Nonogram& puzzle, Axis axis, std::size_t index, char separator) {
    const Clue& clue = puzzle.clues(axis)[index];
    if (puzzle.palette().empty() || clue.empty()) {
        return join(clue, separator);
    }
    std::string text;
    for (std::size_t run = 0; run < clue.size(); ++run) {
        text += std::to_string(clue[run]);
        text += puzzle.palette()[colour_index(puzzle.colours(axis)[index][run])].letter;
        text += separator;
    }
    text.pop_back();
    return text;
}

std::int64_t span_of(std::span<const int> clue, std::span<const Cell> colours) noexcept {
    std::int64_t gaps = clue.empty() ? 0 : std::ssize(clue) - 1;
    for (std::size_t run = 1; run < colours.size(); ++run) {
        gaps -= colours[run] != colours[run - 1] ? 1 : 0;
    }
    return std::accumulate(clue.begin(), clue.end(), gaps);
}

std::int64_t total_of(std::span<const Clue> clues) noexcept {
    std::int64_t total = 0;
    for (const Clue& clue : clues) {
        total = std::accumulate(clue.begin(), clue.end(), total);
    }
    return total;
}

std::string side_refusal() {
    return core::format("the puzzle is over the limit of {} cells a side", max_side);
}

std::optional<std::string> size_fault(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) {
        return "a nonogram needs at least one row and one column";
    }
    if (width > max_side || height > max_side) {
        return core::format("the size {0}x{1} is over the limit of {2}x{2}", width, height,
                            max_side);
    }
    return std::nullopt;
}

std::optional<std::string> clue_fault(const Clue& clue, Axis axis, std::size_t index,
                                      std::size_t length, std::span<const Cell> colours) {
    const auto subject = [&] {
        return core::format("the clue of {} {}", name_of(axis), index + 1);
    };
    if (std::ranges::any_of(clue, [](int run) { return run < 1; })) {
        return subject() + " has a run that is not positive";
    }
    if (const std::int64_t span = span_of(clue, colours);
        span > static_cast<std::int64_t>(length)) {
        return core::format("{} needs {} cells, but the {} has {}", subject(), span, name_of(axis),
                            length);
    }
    return std::nullopt;
}

std::optional<std::string> totals_fault(std::span<const Clue> rows, std::span<const Clue> columns) {
    if (total_of(rows) == total_of(columns)) {
        return std::nullopt;
    }
    return core::format("the row clues add up to {} but the column clues to {}", total_of(rows),
                        total_of(columns));
}

std::optional<std::string> totals_fault(std::span<const Clue> rows, std::span<const Clue> columns,
                                        const Colouring& colouring) {
    const auto in_rows = totals_of(rows, colouring.rows);
    const auto in_columns = totals_of(columns, colouring.columns);
    for (std::size_t index = 0; index < colouring.palette.size(); ++index) {
        if (in_rows[index] != in_columns[index]) {
            const Colour& colour = colouring.palette[index];
            return core::format(
                "in the colour '{}', the row clues add up to {} but the column clues to {}",
                colour.name.empty() ? std::string{colour.letter} : colour.name, in_rows[index],
                in_columns[index]);
        }
    }
    return std::nullopt;
}

}  // namespace gridwright::nonogram
