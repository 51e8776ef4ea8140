#include "gridwright/nonogram/nonogram.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/format.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

/// Where a line's cells are in a board that is stored row by row.
struct Stride {
    int first;
    int step;
    int length;

    [[nodiscard]] int at(int position) const noexcept { return first + position * step; }
};

Stride stride_of(Axis axis, int index, int width, int height) noexcept {
    return axis == Axis::row ? Stride{index * width, 1, width} : Stride{index, width, height};
}

Stride checked_stride(const Nonogram& nonogram, Axis axis, int index) {
    const auto count = std::ssize(nonogram.clues(axis));
    if (index < 0 || index >= count) {
        throw Error(
            core::format("a {} must be from 0 to {}, not {}", name_of(axis), count - 1, index));
    }
    return stride_of(axis, index, nonogram.width(), nonogram.height());
}

int checked_offset(const Nonogram& nonogram, int x, int y) {
    return checked_stride(nonogram, Axis::column, x).first +
           checked_stride(nonogram, Axis::row, y).first;
}

void check_cells(std::span<const Cell> cells, std::size_t colours) {
    for (const Cell cell : cells) {
        if (is_coloured(cell) && colour_index(cell) >= std::max<std::size_t>(colours, 1)) {
            throw Error(colours == 0 ? "a cell must be empty, filled or unknown"
                                     : "a cell must be empty, unknown or a colour of the palette");
        }
    }
}

/// None if all are unknown.
std::vector<Cell> checked_board(const Nonogram& nonogram, std::span<const Cell> cells) {
    if (!cells.empty() && cells.size() != nonogram.cells().size()) {
        throw Error(
            core::format("the board has {} cells, not {}", nonogram.cells().size(), cells.size()));
    }
    check_cells(cells, nonogram.palette().size());
    const bool has_known = std::ranges::count(cells, Cell::unknown) < std::ssize(cells);
    return has_known ? std::vector(cells.begin(), cells.end()) : std::vector<Cell>();
}

void throw_if(const std::optional<std::string>& fault) {
    if (fault) {
        throw Error(*fault);
    }
}

void check_clues(const std::vector<Clue>& clues, Axis axis, std::size_t length,
                 std::span<const ClueColours> colours = {}) {
    for (std::size_t index = 0; index < clues.size(); ++index) {
        throw_if(clue_fault(clues[index], axis, index, length, colours_at(colours, index)));
    }
}

void check_colours(const std::vector<Clue>& clues, const std::vector<ClueColours>& colours,
                   Axis axis, std::size_t palette_size) {
    const auto is_in_palette = [&](Cell cell) { return colour_index(cell) < palette_size; };
    if (!std::ranges::equal(clues, colours, [&](const Clue& clue, const ClueColours& cells) {
            return clue.size() == cells.size() && std::ranges::all_of(cells, is_in_palette);
        })) {
        throw Error("each run of each " + name_of(axis) + " needs one colour of the palette");
    }
}

using RunBuffer = std::array<int, max_side / 2 + 1>;

/// The runs of one line. It has no branch on the cells, since it checks every solution.
std::span<const int> runs_of(std::span<const Cell> cells, Stride line, RunBuffer& runs) noexcept {
    int count = 0;
    int run = 0;
    for (int position = 0; position < line.length; ++position) {
        const int filled = cells[line.at(position)] == Cell::filled ? 1 : 0;
        runs[count] = run;
        count += (run != 0 ? 1 : 0) & (1 - filled);
        run = (run + 1) * filled;
    }
    runs[count] = run;
    return std::span(runs).first(count + (run != 0 ? 1 : 0));
}

std::vector<Clue> clues_of(std::span<const Cell> cells, Axis axis, int width, int height) {
    std::vector<Clue> clues(axis == Axis::row ? height : width);
    RunBuffer buffer;
    for (int index = 0; index < std::ssize(clues); ++index) {
        const auto runs = runs_of(cells, stride_of(axis, index, width, height), buffer);
        clues[index].assign(runs.begin(), runs.end());
    }
    return clues;
}

/// Calls `visit(length, colour)` for each run of a line in colour.
template <class Visit>
void for_each_run(std::span<const Cell> cells, Stride line, Visit visit) {
    for (int start = 0, end = 0; start < line.length; start = end) {
        const Cell colour = cells[line.at(start)];
        while (end < line.length && cells[line.at(end)] == colour) {
            ++end;
        }
        if (colour != Cell::empty) {
            visit(end - start, colour);
        }
    }
}

bool matches(std::span<const Cell> cells, Stride line, const Clue& clue,
             const ClueColours& colours) noexcept {
    std::size_t run = 0;
    bool same = true;
    for_each_run(cells, line, [&](int length, Cell colour) {
        same = same && run < clue.size() && clue[run] == length && colours[run] == colour;
        ++run;
    });
    return same && run == clue.size();
}

std::vector<Clue> clues_of(std::span<const Cell> cells, Axis axis, int width, int height,
                           std::vector<ClueColours>& colours) {
    std::vector<Clue> clues(axis == Axis::row ? height : width);
    colours.resize(clues.size());
    for (int index = 0; index < std::ssize(clues); ++index) {
        for_each_run(cells, stride_of(axis, index, width, height), [&](int length, Cell colour) {
            clues[index].push_back(length);
            colours[index].push_back(colour);
        });
    }
    return clues;
}

Nonogram puzzle_of(std::span<const Cell> cells, int width, int height,
                   std::vector<Colour> palette) {
    if (palette.empty()) {
        return {clues_of(cells, Axis::row, width, height),
                clues_of(cells, Axis::column, width, height)};
    }
    Colouring colouring{.palette = std::move(palette)};
    std::vector<Clue> rows = clues_of(cells, Axis::row, width, height, colouring.rows);
    std::vector<Clue> columns = clues_of(cells, Axis::column, width, height, colouring.columns);
    return {std::move(rows), std::move(columns), std::move(colouring)};
}

}  // namespace

