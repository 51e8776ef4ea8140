#include "gridwright/sudoku/generate.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/inquiries.hpp"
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
    run_inquiries<Thinning>(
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
        ".8.15.24..6........1...9.7..........1..9.5..68....7..2...7....5.4..9.....9.5...83",
        "7.31...4...2.....1.1..39..82..3.1...1.......6...4.7..23..74..6.5.....1...9...24.3",
        "78...6..9.6.8..351.152.96..2.6...79...........39...5.2..17.896.548..3.2.6..5...83",
        ".831.624....8.4.......3.............17..2..36...467.....1...9..54.....276..5.2..3",
        ".83....499...7....4.....6.8...38...4.7.92..3.......5....1..8.6.5...9.1..6.75.....",
    };
    for (std::size_t index = 0; index < symmetries.size(); ++index) {
        const GenerateOptions options = {.seed = 1, .symmetry = symmetries[index]};
        EXPECT_EQ(generate(3, options).at(2).puzzle.to_string(), third_puzzles[index]);
        for (const simd::Isa isa : simd::supported_isas()) {
            std::optional<Generated> attempt;
            make_attempts(2, {&attempt, 1}, options, kernel_for(isa));
            EXPECT_EQ(attempt.value().puzzle.to_string(), third_puzzles[index]);
        }
    }
    EXPECT_NE(generate(1, {.seed = 1}), generate(1, {.seed = 2}));
}

TEST(Generate, ARangeOfCluesOnlyDropsAttempts) {
    std::vector<Generated> expected = generate(200, {.seed = 3});
    std::erase_if(expected, [](const Generated& made) {
        return made.puzzle.given_count() < 22 || made.puzzle.given_count() > 23;
    });
    ASSERT_GT(expected.size(), 20U);
    EXPECT_EQ(generate(expected.size(), {.seed = 3, .min_clues = 22, .max_clues = 23}), expected);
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
    constexpr std::size_t repeat = 10'822;
    GenerateOptions options = {.seed = 120, .min_clues = cell_count, .minimal = false};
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
    const std::vector<Generated> all = generate(300);
    const auto wanted = [](const Generated& made) { return made.puzzle.given_count() <= 22; };
    const auto fruitless =
        static_cast<std::uint64_t>(std::ranges::find_if(all, wanted) - all.begin());
    ASSERT_GT(fruitless, 0U);
    EXPECT_TRUE(generate(1, {.max_clues = 22, .patience = fruitless}).empty());
    EXPECT_EQ(generate(1, {.max_clues = 22, .patience = fruitless + 1}),
              std::vector{all.at(fruitless)});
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
