#include "sudoku/formats/rows.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <tuple>

#include "sudoku/formats/alphabet.hpp"

namespace gridwright::sudoku {
namespace {

bool is_a_side(std::size_t count) {
    return count <= max_side && Shape::has_side(static_cast<int>(count));
}

/// The place of a label such as `3`, `C` or `r3` among its kind; -1 for other text.
int rank_of(std::string_view label) {
    const int letter = label.size() == 1 ? digit_of(label[0], Alphabet::letters) : 0;
    const bool has_prefix = label.size() > 1 && core::to_lower(label[0]) == 'r';
    return number_in(label.substr(has_prefix ? 1 : 0)).value_or(letter > 0 ? letter : -1);
}

/// Such as `2024-01-15` or `15.3.2024`.
bool is_date(std::string_view text) {
    std::string form(trimmed(text, " \t,;\"").substr(0, 11));
    if (!contains(form, "19") && !contains(form, "20")) {
        return false;
    }
    std::ranges::replace_if(form, core::is_digit, '0');
    std::ranges::replace_if(form, [](char byte) { return byte == '.' || byte == '/'; }, '-');
    constexpr std::array<std::string_view, 5> forms = {"0000-00-00", "00-00-0000", "0-00-0000",
                                                       "00-0-0000", "0-0-0000"};
    return std::ranges::count(forms, form) > 0;
}

/// The rows less those that only draw the frame. The next row keeps their gaps.
Rows without_frame(RowSpan rows, const auto& is_frame) {
    Rows kept;
    kept.reserve(rows.size());
    std::size_t gap = 0;
    bool after_rule = false;
    for (const Row& row : rows) {
        gap += row.gap;
        after_rule = after_rule || row.after_rule;
        if (!is_frame(row)) {
            kept.push_back(row);
            kept.back().gap = std::exchange(gap, 0);
            kept.back().after_rule = std::exchange(after_rule, false);
        } else if (row.end > 0 && std::exchange(after_rule, true)) {
            ++gap;
        }
    }
    return kept;
}

/// The same line of the file, with other text.
Row rewritten(const Row& row, std::string text) {
    Row other(std::move(text), row.line);
    other.gap = row.gap;
    other.after_rule = row.after_rule;
    return other;
}

/// A line of dashes or stars is a rule, unless other rows use that mark for a blank, or such lines
/// alone make a square.
Rows without_rules(RowSpan held) {
    const bool are_hollow = !held.empty() && std::ranges::all_of(held, &Row::is_hollow);
    const std::size_t side = are_hollow ? std::ranges::min(held, {}, &Row::end).end : 0;
    if (is_a_side(side) && std::cmp_equal(std::ranges::count(held, side, &Row::end), side)) {
        Rows empty = without_frame(held, [&](const Row& row) { return row.end != side; });
        for (Row& row : empty) {
            std::string text(row.text);
            std::ranges::replace(text, row.cells[row.first].text[0], '.');
            row = rewritten(row, std::move(text));
        }
        return empty;
    }
    std::map<char, bool> is_a_blank;
    for (const Row& rule : held) {
        const char mark = rule.is_hollow && rule.end > 0 ? rule.cells[rule.first].text[0] : ' ';
        if (mark != ' ' && !is_a_blank.contains(mark)) {
            is_a_blank[mark] = std::ranges::any_of(
                held, [&](const Row& row) { return !row.is_hollow && contains(row.text, mark); });
        }
    }
    return without_frame(held, [&](const Row& row) {
        return row.is_hollow && row.end > 0 && !is_a_blank[row.cells[row.first].text[0]];
    });
}

/// A row whose blanks are spaces, with dots for them. Each cell has `pitch` characters of its box.
std::string with_dots(std::string_view line, std::size_t boxes, std::size_t width,
                      std::size_t pitch) {
    std::string text;
    for (std::size_t box = 0; box < boxes; ++box) {
        std::string_view rest = take_until(line, "|");
        for (std::size_t place = 1; place <= width; ++place) {
            const std::string_view cell = rest.substr(0, place < width ? pitch : rest.size());
            rest.remove_prefix(cell.size());
            text.append(has_only(cell, " ") ? "." : trimmed(cell)) += place < width ? ' ' : '|';
        }
    }
    return text;
}

/// Reads one grid by the places of its digits, if its bars line up and nothing marks a blank.
void read_spaces_as_blanks(Rows& rows) {
    const std::size_t side = rows.size();
    const auto bars_of = [](const Row& row) {
        std::string bars(row.text.substr(0, row.text.rfind('|') + 1));
        std::ranges::replace_if(bars, [](char byte) { return byte != '|'; }, ' ');
        return bars;
    };
    const std::string bars = is_a_side(side) ? bars_of(rows[0]) : "";
    const auto is_other = [&](const Row& row) {
        return !has_only(row.text,
                         side > 9 ? " |0123456789ABCDEFGHIJKLMNOPQRSTUVWXY" : " |123456789") ||
               bars_of(row) != bars || row.end > side || std::ranges::count(row.text, '0') > 1;
    };
    // Where no box holds two cells, the bars part the fields of a table.
    if (bars.size() < 3 || std::ranges::any_of(rows, is_other) ||
        std::ranges::all_of(
            rows, [&](const Row& row) { return row.split().has_fields || row.fits(side); })) {
        return;
    }
    const bool is_framed = std::ranges::all_of(
        rows, [](const Row& row) { return trimmed(row.text).starts_with('|'); });
    const std::size_t boxes = std::ranges::count(bars, '|') + (is_framed ? -1 : 1);
    const std::size_t box_length = bars.size() - 1 - (bars.rfind('|', bars.size() - 2) + 1);
    if (boxes >= 2 && side % boxes == 0 && box_length >= side / boxes) {
        for (Row& row : rows) {
            const std::string_view inner = row.text.substr(is_framed ? bars.find('|') + 1 : 0);
            row = rewritten(row, with_dots(inner, boxes, side / boxes, box_length * boxes / side));
        }
    }
}

/// The first run of a line, which may be its label.
std::string_view label_of(const Row& row) {
    std::string_view rest = row.text.substr(row.end > 0 ? row.cells[row.first].column - 1 : 0);
    return take_until(rest, " \t,;|!:\"')");
}

/// Removes the labels of the grid that starts `rows`, if it has any. Its first column may count up
/// too, but then no row is too wide or has its digit twice, or one has a digit past their number.
void strip_labels(std::span<Row> rows) {
    const std::string_view start = label_of(rows[0]);
    std::size_t side = 0;
    while (side < rows.size() &&
           (rank_of(label_of(rows[side])) == rank_of(start) + static_cast<int>(side) ||
            (side < 9 && start == "A" && label_of(rows[side]) == start))) {
        ++side;
    }
    if (rank_of(start) < 0 || !is_a_side(side)) {
        return;
    }
    rows = rows.first(side);
    Rows bare;
    for (const Row& row : rows) {
        std::string text(row.text);
        const std::size_t after = row.cells[row.first].column - 1 + label_of(row).size();
        const std::size_t end = std::min(text.find_first_not_of(" \"'", after), text.size());
        std::fill_n(text.begin(), end + (role_of(text[end]) == Role::separator ? 1 : 0), ' ');
        bare.push_back(rewritten(row, std::move(text)));
    }
    const auto suits = [&](const Row& row) {
        return row.fits(side) && (side > 9 || row.largest <= static_cast<int>(side));
    };
    const auto is_wide = [&](const Row& row) {
        return row.end - row.first > side || row.repeats_a_given();
    };
    if (std::ranges::all_of(bare, suits) &&
        (!number_in(start) || std::ranges::any_of(rows, is_wide))) {
        std::ranges::copy(bare, rows.begin());
    }
}

/// The best of the sides that padded rows fit equally well. The options decide, then the digits, of
/// which a puzzle shows all but one, then the number of rows.
std::size_t best_of(const std::vector<std::size_t>& sides, RowSpan rows, const Hints& hints) {
    std::size_t width = 0;
    std::size_t height = 0;
    std::size_t largest = 0;
    for (const Row& row : rows) {
        width = row.is_hollow ? width : row.cells.size();
        height += row.counts_up ? 0 : 1;
        largest = std::max<std::size_t>(largest, row.counts_up ? 0 : row.largest);
    }
    const std::size_t likeliest = largest == 8 && height % 9 != 0 ? 8 : 9;
    return std::ranges::max(sides, {}, [&](std::size_t side) {
        const bool suits_the_digits =
            side == largest || (side == largest + 1 && side != 10) || (side == 9 && width == 9);
        return std::tuple(hints.has_side(static_cast<int>(side)), suits_the_digits,
                          without_spare_rows(rows, side).has_value(), side == likeliest,
                          side == width);
    });
}

void choose_side(RowBlock& block, const Hints& hints) {
    std::array<std::size_t, max_side + 1> votes = {};
    std::size_t voters = 0;
    for (const Row& row : block.rows) {
        if (!row.is_hollow && row.cells.size() >= 4) {
            ++voters;
            for (std::size_t side = row.end - row.first; side <= max_side && row.fits(side);
                 ++side) {
                votes[side] += is_a_side(side) ? 1 : 0;
            }
        }
    }
    const std::size_t most = std::ranges::max(votes);
    block.has_majority = 2 * most > voters;
    std::vector<std::size_t> sides;
    for (std::size_t side = 4; side <= max_side && block.has_majority; ++side) {
        sides.insert(sides.end(), votes[side] == most ? 1 : 0, side);
    }
    block.side = sides.empty()       ? 9
                 : sides.size() == 1 ? sides[0]
                                     : best_of(sides, block.rows, hints);
}

Rows without(RowSpan rows, const auto& is_spare) {
    Rows kept;
    kept.reserve(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!is_spare(index, kept.size())) {
            kept.push_back(rows[index]);
        }
    }
    return kept;
}

/// Empty rows may part the grids or their bands, or stand above or below one grid.
std::optional<Rows> without_spacers(RowSpan rows, std::size_t side) {
    const std::size_t size = rows.size();
    const std::size_t band = Shape::of_side(static_cast<int>(side)).box_height();
    Rows filled =
        without(rows, [&](std::size_t index, std::size_t) { return rows[index].is_hollow; });
    if (filled.size() == size || filled.empty()) {
        return filled.size() % side == 0 && !filled.empty() ? std::optional(filled) : std::nullopt;
    }
    const Rows bands = without(rows, [&](std::size_t index, std::size_t kept) {
        return rows[index].is_hollow && kept % band == 0;
    });
    Rows grids = without(rows, [&](std::size_t index, std::size_t) {
        return rows[index].is_hollow && index % (side + 1) == side;
    });
    if (size > 2 * side && filled.size() > side && grids.size() == (size + 1) / (side + 1) * side) {
        return grids;
    }
    if (filled.size() % side == 0 && (size % side != 0 || bands.size() == filled.size())) {
        return filled;
    }
    const auto index_of = [&](const Row& row) -> std::size_t {
        return std::ranges::find(rows, row.line, &Row::line) - rows.begin();
    };
    const std::size_t top = index_of(filled.front());
    const std::size_t bottom = size - 1 - index_of(filled.back());
    const std::size_t inner = size - top - bottom;
    std::size_t start = top + inner > side ? top + inner - side : 0;
    if (size % side == 0 && top + bottom < side) {
        return Rows(rows.begin(), rows.end());
    }
    // Each band's end has an empty row, which may be a spacer; or those that the grid lacks could
    // be above or below it, unless a table's header is above.
    const bool may_be_spaced =
        bottom > 0 && rows.size() > top + band && rows[top + band].is_hollow &&
        (2 * band == side || (size > top + 2 * band + 1 && rows[top + 2 * band + 1].is_hollow));
    if (size == side + 1 && top > 0 && rows[1].after_rule) {
        start = 1;
    } else if (inner > side || size < side || may_be_spaced ||
               (inner < side && top > 0 && bottom > 0)) {
        return std::nullopt;
    }
    return Rows(rows.subspan(start).begin(), rows.subspan(start + side).begin());
}

/// After every how many of `count` things `starts_group` holds; 0 if not evenly.
int period_of(std::size_t count, const auto& starts_group) {
    std::size_t period = 1;
    while (period < count && !starts_group(period)) {
        ++period;
    }
    for (std::size_t index = 1; index < count; ++index) {
        if (starts_group(index) != (index % period == 0)) {
            return 0;
        }
    }
    return period > 1 && period < count && count % period == 0 ? static_cast<int>(period) : 0;
}

/// By bars, or else by wider spaces.
int box_width_of(const Row& row) {
    const std::span<const Token> cells = row.cells;
    if (std::ranges::any_of(cells, [](const Token& cell) { return cell.text.empty(); })) {
        return 0;
    }
    const auto gap = [&](std::size_t index) {
        const std::size_t start = cells[index - 1].column - 1 + cells[index - 1].text.size();
        return row.text.substr(start, cells[index].column - 1 - start);
    };
    const auto after_bar = [&](std::size_t index) { return Census(gap(index)).bars > 0; };
    const auto after_space = [&](std::size_t index) { return gap(index).size() > gap(1).size(); };
    const auto is_symbol = [](const Token& cell) { return cell.text.size() == 1; };
    const int by_bars = period_of(cells.size(), after_bar);
    return by_bars == 0 && std::ranges::all_of(cells, is_symbol)
               ? period_of(cells.size(), after_space)
               : by_bars;
}

}  // namespace

