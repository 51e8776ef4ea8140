#include "sudoku/logic/grade.hpp"

#include <algorithm>
#include <cmath>

#include "sudoku/logic/ladders.hpp"

namespace gridwright::sudoku::logic {
namespace {

using Rungs = std::span<const Rung* const>;

/// The rungs from this rating up may take milliseconds.
constexpr int slow_rating = 65;
/// A few seconds.
constexpr std::uint64_t most_work_on_forcing = 60'000'000;

/// A search needs the solution. Where that is at hand, it takes the place of the deepest chains.
template <int Side>
bool is_within_reach(const Rung& rung, const SinkOf<Side>& sink) {
    const Technique technique = rung.techniques[0];
    if (sink.solution.empty()) {
        return technique != Technique::search;
    }
    const bool is_forcing = technique >= Technique::nishio && technique <= Technique::nested_chains;
    return !is_forcing || (rung.rating <= lowest_rating(Technique::nested_chains) &&
                           sink.workspace.work() < most_work_on_forcing);
}

/// The index of the first rung that has moves, which are then in the sink. It is `no_id` if none
/// has up to the ceiling, or if the workspace is stopped. `changes` are those since each of the
/// first rungs last found nothing.
template <int Side>
int find_moves(const BoardOf<Side>& board, Rungs rungs, int ceiling, SinkOf<Side>& sink,
               std::vector<Changes<Side>>& changes) {
    sink.moves.clear();
    for (int index = 0; index < std::ssize(rungs); ++index) {
        const Rung& rung = *rungs[index];
        if (rung.rating > ceiling || (rung.rating >= slow_rating && sink.workspace.must_stop())) {
            break;
        }
        if (rung.rating < slow_rating || is_within_reach(rung, sink)) {
            changes.resize(std::max<std::size_t>(changes.size(), index + 1));
            sink.changes = changes[index];
            (*rung.find)(board, sink);
            sink.workspace.spend(rung.rating);
            changes[index] = sink.moves.empty() ? Changes<Side>({}, 0) : sink.changes;
        }
        if (!sink.moves.empty()) {
            return sink.workspace.stopped() ? no_id : index;
        }
    }
    return no_id;
}

template <int Side>
int price_of(const MoveOf<Side>& move, const LayoutOf<Side>& layout) noexcept {
    return layout.clues() && move.technique == Technique::naked_single
               ? price_of_naked_single_among_clues
               : move.rating;
}

void forget_barren_clues(const auto& layout, Workspace& workspace) {
    workspace.barren_clues().assign(layout.clues() ? 1 << 14 : 0, 0);
}

template <int Side>
void count_step(Grade& grade, const BoardOf<Side>& board, const MoveOf<Side>& move) {
    const int price = price_of(move, board.layout());
    if (price > grade.rating) {
        grade.rating = price;
        grade.hardest = move.technique;
    }
    grade.diamond = grade.diamond == 0 ? price : grade.diamond;
    grade.pearl = board.empty_cells() == grade.empty_cells ? grade.rating : grade.pearl;
    grade.techniques.insert(static_cast<int>(move.technique));
    grade.effort_sum += price * price / std::max(1, board.singles(0, board.layout().group_count()));
}

/// Returns whether there were any.
bool place_singles(Board& board, bool with_naked) {
    const Layout& layout = board.layout();
    const int before = board.empty_cells();
    for (int group = with_naked ? 0 : layout.cell_count(); group < layout.group_count(); ++group) {
        if (is_single(board.group(group))) {
            board.place(layout.member(group, lowest(board.group(group))));
        }
    }
    return board.empty_cells() < before;
}

}  // namespace

int ceiling_of(Level level) noexcept {
    return static_cast<int>(std::lround(10 * band_of(level).high));
}

double Grade::effort() const noexcept {
    return from_tenths((effort_sum + 5) / 10);
}

template <int Side>
Grade grade_steps(BoardOf<Side> board, Workspace& workspace, const GradeOptions& options) {
    static const auto& classic_rungs = *new std::vector(rungs_of(Ladder::explainer, Rules()));
    const std::vector<const Rung*> own_rungs =
        Side == any_side ? rungs_of(options.ladder, board.layout().rules())
                         : std::vector<const Rung*>();
    Rungs rungs = Side == any_side ? own_rungs : classic_rungs;
    rungs = rungs.first(std::min<std::size_t>(rungs.size(), options.last_rung + 1));
    forget_barren_clues(board.layout(), workspace);
    SinkOf<Side> sink = {.workspace = workspace,
                         .explained = static_cast<bool>(options.on_move),
                         .solution = options.solution};
    Grade grade = {.empty_cells = board.empty_cells()};
    std::vector<Changes<Side>> changes;
    changes.reserve(rungs.size());
    for (bool going = true; going && board.empty_cells() > 0;) {
        const int rung = find_moves(board, rungs, options.ceiling, sink, changes);
        if (rung == no_id || price_of(sink.moves[0], board.layout()) > options.ceiling) {
            break;
        }
        count_step(grade, board, sink.moves[0]);
        grade.top_rung = std::max(grade.top_rung, rung);
        if constexpr (Side == any_side) {
            going = (!options.on_move || options.on_move(board, sink.moves[0])) &&
                    !workspace.must_stop();
        }
        const auto made = Changes<Side>::by(sink.moves[0], board);
        for (Changes<Side>& since : changes) {
            since.add(made);
        }
        sink.moves[0].apply(board);
    }
    grade.empty_cells = board.empty_cells();
    return grade;
}

template Grade grade_steps(Board board, Workspace& workspace, const GradeOptions& options);

Grade grade_steps(const Grid& puzzle, Workspace& workspace, const GradeOptions& options) {
    if (options.ladder == Ladder::explainer && !options.on_move) {
        return grade_steps(BoardOf(classic_layout(), puzzle.digits()), workspace, options);
    }
    const Layout layout((Rules()));
    return grade_steps(Board(layout, puzzle.digits()), workspace, options);
}

Rating rating_of(const Grade& grade, const Workspace& workspace, bool is_on_scale) {
    if (grade.empty_cells > 0) {
        return {.status = workspace.stopped() ? Status::unknown : Status::partial};
    }
    const auto on_scale = [&](int tenths) { return is_on_scale ? from_tenths(tenths) : 0; };
    return {.status = Status::unique,
            .rating = on_scale(grade.rating),
            .pearl = on_scale(grade.pearl),
            .diamond = on_scale(grade.diamond),
            .technique = grade.rating > 0 ? std::optional(grade.hardest) : std::nullopt,
            .level = level_of(from_tenths(grade.rating)),
            .effort = grade.effort(),
            .is_on_scale = is_on_scale};
}

Grade grade_puzzle(const Puzzle& puzzle, Workspace& workspace, GradeOptions options) {
    if (const std::optional<Grid> grid = puzzle.to_grid()) {
        options.solution = {};
        return grade_steps(*grid, workspace, options);
    }
    const Layout layout(puzzle.rules());
    return grade_steps(Board::of(layout, puzzle.cells()), workspace, options);
}

Rating rate_unique(const Puzzle& puzzle, const Puzzle& solution, const core::Deadline& deadline) {
    Workspace workspace;
    workspace.start(deadline);
    const Grade grade = grade_puzzle(puzzle, workspace, {.solution = solution.cells()});
    return rating_of(grade, workspace, puzzle.to_grid().has_value());
}

std::optional<Level> level_of_unique(const Puzzle& puzzle, const core::Deadline& deadline) {
    Workspace workspace;
    workspace.start(deadline);
    const Grade grade = grade_puzzle(puzzle, workspace, {ceiling_of(Level::expert)});
    if (grade.empty_cells > 0) {
        return workspace.stopped() ? std::nullopt : std::optional(Level::extreme);
    }
    return grade.rating > 0 ? std::optional(level_of(from_tenths(grade.rating))) : std::nullopt;
}

bool fill_at(Level level, Board& board, Workspace& workspace) {
    const Layout& layout = board.layout();
    std::vector<const Rung*> rungs;
    Sink sink = {.workspace = workspace, .all = true};
    std::vector<Changes<any_side>> changes;
    while (board.empty_cells() > 0) {
        if (place_singles(board, level > Level::easy || layout.clues())) {
            continue;
        }
        if (rungs.empty()) {
            rungs = rungs_of(Ladder::explainer, layout.rules());
            forget_barren_clues(layout, workspace);
        }
        changes.clear();
        if (find_moves(board, rungs, ceiling_of(level), sink, changes) == no_id ||
            sink.moves[0].rating > ceiling_of(level)) {
            return false;
        }
        for (const Move& move : sink.moves) {
            if (move.rating <= ceiling_of(level) &&
                (move.placed == no_id || board.has(move.placed))) {
                move.apply(board);
            }
        }
    }
    return true;
}

}  // namespace gridwright::sudoku::logic
