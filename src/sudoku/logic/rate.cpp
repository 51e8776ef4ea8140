#include "gridwright/sudoku/rate.hpp"

#include "core/format.hpp"
#include "core/workers.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/logic/grade.hpp"

namespace gridwright::sudoku {
namespace {

Rating rate_solved(const Grid& puzzle, const Grid& /*solution*/, const core::Deadline& deadline,
                   logic::Workspace& workspace) {
    workspace.start(deadline);
    return rating_of(grade_steps(puzzle, workspace), workspace, true);
}

Rating rate_solved(const Puzzle& puzzle, const Puzzle& solution, const core::Deadline& deadline,
                   logic::Workspace& /*workspace*/) {
    return logic::rate_unique(puzzle, solution, deadline);
}

template <class Board>
std::vector<Rating> rate_each(std::span<const Board> puzzles, const RateOptions& options) {
    // One puzzle can take a million times as long as the next, so threads take few at a time.
    const std::size_t slice_size = puzzles.size() < 1024 ? 1 : 16;
    std::vector<Rating> ratings(puzzles.size());
    core::for_each_slice(
        {puzzles.size(), slice_size, options.threads, options.limits.stop, options.progress},
        [&](std::size_t first, std::size_t count) {
            logic::Workspace workspace;
            std::size_t index = first;
            for (const BasicResult<Board>& solved :
                 solve(puzzles.subspan(first, count), {.limits = options.limits})) {
                const core::Deadline deadline(options.limits);
                ratings[index] =
                    solved.status == Status::unique
                        ? rate_solved(puzzles[index], *solved.solution, deadline, workspace)
                        : Rating{.status = solved.status, .error = solved.error};
                ++index;
            }
            return count;
        });
    return ratings;
}

template <class Board>
Rating rate_one(const Board& puzzle, const RateOptions& options) {
    const Rating rating = rate_each(std::span(&puzzle, 1), {.limits = options.limits})[0];
    if (rating.error) {
        throw Error(*rating.error);
    }
    return rating;
}

}  // namespace

Rating rate(const Grid& puzzle, const RateOptions& options) {
    return rate_one(puzzle, options);
}

Rating rate(const Puzzle& puzzle, const RateOptions& options) {
    return rate_one(puzzle, options);
}

std::vector<Rating> rate(std::span<const Grid> puzzles, const RateOptions& options) {
    return rate_each(puzzles, options);
}

std::vector<Rating> rate(std::span<const Puzzle> puzzles, const RateOptions& options) {
    return rate_each(puzzles, options);
}

std::string describe(const Rating& rating) {
    if (!rating.technique) {
        return "solved already";
    }
    return core::format("{}{} ({}), effort {:.1f}",
                        rating.is_on_scale ? core::format("rated {:.1f}, ", rating.rating) : "",
                        to_string(rating.level), to_string(*rating.technique), rating.effort);
}

}  // namespace gridwright::sudoku