Row::Row(std::string plain, std::uint64_t number) : line(number) {
    const auto own = std::make_shared<std::pair<std::string, Split>>(std::move(plain), Split());
    own->second = split_cells(own->first);
    storage = own;
    text = own->first;
    cells = own->second.cells;
    for (int rank = 0; const Token& cell : cells) {
        const std::size_t index = &cell - cells.data();
        if (!cell.text.empty()) {
            first = end == 0 ? index : first;
            is_hollow = is_hollow && cell.text.size() == 1 && is_one_of(cell.text[0], "-_*") &&
                        cell.text == cells[first].text;
            const int before = std::exchange(rank, counts_up ? rank_of(cell.text) : 0);
            counts_up = counts_up &&
                        (end == 0 ? rank == 0 || rank == 1 : rank == before + 1 && index == end);
            const int symbol = role_of(cell.text[0]) == Role::letter
                                   ? std::max(digit_of(cell.text[0], Alphabet::digits), 10)
                                   : 0;
            largest = std::max(largest, number_in(cell.text).value_or(symbol));
            end = index + 1;
        }
    }
    counts_up = counts_up && end - first >= 4;
}

/// Words are told from the letters of a large puzzle by their case, and by how they are grouped.
bool Row::is_a_title() const {
    if (split().is_integers) {
        return false;
    }
    const Census census(text);
    const std::size_t width = cells.size();
    if ((census.strays == 0 && census.bars >= 1 && census.cells < 4) ||
        (width != 9 && is_cut_line())) {
        return false;
    }
    // A date of nine characters may be a row.
    if (width < 4 || end - first > max_side + 2 || (width != 9 && width <= 10 && is_date(text))) {
        return true;
    }
    if (census.strays <= 1 ||
        (census.is_mostly_cells() && (!census.has_word || census.plain_blanks >= 3))) {
        return census.cells == 0 && census.strays > 0 && width <= 9 && !split().has_fields;
    }
    const bool has_blanks = 4 * (census.cells - census.givens) >= census.letters;
    return width <= 9 || census.strays > census.letters + 1 ||
           (split().is_even ? census.has_both_cases && !has_blanks
                            : census.has_both_cases || !has_blanks);
}

