#include "sudoku/formats/cell_split.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "gridwright/sudoku/puzzle.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/fields.hpp"

namespace gridwright::sudoku {
namespace {

bool is_number_or_blank(Glyphs group) {
    return group.size() < 2 || (group.size() == 2 &&
                                ((group[0].is_digit() && group[1].is_digit()) ||
                                 (group[0].role == Role::blank && group[1].code == group[0].code)));
}

/// Whether the group is a set of digits of a puzzle with this side, in some alphabet.
bool is_set_of_digits(Glyphs group, int side, bool must_rise) {
    if (group.size() == 1 && group[0].code == '?') {
        return true;
    }
    const auto in_alphabet = [&](Alphabet alphabet) {
        unsigned seen = 0;
        return std::ranges::all_of(group, [&](const Glyph& glyph) {
            const int digit = digit_of(glyph.code, alphabet_for(side, alphabet));
            const unsigned bit = 1U << digit;
            const bool is_new = must_rise ? bit > seen : (bit & seen) == 0;
            seen |= bit;
            return digit > 0 && digit <= side && is_new;
        });
    };
    return !group.empty() && (in_alphabet(Alphabet::digits) || in_alphabet(Alphabet::hex) ||
                              in_alphabet(Alphabet::letters));
}

/// Groups of one length may also be the boxes of a full row, so their digits must rise.
bool are_candidates(const CellSplit& split) {
    const int count = static_cast<int>(split.filled);
    // A row with a cell too few or too many must still be known as one.
    const int side =
        count <= max_side + 1 ? std::min(count + 1, max_side) : side_of_area(split.filled);
    return count >= 4 && side > 0 &&
           std::ranges::all_of(std::span(split.cells).first(split.filled), [&](Glyphs group) {
               return is_set_of_digits(group, side, split.has_equal_groups);
           });
}

std::vector<Glyphs> groups_of(Glyphs line) {
    std::vector<Glyphs> tokens = tokens_of(line);
    std::optional<std::vector<Glyphs>> fields = split_fields(line, 3);
    // Where blanks are marked, an empty field is rather a double bar or a spacer.
    const bool marks_blanks = std::ranges::any_of(
        line, [](const Glyph& glyph) { return glyph.code == '.' || glyph.code == '_'; });
    return fields && !marks_blanks ? std::move(*fields) : std::move(tokens);
}

int even_period(std::size_t count, const std::function<bool(std::size_t)>& breaks_before) {
    std::size_t period = 1;
    while (period < count && !breaks_before(period)) {
        ++period;
    }
    for (std::size_t index = 1; index < count; ++index) {
        if (breaks_before(index) != (index % period == 0)) {
            return 0;
        }
    }
    return period > 1 && period < count ? static_cast<int>(period) : 0;
}

}  // namespace

CellSplit split_cells(Glyphs line) {
    CellSplit split = {groups_of(line)};
    for (std::size_t count = 0; const Glyphs group : split.cells) {
        ++count;
        if (!group.empty()) {
            split.has_equal_groups = split.has_equal_groups &&
                                     (split.filled == 0 || group.size() == split.longest_group);
            split.longest_group = std::max(split.longest_group, group.size());
            split.filled = count;
        }
    }
    if (split.longest_group <= 1) {
        return split;
    }
    if (split.cells.size() > 9 && std::ranges::all_of(split.cells, is_number_or_blank)) {
        split.spelling = Spelling::number;
    } else if (are_candidates(split)) {
        split.spelling = Spelling::candidates;
    } else {
        for (const Glyphs group : std::exchange(split.cells, {})) {
            std::ranges::copy(one_by_one(group), std::back_inserter(split.cells));
        }
        split.filled = split.cells.size();
    }
    return split;
}

std::vector<Glyphs> one_by_one(Glyphs token) {
    std::vector<Glyphs> cells;
    cells.reserve(token.size());
    for (const Glyph& glyph : token) {
        cells.emplace_back(&glyph, 1);
    }
    return cells;
}

int side_of_area(std::size_t count) noexcept {
    for (int side = 4; side <= max_side; ++side) {
        if (count == static_cast<std::size_t>(side) * side) {
            return Shape::has_side(side) ? side : 0;
        }
    }
    return 0;
}

int group_width(const CellSplit& row) {
    const std::vector<Glyphs>& cells = row.cells;
    if (cells.size() < 2 || std::ranges::any_of(cells, &Glyphs::empty)) {
        return 0;
    }
    const auto gap_before = [&](std::size_t index) {
        return Glyphs(&cells[index - 1].back() + 1, cells[index].data());
    };
    const int by_bars = even_period(cells.size(), [&](std::size_t index) {
        return std::ranges::count(gap_before(index), Role::bar, &Glyph::role) > 0;
    });
    if (by_bars != 0 || row.spelling != Spelling::symbol) {
        return by_bars;
    }
    return even_period(cells.size(), [&](std::size_t index) {
        return gap_before(index).size() > gap_before(1).size();
    });
}

}  // namespace gridwright::sudoku
