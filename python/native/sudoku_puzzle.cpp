// A puzzle, and what is computed from one at once.

#include "gridwright/sudoku/canon.hpp"
#include "sudoku_values.hpp"

namespace gridwright::python {
namespace {

using sudoku::Puzzle;
using sudoku::Transformation;

Boxes boxes_of(sudoku::Shape shape) {
    return {shape.box_height(), shape.box_width()};
}

Puzzle puzzle_of_digits(Boxes boxes, const nb::bytes& digits) {
    Puzzle puzzle(shape_of(boxes));
    const int side = puzzle.shape().side();
    for (int cell = 0; std::cmp_less(cell, digits.size()); ++cell) {
        puzzle.put(cell / side, cell % side, digits.c_str()[cell]);
    }
    return puzzle;
}

void bind_puzzle_class(nb::module_& module) {
    nb::class_<Puzzle>(module, "Puzzle")
        .def_static("from_digits", puzzle_of_digits)
        .def_static("from_string",
                    [](Boxes boxes, std::string_view text) {
                        return Puzzle::from_string(shape_of(boxes), text);
                    })
        .def("copy", [](const Puzzle& puzzle) { return puzzle; })
        .def("equals", [](const Puzzle& puzzle, const Puzzle& other) { return puzzle == other; })
        .def("boxes", [](const Puzzle& puzzle) { return boxes_of(puzzle.shape()); })
        .def("digits",
             [](const Puzzle& puzzle) {
                 std::vector<std::uint8_t> digits;
                 append_digits(digits, puzzle);
                 return array_of(std::move(digits));
             })
        .def("get", &Puzzle::get)
        .def("put", &Puzzle::put)
        .def("candidates",
             [](const Puzzle& puzzle, int row, int column) {
                 const sudoku::Digits digits = puzzle.candidates(row, column);
                 return std::vector<int>(digits.begin(), digits.end());
             })
        .def("set_candidates",
             [](Puzzle& puzzle, int row, int column, unsigned bits) {
                 puzzle.set_candidates(row, column, sudoku::Digits::from_bits(bits));
             })
        .def("given_count", &Puzzle::given_count)
        .def("has_pencil_marks", &Puzzle::has_pencil_marks)
        .def("is_solved", &Puzzle::is_solved)
        .def("validate", &Puzzle::validate)
        .def("to_string", &Puzzle::to_string);
}

/// A transformation crosses as its text.
void bind_equivalence(nb::module_& module) {
    module.def("sudoku_canonical_form",
               [](const Puzzle& puzzle) { return Puzzle(canonical_form(plain_grid(puzzle))); });
    module.def("sudoku_canonicalize", [](const Puzzle& puzzle) {
        const sudoku::Canonical canonical = canonicalize(plain_grid(puzzle));
        return std::tuple(Puzzle(canonical.form), canonical.transformation.to_string(),
                          canonical.automorphisms);
    });
    module.def("transformation_parse",
               [](std::string_view text) { return Transformation::parse(text).to_string(); });
    module.def("transformation_random", [](std::uint64_t seed, std::uint64_t index) {
        return Transformation::random(seed, index).to_string();
    });
    module.def("transformation_apply", [](std::string_view text, const Puzzle& puzzle) {
        return Puzzle(Transformation::parse(text).apply(plain_grid(puzzle)));
    });
    module.def("transformation_inverse", [](std::string_view text) {
        return Transformation::parse(text).inverse().to_string();
    });
    module.def("transformation_then", [](std::string_view first, std::string_view next) {
        return Transformation::parse(first).then(Transformation::parse(next)).to_string();
    });
}

}  // namespace

void bind_sudoku_puzzle(nb::module_& module) {
    bind_puzzle_class(module);
    bind_equivalence(module);
    module.def("check_boxes", [](Boxes boxes) { (void)shape_of(boxes); });
    module.def("usual_boxes", [](int side) { return boxes_of(sudoku::Shape::of_side(side)); });
    module.def("sudoku_candidates", sudoku::candidates);
}

}  // namespace gridwright::python
