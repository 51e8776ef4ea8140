#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "gridwright/sudoku/generate.hpp"
#include "sudoku/logic/grade.hpp"
#include "sudoku/logic/link_graph.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

const Layout layout((Rules()));
const Words say(layout, Alphabet::digits);

/// A board on which nothing below chains helps.
struct Stall {
    Board board;
    Grid solution;
};

class SudokuChains : public ::testing::Test {
protected:
    SudokuChains() { workspace.start(deadline); }

    /// The fewest empty cells first.
    std::vector<Stall> stalls(std::size_t puzzles, Band band) {
        std::vector<Stall> found;
        for (const Generated& made : generate(puzzles, {.seed = 3, .rating = band})) {
            const auto keep = [&](const Board& board, const Move& move) {
                if (move.rating >= 10 * band.low - 0.5) {
                    found.push_back({board, made.solution});
                }
                return true;
            };
            grade_steps(Board(layout, made.puzzle.digits()), workspace, {.on_move = keep});
        }
        std::ranges::stable_sort(found, {},
                                 [](const Stall& stall) { return stall.board.empty_cells(); });
        return found;
    }

    Limits limits;
    core::Deadline deadline{limits};
    Workspace workspace;
};

std::vector<int> marks_of_group(const Board& board, int group) {
    std::vector<int> marks;
    for (const int place : Each(board.group(group))) {
        marks.push_back(layout.member(group, place));
    }
    return marks;
}

/// The slow twin of `LinkGraph::refuted`: the links from a mark on to the same mark off, or 0.
int links_to_own_opposite(const Board& board, int mark) {
    std::map<int, int> distance = {{on(mark), 0}};
    std::vector<int> queue = {on(mark)};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int claim = queue[next];
        for (const auto& seat : layout.seats(mark_of(claim))) {
            const std::vector<int> marks = marks_of_group(board, seat.group);
            for (const int other : marks) {
                const int follows = is_on(claim) ? off(other) : on(other);
                if (other != mark_of(claim) && (is_on(claim) || marks.size() == 2) &&
                    distance.emplace(follows, distance[claim] + 1).second) {
                    queue.push_back(follows);
                }
            }
        }
    }
    return distance[off(mark)];
}

void expect_valid_chain(const Move& move, const Board& board);

/// Whether a link follows from the claims before it, by the rules of Sudoku alone.
bool link_follows(const Link& link, const Chain& chain, const Board& board,
                  const std::set<int>& known) {
    const int mark = mark_of(link.claim);
    if (link.inner != no_id) {
        const InnerMove& inner = *chain.inner_moves.at(link.inner);
        expect_valid_chain(inner.move, inner.board);
        return inner.move.removed.contains(mark);
    }
    if (link.group == no_id) {
        return known.empty();
    }
    std::vector<int> others = marks_of_group(board, link.group);
    if (std::erase(others, mark) != 1) {
        return false;
    }
    return is_on(link.claim)
               ? std::ranges::all_of(others, [&](int other) { return known.contains(off(other)); })
               : std::ranges::any_of(others, [&](int other) { return known.contains(on(other)); });
}

void expect_valid_chain(const Move& move, const Board& board) {
    int links = 0;
    for (const Branch& branch : move.chain.branches) {
        std::set<int> known;
        for (const Link& link : branch) {
            EXPECT_TRUE(link_follows(link, move.chain, board, known))
                << tell_chain(move, board, say).text;
            known.insert(link.claim);
        }
        links += static_cast<int>(known.size());
    }
    if (move.chain.inner_moves.empty()) {
        EXPECT_EQ(links, move.chain.complexity);
    } else {
        EXPECT_LE(links, move.chain.complexity);
    }
}

void expect_sound_moves(const Sink& sink, const Stall& stall) {
    for (const Move& move : sink.moves) {
        EXPECT_FALSE(move.chain.branches.empty());
        expect_valid_chain(move, stall.board);
        EXPECT_TRUE(tell_chain(move, stall.board, say).text.ends_with('.'));
        for (const int mark : move.removed) {
            EXPECT_NE(stall.solution.digits()[layout.cell_of(mark)], layout.digit_of(mark) + 1);
        }
    }
}