bool Row::is_cut_line() const {
    std::string_view tail = trimmed(text, " \t,;\"");
    const std::string_view run = take_until(tail, " \t,;\"");
    if (!has_only(run, ".0123456789") || is_date(run) || (has_only(run, ".") && run.size() < 5)) {
        return false;
    }
    const bool has_blanks =
        contains(run, "..") || (run.size() >= 5 && 2 * Census(run).plain_blanks >= run.size());
    return tail.empty() ? has_blanks || run.size() >= 9 : has_blanks && run.size() >= 10;
}

bool Row::repeats_a_given() const {
    std::bitset<10> seen;
    return std::ranges::any_of(cells, [&](const Token& cell) {
        const int digit = cell.text.size() == 1 ? number_in(cell.text).value_or(0) : 0;
        const bool repeats = digit > 0 && seen[digit];
        seen.set(digit);
        return repeats;
    });
}

bool Row::may_be_a_title(std::size_t side) const {
    if (!fits(side)) {
        return !is_cut_line();
    }
    return counts_up ||
           (!split().has_fields &&
            (repeats_a_given() || is_date(text) || (!split().is_even && contains(text, "--")) ||
             (side <= 9 && largest > 9 && Census(text).strays > 0)));
}

bool is_rule(std::string_view line, const Census& census) {
    if (census.strays + census.givens > 0 || contains(line, '0') ||
        contains(line, unreadable_cell)) {
        return false;
    }
    const std::size_t dots = census.plain_blanks;
    if (census.rules > 0) {
        return dots < 5 || contains(line, "--");
    }
    // Dots may be the corners of a frame. As many strokes as a row has cells may be an empty one.
    const std::size_t strokes =
        std::ranges::count_if(line, [](char byte) { return is_one_of(byte, "-_*"); });
    const std::size_t mark = line.find_first_of("-_*");
    const bool may_be_a_row = is_a_side(census.cells) && strokes > 0 &&
                              std::cmp_equal(std::ranges::count(line, line[mark]), census.cells);
    return strokes > dots && strokes >= 3 && !may_be_a_row;
}

