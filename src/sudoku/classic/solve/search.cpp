#include "sudoku/classic/solve/search.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <utility>

#include "sudoku/classic/solve/branch.hpp"
#include "sudoku/classic/solve/kernels.hpp"

namespace gridwright::sudoku::solving {
namespace {

using Clock = std::chrono::steady_clock;

/// Most puzzles end within this many nodes, and the others are then wide enough for rounds.
constexpr int dive_length = 20;

/// The limits are checked after this many rounds: half a millisecond if they are wide.
constexpr std::uint32_t rounds_per_review = 64;
/// A puzzle that goes this many rounds without a solution gets help.
constexpr std::uint32_t patience = 512;

/// The search of one puzzle, but for the top of its stack.
struct Slot {
    /// The stack holds the unexplored nodes, the next in depth-first order on top. Below it lies a
    /// node that is marked as solved, so that one test finds every slot that needs attention.
    Node* bottom;
    std::size_t puzzle;
    std::uint32_t solutions;
    /// The round of its start, its last solution or its last help.
    std::uint32_t last_progress;
    /// Its share of the time so far.
    Clock::duration spent;
};

/// Shares the lanes among the puzzles under way. While there are enough, each has one lane; after
/// that, each takes several nodes from the top of its stack. Successors keep their node's place in
/// the stack, and a solution counts only once it is on top, so solutions come in depth-first order
/// however many lanes their puzzle had.
class Scheduler {
public:
    Scheduler(std::span<const Grid> puzzles, std::uint32_t limit, Answers& answers,
              const Limits& limits, const Kernels& kernels)
        : puzzles_(puzzles),
          limit_(limit),
          answers_(answers),
          limits_(limits),
          kernels_(kernels),
          widest_(std::clamp<std::ptrdiff_t>(limit / 8, narrow_lanes, wide_lanes)),
          reviewed_(now()),
          active_(limits.stop.stop_requested()
                      ? 0
                      : static_cast<int>(std::min<std::size_t>(puzzles.size(), full_lanes))) {}

    std::uint64_t run() {
        stacks_ = active_ > 1 ? allocate(27) : nullptr;
        for (int index = 0; index < active_; ++index) {
            start(index, lay_floor(stacks_ ? stacks_.get() : lone_stack_.data(), index));
        }
        std::uint64_t nodes = 0;
        while (active_ > 0) {
            nodes += active_ == full_lanes ? advance_one_each() : advance_few();
            if (++round_ % rounds_per_review == 0) {
                review();
            }
        }
        return nodes;
    }

private:
    [[nodiscard]] std::ptrdiff_t size(int index) const noexcept {
        return tops_[index] + 1 - slots_[index].bottom;
    }
    [[nodiscard]] Clock::time_point now() const noexcept {
        return limits_.timeout ? Clock::now() : Clock::time_point();
    }

    std::unique_ptr<Node[]> allocate(std::ptrdiff_t capacity) {
        capacity_ = capacity;
        return std::make_unique_for_overwrite<Node[]>(active_ * (capacity + 1));
    }

    /// Returns the bottom of a slot's stack.
    Node* lay_floor(Node* stacks, int index) const noexcept {
        Node* const floor = stacks + index * (capacity_ + 1);
        floor->words[note::fate] = note::solved;
        return floor + 1;
    }

    /// Lets any stack grow to `size` nodes.
    void make_room(std::ptrdiff_t size) {
        if (size > capacity_) [[unlikely]] {
            std::unique_ptr<Node[]> larger = allocate(2 * size);
            for (int index = 0; index < active_; ++index) {
                Node* const bottom = lay_floor(larger.get(), index);
                tops_[index] = std::copy(slots_[index].bottom, tops_[index] + 1, bottom) - 1;
                slots_[index].bottom = bottom;
            }
            stacks_ = std::move(larger);
        }
    }

    void start(int index, Node* bottom) noexcept {
        bottom->assign(puzzles_[started_]);
        tops_[index] = bottom;
        slots_[index] = {bottom, started_++, 0, round_, {}};
    }

    int advance_one_each() {
        make_room(tallest_ + most_successors);
        kernels_.full_round(tops_.data(), tops_.data());
        std::array<std::uint16_t, full_lanes> due;
        std::size_t due_count = 0;
        std::ptrdiff_t tallest = 0;
        for (int index = full_lanes - 1; index >= 0; --index) {
            Node* const top = tops_[index] = branch(tops_[index]);
            tallest = std::max(tallest, size(index));
            due[due_count] = static_cast<std::uint16_t>(index);
            due_count += static_cast<std::size_t>(top->is_solved());
        }
        tallest_ = tallest;
        for (const int index : std::span(due).first(due_count)) {
            collect(index);
        }
        return full_lanes;
    }

    /// Picks the kernel by the number of nodes that are ready.
    int advance_few() {
        std::ptrdiff_t ready = 0;
        for (int index = 0; index < active_; ++index) {
            ready += std::min(size(index), widest_);
        }
        const int nodes = ready >= fewest_for_wide     ? share(wide_lanes, *kernels_.wide_round)
                          : ready >= fewest_for_narrow ? share(narrow_lanes, *kernels_.narrow_round)
                                                       : dive(0);
        for (int index = active_ - 1; index >= 0; --index) {
            if (tops_[index]->is_solved()) {
                collect(index);
            }
        }
        return nodes;
    }

