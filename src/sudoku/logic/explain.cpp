#include "gridwright/sudoku/explain.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "gridwright/sudoku/lessons.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/logic/basis.hpp"
#include "sudoku/logic/deduction_words.hpp"
#include "sudoku/logic/grade.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace logic {
namespace {

/// A puzzle, solved and ready to be gone through.
class Walkthrough {
public:
    Walkthrough(const Puzzle& puzzle, const ExplainOptions& options)
        : puzzle_(puzzle),
          options_(options),
          deadline_(options.limits),
          solved_(solve(puzzle, {.limits = options.limits})) {}

    [[nodiscard]] const PuzzleResult& solved() const noexcept { return solved_; }
    [[nodiscard]] const core::Deadline& deadline() const noexcept { return deadline_; }

    /// For a puzzle with one solution. The rating counts only on Explainer's ladder.
    Rating run(const Board& board,
               const std::function<bool(const Board&, const Move&)>& on_move) const {
        const bool is_classic = puzzle_.to_grid().has_value();
        Workspace workspace;
        workspace.start(deadline_);
        const Grade grade = grade_steps(
            board, workspace,
            {.ladder = options_.ladder,
             .solution = is_classic ? std::span<const Digits>() : solved_.solution->cells(),
             .on_move = on_move});
        return rating_of(grade, workspace, is_classic);
    }

private:
    const Puzzle& puzzle_;
    const ExplainOptions& options_;
    core::Deadline deadline_;
    PuzzleResult solved_;
};

/// The givens and the digits of the state.
std::vector<std::uint8_t> digits_on(const Puzzle& puzzle, const State& state) {
    const int side = puzzle.side();
    const auto fits = [&](const auto& list) {
        return list.empty() || list.size() == puzzle.cells().size();
    };
    const auto is_digit = [&](int digit) { return digit >= 0 && digit <= side; };
    const auto are_digits = [&](Digits marks) { return marks.bits() >> side == 0; };
    if (!fits(state.digits) || !fits(state.marks) || !std::ranges::all_of(state.digits, is_digit) ||
        !std::ranges::all_of(state.marks, are_digits)) {
        throw Error(core::format(
            "the state must have the cells and digits of the puzzle, which is {0}x{0}", side));
    }
    std::vector<std::uint8_t> digits;
    for (int cell = 0; cell < side * side; ++cell) {
        const int given = puzzle.get(cell / side, cell % side);
        const int entered = state.digits.empty() ? 0 : state.digits[cell];
        if (given != 0 && entered != 0 && entered != given) {
            throw Error(core::format("the state has {} in {}, where the puzzle gives {}", entered,
                                     cell_name(cell, side), given));
        }
        digits.push_back(static_cast<std::uint8_t>(std::max(given, entered)));
    }
    return digits;
}

MarkSet marks_needed_gone(const InnerMove& made, const Board& start) {
    MarkSet marks = marks_in_the_way(made.move, start, made.board);
    for (const std::shared_ptr<const InnerMove>& inner : made.move.chain.inner_moves) {
        marks |= marks_needed_gone(*inner, start);
    }
    return marks;
}

/// Those of the `earlier` moves that `last` rests on, and then that.
std::vector<Move> way_to(const InnerMove& last, std::span<const InnerMove> earlier,
                         const Board& start) {
    std::vector<Move> way = {last.move};
    MarkSet needed = marks_needed_gone(last, start);
    for (std::size_t index = earlier.size(); index-- > 0;) {
        if (const InnerMove& made = earlier[index]; made.move.removed.meets(needed)) {
            way.push_back(made.move);
            needed |= marks_needed_gone(made, start);
        }
    }
    std::ranges::reverse(way);
    return way;
}

/// The last of the moves places a digit. Any other single that is then there may need fewer.
std::vector<Move> shortest_way(std::span<const InnerMove> moves, const Board& start) {
    const Board& board = moves.back().board;
    const std::span earlier = moves.first(moves.size() - 1);
    std::vector<Move> best = way_to(moves.back(), earlier, start);
    for (int group = 0; group < board.layout().group_count() && best.size() > 2; ++group) {
        if (!is_single(board.group(group))) {
            continue;
        }
        if (std::vector<Move> way = way_to({single_move(board, group), board}, earlier, start);
            way.size() < best.size()) {
            best = std::move(way);
        }
    }
    return best;
}

State state_of(const Board& board) {
    State state;
    for (const int cell : board.layout().all_cells()) {
        state.digits.push_back(board.filled(cell) == 0 ? 0 : lowest(board.filled(cell)) + 1);
        state.marks.push_back(Digits::from_bits(board.digits(cell)));
    }
    return state;
}

}  // namespace
}  // namespace logic