RowBlock block_of(RowSpan held, const Hints& hints) {
    RowBlock block = {without_rules(held)};
    Rows& rows = block.rows;
    read_spaces_as_blanks(rows);
    for (std::size_t index = 0; index + 4 <= rows.size(); ++index) {
        const Row& row = rows[index];
        if (row.cells.size() > 4 && row.end > 0 &&
            contains("01AaRr", row.cells[row.first].text[0])) {
            strip_labels(std::span(rows).subspan(index));
        }
    }
    choose_side(block, hints);
    // Bars or separators alone, too few for a row, are padding.
    const auto is_padding = [&](const Row& row) { return row.is_hollow && !row.fits(block.side); };
    if (std::ranges::any_of(rows, is_padding)) {
        rows = without_frame(rows, is_padding);
    }
    return block;
}

std::optional<Rows> without_spare_rows(RowSpan rows, std::size_t side) {
    std::size_t filled = 0;
    int titles = 0;  // more than two in a row are rather a grid of another size
    const Rows untitled = without(rows, [&](std::size_t index, std::size_t kept) {
        const bool is_title = (kept % side == 0 || filled % side == 0) && titles < 2 &&
                              rows[index].may_be_a_title(side);
        titles = is_title ? titles + 1 : 0;
        filled += is_title || rows[index].is_hollow ? 0 : 1;
        return is_title;
    });
    std::optional<Rows> whole = without_spacers(untitled, side);
    return whole || untitled.size() == rows.size() || rows.size() % side != 0
               ? whole
               : without_spacers(rows, side);
}

/// Bands or stacks alone can only turn the usual boxes on their side.
std::optional<Shape> framed_shape(RowSpan grid) {
    const int side = static_cast<int>(grid.size());
    const int width = box_width_of(grid[0]);
    const int height = period_of(grid.size(), [&](std::size_t index) {
        return grid[index].gap > grid[1].gap || grid[index].after_rule > grid[1].after_rule;
    });
    if (width != 0 && height != 0) {
        return width * height == side ? std::optional(Shape(height, width)) : std::nullopt;
    }
    const Shape usual = Shape::of_side(side);
    for (const Shape shape : {usual, Shape(usual.box_width(), usual.box_height())}) {
        if (width == shape.box_width() || height == shape.box_height()) {
            return shape;
        }
    }
    return std::nullopt;
}

}  // namespace gridwright::sudoku
