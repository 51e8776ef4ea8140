#include "gridwright/nonogram/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "gridwright/nonogram/solve.hpp"
#include "nonogram/generate/small_boards.hpp"

namespace gridwright::nonogram {
namespace {

TEST(Generate, MakesUniquePuzzlesOfEachLevel) {
    for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
        for (std::uint64_t index = 0; index < (level == Level::expert ? 1 : 6); ++index) {
            const GenerateOptions options{.seed = 1,
                                          .index = index,
                                          .level = level,
                                          .cluster = index % 2 == 1,
                                          .colours = index < 4 ? 1 : 3};
            const int width = level == Level::expert ? 10 : 15;
            const Nonogram puzzle = generate(width, width - 1, options).value();
            const Result result = solve(puzzle);
            EXPECT_EQ(result.status, Status::unique);
            EXPECT_EQ(result.solution, puzzle);
            EXPECT_EQ(rate(puzzle).level, level);
        }
    }
}

TEST(Generate, KeepsToTheMiddleOfALevelsEffort) {
    std::vector<double> efforts;
    efforts.reserve(20);
    for (std::uint64_t index = 0; index < 20; ++index) {
        efforts.push_back(
            rate(generate(15, 15, {.index = index, .level = Level::medium}).value()).effort);
    }
    const auto [least, most] = std::ranges::minmax(efforts);
    EXPECT_LT(most, 3 * least);
}

TEST(Generate, KeepsTheFillThatWasAskedFor) {
    for (const double fill : {0.2, 0.5, 0.8}) {
        const Nonogram puzzle = generate(30, 30, {.fill = fill, .cluster = false}).value();
        EXPECT_EQ(nearest_solution(puzzle).status, Status::unique);
        EXPECT_NEAR(static_cast<double>(std::ranges::count(puzzle.cells(), Cell::filled)) / 900,
                    fill, 0.05);
    }
}

TEST(Generate, DependsOnlyOnTheSeedAndTheIndex) {
    EXPECT_EQ(generate(6, 4, {.seed = 7, .level = Level::medium})->to_string(),
              "..###./######/####../.###..");
    EXPECT_NE(generate(6, 4, {.seed = 7, .index = 1}), generate(6, 4, {.seed = 7}));
}

TEST(Generate, OneSeedWithOtherOptionsGivesUnrelatedPictures) {
    const std::vector<Nonogram> pictures = {
        generate(20, 20, {.fill = 0.5, .cluster = false}).value(),
        generate(20, 20, {.level = Level::medium, .fill = 0.5, .cluster = false}).value(),
        generate(20, 20, {.fill = 0.51, .cluster = false}).value(),
        generate(20, 20, {.fill = 0.5, .cluster = false, .colours = 2}).value(),
        generate(20, 21, {.fill = 0.5, .cluster = false}).value(),
        Nonogram::random(20, 20, {.fill = 0.5, .cluster = false}),
        Nonogram::random(20, 20, {.fill = 0.5, .cluster = false, .colours = 2}),
    };
    for (std::size_t one = 0; one < pictures.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            int alike = 0;
            for (std::size_t place = 0; place < 400; ++place) {
                alike += (pictures[one].cells()[place] == Cell::empty) ==
                         (pictures[other].cells()[place] == Cell::empty);
            }
            EXPECT_NEAR(alike, 200, 60) << one << ' ' << other;
        }
    }
}

TEST(Generate, KnowsWhichLevelsASmallBoardLacks) {
    for (const auto& [width, height] : {std::pair{1, 6}, {2, 3}, {3, 3}, {4, 2}, {4, 3}}) {
        std::set<std::optional<Level>> levels;
        for (unsigned bits = 0; bits < 1U << (width * height); ++bits) {
            std::vector<std::string> rows(height);
            for (int cell = 0; cell < width * height; ++cell) {
                rows[cell / width] += (bits >> cell & 1) != 0 ? '#' : '.';
            }
            levels.insert(rate(Nonogram::from_picture(rows)).level);
        }
        for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
            EXPECT_NE(lacks_level(width, height, {.level = level}), levels.contains(level));
        }
    }
}

TEST(Generate, ClimbsToExpertOnSmallBoardsAndInColour) {
    for (const int colours : {1, 2}) {
        const Nonogram puzzle =
            generate(10, 10, {.seed = 2, .level = Level::expert, .colours = colours}).value();
        EXPECT_EQ(solve(puzzle).status, Status::unique);
        EXPECT_EQ(rate(puzzle).level, Level::expert);
    }
}

TEST(Generate, MakesALargeBoardThatLineLogicSolves) {
    const Nonogram puzzle = generate(160, 130, {.seed = 1}).value();
    EXPECT_EQ(nearest_solution(puzzle).solution, puzzle);
}

TEST(Generate, RemembersPuzzlesOnlyWhereOneMayComeTwice) {
    EXPECT_TRUE(may_repeat(5, 5, 2, {}, true));
    EXPECT_TRUE(may_repeat(10, 10, 1000, {}, false));
    EXPECT_TRUE(may_repeat(100, 100, 2, {.fill = 0.9999}, false));
    EXPECT_FALSE(may_repeat(20, 20, 1'000'000'000, {}, true));
    EXPECT_FALSE(may_repeat(20, 20, 10'000'000, {}, false));
}

TEST(Generate, GivesUpOnWhatCannotBeMade) {
    EXPECT_FALSE(generate(2, 1, {.level = Level::hard}));
    EXPECT_FALSE(generate(20, 20, {.limits = {.timeout = std::chrono::seconds(0)}}));
    EXPECT_THROW(static_cast<void>(generate(0, 5)), Error);
}

}  // namespace
}  // namespace gridwright::nonogram
