#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/classic/solve/engine.hpp"

namespace gridwright::sudoku {

/// Counts the solutions, up to `limit`, of the puzzles that `write(index, candidates)` makes for
/// each index below `count`. The puzzles are written in order.
template <class Write>
std::vector<std::uint64_t> count_each(std::size_t count, std::uint64_t limit, const Kernel& kernel,
                                      Write write) {
    class Counter final : public Workload {
    public:
        Counter(std::span<std::uint64_t> counts, std::uint64_t limit, Write& write)
            : counts_(counts), limit_(limit), write_(write) {}

        std::optional<Query> next(Candidates& puzzle) override {
            if (started_ == counts_.size()) {
                return std::nullopt;
            }
            write_(started_, puzzle);
            return Query{.id = started_++, .limit = limit_};
        }
        void found(std::uint64_t, std::uint64_t, const Candidates&) override {}
        void finished(std::uint64_t id, Outcome outcome) override {
            counts_[id] = outcome.solutions;
        }

    private:
        std::span<std::uint64_t> counts_;
        std::uint64_t limit_;
        Write& write_;
        std::size_t started_ = 0;
    };

    std::vector<std::uint64_t> counts(count);
    Counter counter(counts, limit, write);
    run_engine(counter, kernel);
    return counts;
}

inline std::vector<std::uint64_t> count_each(std::span<const Grid> puzzles, std::uint64_t limit,
                                             const Kernel& kernel) {
    return count_each(puzzles.size(), limit, kernel, [&](std::size_t index, Candidates& puzzle) {
        kernel.to_candidates(puzzles[index], puzzle);
    });
}

}  // namespace gridwright::sudoku