std::string title_of(const Deduction& step) {
    return core::format("{} ({:.1f})", title_of(step.technique), step.rating);
}

State State::of(const Puzzle& written) {
    State state;
    for (const Digits digits : written.cells()) {
        state.digits.push_back(digits.size() == 1 ? *digits.begin() : 0);
        state.marks.push_back(digits.size() == 1 || digits == written.rules().digits() ? Digits()
                                                                                       : digits);
    }
    return state;
}

Explanation explain(const Puzzle& puzzle, const ExplainOptions& options) {
    const logic::Walkthrough walk(puzzle, options);
    Explanation found = {{.status = walk.solved().status}, {}};
    if (found.rating.status != Status::unique) {
        return found;
    }
    found.solution = walk.solved().solution;
    const logic::Layout layout(puzzle.rules());
    found.rating = walk.run(logic::Board::of(layout, puzzle.cells()),
                            [&](const logic::Board& board, const logic::Move& move) {
                                found.steps.push_back(deduction_of(move, board, options));
                                return true;
                            });
    if (found.rating.status == Status::unique && options.ladder != Ladder::explainer) {
        found.rating = logic::rate_unique(puzzle, *found.solution, walk.deadline());
    }
    return found;
}

Explanation explain(const Grid& puzzle, const ExplainOptions& options) {
    return explain(Puzzle(puzzle), options);
}

Hint hint(const Puzzle& puzzle, const State& state, const ExplainOptions& options) {
    const std::vector<std::uint8_t> digits = logic::digits_on(puzzle, state);
    const logic::Walkthrough walk(puzzle, options);
    Hint found = {walk.solved().status, {}, {}};
    if (found.status != Status::unique) {
        return found;
    }
    std::vector<Digits> marks(puzzle.cells().begin(), puzzle.cells().end());
    bool has_marks = false;
    for (int cell = 0; cell < std::ssize(digits); ++cell) {
        const int right = *walk.solved().solution->cells()[cell].begin();
        if (digits[cell] == 0 && !state.marks.empty() && !state.marks[cell].empty()) {
            has_marks = true;
            marks[cell] = Digits::from_bits(marks[cell].bits() & state.marks[cell].bits());
        }
        if (digits[cell] != 0 ? digits[cell] != right : !marks[cell].contains(right)) {
            found.mistakes.push_back(
                {Cell::at(cell, puzzle.side()), digits[cell] != 0 ? digits[cell] : right});
        }
    }
    if (!found.mistakes.empty()) {
        return found;
    }
    const logic::Layout layout(puzzle.rules());
    logic::Board board(layout, digits, marks);
    std::vector<logic::InnerMove> moves;
    bool is_done = false;
    const Rating end = walk.run(board, [&](const logic::Board& now, const logic::Move& move) {
        moves.push_back({move, now});
        is_done = has_marks || move.placed != logic::no_id;
        return !is_done;
    });
    if (!is_done) {
        return {end.status, {}, {}};
    }
    for (const logic::Move& move : logic::shortest_way(moves, board)) {
        found.steps.push_back(deduction_of(move, board, options));
        move.apply(board);
    }
    return found;
}

Hint hint(const Grid& puzzle, const Grid& state, const ExplainOptions& options) {
    return hint(Puzzle(puzzle), State::of(Puzzle(state)), options);
}

std::optional<Lesson> find_lesson(const Puzzle& puzzle, Technique technique,
                                  const ExplainOptions& options) {
    const logic::Walkthrough walk(puzzle, options);
    std::optional<Lesson> lesson;
    if (walk.solved().status == Status::unique) {
        const logic::Layout layout(puzzle.rules());
        walk.run(logic::Board::of(layout, puzzle.cells()), [&](const logic::Board& board,
                                                               const logic::Move& move) {
            if (move.technique == technique) {
                lesson = {puzzle, logic::state_of(board), deduction_of(move, board, options)};
            }
            return !lesson;
        });
    }
    return lesson;
}

}  // namespace gridwright::sudoku
