#include "gridwright/sudoku/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "gridwright/sudoku/rate.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/generation.hpp"
#include "sudoku/generate/queries.hpp"
#include "sudoku/generate/thinning.hpp"
#include "sudoku/generate/twin.hpp"

namespace gridwright::sudoku {
namespace {

using namespace std::chrono_literals;

constexpr std::array symmetries = {Symmetry::none, Symmetry::half_turn, Symmetry::quarter_turn,
                                   Symmetry::mirror, Symmetry::diagonal};

std::vector<Cell> images(Cell cell, Symmetry symmetry) {
    const int r = cell.row();
    const int c = cell.column();
    const std::array<std::vector<Cell>, 5> by_symmetry = {{
        {cell},
        {cell, {8 - r, 8 - c}},
        {cell, {c, 8 - r}, {8 - r, 8 - c}, {8 - c, r}},
        {cell, {r, 8 - c}},
        {cell, {c, r}},
    }};
    return by_symmetry[static_cast<std::size_t>(symmetry)];
}

Grid thinned(const Grid& puzzle, std::span<const Orbit> order, int floor, const Kernel& kernel) {
    Grid result;
    run_sequences<Thinning>(
        1, [&](std::size_t, auto& thinning) { thinning.emplace(puzzle, order, floor, kernel); },
        [&](std::size_t, const Thinning& thinning) { result = thinning.puzzle(); }, kernel);
    return result;
}

TEST(Thinning, RunsOfOrbitsGiveWhatOneAtATimeGives) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        core::Rng rng(seed);
        const Symmetry symmetry = symmetries[seed % symmetries.size()];
        const int floor = seed < 10 ? 0 : 28 + rng.below(40);
        const Grid solution = twin::random_solution(rng);
        std::vector<Orbit> order = orbits_of(symmetry);
        rng.shuffle(order);
        std::vector<std::vector<Cell>> groups(order.size());
        std::ranges::transform(order, groups.begin(), [&](const Orbit& orbit) {
            return images(Cell::at(orbit.cells[0]), symmetry);
        });
        const Grid expected = twin::thinned(solution, groups, floor);
        for (const simd::Isa isa : simd::supported_isas()) {
            EXPECT_EQ(thinned(solution, order, floor, kernel_for(isa)), expected) << seed;
        }
    }
}

TEST(Generate, PuzzlesAreUniqueSymmetricAndMinimal) {
    for (const Symmetry symmetry : symmetries) {
        for (const auto& [puzzle, solution] : generate(3, {.seed = 5, .symmetry = symmetry})) {
            EXPECT_EQ(twin::solutions(puzzle, 2), std::vector{solution});
            for (const Cell clue : twin::clues_of(puzzle)) {
                const std::vector<Cell> orbit = images(clue, symmetry);
                EXPECT_EQ(std::ranges::count(orbit, 0, [&](Cell cell) { return puzzle.get(cell); }),
                          0);
                EXPECT_FALSE(twin::is_unique(twin::without(puzzle, orbit))) << puzzle;
            }
        }
    }
}

TEST(Generate, ASeedGivesTheSamePuzzlesEverywhere) {
    const std::array<std::string_view, 5> third_puzzles = {
        "....7....7..6.3.1.9.....24..95.1..3..6..8..5..4.2.....3......2.........3...5.26.8",
        "..23.....1...97.3..73..14...1..23...3.......5...45..2...17..29..4.56...1.....26..",
        ".1.8.76....326...98......7.7...8..46.3.7.6.9.65..1...7.6......35...237....26.8.5.",
        ".9..3..7.8..2.9..624.....35.5..1..2.68.7.5.13..9...5...6.....9.....5......43.82..",
        "34...2.985.89.61...2....5...1..58.4....2....146.1.3..5.34......1..3.....8...21...",
    };
    for (std::size_t index = 0; index < symmetries.size(); ++index) {
        const GenerateOptions options = {.seed = 1, .symmetry = symmetries[index]};
        EXPECT_EQ(generate(3, options).at(2).puzzle.to_string(), third_puzzles[index]);
        for (const simd::Isa isa : simd::supported_isas()) {
            std::optional<Generated> attempt;
            make_attempts(stream_seed(options), 2, {&attempt, 1}, options, kernel_for(isa));
            EXPECT_EQ(attempt.value().puzzle.to_string(), third_puzzles[index]);
        }
    }
    EXPECT_NE(generate(1, {.seed = 1}), generate(1, {.seed = 2}));
}

