#include "sudoku/formats/grid_reader.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/format.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/formats/format.hpp"

namespace gridwright::sudoku {
namespace {

/// These bound memory. More rows than this are given out in parts.
constexpr std::size_t most_rows_held = 4096;
constexpr std::size_t most_cells_held = std::size_t{1} << 17;

/// Columns past the end of the rows are empty.
Parsed read_columns(RowSpan rows, std::size_t first, const Hints& hints) {
    std::vector<Token> cells(rows.size() * rows.size());
    for (auto to = cells.begin(); const Row& row : rows) {
        const std::span<const Token> own = row.cells.subspan(first);
        std::ranges::copy(own.first(std::min(own.size(), rows.size())), to);
        to += std::ssize(rows);
    }
    return read_cells(cells, hints);
}

/// 2 for a puzzle with one solution, 1 if it has several or is too large to tell, and else 0.
int plausibility_of(const Parsed& parsed) {
    if (!parsed.is_sound() || parsed.puzzle->side() > 9) {
        return parsed.is_sound() ? 1 : 0;
    }
    const Status status = solve(*parsed.puzzle).status;
    return status == Status::unique ? 2 : status == Status::multiple ? 1 : 0;
}

/// A sheet's grid may start in any column from `least` to `most`, and the solver shows in which.
/// Spreadsheets leave out an empty last column, so it may also start at `latest`.
Parsed read_between_margins(RowSpan rows, std::size_t least, std::size_t most, std::size_t latest,
                            const Hints& hints) {
    std::array<std::vector<std::size_t>, 3> starts;  // by their plausibility
    for (std::size_t first = least; first <= latest && least < latest; ++first) {
        const int plausibility = plausibility_of(read_columns(rows, first, hints));
        const bool is_only_solvable = plausibility == 2 && starts[1].empty() && starts[2].empty();
        starts[first <= most || is_only_solvable ? plausibility : 0].push_back(first);
    }
    const std::vector<std::size_t>& best = starts[starts[2].empty() ? 1 : 2];
    Parsed parsed = read_columns(rows, best.size() == 1 ? best[0] : least, hints);
    if (best.size() == 1 && (least < most || best[0] > most)) {
        parsed.assumptions.push_back(core::format(
            "assumed that the grid starts in column {}, going by its solutions", best[0] + 1));
    } else if (least < most && parsed.puzzle) {
        return Parsed::bad(
            "cannot tell which empty columns are part of the grid; remove the others, or write 0 "
            "for a blank");
    }
    return parsed;
}

/// As many rows as the side.
Parsed read_grid(RowSpan rows, Hints hints) {
    const std::size_t side = rows.size();
    std::size_t least = 0;  // the first column's index
    std::size_t most = max_side;
    std::size_t latest = max_side;
    for (std::size_t index = 0; index < side; ++index) {
        const Row& row = rows[index];
        if (row.fits(side)) {
            least = std::max(least, std::max(row.end, side) - side);
            latest = row.end > 0 ? std::min(latest, row.first) : latest;
            most = std::min({most, latest, row.cells.size() - side});
        }
        if (!row.fits(side) || least > most) {
            const std::string stray = side <= 9 ? first_stray(row.text) : "";
            const std::size_t width = row.end > side ? row.end : row.cells.size();
            return Parsed::bad(!stray.empty() ? stray
                               : width != side
                                   ? wrong_count("row", width, "cell", side)
                                   : "the rows do not all have the same number of fields",
                               index * side);
        }
    }
    if (side != 9 && !hints.has_side(static_cast<int>(side))) {
        hints.shape = framed_shape(rows);
    }
    return read_between_margins(rows, least, most, std::min(latest, most + 1), hints);
}

/// Where only counting parts the puzzles, one `unit` too few or too many may have shifted any of
/// them. `line_of` gives the line of a unit.
void reject_all(std::size_t count, std::size_t size, const std::string& unit, const auto& line_of,
                Collector& collector) {
    const std::string whole = unit == "row" ? "grid" : "puzzle";
    // Up to a third over is a puzzle that is too long, and more is one that is too short.
    const std::size_t puzzles = std::max<std::size_t>((count + size * 2 / 3) / size, 1);
    const std::string cause = puzzles == 1 ? wrong_count(whole, count, unit, size)
                                           : core::format(
                                                 "this {} or one near it does not have {} {}s; put "
                                                 "a title or two blank lines between them",
                                                 whole, size, unit);
    for (std::size_t index = 0; index < puzzles; ++index) {
        collector.reject({line_of(index * size), cause});
    }
}

/// The integers of some lines, wherever those break.
struct Integers {
    std::vector<Token> values;
    std::vector<std::uint64_t> lines;
    /// How many make a puzzle, and how many of those sudoku_acs puts before the cells.
    std::size_t size = cell_count;
    std::size_t header = 0;

