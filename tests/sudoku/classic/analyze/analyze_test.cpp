#include "gridwright/sudoku/analyze.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <set>

#include "gridwright/sudoku.hpp"
#include "sudoku/houses_9x9.hpp"
#include "sudoku/twin.hpp"

namespace gridwright::sudoku {
namespace {

// The plain twin.

/// This and the next return false at a contradiction.
bool place_singles_in(const auto& house, twin::Marks& marks) {
    unsigned once = 0;
    unsigned twice = 0;
    unsigned placed = 0;
    for (const int cell : house) {
        twice |= once & marks[cell];
        once |= marks[cell];
        if (std::has_single_bit(marks[cell]) && (placed & marks[cell]) != 0) {
            return false;
        }
        placed |= std::has_single_bit(marks[cell]) ? marks[cell] : 0;
    }
    for (const int cell : house) {
        const unsigned hidden = marks[cell] & ~twice;
        const unsigned left = std::has_single_bit(marks[cell]) ? marks[cell]
                              : hidden != 0                    ? hidden
                                                               : marks[cell] & ~placed;
        if (once != all_digits || left == 0 || std::popcount(hidden) > 1) {
            return false;
        }
        marks[cell] = static_cast<std::uint16_t>(left);
    }
    return true;
}

bool place_singles(twin::Marks& marks) {
    for (twin::Marks before = {}; marks != std::exchange(before, marks);) {
        for (const auto& house : houses) {
            if (!place_singles_in(house, marks)) {
                return false;
            }
        }
    }
    return true;
}

bool is_filled(const twin::Marks& marks) {
    return std::ranges::all_of(marks, [](unsigned cell) { return std::has_single_bit(cell); });
}

bool try_and_err(twin::Marks& marks, int depth) {
    for (twin::Marks before = {}; marks != std::exchange(before, marks);) {
        if (!place_singles(marks)) {
            return false;
        }
        for (int mark = 0; mark < 9 * cell_count && depth > 0; ++mark) {
            twin::Marks trial = marks;
            trial[mark / 9] &= digit_bit(1 + mark % 9);
            if (trial[mark / 9] != 0 && trial != marks && !try_and_err(trial, depth - 1)) {
                marks[mark / 9] ^= digit_bit(1 + mark % 9);
                if (!try_and_err(marks, depth - 1)) {
                    return false;
                }
            }
        }
    }
    return true;
}

int plain_depth(const Grid& puzzle) {
    twin::Marks marks = twin::marks_of(puzzle);
    int depth = 0;
    while (try_and_err(marks, depth) && !is_filled(marks)) {
        ++depth;
    }
    return depth;
}

bool has_backdoor(twin::Marks marks, const Grid& solution, int size, int first_cell = 0) {
    place_singles(marks);
    for (int cell = first_cell; cell < cell_count && size > 0; ++cell) {
        twin::Marks more = marks;
        more[cell] = digit_bit(solution.digits()[cell]);
        if (more != marks && has_backdoor(more, solution, size - 1, cell + 1)) {
            return true;
        }
    }
    return is_filled(marks);
}

TEST(Analyze, DepthAndBackdoorAreThoseOfThePlainTwin) {
    std::vector<Grid> puzzles;
    for (const Generated& made : generate(40, {.seed = 1})) {
        puzzles.push_back(made.puzzle);
    }
    // Made by `find --hardest`.
    for (const char* line :
         {"1.....2...4..8...7..25..3....4..6.9.5...3.4...8...7.....3..9.......1..6..2....8..",
          ".8...4..3......6..1...5..7...9..8...5...7.1...4.3.........6..2.2.....7....3..9..1",
          "59.8..4..37..1......6..5.7.4....2.6...75.........4.2..7.......3.1...9.5...57....8"}) {
        puzzles.push_back(twin::grid_of(line));
    }
    std::set<int> depths;
    for (std::size_t index = 0; const Analysis& analysis : analyze(puzzles)) {
        const Grid& puzzle = puzzles[index++];
        SCOPED_TRACE(puzzle);
        const Grid solution = twin::solutions(puzzle, 1).at(0);
        const int backdoor = analysis.backdoor.value();
        EXPECT_EQ(analysis.depth, plain_depth(puzzle));
        EXPECT_TRUE(has_backdoor(twin::marks_of(puzzle), solution, backdoor));
        EXPECT_TRUE(backdoor == 0 || !has_backdoor(twin::marks_of(puzzle), solution, backdoor - 1));
        depths.insert(analysis.depth.value());
    }
    EXPECT_EQ(depths, std::set({0, 1, 2}));
}

/// The puzzle is by mith, and its depth was published by Denis Berthier.
TEST(Analyze, LokiHasDepthThree) {
    const Grid loki = twin::grid_of(
        "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..");
    EXPECT_EQ(analyze(loki).depth, 3);
}

TEST(Analyze, NamesEachSymmetryOfAPattern) {
    for (int number = 0; number < symmetry_count; ++number) {
        const auto symmetry = static_cast<Symmetry>(number);
        const Grid puzzle = generate(1, {.seed = 1, .symmetry = symmetry}).at(0).puzzle;
        EXPECT_EQ(to_string(analyze(puzzle).symmetry), to_string(symmetry));
    }
    const auto symmetry_of = [](std::initializer_list<int> cells) {
        Grid grid;
        for (int digit = 0; const int cell : cells) {
            grid.put(Cell::at(cell), ++digit);
        }
        return analyze(grid).symmetry;
    };
    EXPECT_EQ(symmetry_of({1, 73}), PatternSymmetry::flip);
    EXPECT_EQ(symmetry_of({1, 71}), PatternSymmetry::anti_diagonal);
    EXPECT_EQ(symmetry_of({1, 7, 73, 79}), PatternSymmetry::both_mirrors);
    EXPECT_EQ(symmetry_of({1, 9, 71, 79}), PatternSymmetry::both_diagonals);
    EXPECT_EQ(symmetry_of({40}), PatternSymmetry::full);
}

TEST(Analyze, SaysWhatItCanOfAnyGrid) {
    const Generated made = generate(1, {.seed = 1}).at(0);
    Grid clashing;
    clashing.put({0, 0}, 1);
    clashing.put({0, 1}, 1);
    const std::vector<Analysis> all =
        analyze(std::array{made.puzzle, made.solution, Grid(), clashing});
    EXPECT_EQ(all[0].minimal, true);
    EXPECT_EQ(describe(all[1]),
              "clues=81 minimal=no symmetry=full automorphisms=1 depth=0 backdoor=0");
    EXPECT_EQ(describe(all[2]), "clues=0 symmetry=full automorphisms=3359232 multiple");
    EXPECT_EQ(all[3].status, Status::invalid);
    EXPECT_THROW(std::ignore = analyze(clashing), Error);
}

}  // namespace
}  // namespace gridwright::sudoku
