#include "sudoku/classic/marks/engine.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "core/deadline.hpp"
#include "sudoku/classic/marks/node_stack.hpp"
#include "sudoku/houses_9x9.hpp"
#include "sudoku/matching.hpp"

namespace gridwright::sudoku {

bool has_unfillable_house(const Candidates& node) noexcept {
    return std::ranges::any_of(houses, [&](const auto& house) {
        Matching<const std::uint16_t> matching(node.words);
        return !std::ranges::all_of(house, [&](int cell) { return matching.add(cell); });
    });
}

namespace {

/// The search of one puzzle.
struct Slot {
    NodeStack stack;
    Query query = {};
    std::uint64_t solutions = 0;
    /// Set at the puzzle's first review, so that quick puzzles never read the clock.
    std::optional<core::Deadline> deadline;
};

/// Shares the lanes among the puzzles under way. While the workload has enough, each puzzle has
/// one lane; otherwise each takes several nodes from the top of its stack. Successors keep their
/// node's place in the stack, and a solution counts only once it is on top, so solutions come in
/// depth-first order however many lanes their puzzle had.
class Scheduler {
public:
    Scheduler(Workload& workload, const Kernel& kernel, const Limits& limits)
        : workload_(workload), kernel_(kernel), limits_(limits) {}

    std::uint64_t run() {
        stopped_ = limits_.stop.stop_requested();
        fill_slots();
        for (std::uint64_t rounds = 1; active_ > 0; ++rounds) {
            advance();
            if (rounds % rounds_per_review == 0) {
                review();
            }
            collect();
        }
        return nodes_;
    }

private:
    bool start(Slot& slot) {
        std::optional<Query> query;
        if (!stopped_) {
            slot.stack.restart([&](Candidates& root) { query = workload_.next(root); });
        }
        if (!query) {
            return false;
        }
        assert(query->limit > 0);
        slot.query = *query;
        slot.solutions = 0;
        slot.deadline.reset();
        return true;
    }

    void fill_slots() {
        while (active_ < lane_count && start(slots_[active_])) {
            ++active_;
        }
    }

    void advance() {
        Round round;
        if (active_ == lane_count) {
            for (Slot& slot : slots_) {
                slot.stack.deal(1, round);
            }
        } else {
            for (int index = 0; index < active_; ++index) {
                NodeStack& stack = slots_[index].stack;
                const std::ptrdiff_t share = (lane_count - round.busy) / (active_ - index);
                stack.deal(std::min(share, stack.size()), round);
            }
        }
        nodes_ += round.busy;
        kernel_.advance(round);
    }

    /// Reports the solutions on top of the stack. Returns whether the query is answered.
    bool report_solutions(Slot& slot) {
        for (; slot.stack.has_solution_on_top(); slot.stack.pop()) {
            workload_.found(slot.query.id, slot.solutions, slot.stack.top());
            if (++slot.solutions == slot.query.limit) {
                return true;
            }
        }
        return slot.stack.empty();
    }

    /// Gives the slot to the next puzzle or, if there is none, to the last active one.
    void finish(Slot& slot, bool interrupted) {
        workload_.finished(slot.query.id, {slot.solutions, interrupted});
        if (!start(slot)) {
            std::swap(slot, slots_[--active_]);
        }
    }

    void collect() {
        bool any_finished = false;
        for (int index = active_ - 1; index >= 0; --index) {
            if (report_solutions(slots_[index])) {
                finish(slots_[index], false);
                any_finished = true;
            }
        }
        if (any_finished) {
            fill_slots();
        }
    }

    void review() {
        stopped_ = limits_.stop.stop_requested();
        for (int index = active_ - 1; index >= 0; --index) {
            Slot& slot = slots_[index];
            if (!slot.deadline) {
                slot.deadline.emplace(limits_);
            } else {
                slot.stack.drop_hopeless_nodes();
            }
            if (slot.deadline->passed()) {
                finish(slot, !report_solutions(slot));
            }
        }
        fill_slots();
    }

    Workload& workload_;
    const Kernel& kernel_;
    const Limits& limits_;
    /// The first `active_` are under way.
    std::array<Slot, lane_count> slots_;
    int active_ = 0;
    bool stopped_ = false;
    std::uint64_t nodes_ = 0;
};

}  // namespace

std::uint64_t run_engine(Workload& workload, const Kernel& kernel, const Limits& limits) {
    return Scheduler(workload, kernel, limits).run();
}

}  // namespace gridwright::sudoku
