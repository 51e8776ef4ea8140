// Rules and puzzles as values.

#include "call.hpp"
#include "sudoku_arrays.hpp"

namespace gridwright::python {
namespace {

using sudoku::Puzzle;
using sudoku::Rules;

void bind_rules(nb::module_& module) {
    nb::class_<Rules>(module, "Rules")
        .def_static("of_boxes",
                    [](int height, int width) { return Rules(sudoku::Shape(height, width)); })
        .def_static("of_side", Rules::of_side)
        .def_static("from_string", Rules::from_string)
        .def("with_regions",
             [](const Rules& rules, const std::vector<int>& labels) {
                 return rules.with_regions(labels);
             })
        .def("with_only",
             [](const Rules& rules, const std::vector<sudoku::Constraint>& constraints) {
                 return rules.with_only(constraints);
             })
        .def("sentences",
             [](const Rules& rules) {
                 std::vector<std::string> texts;
                 for (sudoku::RuleSentence& sentence : rules.sentences()) {
                     texts.push_back(std::move(sentence.text));
                 }
                 return texts;
             })
        .def("side", &Rules::side)
        .def("boxes", &Rules::boxes)
        .def("regions", [](const Rules& rules) { return listed(rules.regions()); })
        .def("constraints", [](const Rules& rules) { return listed(rules.constraints()); })
        .def("names", &Rules::names)
        .def("is_classic", &Rules::is_classic)
        .def("to_string", &Rules::to_string);
    module.def("usual_boxes", sudoku::Shape::of_side);
    module.def("check_boxes", [](int height, int width) { (void)sudoku::Shape(height, width); });
    module.def("sudoku_variants", [] {
        std::vector<std::pair<std::string_view, std::string_view>> rows;
        for (const sudoku::VariantInfo& variant : sudoku::variants()) {
            rows.emplace_back(variant.name, variant.rule);
        }
        return rows;
    });
}

Puzzle puzzle_of_digits(const Rules& rules, const nb::bytes& digits) {
    Puzzle puzzle(rules);
    for (int cell = 0; std::cmp_less(cell, digits.size()); ++cell) {
        puzzle.put(cell / rules.side(), cell % rules.side(), digits.c_str()[cell]);
    }
    return puzzle;
}

}  // namespace

void bind_sudoku_puzzle(nb::module_& module) {
    bind_rules(module);
    nb::class_<Puzzle>(module, "Puzzle")
        .def_static("from_digits", puzzle_of_digits)
        .def_static("from_string",
                    nb::overload_cast<const Rules&, std::string_view>(Puzzle::from_string))
        .def("equals", [](const Puzzle& puzzle, const Puzzle& other) { return puzzle == other; })
        .def("rules", &Puzzle::rules)
        .def("with_rules", &Puzzle::with_rules)
        .def("is_classic", [](const Puzzle& puzzle) { return puzzle.rules().is_classic(); })
        .def("side", &Puzzle::side)
        .def("shape", &Puzzle::shape)
        .def("digits",
             [](const Puzzle& puzzle) {
                 std::vector<std::uint8_t> digits;
                 append_digits(digits, puzzle);
                 return array_of(std::move(digits));
             })
        .def("get", &Puzzle::get)
        .def("put", &Puzzle::put)
        .def("candidates", [](const Puzzle& puzzle, int row,
                              int column) { return listed(puzzle.candidates(row, column)); })
        .def("set_candidates",
             [](Puzzle& puzzle, int row, int column, unsigned bits) {
                 puzzle.set_candidates(row, column, sudoku::Digits::from_bits(bits));
             })
        .def("given_count", &Puzzle::given_count)
        .def("has_pencil_marks", &Puzzle::has_pencil_marks)
        .def("is_solved", &Puzzle::is_solved)
        .def("validate", &Puzzle::validate)
        .def("to_string", &Puzzle::to_string)
        .def("to_json", &Puzzle::to_json);
}

}  // namespace gridwright::python
