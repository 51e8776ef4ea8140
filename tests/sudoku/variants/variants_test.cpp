#include <gtest/gtest.h>

#include <set>

#include "gridwright/sudoku.hpp"
#include "sudoku/search/twin.hpp"

namespace gridwright::sudoku {
namespace {

std::string cause_of(const std::function<void()>& call) {
    try {
        call();
    } catch (const Error& error) {
        return error.cause();
    }
    return "no error";
}

/// Stated apart from the library's own houses.
any_twin::Houses houses_for_the_twin(const Rules& rules) {
    const int side = rules.side();
    any_twin::Houses houses(std::size_t{3} * side + 2);
    for (int cell = 0; cell < side * side; ++cell) {
        houses[cell / side].push_back(cell);
        houses[side + cell % side].push_back(cell);
        houses[2 * side + rules.regions()[cell]].push_back(cell);
    }
    for (int row = 0; row < side && !rules.constraints().empty(); ++row) {
        houses.end()[-2].push_back(row * side + row);
        houses.end()[-1].push_back(row * side + side - 1 - row);
    }
    return houses;
}

std::size_t twins_count(const Puzzle& puzzle, std::size_t limit) {
    return any_twin::solutions(houses_for_the_twin(puzzle.rules()),
                               any_twin::marks_of(puzzle.cells()), limit)
        .size();
}

std::vector<GeneratedPuzzle> made_with(const std::vector<std::string>& names, int side, int count) {
    return generate(Rules::of_side(side), count, {.seed = 1, .rules = names});
}

const std::vector<std::pair<std::vector<std::string>, int>> kinds = {
    {{"diagonal"}, 4}, {{"diagonal"}, 6}, {{"diagonal"}, 9}, {{"jigsaw"}, 4},
    {{"jigsaw"}, 5},   {{"jigsaw"}, 7},   {{"jigsaw"}, 9},   {{"jigsaw", "diagonal"}, 7}};

TEST(SudokuVariants, EachOfTheTableIsGeneratedSolvedWrittenAndDrawn) {
    for (const VariantInfo& variant : variants()) {
        SCOPED_TRACE(variant.name);
        const std::vector<std::string> names = {std::string(variant.name)};
        const auto [puzzle, solution] = made_with(names, 9, 1).at(0);
        EXPECT_EQ(puzzle.rules().names(), names);
        EXPECT_TRUE(solution.is_solved());
        EXPECT_EQ(solve(puzzle).status, Status::unique);
        EXPECT_EQ(solve(puzzle).solution, solution);
        EXPECT_EQ(Puzzle::parse(puzzle.to_json()), puzzle);
        EXPECT_TRUE(to_svg(puzzle).starts_with("<svg"));
    }
}

TEST(SudokuVariants, GeneratedPuzzlesAreUniqueAndMinimalByTheTwin) {
    for (const auto& [names, side] : kinds) {
        const std::vector<GeneratedPuzzle> made = made_with(names, side, 2);
        ASSERT_EQ(made.size(), 2U) << names[0] << side;
        for (const auto& [puzzle, solution] : made) {
            SCOPED_TRACE(puzzle.to_json());
            EXPECT_EQ(puzzle.rules().names(), names);
            EXPECT_EQ(twins_count(puzzle, 2), 1U);
            for (int cell = 0; side < 9 && cell < side * side; ++cell) {
                Puzzle fewer = puzzle;
                fewer.put(cell / side, cell % side, 0);
                EXPECT_EQ(twins_count(fewer, 2), fewer == puzzle ? 1U : 2U);
                EXPECT_EQ(count(fewer, {.limit = 50}).count, Count(twins_count(fewer, 50)));
            }
        }
    }
}

TEST(SudokuVariants, CountsEmptyGrids) {
    EXPECT_EQ(count(Puzzle(Rules::of_side(4).with("diagonal"))).count, Count(48));
    EXPECT_EQ(count(Puzzle(Rules::of_side(6).with("diagonal"))).count, Count(8640));
    EXPECT_EQ(count(Puzzle(Rules::of_side(5))).count, Count(161'280));
}

TEST(SudokuVariants, NeverGetAClassicVerdict) {
    const Puzzle puzzle = made_with({"diagonal"}, 9, 1).at(0).puzzle;
    const Puzzle classic = puzzle.with_rules(Rules());
    EXPECT_FALSE(puzzle.to_grid());
    const std::vector<Puzzle> batch = {puzzle, classic, candidates(puzzle)};
    const std::vector<PuzzleResult> results = solve(batch);
    EXPECT_EQ(results[0].status, Status::unique);
    EXPECT_EQ(results[1].status, Status::multiple);
    EXPECT_EQ(results[2].solution, results[0].solution);
    EXPECT_EQ(count(batch, {.limit = 5})[0].count, Count(1));
    EXPECT_EQ(minimize(*results[0].solution).minimal.value().rules(), puzzle.rules());
    EXPECT_EQ(cause_of([&] { return Grid::parse(puzzle.to_json()); }),
              "expected a plain 9x9 puzzle, not one with diagonal rules");
    EXPECT_THROW(static_cast<void>(generate(1, {.rules = {"diagonal"}})), Error);
}

TEST(SudokuVariants, LevelsAndThreadsKeepThePuzzlesUnique) {
    GenerateOptions options = {.seed = 2, .level = Level::medium, .rules = {"jigsaw"}};
    const std::vector<GeneratedPuzzle> made = generate(Rules::of_side(7), 4, options);
    ASSERT_EQ(made.size(), 4U);
    for (const GeneratedPuzzle& one : made) {
        EXPECT_EQ(twins_count(one.puzzle, 2), 1U);
    }
    options.threads = 2;
    EXPECT_EQ(generate(Rules::of_side(7), 4, options), made);
}

TEST(SudokuVariants, ReadBackFromEveryFormatThatTakesThem) {
    std::vector<Puzzle> puzzles = {Puzzle(Rules::of_side(5)), Puzzle(Rules::of_side(13)),
                                   Puzzle(Rules::of_side(8).with_regions({}))};
    puzzles[1].put(0, 0, 13);
    puzzles[1].put(0, 1, 1);
    for (const auto& [names, side] : kinds) {
        puzzles.push_back(made_with(names, side, 1).at(0).puzzle);
        puzzles.push_back(candidates(puzzles.back()));
    }
    for (const Puzzle& puzzle : puzzles) {
        const std::vector<Entry> entries = {{.puzzle = puzzle, .alphabet = Alphabet::hex}};
        for (const Format format : {Format::line, Format::json}) {
            EXPECT_EQ(parse_all(to_text(entries, format), {.format = format}).at(0).puzzle, puzzle);
        }
        EXPECT_EQ(parse_all(puzzle.to_json()).at(0).details, Details());
        EXPECT_EQ(Rules::from_string(puzzle.rules().to_string()), puzzle.rules());
        for (const Format format : {Format::grid, Format::csv, Format::marks, Format::sdm}) {
            EXPECT_THROW(static_cast<void>(to_text(entries, format)), Error);
        }
    }
}

TEST(SudokuVariants, AreAddedByNameToEveryLineRead) {
    const Puzzle puzzle = made_with({"diagonal"}, 9, 1).at(0).puzzle;
    std::string lines;
    for (int line = 0; line < 5; ++line) {
        lines += puzzle.to_string() + '\n';
    }
    EXPECT_EQ(parse_all(lines, {.rules = {"diagonal"}}), std::vector<Entry>(5, {puzzle}));
    EXPECT_THROW(static_cast<void>(parse_all(lines, {.rules = {"jigsaw"}})), Error);
}

TEST(SudokuRules, AreEqualHoweverTheyWereStated) {
    const std::vector<int> boxes = {7, 7, 3, 3, 7, 7, 3, 3, 1, 1, 0, 0, 1, 1, 0, 0};
    EXPECT_EQ(Rules::of_side(4).with_regions({}).with_regions(boxes), Rules(Shape(2, 2)));
    EXPECT_EQ(Rules().with("diagonal").with("diagonal"), Rules().with("diagonal"));
    EXPECT_NE(Rules().with("diagonal"), Rules());
    EXPECT_NE(Rules::of_side(5), Rules::of_side(7));
    EXPECT_EQ(Rules().with("diagonal").peers(40).size(), 32U);
}

TEST(SudokuRules, NameWhatIsWrong) {
    const auto cause_in = [](std::string_view json) {
        return cause_of([&] { return Puzzle::parse(json).validate(); });
    };
    EXPECT_EQ(cause_in(R"({"puzzle":"1..............1","rules":["diagonal"]})"),
              "two 1s in the falling diagonal, at r1c1 and r4c4");
    EXPECT_EQ(cause_in(R"({"puzzle":"..1.1...........","regions":"AAABACBBCCDBCDDD"})"),
              "two 1s in region 1, at r1c3 and r2c1");
    EXPECT_EQ(cause_in(R"({"puzzle":"1...............","regions":"AAAAACBBCCDBCDDD"})"),
              "the region of r1c1 has 5 cells, not 4");
    EXPECT_EQ(cause_in(R"({"puzzle":"1...............","rules":["jigsaw"]})"),
              "the rule jigsaw needs regions, and not only its name");
    EXPECT_EQ(cause_in(R"({"puzzle":"1...............","rules":["diagonal","wraps"]})"),
              "the rule 'wraps' is not supported");
}

}  // namespace
}  // namespace gridwright::sudoku
