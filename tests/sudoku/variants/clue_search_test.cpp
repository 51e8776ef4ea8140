#include <gtest/gtest.h>
#include <map>
#include <set>

#include "gridwright/sudoku.hpp"
#include "sat/solver.hpp"
#include "sudoku/search/clues/clue_walk.hpp"
#include "sudoku/search/clues/encoding.hpp"
#include "sudoku/variants/twin.hpp"

namespace gridwright::sudoku {
namespace {

using namespace clue_twin;
using clue_twin::Solutions;

std::vector<Marks> walked(const Puzzle& puzzle, const search::ClueEffort& effort) {
    const Limits limits;
    const core::Deadline deadline(limits);
    search::ClueWalk walk(puzzle.rules(), deadline, effort);
    walk.start(puzzle.cells());
    std::vector<Marks> found;
    for (std::vector<Digits> solution(puzzle.cells().size()); walk.next(solution) == Step::found;) {
        found.push_back(any_twin::marks_of(solution));
    }
    return found;
}

Solutions by_clauses(const Puzzle& puzzle) {
    const Limits limits;
    const search::Encoding encoding(Geometry::of(puzzle.rules()), puzzle.cells());
    sat::Solver solver(encoding.formula());
    Solutions found;
    while (solver.solve(core::Deadline(limits)) == sat::Answer::satisfiable) {
        Marks solution(puzzle.cells().size());
        std::vector<sat::Literal> differs;
        for (int index = 0; index < std::ssize(solution) * puzzle.side(); ++index) {
            if (const sat::Literal has =
                    encoding.has(index / puzzle.side(), index % puzzle.side() + 1);
                solver.holds(has)) {
                solution[index / puzzle.side()] |= 1U << index % puzzle.side();
                differs.push_back(~has);
            }
        }
        found.insert(solution);
        solver.add(differs);
    }
    return found;
}

/// Plain; thorough at once; and with clause learning from the start. Each on every kernel.
void expect_solutions(const Puzzle& puzzle, const Solutions& expected) {
    SCOPED_TRACE(puzzle.to_json());
    for (search::ClueEffort effort :
         {search::ClueEffort{}, {.plain = 0}, {.plain = 0, .before_learning = 0}}) {
        std::optional<std::vector<Marks>> first;
        for (const simd::Isa isa : simd::supported_isas()) {
            effort.isa = isa;
            const std::vector<Marks> found = walked(puzzle, effort);
            ASSERT_EQ(found.size(), expected.size());
            ASSERT_EQ(Solutions(found.begin(), found.end()), expected);
            ASSERT_EQ(found, first.value_or(found));
            first = found;
        }
    }
    if (puzzle.side() <= 6) {
        ASSERT_EQ(by_clauses(puzzle), expected);
    }
    ASSERT_EQ(count(puzzle).count, Count(expected.size()));
}

void expect_twins_solutions(const Plain& plain, const Puzzle& puzzle,
                            std::set<std::size_t>& counts) {
    if (!puzzle.clash()) {
        const Solutions expected = obeying(plain, puzzle.rules());
        counts.insert(expected.size());
        expect_solutions(puzzle, expected);
    }
}

TEST(SudokuClues, EachKindAloneLeavesTheTwinsSolutions) {
    core::Rng rng(1);
    const std::vector<Plain> plains = {
        {Puzzle(Shape(2, 2)), any_twin::solutions(Puzzle(Shape(2, 2)), 288)},
        random_plain(Rules::of_side(5), rng),
        random_plain(Shape(2, 3), rng),
        random_plain(Shape(3, 3), rng)};
    for (const std::string_view kind : all_kinds()) {
        std::set<std::size_t> counts;
        for (int seed = 0; seed < (variant_named(kind).needs_clues() ? 12 : 4); ++seed) {
            const Plain& plain = plains[seed % plains.size()];
            expect_twins_solutions(plain, with_random(plain, {kind, kind}, rng), counts);
        }
        EXPECT_GT(counts.size(), 1U) << kind;
    }
}

void expect_mixes_to_agree(const Rules& rules, int seeds) {
    const std::vector<std::string_view> all = all_kinds();
    std::set<std::size_t> counts;
    core::Rng first(2);
    const Plain plain = random_plain(rules, first);
    for (int seed = 0; seed < seeds; ++seed) {
        core::Rng rng(seed);
        std::vector<std::string_view> kinds(1 + rng.below(6), "killer");
        for (std::string_view& kind :
             std::span(kinds).subspan(seed % 3 == 0 ? kinds.size() / 2 : 0)) {
            kind = all[rng.below(static_cast<int>(all.size()))];
        }
        expect_twins_solutions(plain, with_random(plain, kinds, rng), counts);
    }
    EXPECT_GT(counts.size(), 2U);
}

TEST(SudokuClues, MixesLeaveTheTwinsSolutionsInSmallGrids) {
    const std::string_view pieces = "aaabbaacbbdcccbddceeddeee";
    expect_mixes_to_agree(Shape(2, 2), 80);
    expect_mixes_to_agree(Rules::of_side(4).with_regions({}), 40);
    expect_mixes_to_agree(
        Rules::of_side(5).with_regions(std::vector<int>(pieces.begin(), pieces.end())), 40);
    expect_mixes_to_agree(Shape(3, 2), 60);
}

TEST(SudokuClues, MixesLeaveTheTwinsSolutionsInLargerGrids) {
    expect_mixes_to_agree(Rules::of_side(7), 20);
    expect_mixes_to_agree(Shape(3, 3), 40);
    expect_mixes_to_agree(Shape(3, 4), 15);
    expect_mixes_to_agree(Shape(4, 4), 15);
}

TEST(SudokuClues, KillersThatCoverTheGridLeaveTheTwinsSolutions) {
    std::set<std::size_t> counts;
    for (int seed = 0; seed < 40; ++seed) {
        core::Rng rng(seed);
        const Plain plain = random_plain(Rules::of_side(seed % 2 == 0 ? 4 : 6), rng);
        const std::vector<int> digits = filling_of(*plain.solutions.begin());
        Sketch sketch = {{{}, {}, plain.puzzle.side()}, digits, rng};
        variant_named("killer").propose(sketch);
        rng.shuffle(sketch.clues);
        sketch.clues.resize(sketch.clues.size() - rng.below(4));
        sketch.clues[0].values[0] += seed % 5 == 0 ? 1 : 0;
        expect_twins_solutions(
            plain, plain.puzzle.with_rules(plain.puzzle.rules().with(sketch.clues)), counts);
    }
    EXPECT_GT(counts.size(), 2U);
}

TEST(SudokuCluesThreads, CountAsOneThreadDoes) {
    const Limits limits;
    const core::Deadline deadline(limits);
    const Puzzle killer = generate(Shape(2, 3), 1, {.seed = 1, .rules = {"killer"}}).at(0).puzzle;
    const std::span<const Constraint> cages = killer.rules().constraints();
    std::set<std::uint64_t> counts;
    for (const Rules& each :
         {killer.rules(), killer.rules().with("anti-king"),
          killer.rules().with_only(cages.subspan(4)), killer.rules().with_only(cages.subspan(8))}) {
        const std::uint64_t expected = *counts.insert(walked(Puzzle(each), {}).size()).first;
        for (const std::uint64_t before_learning : {0U, 1U << 28}) {
            search::ClueWalk walk(each, deadline,
                                  {.before_learning = before_learning, .alone = 1000});
            walk.start(Puzzle(each).cells());
            EXPECT_EQ(walk.count(1'000'000, 3).solutions, expected);
            walk.start(Puzzle(each).cells());
            EXPECT_EQ(walk.count(2, 3).solutions, std::min<std::uint64_t>(expected, 2));
        }
        EXPECT_EQ(solve(Puzzle(each), {.threads = 2}).other, solve(Puzzle(each)).other);
    }
    EXPECT_EQ(counts.size(), 4U);
    EXPECT_GT(*counts.rbegin(), 100U);
}

TEST(SudokuClues, StopAtTheirLimits) {
    const Puzzle empty(Rules().with("anti-king"));
    EXPECT_EQ(count(empty, {.limits = {std::chrono::milliseconds(20)}}).status, Status::unknown);
    EXPECT_EQ(count(empty, {.limit = 500}).count, Count(500));
    EXPECT_EQ(exact_candidates(empty, {std::chrono::seconds(0)}).status, Status::unknown);
    EXPECT_EQ(diagnose(empty, {std::chrono::seconds(0)}).status, Status::unknown);
}

/// Classic puzzles and variants, with no solution, one and many.
void for_each_setters_puzzle(const std::function<void(const Puzzle&, const Solutions&)>& visit) {
    const std::vector<std::string_view> all = all_kinds();
    for (int seed = 0; seed < 45; ++seed) {
        core::Rng rng(seed);
        const Plain plain = random_plain(Rules::of_side(seed % 3 == 0   ? 4
                                                        : seed % 3 == 1 ? 6
                                                                        : 9),
                                         rng);
        std::vector<std::string_view> kinds(std::size_t{2} * (seed % 5));
        std::ranges::generate(kinds, [&] { return all[rng.below(static_cast<int>(all.size()))]; });
        if (const Puzzle puzzle = with_random(plain, kinds, rng); !puzzle.clash()) {
            SCOPED_TRACE(puzzle.to_json());
            visit(puzzle, obeying(plain, puzzle.rules()));
        }
    }
}

TEST(SudokuSetters, ExactCandidatesAreThoseOfTheTwinsSolutions) {
    for_each_setters_puzzle([](const Puzzle& puzzle, const Solutions& solutions) {
        Marks expected(puzzle.cells().size());
        for (const Marks& solution : solutions) {
            std::ranges::transform(expected, solution, expected.begin(), std::bit_or());
        }
        const ExactCandidates found = exact_candidates(puzzle);
        EXPECT_EQ(any_twin::marks_of(found.candidates.value().cells()), expected);
        EXPECT_EQ(found.status, solve(puzzle).status);
    });
    const Puzzle empty;
    EXPECT_EQ(exact_candidates(empty).candidates, empty);
}

std::pair<std::vector<Given>, std::size_t> best_givens_among(const Solutions& solutions, int side) {
    std::map<std::size_t, std::vector<Given>> by_count;
    for (int index = 0; index < side * side * side; ++index) {
        const std::size_t count = std::ranges::count_if(
            solutions, [&](const Marks& one) { return one[index / side] == 1U << index % side; });
        by_count[count].push_back({index / side / side, index / side % side, index % side + 1});
    }
    by_count.erase(0);
    return {by_count.begin()->second, by_count.begin()->first};
}

bool has_a_solution(const Puzzle& puzzle) {
    return !puzzle.clash() && solve(puzzle, {.first = true}).status == Status::solved;
}

void expect_minimal_contradiction(const Puzzle& rest, const Puzzle& puzzle) {
    EXPECT_FALSE(has_a_solution(rest));
    for (int cell = 0; cell < rest.rules().cell_count(); ++cell) {
        Puzzle fewer = rest;
        fewer.put(cell / rest.side(), cell % rest.side(), 0);
        EXPECT_TRUE(fewer == rest ||
                    (rest.cells()[cell] == puzzle.cells()[cell] && has_a_solution(fewer)));
    }
    for (const Constraint& constraint : rest.rules().constraints()) {
        std::vector<Constraint> others(rest.rules().constraints().begin(),
                                       rest.rules().constraints().end());
        std::erase(others, constraint);
        EXPECT_EQ(std::ranges::count(puzzle.rules().constraints(), constraint), 1);
        // Without its mark, a cell would become a wall for the marks beside it.
        EXPECT_TRUE(constraint.kind.ends_with("imum") ||
                    has_a_solution(rest.with_rules(rest.rules().with_only(others))))
            << constraint.kind;
    }
}

TEST(SudokuSetters, DiagnosisGivesTheBestGivensOrAMinimalContradiction) {
    std::set<Status> seen;
    for_each_setters_puzzle([&](const Puzzle& puzzle, const Solutions& solutions) {
        const Diagnosis found = diagnose(puzzle);
        seen.insert(found.status);
        ASSERT_EQ(found.status, solve(puzzle).status);
        if (found.status == Status::multiple) {
            EXPECT_EQ(std::pair(found.best_givens, found.solutions_left),
                      best_givens_among(solutions, puzzle.side()));
        } else if (found.status == Status::none) {
            expect_minimal_contradiction(found.contradiction.value(), puzzle);
        }
    });
    EXPECT_EQ(seen.size(), 3U);
    const Puzzle clashing = Puzzle::from_string(Shape(2, 2), "1..1..2..3......");
    EXPECT_EQ(diagnose(clashing).contradiction.value().to_string(), "1..1............");
}

TEST(SudokuSetters, ADotStaysBesideItsNegativeForm) {
    const Puzzle made = generate(Shape(2, 3), 1, {.seed = 1, .rules = {"kropki"}}).at(0).puzzle;
    EXPECT_EQ(minimize(made).minimal.value().rules(), made.rules());
}

TEST(SudokuSetters, MinimisingTakesGivensAndThenConstraints) {
    const auto [puzzle, solution] =
        generate(Shape(2, 3), 1, {.seed = 1, .rules = {"killer"}}).at(0);
    const Puzzle least = minimize(solution).minimal.value();
    EXPECT_EQ(least.given_count(), 0);
    EXPECT_LT(least.rules().constraints().size(), puzzle.rules().constraints().size());
    EXPECT_EQ(solve(least).status, Status::unique);
    EXPECT_EQ(minimize(least).minimal, least);
    EXPECT_EQ(minimize(solution, {.keep_constraints = true}).minimal, puzzle);
    EXPECT_EQ(minimize(solution, {.keep_givens = true}).minimal, solution.with_rules(Shape(2, 3)));
}

}  // namespace

}  // namespace gridwright::sudoku
