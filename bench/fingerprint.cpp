#include "fingerprint.hpp"

#include <iomanip>
#include <sstream>

#include "core/random.hpp"
#include "corpus.hpp"
#include "nonogram/solve/statistics.hpp"
#include "sudoku/classic/solve/batch.hpp"

namespace gridwright::bench {
namespace {

template <class Result>
std::string answer_of(const Result& result) {
    std::string answer(to_string(result.status));
    for (const auto& solution : {result.solution, result.other}) {
        answer.append(" ").append(solution ? solution->to_string() : "");
    }
    return answer;
}

/// Each puzzle alone, which gives its own node count, and then all of them sharing the lanes.
Fingerprint sudoku_fingerprint() {
    const sudoku::Kernel& kernel = sudoku::kernel_for(simd::default_isa());
    Fingerprint fingerprint;
    const auto solve_together = [&](std::span<const sudoku::Grid> puzzles) {
        std::vector<sudoku::Result> results(puzzles.size());
        const std::uint64_t nodes = sudoku::solve_batch(puzzles, results, {}, kernel);
        std::string answers;
        for (const sudoku::Result& result : results) {
            answers += answer_of(result);
        }
        fingerprint.mix(nodes, answers);
    };
    const std::vector<sudoku::Grid> corpus = sudoku_corpus();
    for (const sudoku::Grid& puzzle : corpus) {
        solve_together({&puzzle, 1});
    }
    solve_together(corpus);
    return fingerprint;
}

/// A node is a step of any of the solver's methods.
Fingerprint nonogram_fingerprint() {
    Fingerprint fingerprint;
    for (const nonogram::Nonogram& puzzle : nonogram_corpus()) {
        nonogram::Statistics work;
        const nonogram::Result result = nonogram::solve(puzzle, {}, work);
        fingerprint.mix(work.probes + work.guesses + work.sweeps + work.conflicts,
                        answer_of(result));
    }
    return fingerprint;
}

}  // namespace

void Fingerprint::mix(std::uint64_t nodes, std::string_view answer) noexcept {
    nodes_ += nodes;
    mix_word(nodes);
    mix_word(answer.size());
    for (const char letter : answer) {
        mix_word(static_cast<unsigned char>(letter));
    }
}

std::string Fingerprint::to_string() const {
    std::ostringstream text;
    text << std::hex << std::setfill('0') << std::setw(16) << hash_;
    return text.str() + " (" + std::to_string(nodes_) + " nodes)";
}

void Fingerprint::mix_word(std::uint64_t word) noexcept {
    hash_ = core::Rng(hash_ ^ word).next();
}

std::string search_fingerprints() {
    const std::string sudoku = sudoku_fingerprint().to_string();
    const std::string nonogram = nonogram_fingerprint().to_string();
    return "sudoku   " + sudoku + "\nnonogram " + nonogram + "\n";
}

}  // namespace gridwright::bench
