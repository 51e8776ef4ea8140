#include <gtest/gtest.h>

#include <algorithm>

#include "core/random.hpp"
#include "gridwright/sudoku/transformation.hpp"
#include "sudoku/formats/reading.hpp"

namespace gridwright::sudoku {
namespace {

Reading shuffled_puzzles(std::size_t count) {
    const Grid grid = Grid::parse(testing::unique_puzzle);
    Reading puzzles;
    while (puzzles.size() < count) {
        puzzles.push_back(Transformation::random(1, puzzles.size()).apply(grid).to_string());
    }
    return puzzles;
}

std::string wrapped(std::string_view cells, std::size_t width) {
    std::string pattern;
    for (std::size_t cell = 1; cell <= width; ++cell) {
        pattern += cell < width ? "c " : "c\n";
    }
    return laid_out(pattern, "0", cells) + '\n';
}

std::string joined(const Reading& puzzles) {
    std::string cells;
    for (const std::string& puzzle : puzzles) {
        cells += puzzle;
    }
    return cells;
}

/// Checks that each result is a fault or the right puzzle, and returns the number of faults.
int count_faults(const Reading& reading, const Reading& puzzles) {
    EXPECT_EQ(reading.size(), puzzles.size());
    int faults = 0;
    for (std::size_t index = 0; index < std::min(reading.size(), puzzles.size()); ++index) {
        const bool is_fault = reading[index].find(':') != std::string::npos;
        EXPECT_TRUE(is_fault || reading[index] == puzzles[index]) << "puzzle " << index;
        faults += is_fault ? 1 : 0;
    }
    return faults;
}

TEST(FreeIntegers, AreReadAtAnyWidth) {
    const Reading puzzles = shuffled_puzzles(4);
    for (std::size_t width = 1; width <= 40; ++width) {
        EXPECT_EQ(read_all(wrapped(joined(puzzles), width)), puzzles) << "width " << width;
    }
}

TEST(FreeIntegers, OneTooFewOrTooManyShiftsNoPuzzleUnnoticed) {
    const Reading puzzles = shuffled_puzzles(8);
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        core::Rng rng(seed);
        std::string cells = joined(puzzles);
        cells.replace(rng.below(7 * cell_count), seed % 2, 1 - seed % 2, '.');
        const ReadOptions options = {seed % 3 == 0 ? std::optional(Format::ada) : std::nullopt};
        const int faults =
            count_faults(read_all(wrapped(cells, 10 + rng.below(30)), options), puzzles);
        EXPECT_GE(faults, 1);
    }
}

TEST(FreeIntegers, BlankLinesShowTheShortPuzzle) {
    const Reading puzzles = shuffled_puzzles(3);
    EXPECT_EQ(read_all(wrapped(puzzles[0], 20) + '\n' + wrapped(puzzles[1].substr(1), 20) + '\n' +
                       wrapped(puzzles[2], 20)),
              (Reading{puzzles[0], "8: the puzzle has 80 integers, not 81", puzzles[2]}));
}

TEST(LongStacks, AreReadInPartsOfWhichNoneIsShiftedUnnoticed) {
    const Reading puzzles = shuffled_puzzles(1700);
    const std::string cells = joined(puzzles);
    EXPECT_EQ(read_all(wrapped(cells, 40)), puzzles);
    EXPECT_EQ(read_all(laid_out("ccccccccc\n", ".", cells)), puzzles);
    EXPECT_EQ(count_faults(read_all(wrapped(cells.substr(1), 40)), puzzles), 1700);
    EXPECT_EQ(count_faults(read_all(laid_out("ccccccccc\n", ".", cells.substr(9))), puzzles), 1700);
}

}  // namespace
}  // namespace gridwright::sudoku
