#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stop_token>
#include <utility>
#include <vector>

#include "core/pipeline.hpp"
#include "sudoku/generate/generation.hpp"

namespace gridwright::sudoku {

/// Makes the tries of a run, on one thread.
template <class Board>
class TryMaker {
public:
    virtual ~TryMaker() = default;

    /// How many tries it takes at once for the cost of starting not to matter.
    [[nodiscard]] virtual std::size_t batch_size() const = 0;
    /// Fills `results`, which are empty, with the tries from number `first` on.
    virtual void make(std::uint64_t first, std::span<TryResult<Board>> results) = 0;
};

/// The run must outlive its makers, and its options must be valid for the rules.
std::unique_ptr<TryMaker<Grid>> try_maker_for(const Generation& run);
/// For any but classic 9x9 puzzles.
std::unique_ptr<TryMaker<Puzzle>> try_maker_for(const Generation& run, const Rules& rules);

template <class Board>
class TryChunk final : public core::Chunk {
public:
    using OnPuzzle = std::function<void(const BasicGenerated<Board>&)>;

    TryChunk(Generation& run, std::unique_ptr<TryMaker<Board>> maker, std::uint64_t& started,
             const OnPuzzle& on_puzzle)
        : run_(run), maker_(std::move(maker)), started_(started), on_puzzle_(on_puzzle) {}

    /// Chunks start short, so that a few puzzles come at once.
    bool read() override {
        const std::size_t longest = maker_->batch_size();
        first_ = started_;
        size_ = std::clamp<std::uint64_t>(started_, (longest + 31) / 32, longest);
        started_ += size_;
        return !run_.over() && !run_.deadline().passed();
    }

    void work() override {
        results_.clear();
        results_.resize(size_);
        maker_->make(first_, results_);
    }

    void write() override {
        for (const TryResult<Board>& result : results_) {
            run_.take(result, on_puzzle_);
        }
        run_.report_progress();
    }

private:
    Generation& run_;
    std::unique_ptr<TryMaker<Board>> maker_;
    std::uint64_t& started_;
    const OnPuzzle& on_puzzle_;
    std::uint64_t first_ = 0;
    std::size_t size_ = 0;
    std::vector<TryResult<Board>> results_;
};

/// Makes tries on several threads until the run is over, and returns how many puzzles it made.
/// `rules` are left out for classic 9x9.
template <class Board>
std::uint64_t run_tries(std::uint64_t count, GenerateOptions options,
                        const std::function<void(const BasicGenerated<Board>&)>& on_puzzle,
                        const auto&... rules) {
    options.patience = patience_of(options, Rules(rules...));
    Generation run(Rules(rules...), count, options);
    std::uint64_t started = 0;
    std::stop_source failure;
    const auto make_chunk = [&] {
        return std::make_unique<TryChunk<Board>>(run, try_maker_for(run, rules...), started,
                                                 on_puzzle);
    };
    core::run_pipeline(make_chunk, {.threads = options.threads, .chunks_per_thread = 4}, failure);
    return run.made();
}

}  // namespace gridwright::sudoku