    Integers(RowSpan rows, const Hints& hints) {
        for (const Row& row : rows) {
            const bool is_split = row.end == 1 && row.cells.size() == 1;
            std::ranges::copy(is_split ? row.cells : std::span<const Token>(tokens_of(row.text)),
                              std::back_inserter(values));
            lines.resize(values.size(), row.line);
        }
        const auto past = [&](int side) -> std::size_t {
            return std::ranges::count_if(
                values, [&](const Token& value) { return number_in(value.text) > side; });
        };
        const std::size_t count = values.size();
        const int own_side = hints.format ? 0 : side_of_area(count);
        const std::size_t box = count > 2 ? number_in(values[0].text).value_or(0) : 0;
        if (box >= 2 && box <= 5 &&
            (hints.format ? hints.format == Format::acs : count == box * box * box * box + 2)) {
            header = 2;
            size = box * box * box * box + header;
        } else if (hints.shape) {
            size = hints.shape->cell_count();
        } else if (own_side != 0 && (own_side < 9 || past(9) > 0) && past(own_side) == 0) {
            size = count;
        } else if (past(9) > 2 + count / 64) {  // a few large values are slips
            size = past(16) > past(9) / 8 ? 625 : 256;
        }
    }

    [[nodiscard]] Parsed read(std::size_t start, const Hints& hints) const {
        return read_numbers(std::span(values).subspan(start + header, size - header), hints);
    }

