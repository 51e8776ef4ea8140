#include <gtest/gtest.h>

#include <fstream>
#include <set>

#include "gridwright/sudoku.hpp"
#include "random_clues.hpp"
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

TEST(SudokuVariants, EachThatIsGeneratedIsSolvedAndWritten) {
    for (const VariantInfo& variant : variants()) {
        SCOPED_TRACE(variant.name);
        const std::vector<std::string> names = {std::string(variant.name)};
        if (!variant.is_generated) {
            EXPECT_THROW(static_cast<void>(made_with(names, 6, 1)), Error);
            continue;
        }
        const auto [puzzle, solution] = made_with(names, 6, 1).at(0);
        EXPECT_FALSE(puzzle.rules().is_classic());
        EXPECT_TRUE(solution.is_solved());
        EXPECT_EQ(solve(puzzle).status, Status::unique);
        EXPECT_EQ(solve(puzzle).solution, solution);
        EXPECT_EQ(Puzzle::parse(puzzle.to_json()), puzzle);
    }
}

TEST(SudokuVariants, EachIsDrawnWithItsRuleAndReadsBack) {
    core::Rng rng(1);
    for (const Variant& variant : variant_table()) {
        for (int seed = 0; seed < 10 && variant.is_constraint(); ++seed) {
            const Puzzle puzzle(
                Rules().with(random_constraint(variant.name, Rules(), rng).value()));
            const std::string svg = to_svg(puzzle);
            EXPECT_NE(svg.find(puzzle.rules().sentences().at(0).text.substr(0, 6)),
                      std::string::npos)
                << variant.name;
            EXPECT_EQ(svg.find("nan"), std::string::npos) << puzzle.to_json();
            EXPECT_EQ(Puzzle::parse(puzzle.to_json()), puzzle);
        }
    }
}

TEST(SudokuVariants, ABackdropHasAMarginOfOneCellWithOrWithoutCluesInIt) {
    for (const Constraint& clue :
         {Constraint{"killer", {0, 1}, {3}}, {"sandwich", {0, 1, 2, 3}, {5}}}) {
        const std::string svg = backdrop_svg(Rules::of_side(4).with(clue));
        EXPECT_NE(svg.find(R"(viewBox="0 0 234 234")"), std::string::npos) << svg;
        EXPECT_NE(svg.find("M39 39L195 39"), std::string::npos) << svg;
        EXPECT_NE(svg.find('>' + std::to_string(clue.values[0]) + '<'), std::string::npos) << svg;
    }
}

TEST(SudokuVariants, TheDocsListEachOfTheTable) {
    std::ifstream file(GRIDWRIGHT_SOURCE_DIR "/docs/sudoku-variants.md");
    const std::string docs(std::istreambuf_iterator<char>(file), {});
    for (const VariantInfo& variant : variants()) {
        EXPECT_NE(docs.find('`' + std::string(variant.name) + '`'), std::string::npos)
            << variant.name;
    }
}

TEST(SudokuVariants, KillersHaveNoGivensAndSmallConnectedCages) {
    for (const auto& [puzzle, solution] : made_with({"killer"}, 9, 3)) {
        EXPECT_EQ(puzzle.given_count(), 0);
        EXPECT_EQ(solve(puzzle).solution, solution);
        std::multiset<int> covered;
        for (const Constraint& cage : puzzle.rules().constraints()) {
            EXPECT_LE(cage.cells.size(), 5U);
            covered.insert(cage.cells.begin(), cage.cells.end());
            for (const int cell : cage.cells) {
                const std::vector<int> beside = Clue{{}, {}, 9}.neighbours(cell);
                EXPECT_TRUE(cage.cells.size() == 1 ||
                            std::ranges::find_first_of(beside, cage.cells) != beside.end());
            }
        }
        EXPECT_EQ(covered.size(), 81U);
        EXPECT_EQ(std::set(covered.begin(), covered.end()).size(), 81U);
    }
}

TEST(SudokuVariants, KillersHaveCagesAtTheSmallestAndALargerSide) {
    for (const int side : {4, 12}) {
        const Puzzle puzzle = made_with({"killer"}, side, 1).at(0).puzzle;
        EXPECT_EQ(puzzle.given_count(), 0);
        EXPECT_EQ(solve(puzzle).status, Status::unique);
    }
}

TEST(SudokuVariants, LinesOfAMixShareNoCell) {
    const Puzzle puzzle = made_with({"thermo", "arrow", "whisper", "anti-king"}, 9, 1).at(0).puzzle;
    std::vector<int> cells;
    for (const Constraint& line : puzzle.rules().constraints()) {
        cells.insert(cells.end(), line.cells.begin(), line.cells.end());
    }
    EXPECT_EQ(distinct_cells(cells).size(), cells.size());
    EXPECT_EQ(puzzle.rules().names(),
              (std::vector<std::string>{"anti-king", "arrow", "thermo", "whisper"}));
    EXPECT_EQ(solve(puzzle).status, Status::unique);
}

