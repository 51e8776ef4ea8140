#include "gridwright/nonogram/logic.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <stop_token>

#include "nonogram/logic/soundness.hpp"
#include "nonogram/puzzles.hpp"
#include "nonogram/support.hpp"
#include "nonogram/twins.hpp"

namespace gridwright::nonogram {
namespace {

/// Whether the step's line has no arrangement once what it supposes is on the board.
bool breaks_its_line(const Deduction& step, Nonogram board) {
    place(step.supposed, board);
    std::string line;
    for (const Cell cell : board.line(step.axis, step.index)) {
        line += cell == Cell::unknown ? '?' : ".#"[static_cast<int>(cell)];
    }
    return arrangements(board.clues(step.axis)[step.index], line).empty();
}

TEST(Explain, LeadsToTheSolutionAtTheRatedLevel) {
    std::map<std::pair<bool, Level>, int> seen;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        SCOPED_TRACE(seed);
        const int colours = 1 + static_cast<int>(seed % 3);
        const Nonogram puzzle = seed < 100 ? small_puzzle(seed) : noise(9, 8, seed, 0.5, colours);
        if (const std::optional<Level> level = expect_sound_explanation(puzzle).rating.level) {
            ++seen[{puzzle.palette().empty(), *level}];
            EXPECT_EQ(level <= Level::medium, nearest_solution(puzzle).status == Status::unique);
        }
    }
    EXPECT_GE(seen.size(), 6);
}

TEST(Explain, BreaksALineWithWhatItSupposes) {
    int contradictions = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Nonogram puzzle = generate(10, 10, {.seed = seed, .level = Level::hard}).value();
        Nonogram board = puzzle.emptied();
        for (const Deduction& step : explain(puzzle).steps) {
            const bool is_broken = breaks_its_line(step, board);
            EXPECT_EQ(is_broken, step.technique == Technique::contradiction) << step.text;
            contradictions += is_broken ? 1 : 0;
            expect_sound_step(step, puzzle, board);
        }
    }
    EXPECT_GE(contradictions, 10);
}

TEST(Explain, ArguesAnExpertStepByNestedSuppositions) {
    const Nonogram puzzle = dominoes(5);
    const Explanation explanation = expect_sound_explanation(puzzle);
    EXPECT_EQ(explanation.rating.level, Level::expert);
    Nonogram board = puzzle.emptied();
    for (const Deduction& step : explanation.steps) {
        if (step.technique == Technique::search) {
            EXPECT_TRUE(breaks_its_line(step, board)) << step.text;
            EXPECT_NE(step.text.find("\n  Within that, suppose"), std::string::npos) << step.text;
        }
        place(step.placements, board);
    }
}

TEST(Explain, NestsSuppositionsInColour) {
    const Explanation explanation = expect_sound_explanation(Nonogram::from_picture(
        {"ab....bb..............", "......bbbbbb..........", ".ba.....b...ba.....b.b",
         "..ab..b.a...aaa....aa.", "...b...aa..bbbbbbb.a..", ".......aabbbbbbbbab...",
         "....ab..aa...bb..baa.a", ".bbb.b..bab..b....a...", "..bb....bb..bbb.......",
         "b....bb.....ab.a.baab.", "bba....aa...a.....aaa.", "ab...b...b...b..aa..aa",
         "..b.a......abbaaaa...a", "..b.b........a.aaaaa.b", "...............aaaa.b.",
         ".bbabb.....a...b.ba..b", "bbaa.b....bb......aaab", ".....b....b..b..b.aa..",
         "...bb.....a.bbb.bbb.a.", "a...aa......abbb...b..", "..a.a........bb..ba...",
         "a.a..........b....bb.."}));
    const auto step =
        std::ranges::find(explanation.steps, Technique::search, &Deduction::technique);
    ASSERT_NE(step, explanation.steps.end());
    EXPECT_FALSE(step->supposed.empty());
}

TEST(Hint, SaysSoWhereNoShortArgumentExists) {
    const Nonogram puzzle = dominoes(8);
    const Deduction step = hint(puzzle).steps.back();
    EXPECT_EQ(step.technique, Technique::search);
    EXPECT_TRUE(step.supposed.empty());
    EXPECT_TRUE(step.text.starts_with("No line decides a cell")) << step.text;
    Nonogram board = showing_givens(puzzle);
    expect_sound_step(step, solve(puzzle).solution.value(), board);
}