TEST(Generate, OneSeedWithOtherOptionsGivesOtherGrids) {
    const std::vector<GenerateOptions> choices = {
        {},
        {.symmetry = Symmetry::half_turn},
        {.min_clues = 1},
        {.max_clues = 30},
        {.min_clues = 30, .max_clues = 34, .minimal = false},
        {.min_clues = 31, .max_clues = 34, .minimal = false},
        {.level = Level::easy},
        {.level = Level::medium},
    };
    for (const Shape shape : {Shape(), Shape(2, 4)}) {
        std::set<std::string> grids;
        for (const GenerateOptions& options : choices) {
            for (const GeneratedPuzzle& made : generate(shape, 5, options)) {
                grids.insert(made.solution.to_string());
            }
        }
        EXPECT_EQ(grids.size(), 5 * choices.size());
    }
}

std::set<std::string> texts_of(const std::vector<GeneratedPuzzle>& made) {
    std::set<std::string> texts;
    for (const GeneratedPuzzle& each : made) {
        texts.insert(each.puzzle.to_string());
    }
    return texts;
}

TEST(GenerateThreads, ARunNeverRepeatsAPuzzle) {
    GenerateOptions options = {.seed = 3, .symmetry = Symmetry::quarter_turn};
    const std::vector<GeneratedPuzzle> made = generate(Shape(2, 2), 200, options);
    EXPECT_EQ(texts_of(made).size(), 200U);
    options.threads = 3;
    EXPECT_TRUE(generate(Shape(2, 2), 200, options) == made);
}

TEST(Generate, EndsWhenItHasAllThePuzzlesThatExist) {
    const std::vector<GeneratedPuzzle> grids =
        generate(Shape(2, 2), 1000, {.min_clues = 16, .minimal = false, .limits = {.timeout = 1h}});
    EXPECT_EQ(grids.size(), 288U);
    EXPECT_EQ(texts_of(grids).size(), 288U);
}

