#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/deadline.hpp"
#include "core/repeats.hpp"
#include "gridwright/sudoku/canon.hpp"
#include "gridwright/sudoku/generate.hpp"

namespace gridwright::sudoku {

/// What one numbered try of a run gave: one attempt, or for a difficulty one climb.
/// It depends on its number and the options alone.
template <class Board>
struct TryResult {
    std::vector<BasicGenerated<Board>> puzzles = {};
    /// Their canonical forms, if the run drops equivalents.
    std::vector<Grid> forms = {};
    /// The work after the last of them, in attempts.
    std::uint64_t fruitless = 0;
    /// By the run's limits or its end, so that it may lack puzzles.
    bool cut_short = false;
};

/// Whether the puzzles of a run have more than classic rules.
[[nodiscard]] inline bool is_variant(const Rules& rules, const GenerateOptions& options) noexcept {
    return !rules.is_classic() || !options.rules.empty();
}

/// What the tries of a run share, and the ordered stage after them.
class Generation {
public:
    Generation(const Rules& rules, std::uint64_t count, const GenerateOptions& options);

    /// With the defaults of their level.
    [[nodiscard]] const GenerateOptions& options() const noexcept { return options_; }
    [[nodiscard]] const core::Deadline& deadline() const noexcept { return deadline_; }
    /// As `stream_seed`.
    [[nodiscard]] std::uint64_t stream() const noexcept { return stream_; }
    [[nodiscard]] std::uint64_t made() const noexcept { return made_; }
    [[nodiscard]] bool over() const noexcept { return over_; }

    /// Takes each result in turn, and calls `on_puzzle` for the puzzles that are the run's.
    template <class Board>
    void take(const TryResult<Board>& result, const auto& on_puzzle) {
        for (std::size_t index = 0; index < result.puzzles.size() && goes_on(); ++index) {
            if (options_.unique
                    ? !seen_.insert(result.forms[index])
                    : may_repeat_ && !repeats_.is_new(hash_of(result.puzzles[index].puzzle))) {
                drop(1);
                continue;
            }
            fruitless_ = 0;
            over_ = ++made_ == count_;
            on_puzzle(result.puzzles[index]);
        }
        drop(result.fruitless);
        if (result.cut_short) {  // no later result may take its turn
            over_ = true;
        }
    }

    /// Takes attempts that came to nothing.
    void drop(std::uint64_t attempts) {
        fruitless_ += attempts;
        if (attempts > 0 && goes_on()) {
            over_ =
                (options_.patience && fruitless_ >= *options_.patience) || repeats_.have_run_dry();
        }
    }

    void report_progress() const {
        if (options_.progress) {
            options_.progress(made_, count_);
        }
    }

private:
    static std::uint64_t hash_of(const Grid& puzzle) noexcept;
    static std::uint64_t hash_of(const Puzzle& puzzle);

    bool goes_on() {
        if (options_.limits.stop.stop_requested()) {
            over_ = true;
        }
        return !over_;
    }

    std::uint64_t count_;
    GenerateOptions options_;
    core::Deadline deadline_;
    std::uint64_t stream_;
    bool may_repeat_;
    std::uint64_t made_ = 0;
    std::uint64_t fruitless_ = 0;
    SeenForms seen_;
    core::Repeats repeats_;
    std::atomic<bool> over_;
};

}  // namespace gridwright::sudoku
