#include "sudoku/formats/format.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>

#include "core/format.hpp"
#include "core/text.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/csv.hpp"
#include "sudoku/formats/json.hpp"
#include "sudoku/formats/notations.hpp"
#include "sudoku/formats/opensudoku.hpp"

namespace gridwright::sudoku {
namespace {

/// Names the alphabet only where a reader would take `symbols` for another.
std::string alphabet_tag(std::string_view symbols, const Puzzle& puzzle, Alphabet alphabet) {
    const int side = puzzle.side();
    alphabet = alphabet == Alphabet::numbers ? Alphabet::digits : alphabet_for(side, alphabet);
    return guess_alphabet(symbols, side).alphabet == alphabet
               ? ""
               : " alphabet=" + std::string(alphabet_names[static_cast<std::size_t>(alphabet)]);
}

/// Names the boxes only if they are unusual, or the size is in doubt.
std::string box_tag(const Puzzle& puzzle, bool is_in_doubt) {
    const std::optional<Shape> boxes = puzzle.rules().boxes();
    return boxes && (is_in_doubt || boxes != Shape::of_side(puzzle.side()))
               ? " box=" + box_text(*boxes)
               : "";
}

std::string with_tags(const std::string& symbols, const Puzzle& puzzle, Alphabet alphabet) {
    const bool is_in_doubt =
        symbols.size() == 64 && are_small_marks(symbols) != (puzzle.side() == 4);
    return symbols + box_tag(puzzle, is_in_doubt) + alphabet_tag(symbols, puzzle, alphabet);
}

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

/// A program that reads a line of cells would take a variant for a classic puzzle.
void write_line(std::string& text, const Puzzle& puzzle, Style style) {
    if (!puzzle.rules().is_classic()) {
        write_json(text, puzzle, {style.alphabet});
        return;
    }
    text.append(tagged_line(puzzle, style.alphabet)) += '\n';
}

void write_sdm(std::string& text, const Puzzle& puzzle, Style /*style*/) {
    std::ranges::replace_copy(puzzle.to_string() + '\n', std::back_inserter(text), '.', '0');
}

void write_marks(std::string& text, const Puzzle& puzzle, Style style) {
    text.append(with_tags(spell_marks(puzzle, style.alphabet), puzzle, style.alphabet)) += '\n';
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
    text += std::to_string(puzzle.shape().box_width()) + "\n1\n";
    write_rows(text, puzzle.rules(), {"\t"}, [&](int row, int column) {
        const int digit = puzzle.get(row, column);
        return std::to_string(digit == 0 ? -1 : digit);
    });
}

constexpr auto table = [] {
    using enum Layout;
    using enum Sizes;
    constexpr Holds marks = {.marks = true};
    constexpr Holds details = {.details = true};
    constexpr Holds both = {true, true};
    constexpr Holds marks_and_rules = {.marks = true, .rules = true};
    constexpr Holds all = {true, true, true};
    return std::to_array<FormatInfo>({
        {Format::line, "line", "one puzzle a line", "", line, any, marks_and_rules, write_line},
        {Format::sdm, "sdm", "81 digits a line", ".sdm", line, nine, {}, write_sdm},
        {Format::csv, "csv", "a table with one puzzle in each row", ".csv", line, any, both,
         write_csv, "", csv_opening},
        {Format::marks, "marks", "pencil marks: 729 characters at 9x9", "", line, any, marks,
         write_marks},
        {Format::hodoku, "hodoku", "library lines of HoDoKu", "", line, nine, marks, write_hodoku},
        {Format::solo, "solo", "game IDs of Simon Tatham's Solo", "", line, any, {}, write_solo},
        {Format::grid,
         "grid",
         "rows of cells, plain or framed",
         "",
         rows,
         any,
         {},
         write_grid,
         "\n"},
        {Format::sdk, "sdk", "SadMan Sudoku and SudoCue", ".sdk", rows, nine, details, write_sdk,
         "\n"},
        {Format::ss, "ss", "Simple Sudoku", ".ss", rows, nine, {}, write_ss, "\n"},
        {Format::sheet,
         "sheet",
         "CSV with one cell in each field",
         "",
         rows,
         any,
         {},
         write_sheet,
         "\n"},
        {Format::candidates, "candidates", "a grid of candidates", "", rows, any, marks,
         write_candidates, "\n"},
        {Format::ada, "ada", "81 integers, as in Ada-Sodoku", "", integers, nine, {}, write_ada},
        {Format::acs,
         "acs",
         "integers, as in sudoku_acs",
         "",
         integers,
         square_boxes,
         {},
         write_acs,
         "\n"},
        {Format::opensudoku, "opensudoku", "the XML of OpenSudoku", ".opensudoku", xml, nine,
         details, write_opensudoku, "", opensudoku_opening, "</opensudoku>\n"},
        {Format::json, "json", "one JSON object a line", ".json", json, any, all, write_json},
    });
}();

}  // namespace

std::string FormatInfo::obstacle(const Rules& rules) const {
    if (!rules.is_classic()) {
        return holds.rules ? ""
                           : core::format("the format {} cannot hold {} rules; json can", name,
                                          core::listed(rules.names()));
    }
    const Shape shape = *rules.boxes();
    const std::string subject = "the format " + std::string(name) + " holds only ";
    if (sizes == Sizes::nine && shape != Shape()) {
        return subject + "9x9 puzzles, not " + size_text(shape.side());
    }
    if (sizes == Sizes::square_boxes && shape.box_height() != shape.box_width()) {
        return subject + "square boxes, not " + box_text(shape);
    }
    return {};
}

std::string FormatInfo::obstacle(const Puzzle& puzzle) const {
    if (!holds.marks && puzzle.has_pencil_marks()) {
        return "the format " + std::string(name) + " cannot hold pencil marks";
    }
    return puzzle.rules().is_classic_9x9() ? "" : obstacle(puzzle.rules());
}

std::vector<std::string> FormatInfo::left_out(Style style) const {
    std::vector<std::string> names;
    for (const DetailField& field : detail_fields) {
        if (!holds.details && !(style.details->*field.member).empty()) {
            names.emplace_back(field.name);
        }
    }
    for (const auto& [column, text] : style.details->columns) {
        const bool is_in_header =
            std::ranges::count(style.first->columns, column, &Column::name) > 0;
        if (!text.empty() && format != Format::json && (format != Format::csv || !is_in_header)) {
            names.push_back(column);
        }
    }
    return names;
}

std::span<const FormatInfo> formats() noexcept {
    return table;
}

const FormatInfo& info_of(Format format) noexcept {
    return table[static_cast<std::size_t>(format)];
}

const FormatInfo* find_format(std::string_view name) noexcept {
    const auto found = std::ranges::find(table, name, &FormatInfo::name);
    return found == table.end() ? nullptr : &*found;
}

bool allows(const ReadOptions& options, Layout layout) noexcept {
    return !options.format || info_of(*options.format).layout == layout;
}

std::string tagged_line(const Puzzle& puzzle, Alphabet alphabet) {
    return with_tags(spell(puzzle, alphabet), puzzle, alphabet);
}

std::string kind_name(const Puzzle& puzzle) {
    if (!puzzle.rules().is_classic()) {
        return "one with " + core::listed(puzzle.rules().names()) + " rules";
    }
    return puzzle.side() == 9 ? "one with pencil marks" : "one of " + size_text(puzzle.side());
}

}  // namespace gridwright::sudoku
