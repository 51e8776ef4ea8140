#include "sudoku/formats/rows.hpp"

#include <algorithm>
#include <bitset>
#include <functional>
#include <tuple>
#include <utility>

#include "sudoku/formats/alphabet.hpp"

namespace gridwright::sudoku {
namespace {

/// The place of a label among numbers or letters; -1 for other text.
int rank_of(std::string_view label) {
    const int letter = label.size() == 1 ? digit_of(label[0], Alphabet::letters) : 0;
    return number_in(label).value_or(letter > 0 ? letter : -1);
}

/// Such as `2024-01-15` or `15.3.2024`.
bool is_date(std::string_view text) {
    text = trimmed(text);
    const auto is_year = [](std::string_view part) {
        return (part.starts_with("19") || part.starts_with("20")) && number_in(part.substr(2, 2));
    };
    const std::size_t mark = text.find_first_of("-./");
    return text.size() >= 8 && text.size() <= 10 && mark < 5 && has_only(text, "0123456789-./") &&
           std::ranges::count(text, text[mark]) == 2 && mark > 0 &&
           (mark == 4
                ? is_year(text)
                : text[text.size() - 5] == text[mark] && is_year(text.substr(text.size() - 4)));
}

/// Words are told from the letters of a large puzzle by their case, and by how they are grouped.
bool is_like_a_row(const Row& row, const Census& census) {
    const std::size_t width = row.cells.size();
    if (row.is_integers || (census.strays == 0 && census.bars >= 1 && census.cells < 4)) {
        return true;
    }
    // A date of nine characters may be a row.
    if ((width < 4 && !row.is_cut_line()) || row.end - row.first > max_side + 2 ||
        (width != 9 && is_date(row.text))) {
        return false;
    }
    if (census.strays <= 1 || (!census.has_word && census.is_mostly_cells())) {
        return census.cells > 0 || census.strays == 0 || width > 9;
    }
    const bool has_blanks = 4 * (census.cells - census.givens) >= census.letters;
    const bool is_large =
        width > 9 && census.strays <= census.letters + 1 &&
        (row.is_even ? !census.has_both_cases || has_blanks : !census.has_both_cases && has_blanks);
    return is_large || (census.is_mostly_cells() && census.plain_blanks >= 3);
}

/// A line of dashes or stars is an empty row only if other rows use that mark for a blank.
Rows without_rules(RowSpan held) {
    std::bitset<256> marks;
    const bool has_strokes = std::ranges::any_of(held, &Row::is_hollow);
    for (const Row& row : has_strokes ? held : RowSpan()) {
        for (const char byte : row.is_hollow ? "" : row.text) {
            marks.set(static_cast<std::uint8_t>(byte));
        }
    }
    Rows rows;
    rows.reserve(held.size());
    Row rule;
    for (Row row : held) {
        row.gap += rule.gap;
        row.after_rule = row.after_rule || rule.after_rule;
        rule = {};
        if (row.is_hollow && row.end > 0 &&
            !marks[static_cast<std::uint8_t>(row.cells[row.first].text[0])]) {
            rule.gap = row.gap + (row.after_rule ? 1 : 0);
            rule.after_rule = true;
        } else {
            rows.push_back(row);
        }
    }
    return rows;
}

/// The cells of a row whose blanks are spaces. Those of a box share its length evenly.
std::optional<Split> split_by_place(std::string_view line, std::size_t side, std::size_t width,
                                    std::size_t pitch, bool is_framed) {
    Split split = {std::vector<Token>(side)};
    for (const Token& token : tokens_of(line)) {
        const bool is_number = side > 9 && pitch > 2;
        for (const Token& cell : is_number ? std::vector{token} : one_by_one({&token, 1})) {
            const std::size_t last = cell.column + cell.text.size() - 2;
            const std::size_t start = line.rfind('|', last) + 1;
            const std::size_t box =
                std::ranges::count(line.substr(0, start), '|') - (is_framed ? 1 : 0);
            const std::size_t place = (last - start) / pitch;
            if (place >= width || box >= side / width ||
                !split.cells[box * width + place].text.empty()) {
                return std::nullopt;
            }
            split.cells[box * width + place] = cell;
        }
    }
    return split;
}

/// Reads one grid by the places of its digits, if its bars line up and nothing marks a blank.
void read_spaces_as_blanks(Rows& rows, RowStore& store) {
    const std::size_t side = rows.size();
    if (side_of_area(side * side) == 0 || !contains(rows[0].text, '|')) {
        return;
    }
    const auto bars_of = [](const Row& row) {
        std::string bars(row.text.substr(0, row.text.rfind('|') + 1));
        std::ranges::replace_if(bars, [](char byte) { return byte != '|'; }, ' ');
        return bars;
    };
    const std::string bars = bars_of(rows[0]);
    const bool is_framed = std::ranges::all_of(
        rows, [](const Row& row) { return trimmed(row.text).starts_with('|'); });
    const std::size_t boxes = std::ranges::count(bars, '|') + (is_framed ? -1 : 1);
    const auto is_other = [&](const Row& row) {
        const Census census(row.text);
        return census.cells > census.givens + (side > 9 ? std::ranges::count(row.text, '0') : 0) ||
               bars_of(row) != bars || row.end > side;
    };
    // Where no box holds two cells, the bars part the fields of a table.
    if (boxes < 2 || boxes == side || side % boxes != 0 || std::ranges::any_of(rows, is_other) ||
        std::ranges::all_of(rows, &Row::has_fields) ||
        std::ranges::all_of(rows, [&](const Row& row) { return row.cells.size() == side; })) {
        return;
    }
    const std::size_t box_length = bars.size() - 1 - (bars.rfind('|', bars.size() - 2) + 1);
    const std::size_t pitch = std::max<std::size_t>(box_length / (side / boxes), 1);
    Rows placed;
    for (const Row& row : rows) {
        std::optional<Split> split = split_by_place(row.text, side, side / boxes, pitch, is_framed);
        if (!split) {
            return;
        }
        placed.push_back(store.with_cells(row, std::move(*split)));
    }
    rows = std::move(placed);
}

/// If the rows are one grid, perhaps under labels of columns, removes a label from each of its
/// rows. The first column of a grid may count up too, but then its first row cannot: they clash.
void strip_labels(Rows& rows, RowStore& store) {
    const std::size_t first =
        rows.size() > 4 && rows[0].counts_up &&
                side_of_area((rows.size() - 1) * (rows.size() - 1)) ==
                    std::ssize(rows[0].cells) - static_cast<int>(rows[0].first)
            ? 1
            : 0;
    const std::size_t side = rows.size() - first;
    if (side_of_area(side * side) == 0 ||
        (first == 0 && rows[1].fits(side) && rows[1].cells.size() == side)) {
        return;
    }
    Rows bare;
    for (int rank = 0; const Row& row : RowSpan(rows).subspan(first)) {
        const std::vector<Token> tokens = tokens_of(row.text);
        const std::string_view label = tokens.empty() ? "?" : tokens[0].text;
        const bool is_next =
            bare.empty() ? rank_of(label) == 0 || rank_of(label) == 1 : rank_of(label) == rank + 1;
        if (!is_next && (side > 9 || label.size() > 2 || role_of(label[0]) != Role::letter)) {
            return;
        }
        rank = rank_of(label);
        std::string text(row.text);
        const std::size_t end = std::min(
            text.find_first_not_of(" \"'", tokens[0].column - 1 + label.size()), text.size());
        std::fill_n(text.begin(), end + (role_of(text[end]) == Role::separator ? 1 : 0), ' ');
        bare.push_back(store.split_again(row, std::move(text)));
        if (!bare.back().fits(side)) {
            return;
        }
    }
    rows = std::move(bare);
}

/// Padded rows fit several sides. Then their digits decide, then the options, then their number.
void choose_side(Stack& stack, const Hints& hints) {
    std::array<std::pair<std::size_t, std::size_t>, max_side + 1> votes = {};
    std::size_t voters = 0;
    std::size_t width = 0;
    for (const Row& row : stack.rows) {
        voters += row.is_hollow || row.cells.size() < 4 ? 0 : 1;
        width = row.is_hollow ? width : row.cells.size();
        for (std::size_t side = row.end - row.first; side <= max_side && row.fits(side); ++side) {
            votes[side].first += row.is_hollow ? 0 : 1;
            votes[side].second += row.counts_up || row.largest <= static_cast<int>(side) ? 1 : 0;
        }
    }
    std::tuple<std::pair<std::size_t, std::size_t>, bool, bool, bool, bool> best = {};
    for (std::size_t side = 4; side <= max_side; ++side) {
        if (votes[side].first == 0 || votes[side] < std::get<0>(best) ||
            side_of_area(side * side) == 0) {
            continue;
        }
        const bool is_whole = stack.rows.back().has_fields && without_spare_rows(stack.rows, side);
        const std::tuple score = {votes[side], hints.has_side(static_cast<int>(side)), is_whole,
                                  side == 9, side == width};
        if (score > best) {
            best = score;
            stack.side = side;
        }
    }
    stack.has_majority = 2 * votes[stack.side].first > voters;
    stack.side = stack.has_majority ? stack.side : 9;
}

Rows without(RowSpan rows, const auto& is_spare) {
    Rows kept;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!is_spare(index)) {
            kept.push_back(rows[index]);
        }
    }
    return kept;
}

