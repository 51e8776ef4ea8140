#include "gridwright/sudoku/minimize.hpp"

#include <utility>

#include "core/random.hpp"
#include "core/workers.hpp"
#include "sudoku/classic/marks/engine.hpp"
#include "sudoku/classic/solve/search.hpp"
#include "sudoku/generate/queries.hpp"
#include "sudoku/generate/redundancy.hpp"
#include "sudoku/generate/thinning.hpp"

namespace gridwright::sudoku {
namespace {

/// Runs a sequence for each puzzle that is unique, and gives the others their status. `finish`
/// turns a sequence that has ended into an answer. Threads take a slice of the puzzles at a time.
template <QuerySequence T, class Answer>
std::vector<Answer> examine(std::span<const Grid> puzzles, const MinimizeOptions& options,
                            const auto& start, const auto& finish) {
    constexpr std::size_t slice_size = 256;
    std::vector<Answer> answers(puzzles.size());
    const auto work = [&](std::size_t first, std::size_t count) {
        const Kernel& kernel = kernel_for(simd::default_isa());
        std::vector<Result> solved(count);
        solving::solve_batch(puzzles.subspan(first, count), solved, {.limits = options.limits});
        const auto begin = [&](std::size_t index, std::optional<T>& sequence) {
            if (solved[index].status == Status::unique) {
                sequence.emplace(start(puzzles[first + index], kernel));
            } else {
                answers[first + index] = {.status = solved[index].status,
                                          .error = solved[index].error};
            }
        };
        const auto end = [&](std::size_t index, const T& sequence) {
            answers[first + index] = finish(sequence);
        };
        run_sequences<T>(count, begin, end, kernel, options.limits);
        return count;
    };
    core::for_each_slice(
        {puzzles.size(), slice_size, options.threads, options.limits.stop, options.progress}, work);
    return answers;
}

template <class Answer>
Answer only_answer(std::vector<Answer> answers) {
    if (answers.front().error) {
        throw Error(*answers.front().error);
    }
    return std::move(answers.front());
}

}  // namespace

std::vector<Minimized> minimize(std::span<const Grid> puzzles, const MinimizeOptions& options) {
    auto order = options.keep_givens ? std::vector<Orbit>() : orbits_of(Symmetry::none);
    if (options.seed) {
        core::Rng(*options.seed).shuffle(order);
    }
    const auto start = [&](const Grid& puzzle, const Kernel& kernel) {
        return Thinning(puzzle, order, 0, kernel);
    };
    const auto finish = [](const Thinning& thinning) {
        return Minimized{.status = Status::unique, .minimal = thinning.puzzle()};
    };
    return examine<Thinning, Minimized>(puzzles, options, start, finish);
}

std::vector<RedundantClues> redundant_clues(std::span<const Grid> puzzles,
                                            const MinimizeOptions& options) {
    const auto start = [](const Grid& puzzle, const Kernel& kernel) {
        return Redundancy(puzzle, Redundancy::Wanted::all, kernel);
    };
    const auto finish = [](const Redundancy& redundancy) {
        return RedundantClues{.status = Status::unique, .cells = redundancy.redundant()};
    };
    return examine<Redundancy, RedundantClues>(puzzles, options, start, finish);
}

Minimized minimize(const Grid& puzzle, const MinimizeOptions& options) {
    return only_answer(minimize({&puzzle, 1}, options));
}

RedundantClues redundant_clues(const Grid& puzzle, const MinimizeOptions& options) {
    return only_answer(redundant_clues({&puzzle, 1}, options));
}

}  // namespace gridwright::sudoku
