// A nonogram, and its files.

#include <array>
#include <sstream>

#include "gridwright/nonogram/file.hpp"
#include "gridwright/nonogram/stream.hpp"
#include "nonogram/formats/reader.hpp"
#include "nonogram_values.hpp"
#include "source.hpp"

namespace gridwright::python {
namespace {

using nonogram::Axis;
using nonogram::Nonogram;

using Clues = std::vector<nonogram::Clue>;
using Palette = std::vector<std::tuple<char, std::uint32_t, std::string>>;
using CreditTexts = std::array<std::string, 6>;

std::vector<nonogram::Colour> colours_of(const Palette& palette) {
    return mapped(palette, [](const auto& colour) {
        const auto& [letter, rgb, name] = colour;
        return nonogram::Colour{letter, rgb, name};
    });
}

Palette palette_of(const Nonogram& puzzle) {
    return mapped(puzzle.palette(), [](const nonogram::Colour& colour) {
        return std::tuple(colour.letter, colour.rgb, colour.name);
    });
}

Nonogram in_colour(const Clues& rows, const Clues& columns, const Palette& palette,
                   const std::vector<nb::bytes>& row_colours,
                   const std::vector<nb::bytes>& column_colours) {
    return {rows,
            columns,
            {colours_of(palette), mapped(row_colours, cells_of), mapped(column_colours, cells_of)}};
}

CreditTexts detail_texts(const Nonogram& puzzle) {
    const auto& [title, author, copyright, licence, catalogue, description] = puzzle.details();
    return {title, author, copyright, licence, catalogue, description};
}

void set_detail_texts(Nonogram& puzzle, const CreditTexts& texts) {
    const auto& [title, author, copyright, licence, catalogue, description] = texts;
    puzzle.set_details({title, author, copyright, licence, catalogue, description});
}

std::string with_clues(const Nonogram& puzzle) {
    std::ostringstream text;
    puzzle.print_with_clues(text);
    return text.str();
}

nb::bytes parse_board(const Nonogram& puzzle, const std::string& text) {
    return bytes_of(nonogram::StateFile(io::open_text(text), "").board_for(puzzle).cells);
}

/// Each puzzle with its line, up to `most` of them, and what the reader assumed.
auto read_nonograms(const Source& source, std::optional<std::string_view> format,
                    const std::string& encoding, std::size_t most) {
    const nonogram::ReaderOptions options{
        mapped(format, [](std::string_view name) { return nonogram::format_named(name).format; })};
    return read_source(
        source,
        [&](io::LineReader& lines) {
            std::vector<std::pair<std::uint64_t, Nonogram>> puzzles;
            Assumptions assumptions;
            nonogram::Reader reader(lines, options);
            for (std::optional<nonogram::Entry> entry;
                 puzzles.size() < most && (entry = reader.next());) {
                if (entry->error) {
                    throw Error(*entry->error);
                }
                puzzles.emplace_back(entry->line, std::move(*entry->puzzle));
                for (const std::string& notice : entry->notices) {
                    assumptions.emplace_back(entry->line, notice);
                }
            }
            return std::pair(std::move(puzzles), std::move(assumptions));
        },
        encoding);
}

}  // namespace

void bind_nonogram(nb::module_& module) {
    nb::class_<Nonogram>(module, "Nonogram")
        .def(nb::init<Clues, Clues>())
        .def_static("in_colour", in_colour)
        .def_static("from_picture",
                    [](const std::vector<std::string>& rows, const Palette& palette) {
                        return Nonogram::from_picture(rows, colours_of(palette));
                    })
        .def("copy", [](const Nonogram& puzzle) { return puzzle; })
        .def("width", &Nonogram::width)
        .def("height", &Nonogram::height)
        .def("clues", [](const Nonogram& puzzle, int axis) { return puzzle.clues(Axis(axis)); })
        .def("colours", [](const Nonogram& puzzle,
                           int axis) { return mapped(puzzle.colours(Axis(axis)), bytes_of); })
        .def("palette", palette_of)
        .def("givens", [](const Nonogram& puzzle) { return bytes_of(puzzle.givens()); })
        .def("set_givens",
             [](Nonogram& puzzle, const nb::bytes& cells) { puzzle.set_givens(cells_of(cells)); })
        .def("saved", [](const Nonogram& puzzle) { return bytes_of(puzzle.saved()); })
        .def("set_saved",
             [](Nonogram& puzzle, const nb::bytes& cells) { puzzle.set_saved(cells_of(cells)); })
        .def("shades",
             [](const Nonogram& puzzle) {
                 return std::pair(puzzle.shades().ink, puzzle.shades().background);
             })
        .def("set_shades", [](Nonogram& puzzle, std::uint32_t ink,
                              std::uint32_t background) { puzzle.set_shades({ink, background}); })
        .def("details", detail_texts)
        .def("set_details", set_detail_texts)
        .def("get", [](const Nonogram& puzzle, int x,
                       int y) { return static_cast<int>(puzzle.get(x, y)); })
        .def("set", [](Nonogram& puzzle, int x, int y,
                       std::uint8_t cell) { puzzle.set(x, y, nonogram::Cell{cell}); })
        .def("line", [](const Nonogram& puzzle, int axis,
                        int index) { return bytes_of(puzzle.line(Axis(axis), index)); })
        .def("set_line",
             [](Nonogram& puzzle, int axis, int index, const nb::bytes& cells) {
                 puzzle.set_line(Axis(axis), index, cells_of(cells));
             })
        .def("cells", [](const Nonogram& puzzle) { return bytes_of(puzzle.cells()); })
        .def("is_solved", &Nonogram::is_solved)
        .def("emptied", &Nonogram::emptied)
        .def("rows", &Nonogram::rows)
        .def("with_clues", with_clues)
        .def("parse_board", parse_board)
        .def("save", [](const Nonogram& puzzle, const std::filesystem::path& path,
                        std::string_view name) {
            puzzle.save(path, name.empty() ? std::nullopt
                                           : std::optional(nonogram::format_named(name).format));
        });
    module.def("nonogram_format_of_file", [](const std::filesystem::path& path) {
        const nonogram::FormatInfo* const format = nonogram::format_of_file(path.string());
        return format != nullptr ? std::string(format->name) : "";
    });
    module.def("nonogram_left_out", [](const Nonogram& puzzle, std::string_view name) {
        return left_out(puzzle, nonogram::format_named(name).format);
    });
    module.def("nonogram_read", read_nonograms);
    module.def("nonogram_save_all",
               [](const std::filesystem::path& path, const std::vector<Nonogram>& puzzles,
                  std::string_view name) {
                   save_all(path, puzzles, nonogram::format_named(name).format);
               });
    module.def("nonogram_to_text", [](const std::vector<Nonogram>& puzzles, std::string_view name) {
        return to_text(puzzles, nonogram::format_named(name).format);
    });
}

}  // namespace gridwright::python
