#include "sudoku/formats/any_line.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "sudoku/formats/cell_values.hpp"
#include "sudoku/formats/puzzle_line.hpp"
#include "sudoku/formats/words.hpp"

namespace gridwright::sudoku {
namespace {

using Cells = std::span<const Glyphs>;

constexpr std::size_t most_marks = std::size_t{max_side} * max_side * max_side;

/// The side whose pencil marks take `count` characters, or 0.
int side_of_marks(std::size_t count) {
    for (int side = 4; side <= max_side; ++side) {
        if (count == static_cast<std::size_t>(side) * side * side) {
            return Shape::has_side(side) ? side : 0;
        }
    }
    return 0;
}

std::size_t count_with(Cells cells, Role role) {
    return std::ranges::count_if(
        cells, [&](Glyphs cell) { return !cell.empty() && cell[0].role == role; });
}

/// Rules have no digit, letter or dot, and words and hashes have too many strays.
bool looks_like_cells(Cells cells, Spelling spelling, int side) {
    const auto is_stroke = [](Glyphs cell) {
        return cell.empty() ||
               (cell[0].role == Role::blank && cell[0].code != '.' && cell[0].code != '0');
    };
    return !std::ranges::all_of(cells, is_stroke) &&
           count_misfits(cells, spelling, side) <= std::max<std::size_t>(cells.size() / 32, 2);
}

/// 64 characters are 8x8 unless the options say that they are the marks of 4x4.
std::optional<Found> read_as_marks(Cells cells, const ReadOptions& options) {
    const int side = side_of_marks(cells.size());
    if (side == 0 || !looks_like_cells(cells, Spelling::symbol, side)) {
        return std::nullopt;
    }
    const bool asked_for = options.format == Format::marks || options.shape == Shape(2, 2);
    return side > 4 || asked_for ? std::optional(read_pencil_marks(cells, side, options))
                                 : std::nullopt;
}

/// A 9x9 line that was cut short or ran on may have the length of another size. So where that is
/// not the size at hand, the line must be a sound puzzle of it.
std::optional<Found> read_as_grid(Cells cells, Spelling spelling, int usual_side,
                                  const ReadOptions& options) {
    const int side = side_of_area(cells.size());
    if (side == 0 || (side == 9 && spelling != Spelling::candidates) ||
        !looks_like_cells(cells, spelling, side)) {
        return std::nullopt;
    }
    Found found = read_cells(cells, spelling, options);
    const bool is_plain = spelling == Spelling::symbol && count_with(cells, Role::letter) == 0;
    if (side != usual_side && side <= 10 && spelling == Spelling::symbol) {
        const bool lacks_tenth_digit = side == 10 && is_plain;
        const bool in_doubt = usual_side == 9 || lacks_tenth_digit;
        if (!found.puzzle || (in_doubt && found.puzzle->clash()) ||
            (usual_side == 9 && lacks_tenth_digit)) {
            return std::nullopt;
        }
    }
    if (side == 8 && is_plain && !options.shape && count_with(cells, Role::given) > 0 &&
        read_pencil_marks(cells, 4, options).puzzle) {
        found.assumptions.emplace_back("assumed an 8x8 grid, not the pencil marks of a 4x4 one");
    }
    return found;
}

/// The number of cells that a line of the wrong length was meant to have; 0 for 81, or a title.
std::size_t meant_length(Cells cells, Spelling spelling, int usual_side) {
    const auto distance = [&](std::size_t length) {
        return std::abs(std::ssize(cells) - static_cast<std::ptrdiff_t>(length));
    };
    if (!looks_like_cells(cells, spelling, max_side) || count_with(cells, Role::blank) == 0) {
        return 0;
    }
    const std::size_t usual = static_cast<std::size_t>(usual_side) * usual_side;
    if (usual_side != 9 && 2 * distance(usual) <= static_cast<std::ptrdiff_t>(usual) &&
        distance(usual) < distance(cell_count)) {
        return distance(usual) > 0 && looks_like_cells(cells, spelling, usual_side) ? usual : 0;
    }
    const bool is_large = spelling == Spelling::number || count_with(cells, Role::letter) > 8;
    std::size_t nearest = cell_count;
    for (const std::size_t length : {144, 256, 625, 729, 4096, 15625}) {
        if ((length == 729) != is_large && distance(length) < distance(nearest)) {
            nearest = length;
        }
    }
    return nearest == cell_count ? 0 : nearest;
}

std::optional<Found> read_whole(Cells cells, Spelling spelling, int usual_side,
                                const ReadOptions& options) {
    std::optional<Found> found =
        spelling == Spelling::symbol ? read_as_marks(cells, options) : std::nullopt;
    return found ? std::move(found) : read_as_grid(cells, spelling, usual_side, options);
}

/// The puzzle is spread along the line, or else is its longest token.
std::optional<Found> read_other_size(Glyphs line, int usual_side, const ReadOptions& options) {
    const std::vector<Glyphs> tokens = tokens_of(line);
    if (tokens.empty() || tokens.size() > most_marks) {
        return std::nullopt;
    }
    const Glyphs longest = *std::ranges::max_element(tokens, {}, &Glyphs::size);
    if (longest.size() > 2 * most_marks) {
        return std::nullopt;
    }
    CellSplit split = longest.size() <= max_side ? split_cells(line) : CellSplit();
    if (split.cells.size() == split.filled + 1 && side_of_area(split.filled) != 0) {
        split.cells.pop_back();
    }
    const bool is_spread = (split.has_equal_groups || split.spelling != Spelling::symbol) &&
                           split.cells.size() >= longest.size() * longest.size();
    if (!is_spread) {
        split = {one_by_one(longest)};
    }
    if (auto found = read_whole(split.cells, split.spelling, usual_side, options)) {
        return found;
    }
    const std::size_t meant = meant_length(split.cells, split.spelling, usual_side);
    if (meant == 0 || meant == split.cells.size()) {
        return std::nullopt;
    }
    const std::string_view unit = side_of_area(meant) != 0 ? "cell" : "pencil mark";
    return Found::bad(wrong_count("puzzle", split.cells.size(), unit, meant));
}

}  // namespace

std::optional<Found> read_any_line(Glyphs line, int usual_side, const ReadOptions& options) {
    std::optional<PuzzleLine> nine = read_puzzle_line(line);
    if (nine && nine->fault.empty()) {
        return Found{Puzzle(nine->grid)};
    }
    usual_side = options.shape ? options.shape->side() : usual_side;
    if (std::optional<Found> other = read_other_size(line, usual_side, options)) {
        return other;
    }
    return nine ? std::optional(Found::bad(std::move(nine->fault))) : std::nullopt;
}

}  // namespace gridwright::sudoku