/// Whether an empty row follows each band of the first grid, as spacers would.
bool may_have_spacers(RowSpan rows, std::size_t side) {
    const std::size_t band = Shape::of_side(static_cast<int>(side)).box_height();
    for (std::size_t index = band; index + 1 < side + side / band; index += band + 1) {
        if (index >= rows.size() || !rows[index].is_hollow) {
            return false;
        }
    }
    return true;
}

std::optional<Rows> without_spare_hollows(RowSpan rows, std::size_t side) {
    const std::size_t size = rows.size();
    const std::size_t top = std::ranges::find(rows, false, &Row::is_hollow) - rows.begin();
    const std::size_t bottom =
        std::find_if_not(rows.rbegin(), rows.rend(), std::mem_fn(&Row::is_hollow)) - rows.rbegin();
    const std::size_t filled = std::ranges::count(rows, false, &Row::is_hollow);
    const auto part = [&](std::size_t first, std::size_t count) {
        return Rows(rows.subspan(first).begin(), rows.subspan(first + count).begin());
    };
    if (filled == 0 || (size % side == 0 && top + bottom < side)) {
        return size % side == 0 && size > 0 && filled > 0 ? std::optional(part(0, size))
                                                          : std::nullopt;
    }
    if (filled % side == 0) {
        return without(rows, [&](std::size_t index) { return rows[index].is_hollow; });
    }
    const auto is_between_grids = [&](std::size_t index) {
        return index % (side + 1) == side && rows[index].is_hollow;
    };
    if (Rows kept = without(rows, is_between_grids);
        size > 2 * side && kept.size() % side == 0 &&
        kept.size() / side == (size + 1) / (side + 1)) {
        return kept;
    }
    // The rows that the grids need beyond those from the first filled one to the last.
    const std::size_t inner = size - top - bottom;
    const std::size_t lacking = (side - inner % side) % side;
    const bool is_under_a_header = top > 0 && rows[1].after_rule && (size - 1) % side == 0;
    if (is_under_a_header) {
        return part(1, size - 1);
    }
    if (lacking > top + bottom || (lacking > 0 && top > 0 && bottom > 0) ||
        (bottom > 0 && may_have_spacers(rows.subspan(top), side) && inner > filled)) {
        return std::nullopt;
    }
    return part(top - std::min(lacking, top), inner + lacking);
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

bool Row::is_cut_line() const {
    const std::string_view run = trimmed(text, " \t,;\"");
    if (!has_only(run, ".0123456789") || is_date(run) || (has_only(run, ".") && run.size() < 5)) {
        return false;
    }
    return run.size() >= 9 || contains(run, "..") ||
           (run.size() >= 5 && 2 * Census(run).plain_blanks >= run.size());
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
    return counts_up || (!has_fields && (repeats_a_given() || is_date(text) ||
                                         (!is_even && contains(text, "--")) ||
                                         (side <= 9 && largest > 9 && Census(text).strays > 0)));
}

std::optional<Row> RowStore::add(std::string line, std::uint64_t number) {
    const std::string_view text = texts_.emplace_back(std::move(line));
    const Census census(text);
    const Row row = with_cells({.text = text, .line = number}, split_cells(text));
    if (is_like_a_row(row, census)) {
        return row;
    }
    cells_.pop_back();
    texts_.pop_back();
    return std::nullopt;
}

Row RowStore::with_cells(Row row, Split split) {
    row.cells = cells_.emplace_back(std::move(split.cells));
    row.has_fields = split.has_fields;
    row.is_even = split.is_even;
    row.is_integers = split.is_integers;
    row.first = row.end = 0;
    row.largest = 0;
    row.is_hollow = row.counts_up = true;
    int rank = 0;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const std::string_view text = row.cells[index].text;
        if (text.empty()) {
            continue;
        }
        const bool is_first = row.end == 0;
        row.first = is_first ? index : row.first;
        row.is_hollow = row.is_hollow && contains("-_*", text) && text == row.cells[row.first].text;
        const int before = std::exchange(rank, rank_of(text));
        row.counts_up = row.counts_up && (is_first ? rank == 0 || rank == 1
                                                   : rank == before + 1 && index == row.end);
        const bool is_letter = role_of(text[0]) == Role::letter;
        row.largest = std::max(row.largest, number_in(text).value_or(is_letter ? 10 : 0));
        row.end = index + 1;
    }
    row.counts_up = row.counts_up && row.end - row.first >= 4;
    return row;
}

