#include "sudoku/formats/held_line.hpp"

#include <algorithm>

#include "gridwright/sudoku/puzzle.hpp"
#include "sudoku/formats/cell_values.hpp"
#include "sudoku/formats/row.hpp"

namespace gridwright::sudoku {
namespace {

/// Bounds memory. A row of candidates at 25x25 has under 700.
constexpr std::size_t longest_held_line = 2048;
/// Leaves room for a label or a slip.
constexpr std::size_t most_cells_in_a_row = max_side + 2;

/// Words are told from the letters of a large puzzle by their case, and by how they are grouped.
bool is_like_a_row(const CellSplit& split, Glyphs line) {
    if (split.cells.size() < 4 || split.filled > most_cells_in_a_row) {
        return false;
    }
    const auto count = [&](char32_t first, char32_t last) {
        return std::ranges::count_if(line, [&](const Glyph& glyph) {
            return glyph.role == Role::letter && glyph.code >= first && glyph.code <= last;
        });
    };
    const Census census = census_of(line);
    const auto letters = count('A', 'Z') + count('a', 'z');
    const bool is_regular = split.has_equal_groups || split.spelling != Spelling::symbol;
    if (!is_regular && split.longest_group >= 16) {
        return false;  // a 4x4 puzzle and its tail
    }
    if (census.strays <= 1 || split.spelling == Spelling::candidates) {
        return census.cells > 0 || census.strays != 1 || split.cells.size() > 9;
    }
    const bool has_blanks = 4 * std::ranges::count(line, Role::blank, &Glyph::role) >= letters;
    const bool in_one_case = count('A', 'Z') == 0 || count('a', 'z') == 0;
    return split.cells.size() > 9 && census.strays <= letters + 1 &&
           (is_regular ? in_one_case || has_blanks : in_one_case && has_blanks);
}

}  // namespace

std::optional<HeldLine> HeldLine::read(Glyphs line, std::uint64_t number) {
    const Glyphs content = without_comment(line);
    if (content.size() > longest_held_line || is_date(content) ||
        (has_nothing(content) && content.size() < line.size())) {
        return std::nullopt;
    }
    HeldLine held;
    held.glyphs.assign(content.begin(), content.end());
    held.number = number;
    held.split = split_cells(held.glyphs);
    if (is_rule(content)) {
        held.kind = Kind::rule;
        return held;
    }
    held.integers = integer_count(content);
    if (is_like_a_row(held.split, content)) {
        const std::optional<Row> row = read_row(content);
        held.kind = Kind::row;
        held.is_row_of_nine = row && row->fault.empty();
    } else if (held.integers > 0 && held.integers < 4) {
        held.kind = Kind::few_integers;
    } else if (!has_nothing(content)) {
        return std::nullopt;
    }
    return held;
}

bool HeldLine::fits(int side) const {
    const auto width = static_cast<std::size_t>(side);
    if (side == 9 && is_row_of_nine) {
        return true;
    }
    return split.filled <= width && width <= split.cells.size() &&
           (side >= 9 || count_misfits(split.cells, split.spelling, side) == 0);
}

std::size_t integer_count(Glyphs line) {
    std::size_t count = 0;
    std::size_t length = 0;
    bool after_separator = true;
    bool after_digit = false;
    for (const Glyph& glyph : line) {
        length = glyph.is_cell() ? length + 1 : 0;
        const bool is_second_digit = length == 2 && after_digit && glyph.is_digit();
        const bool is_empty_field =
            glyph.role == Role::separator && after_separator && (count > 0 || glyph.code != '\t');
        if ((length > 1 && !is_second_digit) || is_empty_field || glyph.is_stray() ||
            glyph.role == Role::bar || glyph.role == Role::rule) {
            return 0;
        }
        count += length == 1 ? 1 : 0;
        after_digit = glyph.is_digit();
        after_separator = glyph.role == Role::separator || (after_separator && length == 0);
    }
    return count;
}

bool is_date(Glyphs line) {
    const std::vector<Glyphs> tokens = tokens_of(line);
    if (tokens.size() != 1 || (tokens[0].size() != 8 && tokens[0].size() != 10)) {
        return false;
    }
    const Glyphs date = tokens[0];
    const auto is_year = [](Glyphs part) {
        const int century = number_in(part.first(2)).value_or(0);
        return (century == 19 || century == 20) && number_in(part.last(2));
    };
    const auto mark = std::ranges::find_if_not(date, &Glyph::is_digit);
    return mark != date.end() && std::ranges::count(date, mark->code, &Glyph::code) == 2 &&
           (is_year(date.first(4)) || is_year(date.last(4)));
}

bool has_nothing(Glyphs line) {
    return std::ranges::none_of(
        line, [](const Glyph& glyph) { return glyph.is_cell() || glyph.is_stray(); });
}

}  // namespace gridwright::sudoku
