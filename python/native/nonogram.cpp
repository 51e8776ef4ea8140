// A nonogram as a value.

#include <sstream>

#include "call.hpp"
#include "gridwright/nonogram/stream.hpp"

namespace gridwright::python {
namespace {

using nonogram::Axis;
using nonogram::Nonogram;

using Clues = std::vector<nonogram::Clue>;
using Cells = std::vector<nonogram::Cell>;

Nonogram in_colour(const Clues& rows, const Clues& columns,
                   const std::vector<nonogram::Colour>& palette,
                   const std::vector<Cells>& row_colours,
                   const std::vector<Cells>& column_colours) {
    return {rows, columns, {palette, row_colours, column_colours}};
}

Nonogram random_nonogram(int width, int height, std::uint64_t seed, std::uint64_t index,
                         double fill, bool cluster, int colours) {
    return Nonogram::random(width, height, {seed, index, fill, cluster, colours});
}

std::string with_clues(const Nonogram& puzzle) {
    std::ostringstream text;
    puzzle.print_with_clues(text);
    return text.str();
}

Cells parse_board(const Nonogram& puzzle, const std::string& text) {
    return nonogram::StateFile(Input::text(text).bytes, "").board_for(puzzle).cells;
}

}  // namespace

void bind_nonogram(nb::module_& module) {
    nb::class_<Nonogram>(module, "Nonogram")
        .def_static("of_clues",
                    [](const Clues& rows, const Clues& columns) { return Nonogram(rows, columns); })
        .def_static("in_colour", in_colour)
        .def_static("from_picture", Nonogram::from_picture)
        .def_static("random", random_nonogram)
        .def("copy", [](const Nonogram& puzzle) { return puzzle; })
        .def("width", &Nonogram::width)
        .def("height", &Nonogram::height)
        .def("clues", &Nonogram::clues)
        .def("colours", &Nonogram::colours)
        .def("palette", &Nonogram::palette)
        .def("givens", [](const Nonogram& puzzle) { return listed(puzzle.givens()); })
        .def("set_givens", [](Nonogram& puzzle, const Cells& cells) { puzzle.set_givens(cells); })
        .def("saved", [](const Nonogram& puzzle) { return listed(puzzle.saved()); })
        .def("set_saved", [](Nonogram& puzzle, const Cells& cells) { puzzle.set_saved(cells); })
        .def("shades", &Nonogram::shades)
        .def("set_shades", &Nonogram::set_shades)
        .def("details", &Nonogram::details)
        .def("set_details", &Nonogram::set_details)
        .def("get", &Nonogram::get)
        .def("set", &Nonogram::set)
        .def("line", &Nonogram::line)
        .def("set_line", [](Nonogram& puzzle, Axis axis, int index,
                            const Cells& cells) { puzzle.set_line(axis, index, cells); })
        .def("cells", [](const Nonogram& puzzle) { return listed(puzzle.cells()); })
        .def("is_solved", &Nonogram::is_solved)
        .def("emptied", &Nonogram::emptied)
        .def("rows", &Nonogram::rows)
        .def("with_clues", with_clues)
        .def("parse_board", parse_board);
}

}  // namespace gridwright::python
