#include "sudoku/formats/format.hpp"

#include <algorithm>
#include <array>

#include "sudoku/formats/csv.hpp"
#include "sudoku/formats/hodoku.hpp"
#include "sudoku/formats/opensudoku.hpp"
#include "sudoku/formats/solo.hpp"
#include "sudoku/formats/words.hpp"
#include "sudoku/formats/writers.hpp"

namespace gridwright::sudoku {
namespace {

constexpr auto table = std::to_array<FormatInfo>({
    {.format = Format::line,
     .name = "line",
     .summary = "one puzzle a line",
     .sizes = Sizes::any_side,
     .holds_marks = true,
     .write = write_line},
    {.format = Format::sdm,
     .name = "sdm",
     .summary = "81 digits a line",
     .extension = ".sdm",
     .write = write_sdm},
    {.format = Format::csv,
     .name = "csv",
     .summary = "a table with one puzzle in each row",
     .extension = ".csv",
     .sizes = Sizes::any_side,
     .holds_marks = true,
     .holds_details = true,
     .write = write_csv,
     .opening = csv_opening},
    {.format = Format::marks,
     .name = "marks",
     .summary = "pencil marks: 729 characters at 9x9",
     .sizes = Sizes::any_side,
     .holds_marks = true,
     .write = write_marks},
    {.format = Format::hodoku,
     .name = "hodoku",
     .summary = "library lines of HoDoKu",
     .holds_marks = true,
     .write = write_hodoku,
     .read_notation = read_hodoku},
    {.format = Format::solo,
     .name = "solo",
     .summary = "game IDs of Simon Tatham's Solo",
     .sizes = Sizes::any_boxes,
     .write = write_solo,
     .read_notation = read_solo},
    {.format = Format::grid,
     .name = "grid",
     .summary = "rows of cells, plain or framed",
     .layout = Layout::rows,
     .sizes = Sizes::any_boxes,
     .write = write_grid,
     .separator = "\n"},
    {.format = Format::sdk,
     .name = "sdk",
     .summary = "SadMan Sudoku and SudoCue",
     .extension = ".sdk",
     .layout = Layout::rows,
     .holds_details = true,
     .write = write_sdk,
     .separator = "\n"},
    {.format = Format::ss,
     .name = "ss",
     .summary = "Simple Sudoku",
     .extension = ".ss",
     .layout = Layout::rows,
     .write = write_ss,
     .separator = "\n"},
    {.format = Format::sheet,
     .name = "sheet",
     .summary = "CSV with one cell in each field",
     .layout = Layout::rows,
     .sizes = Sizes::any_side,
     .write = write_sheet,
     .separator = "\n"},
    {.format = Format::candidates,
     .name = "candidates",
     .summary = "a grid of candidates",
     .layout = Layout::rows,
     .sizes = Sizes::any_boxes,
     .holds_marks = true,
     .write = write_candidates,
     .separator = "\n"},
    {.format = Format::ada,
     .name = "ada",
     .summary = "81 integers, as in Ada-Sodoku",
     .layout = Layout::integers,
     .write = write_ada},
    {.format = Format::acs,
     .name = "acs",
     .summary = "integers, as in sudoku_acs",
     .layout = Layout::integers,
     .sizes = Sizes::square_boxes,
     .write = write_acs,
     .separator = "\n"},
    {.format = Format::opensudoku,
     .name = "opensudoku",
     .summary = "the XML of OpenSudoku",
     .extension = ".opensudoku",
     .layout = Layout::xml,
     .holds_details = true,
     .write = write_opensudoku,
     .opening = opensudoku_opening,
     .closing = "</opensudoku>\n"},
});

}  // namespace

std::string FormatInfo::obstacle(Shape shape) const {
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
    if (!holds_marks && puzzle.has_pencil_marks()) {
        return "the format " + std::string(name) + " cannot hold pencil marks";
    }
    return puzzle.shape() == Shape() ? "" : obstacle(puzzle.shape());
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

std::string kind_name(const Puzzle& puzzle) {
    return puzzle.shape() == Shape() ? "one with pencil marks"
                                     : "one of " + size_text(puzzle.shape().side());
}

}  // namespace gridwright::sudoku
