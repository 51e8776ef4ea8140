#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "core/deadline.hpp"
#include "sudoku/logic/changes.hpp"
#include "sudoku/logic/move.hpp"

namespace gridwright::sudoku::logic {

template <int Side>
class Trace;

/// What one thread's searches share: their limits, and memory to use again.
class Workspace {
public:
    Workspace();
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;
    ~Workspace();

    /// Sets the work back to 0. The deadline must outlive the searches.
    void start(const core::Deadline& deadline,
               std::uint64_t budget = std::numeric_limits<std::uint64_t>::max()) noexcept {
        deadline_ = &deadline;
        budget_ = budget;
        work_ = 0;
        stopped_ = false;
    }

    /// A unit is about as much work as one link of a chain. The count is the same on any machine.
    void spend(std::uint64_t units) noexcept { work_ += units; }
    [[nodiscard]] std::uint64_t work() const noexcept { return work_; }

    /// Once this is true it stays so, and whatever a finder has returned since is worthless.
    bool must_stop() {
        stopped_ = stopped_ || work_ > budget_ || deadline_->passed();
        return stopped_;
    }
    [[nodiscard]] bool stopped() const noexcept { return stopped_; }

    template <int Side>
    std::vector<std::unique_ptr<Trace<Side>>>& spare_traces() noexcept {
        return std::get < Side == any_side ? 0 : 1 > (spare_traces_);
    }

    /// Hashes of the clues, with their candidates, in which a technique has found nothing lately.
    std::vector<std::uint64_t>& barren_clues() noexcept { return barren_clues_; }

private:
    const core::Deadline* deadline_ = nullptr;
    std::uint64_t budget_ = 0;
    std::uint64_t work_ = 0;
    bool stopped_ = false;
    std::tuple<std::vector<std::unique_ptr<Trace<any_side>>>,
               std::vector<std::unique_ptr<Trace<9>>>>
        spare_traces_;
    std::vector<std::uint64_t> barren_clues_;
};

/// What a finder is asked for, and where it puts its moves.
template <int Side>
struct SinkOf {
    Workspace& workspace;
    /// Enough moves to remove every mark that the technique can, best first, and not just one.
    bool all = false;
    /// Chains must come with their branches and inner moves. With `all`, they always have branches.
    bool explained = false;
    /// For the technique `search`; empty if it is not known.
    std::span<const Digits> solution = {};
    Changes<Side> changes = {};
    std::vector<MoveOf<Side>> moves = {};

    /// Returns whether the finder may stop.
    bool add(MoveOf<Side>&& move) {
        moves.push_back(std::move(move));
        return !all;
    }
};

using Sink = SinkOf<any_side>;

/// Looks for the moves of one technique or a few, and leaves the board alone.
class Finder {
public:
    /// From a function, or from a generic lambda, which then also serves the 9x9 specialisation.
    template <class Find>
    constexpr Finder(Find find) : any_(find) {
        if constexpr (std::is_convertible_v<Find, Function<9>>) {
            classic_ = find;
        }
    }

    void operator()(const Board& board, Sink& sink) const { any_(board, sink); }
    void operator()(const BoardOf<9>& board, SinkOf<9>& sink) const { classic_(board, sink); }

private:
    template <int Side>
    using Function = void (*)(const BoardOf<Side>& board, SinkOf<Side>& sink);

    Function<any_side> any_;
    Function<9> classic_ = nullptr;
};

}  // namespace gridwright::sudoku::logic