    int dive(int index) {
        make_room(size(index) + most_left_by_dive);
        return kernels_.dive(tops_[index], {limit_ - slots_[index].solutions, dive_length});
    }

    int share(int lanes, Round& round) {
        const int sharers = std::min(active_, lanes);
        std::array<const Node*, wide_lanes> nodes;
        std::array<Node*, wide_lanes> results;
        std::array<std::uint8_t, wide_lanes> owners;
        int busy = 0;
        std::ptrdiff_t tallest = 0;
        for (int index = 0; index < sharers; ++index) {
            const std::ptrdiff_t count = std::min<std::ptrdiff_t>(
                {(lanes - busy) / (sharers - index), widest_, size(index)});
            tallest = std::max(tallest, size(index) + count * most_successors);
            tops_[index] -= count;
            for (std::ptrdiff_t taken = 1; taken <= count; ++taken, ++busy) {
                nodes[busy] = tops_[index] + taken;
                owners[busy] = static_cast<std::uint8_t>(index);
            }
        }
        for (int lane = 0; lane < lanes; ++lane) {
            nodes[lane] = nodes[lane < busy ? lane : 0];
            results[lane] = &results_[lane];
        }
        round(nodes.data(), results.data());
        make_room(tallest);
        for (int lane = 0; lane < busy; ++lane) {
            Node*& top = tops_[owners[lane]];
            top[1] = results_[lane];
            top = branch(top + 1);
        }
        return busy;
    }

    /// Reports the solutions on top of the stack, and ends the search if it is over.
    void collect(int index) {
        Slot& slot = slots_[index];
        Node*& top = tops_[index];
        for (; top >= slot.bottom && top->is_solved() && slot.solutions < limit_; --top) {
            answers_.found(slot.puzzle, slot.solutions++, *top);
            slot.last_progress = round_;
        }
        if (top < slot.bottom || slot.solutions == limit_) {
            finish(index, false);
        }
    }

    /// Gives the slot to the next puzzle or, if there is none, to the last active one.
    void finish(int index, bool interrupted) {
        Slot& slot = slots_[index];
        answers_.finished(slot.puzzle, slot.solutions, interrupted);
        if (started_ < puzzles_.size()) {
            start(index, slot.bottom);
        } else {
            slot = slots_[--active_];
            tops_[index] = tops_[active_];
        }
    }

    /// A sparse puzzle can hide a contradiction in one house while the guesses fill the rest of the
    /// grid in millions of ways. Every node below such a node shares its fault, so they are all on
    /// top. Dropping them changes no solution and no order, so it need be done only now and then.
    ///
    /// The dive frees a node whose next digit takes more passes than a round has.
    void help(int index) {
        while (!tops_[index]->is_solved() && is_hopeless(*tops_[index])) {
            --tops_[index];
        }
        if (!tops_[index]->is_solved()) {
            dive(index);
        }
        tallest_ = std::max(tallest_, size(index));
        slots_[index].last_progress = round_;
        collect(index);
    }

    void review() {
        const bool is_stopped = limits_.stop.stop_requested();
        puzzles_ = is_stopped ? puzzles_.first(started_) : puzzles_;
        const Clock::time_point before = std::exchange(reviewed_, now());
        const Clock::duration share = (reviewed_ - before) / std::max(active_, 1);
        for (int index = active_ - 1; index >= 0; --index) {
            Slot& slot = slots_[index];
            const bool is_late = limits_.timeout && slot.spent > *limits_.timeout;
            slot.spent += share;
            if (is_stopped || is_late) {
                finish(index, true);
            } else if (round_ - slot.last_progress >= patience) {
                help(index);
            }
        }
    }

    std::span<const Grid> puzzles_;
    std::size_t started_ = 0;
    std::uint32_t limit_;
    Answers& answers_;
    const Limits& limits_;
    const Kernels& kernels_;
    /// The most lanes that one puzzle takes, since nodes past its last solution are work in vain.
    std::ptrdiff_t widest_;
    std::uint32_t round_ = 0;
    Clock::time_point reviewed_;

    /// This many of the slots and their tops are under way.
    int active_;
    std::array<Slot, full_lanes> slots_;
    std::array<Node*, full_lanes> tops_;

    /// It spares a call for one puzzle the cost of allocation.
    std::array<Node, 256> lone_stack_;
    /// Of each stack.
    std::ptrdiff_t capacity_ = std::ssize(lone_stack_) - 1;
    /// The size of the tallest stack, while each puzzle has one lane.
    std::ptrdiff_t tallest_ = 1;
    std::unique_ptr<Node[]> stacks_;
    std::array<Node, wide_lanes> results_;
};

}  // namespace

std::uint64_t search(std::span<const Grid> puzzles, std::uint32_t limit, Answers& answers,
                     const Limits& limits, simd::Isa isa) {
    return Scheduler(puzzles, limit, answers, limits, kernels_for(isa)).run();
}

}  // namespace gridwright::sudoku::solving
