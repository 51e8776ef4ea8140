#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "sudoku/classic/marks/engine.hpp"

// Two ways to keep the engine's lanes full: with many separate puzzles, or with many sequences.

namespace gridwright::sudoku {

/// Counts the solutions, up to `limit`, of the puzzles that `write(index, candidates)` makes for
/// each index below `count`. The puzzles are written in order. `found(index, solution)` sees each
/// solution.
template <class Write, class Found>
std::vector<std::uint64_t> count_each(std::size_t count, std::uint64_t limit, const Kernel& kernel,
                                      Write write, Found found) {
    class Counter final : public Workload {
    public:
        Counter(std::span<std::uint64_t> counts, std::uint64_t limit, Write& write, Found& found)
            : counts_(counts), limit_(limit), write_(write), found_(found) {}

        std::optional<Query> next(Candidates& puzzle) override {
            if (started_ == counts_.size()) {
                return std::nullopt;
            }
            write_(started_, puzzle);
            return Query{.id = started_++, .limit = limit_};
        }
        void found(std::uint64_t id, std::uint64_t, const Candidates& solution) override {
            found_(id, solution);
        }
        void finished(std::uint64_t id, Outcome outcome) override {
            counts_[id] = outcome.solutions;
        }

    private:
        std::span<std::uint64_t> counts_;
        std::uint64_t limit_;
        Write& write_;
        Found& found_;
        std::size_t started_ = 0;
    };

    std::vector<std::uint64_t> counts(count);
    Counter counter(counts, limit, write, found);
    run_engine(counter, kernel);
    return counts;
}

inline std::vector<std::uint64_t> count_each(std::span<const Grid> puzzles, std::uint64_t limit,
                                             const Kernel& kernel) {
    const auto write = [&](std::size_t index, Candidates& puzzle) {
        kernel.to_candidates(puzzles[index], puzzle);
    };
    return count_each(puzzles.size(), limit, kernel, write, [](std::size_t, const Candidates&) {});
}

/// A series of questions to the engine, each of which depends on the answers so far.
template <class T>
concept QuerySequence = requires(T sequence, Candidates& puzzle, const Candidates& solution) {
    /// Writes the next puzzle and returns how many solutions to look for, or 0 at the end.
    { sequence.ask(puzzle) } -> std::same_as<std::uint64_t>;
    sequence.found(solution);
    /// With the number of solutions that were found.
    sequence.answered(std::uint64_t{});
};

/// Keeps one sequence under way for each lane. See `run_sequences`.
template <QuerySequence T, class Start, class Finish>
class SequenceWorkload final : public Workload {
public:
    SequenceWorkload(std::size_t count, Start& start, Finish& finish, const Limits& limits)
        : count_(count), start_(start), finish_(finish), limits_(limits) {
        std::iota(idle_.begin(), idle_.end(), 0);
    }

    std::optional<Query> next(Candidates& puzzle) override {
        while (idle_count_ > 0) {
            const std::uint64_t id = idle_[--idle_count_];
            if (const std::uint64_t limit = ask(slots_[id], puzzle); limit > 0) {
                return Query{.id = id, .limit = limit};
            }
        }
        return std::nullopt;
    }

    void found(std::uint64_t id, std::uint64_t, const Candidates& solution) override {
        slots_[id].sequence->found(solution);
    }

    void finished(std::uint64_t id, Outcome outcome) override {
        Slot& slot = slots_[id];
        if (outcome.interrupted || (slot.deadline && slot.deadline->passed())) {
            slot.sequence.reset();
        } else {
            slot.sequence->answered(outcome.solutions);
        }
        idle_[idle_count_++] = id;
    }

private:
    struct Slot {
        std::optional<T> sequence;
        std::size_t index = 0;
        std::optional<core::Deadline> deadline;
    };

    /// Returns 0 once there is nothing left for this slot.
    std::uint64_t ask(Slot& slot, Candidates& puzzle) {
        while (slot.sequence || start_next(slot)) {
            if (const std::uint64_t limit = slot.sequence->ask(puzzle); limit > 0) {
                return limit;
            }
            finish_(slot.index, *slot.sequence);
            slot.sequence.reset();
        }
        return 0;
    }

    bool start_next(Slot& slot) {
        while (!slot.sequence && started_ < count_) {
            slot.index = started_++;
            start_(slot.index, slot.sequence);
        }
        if (limits_.timeout) {
            slot.deadline.emplace(limits_);
        }
        return slot.sequence.has_value();
    }

    std::size_t count_;
    Start& start_;
    Finish& finish_;
    const Limits& limits_;
    std::size_t started_ = 0;
    std::array<Slot, lane_count> slots_;
    /// The slots that are not waiting for an answer.
    std::array<std::uint64_t, lane_count> idle_{};
    int idle_count_ = lane_count;
};

/// For each index below `count`, in order, `start(index, std::optional<T>&)` may set up a sequence.
/// They end in any order, with `finish(index, sequence)`. One that runs into the limits is dropped;
/// the time-out is for each. Returns the number of search nodes.
template <QuerySequence T, class Start, class Finish>
std::uint64_t run_sequences(std::size_t count, Start start, Finish finish, const Kernel& kernel,
                            const Limits& limits = {}) {
    SequenceWorkload<T, Start, Finish> workload(count, start, finish, limits);
    return run_engine(workload, kernel, limits);
}

}  // namespace gridwright::sudoku
