#include "sat/solver.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "core/random.hpp"

namespace gridwright::sat {
namespace {

using Clause = std::vector<Literal>;

const Limits no_limits;
const core::Deadline no_deadline(no_limits);

Clause random_clause(core::Rng& rng, int variables, int size) {
    std::vector<std::uint32_t> all(variables);
    std::iota(all.begin(), all.end(), 1);
    rng.shuffle(all);
    Clause clause;
    for (int i = 0; i < size; ++i) {
        clause.push_back(Literal::of(all[i]).if_else_not(rng.below(2) == 0));
    }
    return clause;
}

Formula formula_of(int variables, const std::vector<Clause>& clauses) {
    Formula formula;
    formula.add_variables(variables);
    for (const Clause& clause : clauses) {
        formula.add(clause);
    }
    return formula;
}

template <class Holds>
bool satisfies(const std::vector<Clause>& clauses, Holds holds) {
    return std::ranges::all_of(
        clauses, [&](const Clause& clause) { return std::ranges::any_of(clause, holds); });
}

int count_by_trying_all(int variables, const std::vector<Clause>& clauses) {
    int count = 0;
    for (std::uint32_t values = 1; values < (2U << variables); values += 2) {
        const auto holds = [&](Literal l) { return ((values >> l.variable() ^ l.code) & 1) != 0; };
        count += satisfies(clauses, holds) ? 1 : 0;
    }
    return count;
}

int count_by_blocking(Solver& solver, int variables, const std::vector<Clause>& clauses,
                      const Tactics& tactics) {
    int count = 0;
    for (; solver.solve(no_deadline, tactics) == Answer::satisfiable; ++count) {
        EXPECT_TRUE(satisfies(clauses, [&](Literal literal) { return solver.holds(literal); }));
        Clause other;
        for (int variable = 1; variable <= variables; ++variable) {
            const Literal literal = Literal::of(variable);
            other.push_back(literal.if_else_not(!solver.holds(literal)));
        }
        solver.add(other);
    }
    return count;
}

/// Each pigeon is in a hole, and no two share one.
std::vector<Clause> pigeons_in_holes(int pigeons, int holes) {
    const auto in = [&](int pigeon, int hole) { return Literal::of(1 + pigeon * holes + hole); };
    std::vector<Clause> clauses(pigeons);
    for (int pigeon = 0; pigeon < pigeons; ++pigeon) {
        for (int hole = 0; hole < holes; ++hole) {
            clauses[pigeon].push_back(in(pigeon, hole));
            for (int other = 0; other < pigeon; ++other) {
                clauses.push_back({~in(pigeon, hole), ~in(other, hole)});
            }
        }
    }
    return clauses;
}

TEST(Sat, CountsWhatTryingEveryAssignmentDoes) {
    constexpr int variables = 10;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        core::Rng rng(seed);
        std::vector<Clause> clauses(10 + rng.below(40));
        for (Clause& clause : clauses) {
            clause = random_clause(rng, variables, rng.below(30) == 0 ? 1 : 2 + rng.below(4));
            if (rng.below(5) == 0) {
                clause.insert(clause.begin(), always.if_else_not(rng.below(4) == 0));
            }
        }
        Solver solver(formula_of(variables, clauses));
        const Clause assumed = random_clause(rng, variables, 3);
        std::vector<Clause> narrower = clauses;
        for (const Literal literal : assumed) {
            narrower.push_back({literal});
        }
        const int inside = count_by_blocking(solver, variables, narrower, {.assumptions = assumed});
        const int outside = count_by_blocking(solver, variables, clauses, {.loyal = seed % 2 == 0});
        ASSERT_EQ(inside, count_by_trying_all(variables, narrower));
        ASSERT_EQ(inside + outside, count_by_trying_all(variables, clauses));
    }
}

// Thousands of conflicts, so clauses are shortened and forgotten. A wrong one would lose a model.
TEST(Sat, KeepsEveryModelThroughALongSearch) {
    const std::vector<Clause> clauses = pigeons_in_holes(7, 7);
    for (const std::uint32_t restart_unit : {0, 10}) {
        Solver solver(formula_of(49, clauses));
        EXPECT_EQ(count_by_blocking(solver, 49, clauses, {.restart_unit = restart_unit}), 5040);
        EXPECT_GT(solver.conflicts(), 3000U);
    }
}

TEST(Sat, GoesOnWhereItsWorkRanOut) {
    Solver solver(formula_of(8 * 7, pigeons_in_holes(8, 7)));
    int calls = 1;
    while (solver.solve(no_deadline, {.work = 100'000}) == Answer::unknown) {
        ++calls;
    }
    EXPECT_GT(calls, 5);
    EXPECT_EQ(solver.solve(no_deadline), Answer::unsatisfiable);
}

TEST(Sat, StopsAtItsDeadline) {
    const Limits limits{.timeout = std::chrono::seconds(0)};
    Solver solver(formula_of(20 * 19, pigeons_in_holes(20, 19)));
    EXPECT_EQ(solver.solve(core::Deadline(limits)), Answer::unknown);
}

TEST(Sat, GuessesThePreferredValuesOfTheFavouredVariablesFirst) {
    const Literal a = Literal::of(1);
    const Literal b = Literal::of(2);
    const Literal c = Literal::of(3);
    Solver solver(formula_of(3, {{~a, ~b}, {c}}));
    solver.prefer(a);
    solver.prefer(b);
    solver.favour(b, 1);
    ASSERT_EQ(solver.solve(no_deadline), Answer::satisfiable);
    EXPECT_TRUE(solver.holds(b) && solver.holds(~a));
    EXPECT_EQ(std::ranges::count(solver.certain(), c), 1);
    EXPECT_EQ(std::ranges::count(solver.certain(), b), 0);
}

}  // namespace
}  // namespace gridwright::sat