    /// Integers on lines of their own after a sound puzzle are left over, and spoil no other.
    void emit(bool is_cut, Collector& collector) const {
        const std::size_t count = values.size();
        std::size_t end = count - count % size;
        const bool has_leftover = end > 0 && end + 1 < count && lines[end] > lines[end - 1];
        const bool is_in_doubt = end > 0 && (is_cut || end < count);
        const bool may_end_there = end == count || has_leftover;
        if (is_in_doubt && (!may_end_there || !read(end - size, collector.hints()).is_sound())) {
            end = 0;
        }
        for (std::size_t start = 0; start < end; start += size) {
            Parsed parsed = read(start, collector.hints());
            parsed.place.line = lines[start + (parsed.puzzle ? 0 : header + parsed.bad_cell)];
            collector.add(std::move(parsed));
        }
        if (end < count) {
            reject_all(
                count - end, size, "integer", [&](std::size_t at) { return lines[end + at]; },
                collector);
        }
    }
};

enum class Kind : std::uint8_t { grids, lines, integers };

/// Sixteen cells from 1 to 4 are a puzzle, since a 16x16 one needs larger digits.
bool are_whole_puzzles(RowSpan rows, const Hints& hints) {
    const std::size_t whole = std::ranges::count_if(rows, &Row::is_puzzle);
    const std::size_t blank = std::ranges::count(rows, 0, &Row::largest);
    // We write an empty 4x4 puzzle as a run of dots.
    const bool is_sparse_grid = rows.size() == 16 && !hints.format && !hints.has_side(4) &&
                                blank > 8 && (blank < 16 || !has_only(rows[0].text, ".")) &&
                                read_grid(rows, hints).is_sound();
    return !hints.has_side(16) && !is_sparse_grid &&
           std::ranges::none_of(rows.subspan(1), &Row::after_rule) &&
           (whole == rows.size() || 2 * whole >= rows.size() + 2 * blank);
}

/// Lines of integers are rows if their width, their values and their number all suit a grid.
bool are_rows(const RowBlock& block, const Hints& hints) {
    const RowSpan rows = block.rows;
    const int side = static_cast<int>(block.side);
    const auto past = [&](int digit) -> std::size_t {
        return std::ranges::count_if(rows, [&](const Row& row) { return row.largest > digit; });
    };
    if (!block.has_majority || 4 * past(side) > rows.size()) {
        return false;
    }
    if (side == 9 || hints.has_side(side)) {
        return true;
    }
    const bool is_whole = without_spare_rows(rows, side).has_value();
    if (side > 9 && past(9) == 0) {
        return is_whole && std::ranges::none_of(rows, &Row::repeats_a_given);
    }
    const Integers integers(rows, hints);
    return is_whole || integers.values.size() % integers.size != 0;
}

Kind kind_of(RowSpan held, const RowBlock& block, const Collector& collector) {
    const ReadOptions& options = collector.options();
    const Hints& hints = collector.hints();
    // One line in twenty may have a slip.
    const std::size_t others =
        std::ranges::count_if(held, [](const Row& row) { return !row.split().is_integers; });
    const bool are_integers = !options.format && held.size() > 20 * others;
    if (options.format ? allows(options, Layout::integers)
                       : are_integers && held.size() < 700 && held[0].cells.size() == 1 &&
                             Integers(held, hints).header > 0) {
        return Kind::integers;
    }
    if (block.rows.empty() || !allows(options, Layout::rows) ||
        (!options.format && are_whole_puzzles(block.rows, hints))) {
        return Kind::lines;
    }
    if (are_integers && !are_rows(block, hints)) {
        const Integers integers(held, hints);
        if (integers.values.size() >= std::min<std::size_t>(integers.size, cell_count / 2)) {
            return Kind::integers;
        }
    }
    return Kind::grids;
}

/// Each line is a whole puzzle, what is left of one, or a title.
void emit_lines(RowSpan rows, Collector& collector) {
    const auto is_empty_puzzle = [](const Row& row) { return row.text == "................"; };
    if (rows.size() == 16 && std::ranges::all_of(rows, is_empty_puzzle) &&
        !collector.hints().format && !collector.hints().has_side(4)) {
        collector.assume(rows[0].line,
                         "assumed sixteen empty 4x4 puzzles; --box 4x4 makes them one grid");
    }
    for (const Row& row : rows) {
        const Hints& hints = collector.hints();
        const bool is_puzzle = row.is_puzzle() && allows(collector.options(), Layout::line);
        const bool is_slip = hints.last_side == 4 && row.cells.size() == 16 && !row.is_hollow;
        if (is_puzzle || is_slip) {
            collector.add(read_cells(row.cells, hints).at(row.line));
        } else if (row.is_cut_line() && (!hints.format || row.cells.size() != 9)) {
            const std::size_t side = hints.last_side > 0 ? hints.last_side : 9;
            collector.reject({row.line, wrong_count("puzzle", tokens_of(row.text)[0].text.size(),
                                                    "cell", side * side)});
        } else if (!row.is_hollow) {
            collector.skip_line();
        }
    }
}

void emit_grid(RowSpan rows, Collector& collector) {
    Parsed parsed = read_grid(rows, collector.hints());
    parsed.place.line = rows[parsed.bad_cell / rows.size()].line;
    for (int row = 0; row < 9 && rows.size() == 9 && parsed.puzzle; ++row) {
        parsed.place.set_line_of_row(row, rows[row].line);
    }
    collector.add(std::move(parsed));
}

/// `kept` are whole grids, and the other rows of `all` are spare.
void emit_whole(RowSpan all, RowSpan kept, std::size_t side, Collector& collector) {
    const auto hollows = [](RowSpan rows) {
        return std::ranges::count(rows, true, &Row::is_hollow);
    };
    if (hollows(kept) > 0 && hollows(kept) < hollows(all)) {
        collector.assume(kept[0].line, "assumed which of the empty rows are part of the grid");
    }
    for (std::size_t index = 0; const Row& row : all) {
        if (index < kept.size() && row.line == kept[index].line) {
            if (index++ % side == 0) {
                emit_grid(kept.subspan(index - 1, side), collector);
            }
        } else if (Census(row.text).has_word) {
            collector.note_heading(trimmed(row.text));
        } else if (!row.is_hollow) {
            collector.skip_line();
        }
    }
}

/// Rows that no gap helps to cut.
void emit_block(RowSpan rows, std::size_t side, bool is_cut, Collector& collector) {
    const auto is_sure = [&](const Row& row) {
        return row.fits(side) && !row.is_hollow && !row.may_be_a_title(side);
    };
    const auto is_cut_line = [](const Row& row) { return row.end > 10 && row.is_cut_line(); };
    const std::size_t sure = std::ranges::count_if(rows, is_sure);
    const std::size_t filled = std::ranges::count(rows, false, &Row::is_hollow);
    const auto hollow = std::ranges::find(rows, true, &Row::is_hollow);
    const std::optional<Rows> kept = without_spare_rows(rows, side);
    if (kept && (!is_cut || read_grid(RowSpan(*kept).last(side), collector.hints()).is_sound())) {
        emit_whole(rows, *kept, side, collector);
    } else if ((sure == 0 && std::ranges::all_of(rows, is_cut_line)) ||
               (filled <= 2 && (sure == 0 || (side != 9 && rows.size() <= 2 && sure < 2)))) {
        emit_lines(rows, collector);
    } else if (rows.size() > side && filled < side && hollow->split().has_fields) {
        collector.reject({hollow->line, "cannot tell empty rows from spacers; remove the spacers"});
    } else {
        reject_all(
            rows.size(), side, "row", [&](std::size_t at) { return rows[at].line; }, collector);
    }
}

/// How many rows make the first grid, or the first run of grids with no gap between them.
std::size_t rows_before_a_gap(RowSpan rows, std::size_t side) {
    std::size_t before = 0;
    for (std::size_t count = 1; count <= rows.size(); ++count) {
        if (count < rows.size() && rows[count].gap == 0) {
            continue;
        }
        if (count >= side) {
            const bool is_whole = without_spare_rows(rows.first(count), side).has_value();
            const bool overshoots = count - side > side - before;
            const bool is_whole_alone = (count - before) % side == 0;
            return before > 0 && (is_whole_alone || (overshoots && !is_whole)) ? before : count;
        }
        before = count;
    }
    return rows.size();
}

void emit_grids(RowSpan rows, std::size_t side, bool is_cut, Collector& collector) {
    // Gaps say nothing where they follow every band alike, or where the grids are sound anyway.
    const auto has_gap = [](const Row& row) { return row.gap > 0; };
    const std::size_t band = std::ranges::find_if(rows.subspan(1), has_gap) - rows.begin();
    bool are_alike =
        band == rows.size() || (band < side && side % band == 0 && rows.size() % band == 0);
    for (std::size_t index = 1; index < rows.size() && are_alike; ++index) {
        are_alike = has_gap(rows[index]) == (index % band == 0);
    }
    bool are_sound = !are_alike && rows.size() % side == 0;
    for (std::size_t start = 0; start < rows.size() && are_sound; start += side) {
        are_sound = read_grid(rows.subspan(start, side), collector.hints()).is_sound();
    }
    while (!rows.empty()) {
        const std::size_t count =
            are_alike || are_sound ? rows.size() : rows_before_a_gap(rows, side);
        emit_block(rows.first(count), side, is_cut && count == rows.size(), collector);
        rows = rows.subspan(count);
    }
}

}  // namespace

bool GridReader::is_within_a_grid() const {
    return !held_.empty() && held_.size() < held_.back().cells.size() && !held_.back().is_puzzle();
}

bool GridReader::wants_integers(std::string_view line, const Parsed& parsed) const {
    const Split split = split_cells(line);
    const std::size_t count = split.cells.size();
    const bool is_sure =
        count > 100 ? parsed.is_sound() : count > cell_count - 10 && count < cell_count + 10;
    const bool goes_on = held_.size() > 1 && held_.back().split().is_integers &&
                         held_.back().cells.size() != 9 && gap_ == 0;
    return split.is_integers && (!is_sure || goes_on);
}

bool GridReader::add(std::string line, std::uint64_t number) {
    const Census census(line);
    if (census.cells + census.strays + census.rules + census.bars == 0 && census.separators < 3) {
        add_blank_line();
        return true;
    }
    if (is_rule(line, census)) {
        if (contains(line, "*-")) {
            collector_.note_star_frame();
        }
        // Two rules in a row are the bottom of one frame and the top of the next.
        if (std::exchange(after_rule_, true)) {
            add_blank_line();
        }
        return true;
    }
    Row row(std::move(line), number);
    if (row.is_a_title()) {
        // Below a sheet's first row, it would leave the rest to be filled up with a spacer.
        const bool is_amid_a_sheet =
            held_.size() == 1 && gap_ == 0 && held_[0].split().has_fields && held_[0].largest > 0 &&
            !held_[0].counts_up && census.separators + 1 == held_[0].cells.size();
        if (is_amid_a_sheet) {
            collector_.skip_line();
        }
        return is_amid_a_sheet;
    }
    row.gap = held_.empty() ? 0 : gap_;
    row.after_rule = std::exchange(after_rule_, false);
    paragraph_ = std::exchange(gap_, 0) > 0 ? held_.size() : paragraph_;
    widest_gap_ = std::max(widest_gap_, row.gap);
    cells_held_ += row.cells.size();
    held_.push_back(row);
    // No row of a 16x16 grid has a digit twice, so this is a 4x4 puzzle and needs no later line.
    const auto is_small = [](const Row& each) { return each.largest <= 4; };
    if (row.cells.size() == 16 && !row.split().is_integers && row.is_puzzle() &&
        row.repeats_a_given() && allows(collector_.options(), Layout::line) && held_.size() < 64 &&
        std::ranges::all_of(held_, is_small)) {
        finish();
    } else if ((held_.size() >= most_rows_held || cells_held_ >= most_cells_held) &&
               is_at_a_cut()) {
        release(held_, true);
        clear();
    }
    return true;
}

void GridReader::add_blank_line() {
    ++gap_;
    // A gap no wider than those before it may part two bands.
    const RowSpan last = RowSpan(held_).subspan(paragraph_);
    if (gap_ == 1 && paragraph_ > 0 && is_whole(last)) {
        release(RowSpan(held_).first(paragraph_), false);
        release(last, false);
        clear();
    } else if (gap_ == widest_gap_ + 1 && is_whole(held_)) {
        release(held_, false);
        clear();
    }
}

void GridReader::finish() {
    if (gap_ == 0 && paragraph_ > 0) {
        add_blank_line();
    }
    if (!held_.empty()) {
        release(held_, false);
        clear();
    }
    after_rule_ = false;
}

bool GridReader::is_whole(RowSpan rows) const {
    if (rows.size() < 4 || (!rows.back().split().is_integers &&
                            rows.size() + 1 < rows.back().end - rows.back().first)) {
        return false;
    }
    const RowBlock block = block_of(rows, collector_.hints());
    const Kind kind = kind_of(rows, block, collector_);
    if (kind == Kind::integers) {
        const Integers integers(rows, collector_.hints());
        return integers.values.size() % integers.size == 0 &&
               (integers.size >= cell_count || integers.header > 0);
    }
    return kind == Kind::grids && block.has_majority && without_spare_rows(block.rows, block.side);
}

/// Whether the rows would be whole puzzles, even if a title or a spacer comes with each grid.
bool GridReader::is_at_a_cut() {
    if (cut_rows_ == 0) {
        const RowBlock block = block_of(held_, collector_.hints());
        const Kind kind = kind_of(held_, block, collector_);
        cut_rows_ = kind == Kind::grids ? block.side * (block.side + 1) : 1;
        cut_cells_ = kind == Kind::integers ? Integers(held_, collector_.hints()).size : 1;
    }
    return (held_.size() % cut_rows_ == 0 && cells_held_ % cut_cells_ == 0) ||
           held_.size() >= 2 * most_rows_held || cells_held_ >= 8 * most_cells_held;
}

/// If `is_cut`, more rows follow, and only a sound last puzzle shows that none is missing.
void GridReader::release(RowSpan rows, bool is_cut) {
    const RowBlock block = block_of(rows, collector_.hints());
    const Kind kind = kind_of(rows, block, collector_);
    if (kind == Kind::integers) {
        Integers(rows, collector_.hints()).emit(is_cut, collector_);
    } else if (kind == Kind::lines) {
        emit_lines(block.rows, collector_);
    } else {
        emit_grids(block.rows, block.side, is_cut, collector_);
    }
}

void GridReader::clear() noexcept {
    held_.clear();
    cells_held_ = widest_gap_ = paragraph_ = cut_rows_ = 0;
}

}  // namespace gridwright::sudoku
