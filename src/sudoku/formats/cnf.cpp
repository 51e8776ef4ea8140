// DIMACS CNF, so that anyone can check a verdict with a solver of their own.

#include <algorithm>
#include "core/format.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/search/clues/encoding.hpp"

namespace gridwright::sudoku {
namespace {

void write_cnf(std::string& text, const Puzzle& puzzle, Style /*style*/) {
    const int side = puzzle.side();
    std::string clauses;
    std::size_t count = 0;
    const search::Encoding encoding(Geometry::of(puzzle.rules()), puzzle.cells());
    const auto write_clause = [&](std::span<const sat::Literal> clause) {
        for (const sat::Literal literal : clause) {
            clauses += core::format("{}{} ", literal.code % 2 == 1 ? "-" : "", literal.variable());
        }
        clauses += "0\n";
        ++count;
    };
    const sat::Formula& formula = encoding.formula();
    for (const auto& pair : formula.pairs()) {
        write_clause(pair);
    }
    for (const auto& triple : formula.triples()) {
        write_clause(triple);
    }
    for (std::span<const sat::Literal> rest = formula.others(); !rest.empty();) {
        const auto size =
            static_cast<std::size_t>(std::ranges::find(rest, sat::never) - rest.begin());
        write_clause(rest.first(size));
        rest = rest.subspan(size + 1);
    }
    text += core::format(
        "c A {0}x{0} Sudoku. Counting from 1, row r and column c hold the digit d if the variable\n"
        "c {1} * (r - 1) + {0} * (c - 1) + d is true. Variables past {2} only help.\n"
        "p cnf {3} {4}\n",
        side, side * side, side * side * side, formula.variable_count() - 1, count);
    text += clauses;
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