TEST(Generate, RemembersPuzzlesOnlyWhereOneMayComeTwice) {
    EXPECT_TRUE(may_repeat(Shape(2, 2), 2, {}));
    EXPECT_TRUE(may_repeat(Shape(2, 3), 100, {.symmetry = Symmetry::quarter_turn}));
    EXPECT_TRUE(may_repeat(Shape(2, 4), 1'000'000, {.min_clues = 64, .minimal = false}));
    EXPECT_FALSE(may_repeat(Shape(2, 4), 1'000'000'000, {}));
    EXPECT_FALSE(may_repeat(Shape(), 1'000'000'000'000, {}));
    EXPECT_FALSE(may_repeat(Shape(), 1'000'000'000, {.level = Level::hard}));
}

/// The general solver is the twin of the table of 4x4 grids.
TEST(Generate, PuzzlesOfSide4AreUniqueMinimalAndEasy) {
    const Shape shape(2, 2);
    for (const auto& [puzzle, solution] : generate(shape, 200, {.seed = 1})) {
        EXPECT_EQ(solve(puzzle).status, Status::unique);
        EXPECT_EQ(solve(puzzle).solution, solution);
        EXPECT_EQ(rate(puzzle).level, Level::easy);
        for (int cell = 0; cell < shape.cell_count(); ++cell) {
            Puzzle thinner = puzzle;
            thinner.put(cell / 4, cell % 4, 0);
            EXPECT_TRUE(thinner == puzzle || solve(thinner).status == Status::multiple);
        }
    }
    for (const Level level : {Level::medium, Level::hard}) {
        EXPECT_THROW(std::ignore = generate(shape, 1, {.level = level, .patience = 1}), Error);
    }
}

TEST(Generate, PuzzlesThatNeedNotBeMinimalFillTheRange) {
    for (const Symmetry symmetry : symmetries) {
        std::set<int> counts;
        for (const auto& [puzzle, solution] : generate(
                 30, {.symmetry = symmetry, .min_clues = 40, .max_clues = 41, .minimal = false})) {
            EXPECT_EQ(twin::solutions(puzzle, 2), std::vector{solution});
            counts.insert(puzzle.given_count());
        }
        EXPECT_EQ(counts, (std::set{40, 41}));
    }
}

// Only solved grids have few enough classes for two to meet by chance; with this seed, two do soon.
TEST(Generate, DistinctDropsOnlyAnEquivalentPuzzle) {
    constexpr std::size_t repeat = 8604;
    GenerateOptions options = {.seed = 2, .min_clues = cell_count, .minimal = false};
    std::vector<Generated> expected = generate(repeat + 2, options);
    expected.erase(expected.begin() + repeat);
    options.unique = true;
    EXPECT_TRUE(generate(repeat + 1, options) == expected);
}

TEST(Generate, RefusesRangesThatHoldNoPuzzle) {
    for (const auto& [least, most] : {std::pair{0, 16}, {30, 29}, {-1, 30}, {20, 82}}) {
        EXPECT_THROW(std::ignore = generate(1, {.min_clues = least, .max_clues = most}), Error);
    }
    EXPECT_THROW(std::ignore = generate(
                     1, {.symmetry = Symmetry::quarter_turn, .min_clues = 26, .max_clues = 27}),
                 Error);
    EXPECT_EQ(generate(1, {.symmetry = Symmetry::quarter_turn, .min_clues = 27, .max_clues = 28})
                  .at(0)
                  .puzzle.given_count(),
              28);
}

TEST(Generate, GivesUpAfterExactlyThatManyFruitlessAttempts) {
    const GenerateOptions options = {.max_clues = 22};
    std::vector<std::optional<Generated>> all(300);
    make_attempts(stream_seed(options), 0, all, options, kernel_for(simd::default_isa()));
    const auto fruitless = static_cast<std::uint64_t>(
        std::ranges::find_if(all, &std::optional<Generated>::has_value) - all.begin());
    ASSERT_GT(fruitless, 0U);
    EXPECT_TRUE(generate(1, {.max_clues = 22, .patience = fruitless}).empty());
    EXPECT_EQ(generate(1, {.max_clues = 22, .patience = fruitless + 1}),
              std::vector{all.at(fruitless).value()});
}

TEST(Generate, LimitsEndTheRun) {
    EXPECT_TRUE(generate(0).empty());
    EXPECT_TRUE(generate(1, {.max_clues = 17, .limits = {.timeout = 1ms}}).empty());
    const std::stop_source stop;
    EXPECT_EQ(generate(1'000'000, {.limits = {.stop = stop.get_token()}},
                       [&](const Generated&) { stop.request_stop(); }),
              1U);
}

TEST(GenerateThreads, AnyNumberGivesTheStartOfTheSameSequence) {
    const GenerateOptions options = {.seed = 9, .min_clues = 24, .unique = true};
    const std::vector<Generated> longer = generate(400, options);
    for (const std::size_t count : {1, 17, 300}) {
        std::uint64_t last_done = 0;
        GenerateOptions shared = options;
        shared.threads = 3;
        shared.progress = [&](std::uint64_t done, std::uint64_t) { last_done = done; };
        EXPECT_TRUE(std::ranges::equal(generate(count, shared), std::span(longer).first(count)));
        EXPECT_EQ(last_done, count);
    }
}

}  // namespace
}  // namespace gridwright::sudoku
