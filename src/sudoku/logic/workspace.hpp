#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "core/deadline.hpp"
#include "sudoku/logic/move.hpp"

namespace gridwright::sudoku::logic {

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

    std::unique_ptr<Trace> borrow_trace();
    void give_back(std::unique_ptr<Trace> trace);

private:
    const core::Deadline* deadline_ = nullptr;
    std::uint64_t budget_ = 0;
    std::uint64_t work_ = 0;
    bool stopped_ = false;
    std::vector<std::unique_ptr<Trace>> spare_traces_;
};

/// What a finder is asked for, and where it puts its moves.
struct MoveSink {
    Workspace& workspace;
    /// Enough moves to remove every mark that the technique can, best first, and not just one.
    bool all = false;
    /// Chains must come with their branches and inner moves. With `all`, they always have branches.
    bool explained = false;
    std::vector<Move> moves = {};

    /// Returns whether the finder may stop.
    bool add(Move&& move) {
        moves.push_back(std::move(move));
        return !all;
    }
};

}  // namespace gridwright::sudoku::logic
