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
class Hauler {
public:
    virtual ~Hauler() = default;

    /// How many tries it takes at once for the cost of starting not to matter.
    [[nodiscard]] virtual std::size_t stride() const = 0;
    /// Fills `hauls`, which are empty, with the tries from number `first` on.
    virtual void haul(std::uint64_t first, std::span<Haul<Board>> hauls) = 0;
};

/// The run must outlive its haulers, and its options must be valid for the rules.
std::unique_ptr<Hauler<Grid>> hauler_for(const Generation& run);
/// For any but classic 9x9 puzzles.
std::unique_ptr<Hauler<Puzzle>> hauler_for(const Generation& run, const Rules& rules);

template <class Board>
class HaulChunk final : public core::Chunk {
public:
    using OnPuzzle = std::function<void(const BasicGenerated<Board>&)>;

    HaulChunk(Generation& run, std::unique_ptr<Hauler<Board>> hauler, std::uint64_t& started,
              const OnPuzzle& on_puzzle)
        : run_(run), hauler_(std::move(hauler)), started_(started), on_puzzle_(on_puzzle) {}

    /// Chunks start short, so that a few puzzles come at once.
    bool read() override {
        const std::size_t longest = hauler_->stride();
        first_ = started_;
        size_ = std::clamp<std::uint64_t>(started_, (longest + 31) / 32, longest);
        started_ += size_;
        return !run_.over() && !run_.deadline().passed();
    }

    void work() override {
        hauls_.clear();
        hauls_.resize(size_);
        hauler_->haul(first_, hauls_);
    }

    void write() override {
        for (const Haul<Board>& haul : hauls_) {
            run_.take(haul, on_puzzle_);
        }
        run_.report_progress();
    }

private:
    Generation& run_;
    std::unique_ptr<Hauler<Board>> hauler_;
    std::uint64_t& started_;
    const OnPuzzle& on_puzzle_;
    std::uint64_t first_ = 0;
    std::size_t size_ = 0;
    std::vector<Haul<Board>> hauls_;
};

/// Makes tries on several threads until the run is over, and returns how many puzzles it made.
/// `rules` are left out for classic 9x9.
template <class Board>
std::uint64_t run_haulers(std::uint64_t count, GenerateOptions options,
                          const std::function<void(const BasicGenerated<Board>&)>& on_puzzle,
                          const auto&... rules) {
    options.patience = patience_of(options, Rules(rules...));
    Generation run(Rules(rules...), count, options);
    std::uint64_t started = 0;
    std::stop_source failure;
    const auto make_chunk = [&] {
        return std::make_unique<HaulChunk<Board>>(run, hauler_for(run, rules...), started,
                                                  on_puzzle);
    };
    core::run_pipeline(make_chunk, {.threads = options.threads, .chunks_per_thread = 4}, failure);
    return run.made();
}

}  // namespace gridwright::sudoku
