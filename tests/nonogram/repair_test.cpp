#include <gtest/gtest.h>

#include "core/random.hpp"
#include "nonogram/repair/incremental_logic.hpp"
#include "nonogram/support.hpp"
#include "nonogram/twins.hpp"

namespace gridwright::nonogram {
namespace {

/// Sparse, and so seldom fair. Some have colours.
Nonogram sparse_picture(std::uint64_t seed, int width, int height) {
    return Nonogram::random(
        width, height,
        {.seed = seed, .fill = 0.3, .cluster = false, .colours = seed % 3 == 2 ? 3 : 1});
}

bool is_within(const Nonogram& puzzle, Level level) {
    const Rating rating = rate(puzzle);
    return rating.status == Status::unique && rating.level <= level;
}

/// The puzzle with a mark's cell as in `original`, and not given.
Nonogram without_mark(const Nonogram& puzzle, Mark mark, const Nonogram& original) {
    Nonogram board = puzzle;
    board.set(mark.x, mark.y, original.get(mark.x, mark.y));
    Nonogram result = Nonogram::from_picture(board.rows(), puzzle.palette());
    std::vector<Cell> givens(puzzle.givens().begin(), puzzle.givens().end());
    if (!givens.empty()) {
        givens[mark.y * puzzle.width() + mark.x] = Cell::unknown;
    }
    result.set_givens(givens);
    return result;
}

std::vector<Values> values_on(const IncrementalLogic& bench, int area) {
    std::vector<Values> values(area);
    std::ranges::generate(values, [&, place = 0]() mutable { return bench.values(place++); });
    return values;
}

void expect_as_if_solved_afresh(IncrementalLogic& bench, bool is_easy) {
    const Nonogram puzzle = bench.puzzle();
    const int area = puzzle.width() * puzzle.height();
    const IncrementalLogic fresh(puzzle, is_easy);
    EXPECT_EQ(values_on(bench, area), values_on(fresh, area));
    EXPECT_EQ(bench.doubt(), fresh.doubt());
    if (is_easy || !puzzle.palette().empty() || !puzzle.givens().empty()) {
        return;
    }
    const std::vector<std::string> rows = plain_line_logic(puzzle.emptied()).value();
    std::vector<int> expected;
    for (int place = 0; place < area; ++place) {
        if (rows[place / puzzle.width()][place % puzzle.width()] == '?') {
            expected.push_back(place);
        }
    }
    std::vector<int> open;
    bench.list_open(open);
    EXPECT_EQ(open, expected);
}

TEST(IncrementalLogic, ReplaysToWhatAFreshSolveFinds) {
    for (std::uint64_t seed = 0; seed < 40 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        core::Rng rng(seed);
        const int width = seed % 7 == 0 ? 60 + rng.below(8) : 1 + rng.below(10);
        const int height = 1 + rng.below(seed % 7 == 0 ? 3 : 10);
        const Nonogram picture = sparse_picture(seed, width, height);
        const int values = 1 + std::max(static_cast<int>(picture.palette().size()), 1);
        const bool is_easy = seed % 5 == 1;
        IncrementalLogic bench(picture, is_easy);
        const auto any_change = [&] {
            return Change{rng.below(width * height), static_cast<Cell>(rng.below(values)),
                          seed % 2 == 1 && rng.below(3) == 0};
        };
        for (int round = 0; round < 8; ++round) {
            bench.set(any_change());
            bench.resolve();
            static_cast<void>(bench.hoped_gain(any_change()));  // it must leave no trace
            expect_as_if_solved_afresh(bench, is_easy);
            if (round % 4 == 3) {
                bench.solve();
            }
        }
    }
}

TEST(Repair, ReachesTheLevelWithNoChangeToSpare) {
    std::size_t all_marks = 0;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        SCOPED_TRACE(seed);
        const Nonogram picture = sparse_picture(seed, 5, 4);
        const auto level = static_cast<Level>(seed / 2 % 4);
        const bool reveal = seed % 2 == 1;
        const Repair result = repair(picture, {.seed = seed, .level = level, .reveal = reveal});
        ASSERT_EQ(result.status, Status::unique);
        const Nonogram& puzzle = result.puzzle.value();
        EXPECT_TRUE(result.finished && puzzle.is_solved() && is_within(puzzle, level));
        EXPECT_TRUE((reveal ? result.edits : result.revealed).empty());
        Nonogram edited = result.original.value();
        EXPECT_EQ(edited, picture);
        for (const Mark mark : reveal ? result.revealed : result.edits) {
            edited.set(mark.x, mark.y, mark.cell);
            EXPECT_FALSE(is_within(without_mark(puzzle, mark, picture), level));
            ++all_marks;
        }
        EXPECT_EQ(edited, puzzle);
    }
    EXPECT_GT(all_marks, 5U);
}

TEST(Repair, LeavesAFairPuzzleAlone) {
    const Nonogram picture = Nonogram::from_picture({"##", "#."});
    const Repair result = repair(picture.emptied());
    EXPECT_EQ(result.puzzle, picture);
    EXPECT_TRUE(result.edits.empty() && result.finished);
}

TEST(Repair, ChangesTheCellThatIsLeastFirm) {
    const Nonogram diagonal = Nonogram::from_picture({"#.", ".#"});
    const auto repaired = [&](std::vector<std::uint8_t> firmness) {
        return repair(diagonal, {.firmness = std::move(firmness)}).puzzle.value().to_string();
    };
    EXPECT_EQ(repaired({255, 0, 255, 255}), "##/.#");
    EXPECT_EQ(repaired({255, 255, 0, 255}), "#./##");
    EXPECT_EQ(error_of([&] { return repaired({0}); }),
              "the board has 4 cells, but the firmness is of 1");
}

TEST(Repair, KeepsCreditsAndGivensAndRepeatsWithItsSeed) {
    Nonogram picture = Nonogram::from_picture(
        {"##..#..", ".......", ".#.....", "..#....", ".......", "....#..", ".....#."});
    std::vector<Cell> givens(49, Cell::unknown);
    std::ranges::copy(picture.line(Axis::row, 0), givens.begin());
    picture.set_givens(givens);
    picture.set_details({.title = "Dust"});
    const Repair result = repair(picture, {.seed = 5});
    EXPECT_FALSE(result.edits.empty());
    EXPECT_TRUE(std::ranges::equal(result.puzzle.value().givens(), givens));
    EXPECT_EQ(result.puzzle.value().details().title, "Dust");
    EXPECT_EQ(repair(picture, {.seed = 5}).edits, result.edits);
}

TEST(Repair, SaysWhyThereIsNoPuzzle) {
    EXPECT_EQ(repair(Nonogram({{2}, {}}, {{2}, {}})).status, Status::none);
    std::stop_source stop;
    stop.request_stop();
    const Repair stopped =
        repair(sparse_picture(0, 20, 20), {.limits = {.stop = stop.get_token()}});
    EXPECT_EQ(stopped.status, Status::unknown);
    EXPECT_FALSE(stopped.puzzle);
}

TEST(Repair, IsFairEvenIfStoppedWhileImproving) {
    std::stop_source stop;
    // It needs enough changes for them to be made several at a time.
    const Repair result =
        repair(sparse_picture(0, 36, 36),
               {.limits = {.stop = stop.get_token()},
                .progress = [&](std::uint64_t, std::uint64_t) { stop.request_stop(); }});
    EXPECT_FALSE(result.finished);
    EXPECT_GT(result.edits.size(), 32U);
    EXPECT_TRUE(is_within(result.puzzle.value(), Level::medium));
}

}  // namespace
}  // namespace gridwright::nonogram
