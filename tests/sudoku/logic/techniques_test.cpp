// Every finder is asked on boards where easier ones would come first, so that rare techniques
// occur.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "gridwright/sudoku/generate.hpp"
#include "gridwright/sudoku/minimize.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "soundness.hpp"
#include "sudoku/logic/clues.hpp"
#include "sudoku/logic/deduction_words.hpp"
#include "sudoku/logic/fillings.hpp"
#include "sudoku/logic/grade.hpp"
#include "sudoku/logic/ladders.hpp"
#include "sudoku/variants/random_clues.hpp"

namespace gridwright::sudoku::logic {
namespace {

class SudokuTechniques : public ::testing::Test {
protected:
    SudokuTechniques() { workspace.start(deadline); }

    /// At the first few boards on the way that have no single, with the rungs up to this rating.
    void ask_every_finder(const GeneratedPuzzle& made, int boards, int ceiling) {
        SCOPED_TRACE(made.puzzle.to_json());
        const Layout tables(made.puzzle.rules());
        const auto on_move = [&](const Board& board, const Move& /*move*/) {
            if (board.singles(0, tables.group_count()) > 0) {
                return true;
            }
            for (const Ladder ladder : {Ladder::players, Ladder::explainer}) {
                for (const Rung* rung : rungs_of(ladder, tables.rules())) {
                    if (rung->rating <= ceiling || rung->find == &find_by_search) {
                        ask(*rung, board, made.solution);
                    }
                }
            }
            return --boards > 0;
        };
        grade_steps(
            Board::of(tables, made.puzzle.cells()), workspace,
            {.ladder = Ladder::players, .solution = made.solution.cells(), .on_move = on_move});
    }

    void ask(const Rung& rung, const Board& board, const Puzzle& solution) {
        Sink sink = {.workspace = workspace,
                     .all = rung.rating < 45,
                     .explained = true,
                     .solution = solution.cells()};
        (*rung.find)(board, sink);
        for (const Move& move : sink.moves) {
            State state = {std::vector(board.layout().cell_count(), 0)};
            for (const int cell : board.layout().all_cells()) {
                state.marks.push_back(Digits::from_bits(board.digits(cell)));
            }
            expect_sound(deduction_of(move, board, {}), solution, state);
            const TechniqueRow& row = row_of(move.technique);
            EXPECT_TRUE(move.rating >= row.lowest && move.rating <= row.highest) << row.name;
            EXPECT_EQ(std::ranges::count(rung.techniques, move.technique), 1) << row.name;
            seen.insert(move.technique);
        }
    }

    void expect_seen(Technique first, Technique last) const {
        for (int index = static_cast<int>(first); index <= static_cast<int>(last); ++index) {
            EXPECT_TRUE(seen.contains(static_cast<Technique>(index))) << technique_rows[index].name;
        }
    }