struct Nonogram::Clues {
    std::vector<Clue> rows;
    std::vector<Clue> columns;
    Colouring colouring = {};
};

Nonogram::Nonogram(std::vector<Clue> rows, std::vector<Clue> columns) {
    throw_if(size_fault(std::ssize(columns), std::ssize(rows)));
    check_clues(rows, Axis::row, columns.size());
    check_clues(columns, Axis::column, rows.size());
    throw_if(totals_fault(rows, columns));
    adopt({std::move(rows), std::move(columns)});
}

Nonogram::Nonogram(std::vector<Clue> rows, std::vector<Clue> columns, Colouring colouring) {
    throw_if(size_fault(std::ssize(columns), std::ssize(rows)));
    throw_if(palette_fault(colouring.palette));
    check_colours(rows, colouring.rows, Axis::row, colouring.palette.size());
    check_colours(columns, colouring.columns, Axis::column, colouring.palette.size());
    check_clues(rows, Axis::row, columns.size(), colouring.rows);
    check_clues(columns, Axis::column, rows.size(), colouring.columns);
    const bool is_plain = colouring.palette.size() == 1;
    throw_if(is_plain ? totals_fault(rows, columns) : totals_fault(rows, columns, colouring));
    shades_.ink = is_plain ? colouring.palette.front().rgb : 0;
    adopt({std::move(rows), std::move(columns), is_plain ? Colouring() : std::move(colouring)});
}

void Nonogram::adopt(Clues clues) {
    width_ = static_cast<int>(clues.columns.size());
    height_ = static_cast<int>(clues.rows.size());
    cells_.assign(clues.rows.size() * clues.columns.size(), Cell::unknown);
    clues_ = std::make_shared<const Clues>(std::move(clues));
}

Nonogram NonogramAccess::from_cells(int width, int height, std::vector<Cell> cells,
                                    std::vector<Colour> palette) {
    Nonogram nonogram = puzzle_of(cells, width, height, std::move(palette));
    nonogram.cells_ = std::move(cells);
    return nonogram;
}

const std::vector<Clue>& Nonogram::clues(Axis axis) const noexcept {
    return axis == Axis::row ? clues_->rows : clues_->columns;
}

const std::vector<ClueColours>& Nonogram::colours(Axis axis) const noexcept {
    return axis == Axis::row ? clues_->colouring.rows : clues_->colouring.columns;
}

const std::vector<Colour>& Nonogram::palette() const noexcept {
    return clues_->colouring.palette;
}

void Nonogram::set_givens(std::span<const Cell> cells) {
    givens_ = checked_board(*this, cells);
}

void Nonogram::set_saved(std::span<const Cell> cells) {
    saved_ = checked_board(*this, cells);
}

void Nonogram::set_shades(Shades shades) {
    if (std::max(shades.ink, shades.background) > 0xFFFFFF) {
        throw Error("a colour's value must be at most 0xFFFFFF");
    }
    shades_ = {palette().empty() ? shades.ink : 0, shades.background};
}

void Nonogram::set_details(Details details) {
    details_ = std::move(details);
}

Cell Nonogram::get(int x, int y) const {
    return cells_[checked_offset(*this, x, y)];
}

void Nonogram::set(int x, int y, Cell cell) {
    check_cells({&cell, 1}, palette().size());
    cells_[checked_offset(*this, x, y)] = cell;
}

std::vector<Cell> Nonogram::line(Axis axis, int index) const {
    const Stride stride = checked_stride(*this, axis, index);
    std::vector<Cell> cells(stride.length);
    for (int position = 0; position < stride.length; ++position) {
        cells[position] = cells_[stride.at(position)];
    }
    return cells;
}

void Nonogram::set_line(Axis axis, int index, std::span<const Cell> cells) {
    const Stride stride = checked_stride(*this, axis, index);
    if (std::ssize(cells) != stride.length) {
        throw Error(
            core::format("a {} has {} cells, not {}", name_of(axis), stride.length, cells.size()));
    }
    check_cells(cells, palette().size());
    const std::vector<Cell> copy(cells.begin(), cells.end());  // `cells` may be part of this board
    for (int position = 0; position < stride.length; ++position) {
        cells_[stride.at(position)] = copy[position];
    }
}

bool Nonogram::is_solved() const noexcept {
    RunBuffer buffer;
    for (const Axis axis : {Axis::row, Axis::column}) {
        const std::vector<ClueColours>& clue_colours = colours(axis);
        int index = 0;
        for (const Clue& clue : clues(axis)) {
            const Stride stride = stride_of(axis, index, width_, height_);
            if (clue_colours.empty() ? !std::ranges::equal(runs_of(cells_, stride, buffer), clue)
                                     : !matches(cells_, stride, clue, clue_colours[index])) {
                return false;
            }
            ++index;
        }
    }
    const auto keeps = [](Cell given, Cell cell) {
        return given == Cell::unknown || given == cell;
    };
    return std::ranges::find(cells_, Cell::unknown) == cells_.end() &&
           (givens_.empty() || std::ranges::equal(givens_, cells_, keeps));
}

Nonogram Nonogram::emptied() const {
    Nonogram copy = *this;
    std::ranges::fill(copy.cells_, Cell::unknown);
    return copy;
}

Nonogram showing_givens(const Nonogram& puzzle) {
    return showing(puzzle, puzzle.givens());
}

}  // namespace gridwright::nonogram