TEST(Explain, SweepsALargeBoardAtTheRatedLevel) {
    for (const auto& [level, colours] :
         {std::pair{Level::easy, 1}, {Level::medium, 1}, {Level::medium, 2}}) {
        const Nonogram puzzle =
            generate(101, 100, {.level = level, .fill = 0.55, .colours = colours}).value();
        EXPECT_EQ(expect_sound_explanation(puzzle).rating.level, level);
    }
}

TEST(ForEachStep, EndsWhenToldToOrAtAStop) {
    const Nonogram puzzle = generate(10, 10).value();
    int steps = 0;
    EXPECT_EQ(for_each_step(puzzle, [&](const Deduction&) { return ++steps < 3; }).status,
              Status::unknown);
    EXPECT_EQ(steps, 3);

    std::stop_source stop;
    const auto take_and_stop = [&](const Deduction&) {
        ++steps;
        return stop.request_stop();
    };
    EXPECT_EQ(for_each_step(puzzle, take_and_stop, {.limits = {.stop = stop.get_token()}}).status,
              Status::unknown);
    EXPECT_EQ(steps, 4);
}

TEST(Rate, SumsTheEffortOfItsRounds) {
    // One round, in which both rows are ways forward: 1.5 steps of 1/2 each.
    EXPECT_EQ(describe(rate(Nonogram::from_picture({"##", "##"}))), "easy, effort 0.8");
    EXPECT_EQ(describe(rate(Nonogram::from_picture({"#.", ".#"}))), "multiple");
}

TEST(Rate, GivesMoreEffortForMoreHardStepsOfALevel) {
    std::multimap<std::ptrdiff_t, double> efforts;
    for (std::uint64_t seed = 0; efforts.size() < 30; ++seed) {
        const Nonogram puzzle = noise(15, 15, seed, 0.58);
        const auto is_medium = [](const Deduction& step) {
            return level_of(step.technique) == Level::medium;
        };
        if (const Rating rating = rate(puzzle); rating.level == Level::medium) {
            efforts.emplace(std::ranges::count_if(explain(puzzle).steps, is_medium), rating.effort);
        }
    }
    EXPECT_LT(2 * efforts.begin()->second, efforts.rbegin()->second);
}

TEST(Rate, GivesNoLevelWithoutOneSolutionOrInTooLittleTime) {
    EXPECT_EQ(rate(Nonogram::from_picture({"#.", ".#"})).status, Status::multiple);
    EXPECT_EQ(rate(Nonogram({{2}, {}, {}}, {{1}, {}, {1}})).status, Status::none);
    const Rating late = rate(dominoes(5), {.limits = {.timeout = std::chrono::seconds(0)}});
    EXPECT_EQ(late.status, Status::unknown);
    EXPECT_FALSE(late.level);
}

TEST(Hint, TakesAPlayerToTheSolution) {
    for (const int colours : {1, 3}) {
        const Nonogram puzzle = generate(8, 8, {.level = Level::hard, .colours = colours}).value();
        Nonogram board = puzzle.emptied();
        while (board != puzzle) {
            const Hint next = hint(puzzle, board.cells());
            ASSERT_FALSE(next.steps.empty() || next.steps.back().placements.empty());
            for (const Deduction& step : next.steps) {
                expect_sound_step(step, puzzle, board);
            }
        }
        EXPECT_TRUE(hint(puzzle, board.cells()).steps.empty());
    }
}

TEST(Hint, PointsOutMistakesFirst) {
    Nonogram puzzle = Nonogram::from_picture({"##", "#."});
    std::vector<Cell> state = {Cell::filled, Cell::empty, Cell::unknown, Cell::filled};
    const Hint wrong = hint(puzzle, state);
    EXPECT_EQ(wrong.mistakes, (std::vector<Mark>{{1, 0, Cell::empty}, {1, 1, Cell::filled}}));
    EXPECT_TRUE(wrong.steps.empty());

    puzzle.set_givens({{Cell::unknown, Cell::filled, Cell::unknown, Cell::unknown}});
    EXPECT_EQ(error_of([&] { return hint(puzzle, state); }),
              "the state changes the given cell in row 1, column 2");
    state.pop_back();
    EXPECT_EQ(error_of([&] { return hint(puzzle, state); }),
              "the state has 3 cells, but the puzzle has 4");
}

}  // namespace
}  // namespace gridwright::nonogram
