#include "gridwright/sudoku/minimize.hpp"

#include <utility>

#include "core/random.hpp"
#include "core/workers.hpp"
#include "sudoku/classic/solve/engine.hpp"
#include "sudoku/generate/queries.hpp"
#include "sudoku/generate/redundancy.hpp"
#include "sudoku/generate/thinning.hpp"

namespace gridwright::sudoku {
namespace {

/// Runs a sequence for each puzzle that is unique, and gives the others their status. `finish`
/// turns a sequence that has ended into an answer.
template <QuerySequence T, class Answer, class Start, class Finish>
void examine(std::span<const Grid> puzzles, std::span<Answer> answers, const Limits& limits,
             Start start, Finish finish) {
    const Kernel& kernel = kernel_for(simd::default_isa());
    std::vector<Result> verdicts(puzzles.size());
    solve_batch(puzzles, verdicts, {.limits = limits}, kernel);
    run_sequences<T>(
        puzzles.size(),
        [&](std::size_t index, std::optional<T>& sequence) {
            if (verdicts[index].status == Status::unique) {
                sequence.emplace(start(puzzles[index], kernel));
            } else {
                answers[index] = {.status = verdicts[index].status, .error = verdicts[index].error};
            }
        },
        [&](std::size_t index, const T& sequence) { answers[index] = finish(sequence); }, kernel,
        limits);
}

/// Shares the puzzles among threads, which each call `work(puzzles, answers)` on a part at a time.
template <class Answer, class Work>
std::vector<Answer> in_chunks(std::span<const Grid> puzzles, const MinimizeOptions& options,
                              Work work) {
    constexpr std::size_t chunk_size = 256;
    std::vector<Answer> answers(puzzles.size());
    core::for_each_slice(
        {puzzles.size(), chunk_size, options.threads, options.limits.stop, options.progress},
        [&](std::size_t first, std::size_t count) {
            work(puzzles.subspan(first, count), std::span(answers).subspan(first, count));
            return count;
        });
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
    std::vector<Orbit> order = orbits_of(Symmetry::none);
    if (options.seed) {
        core::Rng(*options.seed).shuffle(order);
    }
    const auto start = [&](const Grid& puzzle, const Kernel& kernel) {
        return Thinning(puzzle, order, 0, kernel);
    };
    const auto finish = [](const Thinning& thinning) {
        return Minimized{.status = Status::unique, .minimal = thinning.puzzle()};
    };
    return in_chunks<Minimized>(puzzles, options, [&](auto part, auto answers) {
        examine<Thinning>(part, answers, options.limits, start, finish);
    });
}

std::vector<RedundantClues> redundant_clues(std::span<const Grid> puzzles,
                                            const MinimizeOptions& options) {
    const auto start = [](const Grid& puzzle, const Kernel& kernel) {
        return Redundancy(puzzle, Redundancy::Wanted::all, kernel);
    };
    const auto finish = [](const Redundancy& redundancy) {
        return RedundantClues{.status = Status::unique, .cells = redundancy.redundant()};
    };
    return in_chunks<RedundantClues>(puzzles, options, [&](auto part, auto answers) {
        examine<Redundancy>(part, answers, options.limits, start, finish);
    });
}

Minimized minimize(const Grid& puzzle, const MinimizeOptions& options) {
    return only_answer(minimize({&puzzle, 1}, options));
}

RedundantClues redundant_clues(const Grid& puzzle, const MinimizeOptions& options) {
    return only_answer(redundant_clues({&puzzle, 1}, options));
}

}  // namespace gridwright::sudoku
