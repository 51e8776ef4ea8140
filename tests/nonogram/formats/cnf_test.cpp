#include <gtest/gtest.h>

#include <cstdlib>
#include <set>
#include <sstream>

#include "nonogram/puzzles.hpp"
#include "nonogram/twins.hpp"
#include "sat/solver.hpp"

namespace gridwright::nonogram {
namespace {

sat::Formula formula_in(const std::string& dimacs) {
    std::istringstream text(dimacs.substr(dimacs.find("p cnf") + 5));
    std::uint32_t variables = 0;
    int clauses = 0;
    text >> variables >> clauses;
    sat::Formula formula;
    formula.add_variables(variables);
    std::vector<sat::Literal> clause;
    for (int number = 0; text >> number;) {
        if (number == 0) {
            formula.add(std::exchange(clause, {}));
            --clauses;
        } else {
            clause.push_back(sat::Literal::of(std::abs(number)).if_else_not(number > 0));
        }
    }
    EXPECT_EQ(clauses, 0);
    return formula;
}

/// By the rule in the file's first lines.
Nonogram picture_in(const sat::Solver& solver, Nonogram puzzle) {
    const int values = std::max(2, static_cast<int>(puzzle.palette().size()) + 1);
    for (int place = 0; place < puzzle.width() * puzzle.height(); ++place) {
        int value = values == 2 && solver.holds(sat::Literal::of(place + 1)) ? 1 : 0;
        while (values > 2 && !solver.holds(sat::Literal::of(values * place + value + 1))) {
            ++value;
        }
        puzzle.set(place % puzzle.width(), place / puzzle.width(), static_cast<Cell>(value));
    }
    return puzzle;
}

TEST(Cnf, HasOneModelForEachSolution) {
    const Limits limits;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Nonogram puzzle = small_puzzle(seed);
        const sat::Formula formula = formula_in(to_text({&puzzle, 1}, Format::cnf));
        std::set<std::string> pictures;
        for (sat::Solver solver(formula);
             solver.solve(core::Deadline(limits)) == sat::Answer::satisfiable;) {
            const Nonogram picture = picture_in(solver, puzzle);
            ASSERT_TRUE(picture.is_solved() && pictures.insert(picture.to_string()).second) << seed;
            std::vector<sat::Literal> other;
            for (std::uint32_t variable = 1; variable < formula.variable_count(); ++variable) {
                const sat::Literal literal = sat::Literal::of(variable);
                other.push_back(literal.if_else_not(!solver.holds(literal)));
            }
            solver.add(other);
        }
        ASSERT_EQ(pictures.size(), plain_solutions(puzzle).size()) << "seed " << seed;
    }
}

TEST(Cnf, IsNotReadAndHasALimit) {
    const Nonogram large = noise(400, 400, 1, 0.5);
    EXPECT_THROW(static_cast<void>(to_text({&large, 1}, Format::cnf)), Error);
    EXPECT_THROW(static_cast<void>(Nonogram::parse("p cnf 0 0\n", {Format::cnf})), Error);
}

}  // namespace
}  // namespace gridwright::nonogram