Row RowStore::split_again(Row row, std::string line) {
    row.text = texts_.emplace_back(std::move(line));
    return with_cells(row, split_cells(row.text));
}

void RowStore::clear() noexcept {
    texts_.clear();
    cells_.clear();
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
        std::ranges::count_if(line, [](char byte) { return contains("-_*", byte); });
    const std::size_t mark = line.find_first_of("-_*");
    const bool may_be_a_row = side_of_area(census.cells * census.cells) != 0 && strokes > 0 &&
                              std::cmp_equal(std::ranges::count(line, line[mark]), census.cells);
    return strokes > dots && strokes >= 3 && !may_be_a_row;
}

Stack stack_of(RowSpan held, const Hints& hints, RowStore& store) {
    Stack stack = {without_rules(held)};
    Rows& rows = stack.rows;
    read_spaces_as_blanks(rows, store);
    strip_labels(rows, store);
    choose_side(stack, hints);
    // Bars or separators alone, too few for a row, are padding.
    rows = without(rows, [&](std::size_t index) {
        const bool is_padding = rows[index].is_hollow && !rows[index].fits(stack.side);
        if (is_padding && index + 1 < rows.size()) {
            rows[index + 1].gap += rows[index].gap;
            rows[index + 1].after_rule = rows[index].after_rule || rows[index].end > 0;
        }
        return is_padding;
    });
    return stack;
}

std::optional<Rows> without_spare_rows(RowSpan rows, std::size_t side) {
    std::size_t kept = 0;
    std::size_t filled = 0;
    const Rows untitled = without(rows, [&](std::size_t index) {
        const Row& row = rows[index];
        const bool is_title = (kept % side == 0 || filled % side == 0) && row.may_be_a_title(side);
        kept += is_title ? 0 : 1;
        filled += is_title || row.is_hollow ? 0 : 1;
        return is_title;
    });
    std::optional<Rows> whole = without_spare_hollows(untitled, side);
    return whole || untitled.size() == rows.size() ? whole : without_spare_hollows(rows, side);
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