TEST_F(SudokuChains, TheSearchFromAllMarksAgreesWithOneFromEach) {
    int doomed_count = 0;
    for (const Stall& stall : stalls(1, {6.5, 7.3})) {
        const auto refuted = LinkGraph(stall.board, Links::mixed).refuted(true);
        for (const int mark : stall.board.marks(layout.all_cells())) {
            const bool is_refuted = refuted.marks.contains(mark);
            EXPECT_EQ(is_refuted ? 2 * refuted.hops[mark] + 1 : 0,
                      links_to_own_opposite(stall.board, mark));
            doomed_count += is_refuted ? 1 : 0;
        }
    }
    EXPECT_GT(doomed_count, 0);
}

TEST_F(SudokuChains, EveryLinkFollowsAndTheBestOfAllIsTheOneFoundAlone) {
    const std::vector<Stall> boards = stalls(2, {6.5, 7.3});
    for (const Finder find :
         {find_chain, find_nishio, find_multiple_chains, find_dynamic_chains[0]}) {
        for (const Stall& stall : {boards.front(), boards.back()}) {
            Sink all = {.workspace = workspace, .all = true, .explained = true};
            Sink best = {.workspace = workspace, .explained = true};
            find(stall.board, all);
            find(stall.board, best);
            expect_sound_moves(all, stall);
            ASSERT_EQ(best.moves.size(), std::min<std::size_t>(all.moves.size(), 1));
            EXPECT_TRUE(all.moves.empty() || all.moves[0].removed == best.moves[0].removed);
        }
    }
}

TEST_F(SudokuChains, NestedChainsOfEveryLevelAreSound) {
    const Stall stall = stalls(4, {8.3, 8.5}).front();
    for (const Finder find :
         {find_dynamic_chains[1], find_dynamic_chains[2], find_dynamic_chains[3],
          find_dynamic_chains[4], find_dynamic_chains[5]}) {
        Sink sink = {.workspace = workspace, .all = true, .explained = true};
        find(stall.board, sink);
        expect_sound_moves(sink, stall);
        EXPECT_TRUE(std::ranges::any_of(
            sink.moves, [](const Move& move) { return !move.chain.inner_moves.empty(); }));
    }
}

/// The twin is the general solver, started afresh at each step, so that it takes no shortcut.
TEST_F(SudokuChains, ShortcutsAndMemoryOfEarlierStepsChangeNoGrade) {
    std::vector<Grid> puzzles;
    for (const Band band : {Band{2.5, 6.2}, Band{6.5, 7.4}, Band{7.6, 8.5}}) {
        for (const Generated& made : generate(12, {.seed = 5, .rating = band})) {
            puzzles.push_back(made.puzzle);
        }
    }
    for (const Grid& puzzle : puzzles) {
        Grade plain;
        for (Board board(layout, puzzle.digits()); board.empty_cells() > 0;) {
            const auto make = [&](const Board&, const Move& move) {
                move.apply(board);
                return false;
            };
            const Grade step = grade_steps(board, workspace, {.on_move = make});
            ASSERT_GT(step.rating, 0) << puzzle;
            plain.rating = std::max(plain.rating, step.rating);
            plain.techniques |= step.techniques;
            plain.effort_sum += step.effort_sum;
        }
        const Grade fast = grade_steps(puzzle, workspace);
        EXPECT_EQ(fast.rating, plain.rating) << puzzle;
        EXPECT_TRUE(fast.techniques == plain.techniques) << puzzle;
        EXPECT_EQ(fast.effort_sum, plain.effort_sum) << puzzle;
    }
}

TEST_F(SudokuChains, ASpentBudgetEndsTheClimb) {
    const Grid puzzle = generate(1, {.seed = 3, .rating = Band{6.5, 7.3}}).at(0).puzzle;
    workspace.start(deadline, 10);
    EXPECT_EQ(rating_of(grade_steps(puzzle, workspace), workspace, true).status, Status::unknown);
}

}  // namespace
}  // namespace gridwright::sudoku::logic