/// The rule of each kind, on one grid: a clue that it obeys, and one like it that it does not.
TEST(SudokuVariants, HoldWhereTheDocsSayAndNowhereElse) {
    const Puzzle grid = Puzzle::from_string(Shape(2, 3),
                                            "123456"
                                            "456123"
                                            "231564"
                                            "564231"
                                            "312645"
                                            "645312");
    const std::vector<int> top = {0, 1, 2, 3, 4, 5};
    const std::vector<int> second = {6, 7, 8, 9, 10, 11};
    const std::vector<std::pair<Constraint, Constraint>> cases = {
        {{"sum", {0, 9}, {2}}, {"killer", {0, 9}, {2}}},
        {{"killer", {0, 1}}, {"extra-region", {0, 9}}},
        {{"arrow", {0, 1, 4, 3, 2}, {2}}, {"arrow", {1, 0, 4, 3, 2}, {2}}},
        {{"arrow", {1, 0, 9}}, {"double-arrow", {0, 1, 2}}},
        {{"black-dot", {0, 1}}, {"black-dot", {1, 2}}},
        {{"white-dot", {0, 6}, {3}}, {"white-dot", {0, 6}}},
        {{"slow-thermo", {0, 9, 10}}, {"thermo", {0, 9, 10}}},
        {{"sandwich", second, {0}}, {"sandwich", top, {0}}},
        {{"x-sum", second, {16}}, {"x-sum", top, {2}}},
        {{"skyscraper", second, {3}}, {"skyscraper", second, {6}}},
        {{"whisper", {0, 6, 0}}, {"whisper", {0, 6}, {4}}},
        {{"renban", {0, 2, 1, 0}}, {"renban", {0, 9}}},
        {{"nabner", {0, 2, 4}}, {"nabner", {0, 2, 1}}},
        {{"between", {0, 1, 2}}, {"between", {0, 9, 2}}},
        {{"lockout", {0, 5, 3}}, {"lockout", {0, 5, 2}}},
        {{"quadruple", {7, 8, 13, 14}, {1, 6}}, {"quadruple", {7, 8, 13, 14}, {1, 1}}},
        {{"region-sum", {2, 11, 0, 1}}, {"region-sum", {0, 11, 1}}},
        {{"zipper", {0, 2, 1}}, {"zipper", {0, 1, 2}}},
        {{"entropic", {0, 2, 4}}, {"entropic", {0, 1, 4}}},
        {{"modular", {0, 1, 2, 3}}, {"modular", {0, 1, 3}}},
        {{"maximum", {7, 8}}, {"maximum", {7}}},
        {{"minimum", {0}}, {"minimum", {1}}},
        {{"clone", {0, 1, 9, 10}}, {"clone", {0, 1, 10, 9}}},
        {{"same-values", {0, 1, 10, 9}}, {"same-values", {0, 1, 10, 11}}},
        {{"column-indexer", {6}}, {"column-indexer", {12}}},
        {{"row-indexer", {0}}, {"row-indexer", {1}}},
        {{"box-indexer", {3}}, {"box-indexer", {12}}},
    };
    for (const auto& [obeyed, broken] : cases) {
        EXPECT_TRUE(grid.with_rules(grid.rules().with(obeyed)).is_solved()) << obeyed.kind;
        EXPECT_FALSE(grid.with_rules(grid.rules().with(broken)).is_solved()) << broken.kind;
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
    const auto cause_for = [](const Constraint& constraint, int side = 4) {
        return cause_of([&] { return Rules::of_side(side).with(constraint); });
    };
    EXPECT_EQ(cause_for({"killer", {5, 5}}), "the killer at r2c2: it has r2c2 twice");
    EXPECT_EQ(cause_for({"killer", {16}}), "a killer has the cell 16, which is not from 0 to 15");
    EXPECT_EQ(cause_for({"white-dot", {3, 4}}),
              "the white-dot at r1c4: its two cells must share an edge");
    EXPECT_EQ(cause_for({"sandwich", {0, 1, 2}, {0}}),
              "the sandwich at r1c1: its cells must be a whole row or column, in order");
    EXPECT_EQ(cause_for({"sum", {0}}), "the sum at r1c1: it takes 1 value, not 0");
    EXPECT_EQ(cause_for({"disjoint"}, 5), "the rule disjoint: it needs a grid with boxes");
    EXPECT_EQ(cause_for({"anti-king"}, 25), "the rule anti-king: it is for grids up to 16x16");
    std::vector<Constraint> regions;
    for (int last = 8; last < 22; ++last) {
        regions.push_back({"extra-region", {0, 1, 2, 3, 4, 5, 6, 7, last}});
    }
    EXPECT_EQ(cause_of([&] { return Rules().with(regions); }),
              "r1c1 is in more than the limit of 16 houses");
    EXPECT_EQ(solve(Puzzle(Rules::of_side(4).with({"killer", {0, 1}, {99}}))).status, Status::none);
    EXPECT_EQ(cause_in(R"({"puzzle":"1...............","rules":["diagonal","wraps"]})"),
              "the rule 'wraps' is not supported");
}

}  // namespace
}  // namespace gridwright::sudoku
