// The formats that have a line for each row. One tolerant reader, GridReader, takes them all.

#include <algorithm>
#include <cmath>
#include <functional>

#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/text.hpp"

namespace gridwright::sudoku {
namespace {

std::string comment(const std::string& tags) {
    return tags.empty() ? tags : '#' + tags + '\n';
}

using CellText = std::function<std::string(int row, int column)>;

struct Frame {
    std::string_view between_cells = {};
    std::string_view between_boxes = between_cells;
    /// Where a rule between two bands crosses a bar; none for no rules.
    char crossing = 0;
};

void write_rows(std::string& text, const Rules& rules, const Frame& frame,
                const CellText& cell_text) {
    const int side = rules.side();
    const int box_height = rules.boxes() ? rules.boxes()->box_height() : side;
    const int box_width = rules.boxes() ? rules.boxes()->box_width() : side;
    for (int row = 0; row < side; ++row) {
        std::string line = cell_text(row, 0);
        for (int column = 1; column < side; ++column) {
            line += column % box_width == 0 ? frame.between_boxes : frame.between_cells;
            line += cell_text(row, column);
        }
        if (frame.crossing != 0 && row > 0 && row % box_height == 0) {
            for (const char below : line) {
                text += below == '|' ? frame.crossing : '-';
            }
            text += '\n';
        }
        text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
    }
}

CellText givens_of(const Puzzle& puzzle, Style style) {
    return [&puzzle, style](int row, int column) {
        return spell_cell(puzzle.get(row, column), style.alphabet, puzzle.side());
    };
}

void write_grid(std::string& text, const Puzzle& puzzle, Style style) {
    text += comment(alphabet_tag(spell(puzzle, style.alphabet), puzzle, style.alphabet));
    write_rows(text, puzzle.rules(), {" ", " | ", '+'}, givens_of(puzzle, style));
}

void write_sdk(std::string& text, const Puzzle& puzzle, Style style) {
    for (const DetailField& field : detail_fields) {
        if (const std::string value = as_detail(style.details->*field.member); !value.empty()) {
            text += std::string{'#', field.sdk_letter} + value + '\n';
        }
    }
    write_rows(text, puzzle.rules(), {}, givens_of(puzzle, style));
}

void write_ss(std::string& text, const Puzzle& puzzle, Style style) {
    write_rows(text, puzzle.rules(), {"", "|", '-'}, givens_of(puzzle, style));
}

/// Blanks are empty, except where only dots show a sparse grid's extent, or that 0 is a digit.
void write_sheet(std::string& text, const Puzzle& puzzle, Style style) {
    const std::string cells = spell(puzzle, style.alphabet);
    const int side = puzzle.side();
    const bool needs_dots = puzzle.given_count() == 0 ||
                            (side > 9 && contains(cells, std::string(side, '.'))) ||
                            alphabet_for(side, style.alphabet) == Alphabet::hex;
    // Empty rows and columns around small digits would look like the margins of a smaller grid.
    const int largest = digit_of(std::ranges::max(cells), Alphabet::digits);
    const bool is_in_doubt = side != 9 && largest < (side == 10 ? side : side - 1);
    text += comment(box_tag(puzzle, is_in_doubt) + alphabet_tag(cells, puzzle, style.alphabet));
    write_rows(
        text, puzzle.rules(), {","}, [&, given = givens_of(puzzle, style)](int row, int column) {
            std::string field = given(row, column);
            std::erase_if(field,
                          [&](char byte) { return byte == ' ' || (byte == '.' && !needs_dots); });
            return field;
        });
}

void write_candidates(std::string& text, const Puzzle& puzzle, Style style) {
    const int side = puzzle.side();
    // Only a cell of several characters shows that `?` is no blank.
    const bool has_group = std::ranges::max(puzzle.cells(), {}, &Digits::size).size() > 1;
    std::vector<std::string> groups;
    std::vector<std::size_t> widths(side);
    std::string symbols = has_group || puzzle.has_pencil_marks() ? "." : "";
    for (const Digits digits : puzzle.cells()) {
        std::size_t& width = widths[groups.size() % side];
        groups.push_back(
            digits.empty() && !has_group ? "??" : spell_candidates(digits, style.alphabet, side));
        width = std::max(width, groups.back().size());
        symbols += groups.back();
    }
    text += comment(alphabet_tag(symbols, puzzle, style.alphabet));
    write_rows(text, puzzle.rules(), {" ", " | ", '+'}, [&](int row, int column) {
        std::string group = groups[row * side + column];
        group.resize(widths[column], ' ');
        return group;
    });
}

void write_ada(std::string& text, const Puzzle& puzzle, Style /*style*/) {
    text += '\n';
    write_rows(text, puzzle.rules(), {}, [&](int row, int column) {
        return std::string{' ', static_cast<char>('0' + puzzle.get(row, column))};
    });
}

/// The second number is one that sudoku_acs reads and does not use.
void write_acs(std::string& text, const Puzzle& puzzle, Style /*style*/) {
    text += std::to_string(static_cast<int>(std::sqrt(puzzle.side()))) + "\n1\n";
    write_rows(text, puzzle.rules(), {"\t"}, [&](int row, int column) {
        const int digit = puzzle.get(row, column);
        return std::to_string(digit == 0 ? -1 : digit);
    });
}

}  // namespace

FormatInfo grid_format() {
    return {.format = Format::grid,
            .name = "grid",
            .summary = "rows of cells, plain or framed",
            .layout = Layout::rows,
            .sizes = Sizes::any,
            .write = write_grid,
            .separator = "\n"};
}

FormatInfo sdk_format() {
    return {.format = Format::sdk,
            .name = "sdk",
            .summary = "SadMan Sudoku and SudoCue",
            .extension = ".sdk",
            .layout = Layout::rows,
            .holds = {.details = true},
            .write = write_sdk,
            .separator = "\n"};
}

FormatInfo ss_format() {
    return {.format = Format::ss,
            .name = "ss",
            .summary = "Simple Sudoku",
            .extension = ".ss",
            .layout = Layout::rows,
            .write = write_ss,
            .separator = "\n"};
}

FormatInfo sheet_format() {
    return {.format = Format::sheet,
            .name = "sheet",
            .summary = "CSV with one cell in each field",
            .layout = Layout::rows,
            .sizes = Sizes::any,
            .write = write_sheet,
            .separator = "\n"};
}

FormatInfo candidates_format() {
    return {.format = Format::candidates,
            .name = "candidates",
            .summary = "a grid of candidates",
            .layout = Layout::rows,
            .sizes = Sizes::any,
            .holds = {.marks = true},
            .write = write_candidates,
            .separator = "\n"};
}

FormatInfo ada_format() {
    return {.format = Format::ada,
            .name = "ada",
            .summary = "81 integers, as in Ada-Sodoku",
            .layout = Layout::integers,
            .write = write_ada};
}

FormatInfo acs_format() {
    return {.format = Format::acs,
            .name = "acs",
            .summary = "integers, as in sudoku_acs",
            .layout = Layout::integers,
            .sizes = Sizes::square_boxes,
            .write = write_acs,
            .separator = "\n"};
}

}  // namespace gridwright::sudoku