    Limits limits;
    core::Deadline deadline{limits};
    Workspace workspace;
    std::set<Technique> seen;
};

GeneratedPuzzle with_its_solution(std::string_view text) {
    const Puzzle puzzle = Puzzle::parse(text);
    return {puzzle, *solve(puzzle).solution};
}

TEST_F(SudokuTechniques, EachOfThePlayersOccursAndIsSound) {
    for (const GeneratedPuzzle& made : generate(Rules(), 15, {.level = Level::expert})) {
        ask_every_finder(made, 6, 80);
    }
    ask_every_finder(
        with_its_solution(
            "2...46..31..2....4.....1.....5..3.6....5..8..7...1.35.....6.1....74..5.......5729"),
        20, 66);
    expect_seen(Technique::remote_pairs, Technique::als_xy_wing);
    expect_seen(Technique::direct_pointing, Technique::direct_hidden_pair);
}

TEST_F(SudokuTechniques, EachForVariantsOccursAndIsSound) {
    for (const char* name : {"killer", "jigsaw", "renban", "diagonal", "arrow"}) {
        for (const GeneratedPuzzle& made : generate(Rules(), 2, {.rules = {name}})) {
            ask_every_finder(made, 40, 50);
        }
    }
    ask_every_finder(generate(Rules(), 1, {.level = Level::easy, .rules = {"killer"}}).at(0), 80,
                     15);
    expect_seen(Technique::clue, Technique::search);
}

/// A few random clues of these kinds that a random grid obeys, with as few givens as they need.
std::optional<GeneratedPuzzle> with_random_clues(std::span<const std::string_view> kinds,
                                                 std::uint64_t seed) {
    core::Rng rng(seed);
    const GeneratedPuzzle plain = generate(Shape(2, 3), 1, {.seed = seed}).at(0);
    const std::vector<int> digits = State::of(plain.solution).digits;
    Rules rules = plain.puzzle.rules();
    for (const std::string_view kind : kinds) {
        for (int left = 3; left > 0; --left) {
            const std::optional<Constraint> clue = random_constraint(kind, rules, rng, digits);
            rules = clue ? rules.with(*clue) : rules;
        }
    }
    const PuzzleResult solved = solve(Puzzle(rules), {.first = true});
    if (!solved.solution) {
        return std::nullopt;
    }
    return GeneratedPuzzle{
        *minimize(*solved.solution, {.seed = seed, .keep_constraints = true}).minimal,
        *solved.solution};
}

TEST_F(SudokuTechniques, AreSoundUnderEveryKindOfClue) {
    core::Rng rng(2);
    for (std::uint64_t seed = 0; const Variant& variant : variant_table()) {
        const std::array kinds = {
            variant.name,
            variant_table()[rng.below(static_cast<int>(variant_table().size()))].name};
        if (const std::optional<GeneratedPuzzle> made = with_random_clues(kinds, ++seed)) {
            ask_every_finder(*made, 2, 90);
            expect_sound(made->puzzle, explain(made->puzzle));
        }
    }
    EXPECT_TRUE(seen.contains(Technique::dynamic_chains_plus));
}

/// The twin of Filler: every way to fill a clue's cells, put to the variant's own check.
void add_fillings(const Unit& unit, const Clue& clue, const Domains& domains, int variable,
                  std::vector<int>& digits, Domains& found) {
    if (variable == unit.size()) {
        const bool holds = variant_named(clue.all[unit.clue].kind).holds(clue, digits);
        for (int each = 0; holds && each < unit.size(); ++each) {
            found[each] |= only(digits[unit.cells[each]]);
        }
        return;
    }
    for (const int digit : Digits::from_bits(domains[variable])) {
        bool differs = true;
        for (const int peer : Each(unit.peers[variable] & (variable_bit(variable) - 1))) {
            differs = differs && digits[unit.cells[peer]] != digit;
        }
        digits[unit.cells[variable]] = digit;
        if (differs) {
            add_fillings(unit, clue, domains, variable + 1, digits, found);
        }
    }
}

TEST(SudokuFiller, KeepsTheDigitsOfTheFillingsThatTheVariantAccepts) {
    core::Rng rng(3);
    int compared = 0;
    for (std::size_t round = 0; round < 5 * variant_table().size(); ++round) {
        const std::optional<Constraint> made =
            random_constraint(variant_table()[round / 5].name, Shape(2, 3), rng);
        const Layout tables(made && !made->cells.empty() ? Rules(2, 3).with(*made) : Rules(2, 3));
        if (!tables.clues() || tables.clues()->units().empty() ||
            tables.clues()->units()[0].size() > 6) {
            continue;
        }
        const Unit& unit = tables.clues()->units()[0];
        Domains domains = domains_of(unit, Board::of(tables, Puzzle(tables.rules()).cells()));
        for (int variable = 0; variable < unit.size(); ++variable) {
            domains[variable] = static_cast<std::uint16_t>(rng.below(64) | bit(rng.below(6)));
        }
        Domains expected{};
        std::vector<int> digits(tables.cell_count());
        add_fillings(unit,
                     Geometry::of(tables.rules()).clue(tables.rules().constraints()[unit.clue]),
                     domains, 0, digits, expected);
        ASSERT_EQ(Filler(unit).keep_supported(domains), expected[0] != 0)
            << tables.rules().to_string();
        EXPECT_TRUE(expected[0] == 0 ||
                    std::equal(expected.begin(), expected.begin() + unit.size(), domains.begin()))
            << tables.rules().to_string();
        ++compared;
    }
    EXPECT_GT(compared, 100);
}

TEST(SudokuLevels, FillingInBulkReachesWhatTheStepsDo) {
    const Layout tables((Rules()));
    const Limits limits;
    const core::Deadline deadline(limits);
    Workspace workspace;
    workspace.start(deadline);
    for (const Generated& made : generate(100, {.seed = 6})) {
        for (const Level level : {Level::easy, Level::medium, Level::hard}) {
            Board board(tables, made.puzzle.digits());
            const Grade grade = grade_steps(made.puzzle, workspace, {ceiling_of(level)});
            EXPECT_EQ(fill_at(level, board, workspace), grade.empty_cells == 0) << made.puzzle;
        }
    }
}

}  // namespace
}  // namespace gridwright::sudoku::logic
