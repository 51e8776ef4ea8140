// DIMACS CNF, so that anyone can check a verdict with a solver of their own.

#include "core/format.hpp"
#include "sat/dimacs.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/search/clues/encoding.hpp"

namespace gridwright::sudoku {
namespace {

void write_cnf(std::string& text, const Puzzle& puzzle, Style /*style*/) {
    const int side = puzzle.side();
    const search::Encoding encoding(Geometry::of(puzzle.rules()), puzzle.cells());
    text += core::format(
        "c A {0}x{0} Sudoku. Counting from 1, row r and column c hold the digit d if the variable\n"
        "c {1} * (r - 1) + {0} * (c - 1) + d is true. Variables past {2} only help.\n",
        side, side * side, side * side * side);
    text += sat::to_dimacs(encoding.formula());
}

}  // namespace

FormatInfo cnf_format() {
    return {.format = Format::cnf,
            .name = "cnf",
            .summary = "DIMACS, for a SAT solver",
            .extension = ".cnf",
            .sizes = Sizes::any,
            .holds = {.marks = true, .rules = true},
            .write = write_cnf,
            .is_read = false};
}

}  // namespace gridwright::sudoku
