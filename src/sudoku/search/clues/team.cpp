// A ClueWalk's count on several threads.

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "core/workers.hpp"
#include "sudoku/search/clues/clue_walk.hpp"
#include "sudoku/search/clues/learner.hpp"

namespace gridwright::sudoku::search {

/// Threads that share out the rest of a walk's stack. One that runs out of nodes gets the lowest of
/// another's. Only the number of solutions is the same each time, and not their order.
class ClueWalk::Team {
public:
    Team(ClueWalk& walk, Counted so_far, std::uint64_t limit)
        : walk_(walk), counted_(std::move(so_far)), limit_(limit), model_(*walk.search_) {
        while (walk_.search_->size() > 0) {
            nodes_.push_back(walk_.search_->give_away());
        }
    }

    Counted run(unsigned threads) && {
        core::run_workers(threads, [&] {
            try {
                work();
            } catch (...) {
                end(Step::interrupted);
                throw;
            }
        });
        return std::move(counted_);
    }

private:
    void work() {
        LaneSearch search = model_;
        std::vector<Node> solutions;
        while (const std::optional<Node> node = take_node()) {
            search.restart(*node);
            while (search.size() > 0 && !is_over_) {
                std::uint64_t work = 0;
                for (; work < work_between_clock_readings / 8 && search.size() > 0;
                     work += walk_.network_->cost) {
                    search.run_round(solutions);
                }
                report(search, solutions);
                take_any_turn(work);
            }
            const std::scoped_lock lock(mutex_);
            --busy_;
        }
    }

    std::optional<Node> take_node() {
        std::unique_lock lock(mutex_);
        ++idle_;
        changed_.wait(lock, [&] { return is_over_ || !nodes_.empty() || busy_ == 0; });
        --idle_;
        if (is_over_ || nodes_.empty()) {
            changed_.notify_all();
            return std::nullopt;
        }
        ++busy_;
        Node node = std::move(nodes_.back());
        nodes_.pop_back();
        return node;
    }

    void report(LaneSearch& search, std::vector<Node>& solutions) {
        add(solutions);
        if (walk_.deadline_.passed()) {
            end(Step::interrupted);
        }
        const std::scoped_lock lock(mutex_);
        if (idle_ > nodes_.size() && search.size() > sweep_lanes) {
            nodes_.push_back(search.give_away());
            changed_.notify_one();
        }
    }

    /// Counts the solutions that are new. The lanes will also reach each of the learner's, so those
    /// count only while they can be remembered, and told from their repeats.
    void add(std::vector<Node>& solutions, bool are_from_learner = false) {
        for (const Node& solution : solutions) {
            walk_.check(digits_of(solution));
        }
        const std::scoped_lock lock(mutex_);
        for (const Node& solution : std::exchange(solutions, {})) {
            if (!is_over_ && !walk_.given_.contains(solution) &&
                (!are_from_learner || walk_.remembers_all())) {
                counted_.last = digits_of(solution);
                is_over_ = ++counted_.solutions == limit_;
                if (walk_.remembers_all()) {
                    walk_.given_.insert(solution);
                    to_exclude_.push_back(solution);
                }
            }
        }
    }

    /// Whichever thread finds a turn due takes it.
    void take_any_turn(std::uint64_t work) {
        const std::unique_lock turn(learner_mutex_, std::try_to_lock);
        std::unique_lock lock(mutex_);
        shared_work_ += work;
        if (!turn || !walk_.remembers_all()) {
            return;
        }
        walk_.work_ += std::exchange(shared_work_, 0);
        if (walk_.work_ < walk_.next_turn_) {
            return;
        }
        walk_.prepare_learner();
        for (const Node& solution : std::exchange(to_exclude_, {})) {
            walk_.learner_->exclude(solution);
        }
        lock.unlock();
        std::vector<Node> solutions;
        if (!walk_.learn_for_a_turn(solutions)) {
            end(Step::exhausted);
        }
        add(solutions, true);
    }

    void end(Step step) {
        const std::scoped_lock lock(mutex_);
        if (!is_over_.exchange(true)) {
            counted_.is_interrupted = step == Step::interrupted;
        }
        changed_.notify_all();
    }

    ClueWalk& walk_;
    Counted counted_;
    std::uint64_t limit_;
    const LaneSearch model_;
    std::mutex mutex_;
    std::mutex learner_mutex_;
    std::condition_variable changed_;
    std::vector<Node> nodes_;
    /// Solutions that the learner has yet to exclude.
    std::vector<Node> to_exclude_;
    std::uint64_t shared_work_ = 0;
    std::size_t busy_ = 0;
    std::size_t idle_ = 0;
    std::atomic<bool> is_over_ = false;
};

Counted ClueWalk::count(std::uint64_t limit, unsigned threads) {
    threads = core::thread_count(threads);
    if (threads == 1) {
        return Walk::count(limit, threads);
    }
    Counted counted;
    std::vector<Digits> solution(geometry().cell_count());
    Step step = Step::found;
    while (counted.solutions < limit &&
           (step = find_until(effort_.alone, solution)) == Step::found) {
        check(solution);
        counted = {counted.solutions + 1, solution};
    }
    if (step != Step::interrupted || deadline_.passed()) {
        counted.is_interrupted = step == Step::interrupted;
        return counted;
    }
    return Team(*this, std::move(counted), limit).run(threads);
}

}  // namespace gridwright::sudoku::search
