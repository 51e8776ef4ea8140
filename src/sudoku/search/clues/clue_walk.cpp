#include "sudoku/search/clues/clue_walk.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "core/workers.hpp"
#include "sat/solver.hpp"
#include "sudoku/search/clues/encoding.hpp"

namespace gridwright::sudoku::search {
namespace {

constexpr std::size_t most_remembered = 16;
constexpr std::uint64_t work_between_clock_readings = 500'000;
constexpr std::uint64_t first_restart = 800'000;
constexpr std::uint64_t last_restart = 200'000'000;

std::vector<Digits> digits_of(std::span<const Mask> node) {
    std::vector<Digits> cells(node.size());
    std::ranges::transform(node, cells.begin(), Digits::from_bits);
    return cells;
}

}  // namespace

/// Looks for a solution that it has not been told of. Clause learning is slower than the lanes on
/// most puzzles, but finds the one argument that some turn on.
class ClueWalk::Learner {
public:
    Learner(const Geometry& geometry, const Node& root)
        : cell_count_(geometry.cell_count()),
          encoding_(geometry, digits_of(std::span(root).first(cell_count_))),
          solver_(encoding_.formula()),
          side_(geometry.side()) {}

    void exclude(const Node& solution) {
        std::vector<sat::Literal> differs;
        for (int cell = 0; cell < cell_count_; ++cell) {
            differs.push_back(~encoding_.has(cell, std::countr_zero(solution[cell]) + 1));
        }
        solver_.add(differs);
    }

    /// Returns false if there is none.
    bool search(std::uint64_t work, const core::Deadline& deadline, std::vector<Node>& solutions) {
        constexpr std::uint64_t work_per_solver_unit = 4;
        const sat::Answer answer = solver_.solve(deadline, {.work = work / work_per_solver_unit});
        if (answer == sat::Answer::satisfiable) {
            Node& solution = solutions.emplace_back(cell_count_);
            for (int index = 0; index < cell_count_ * side_; ++index) {
                const int digit = index % side_ + 1;
                solution[index / side_] |=
                    solver_.holds(encoding_.has(index / side_, digit)) ? only(digit) : Mask{0};
            }
        }
        return answer != sat::Answer::unsatisfiable;
    }

private:
    int cell_count_;
    Encoding encoding_;
    sat::Solver solver_;
    int side_;
};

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

    /// The lanes will find what the learner does too, so that counts only if it can be remembered.
    void add(std::vector<Node>& solutions, bool are_learnt = false) {
        for (const Node& solution : solutions) {
            walk_.check(digits_of(solution));
        }
        const std::scoped_lock lock(mutex_);
        for (const Node& solution : std::exchange(solutions, {})) {
            if (!is_over_ && !walk_.given_.contains(solution) &&
                (!are_learnt || walk_.remembers_all())) {
                counted_.last = digits_of(solution);
                is_over_ = ++counted_.solutions == limit_;
                if (walk_.remembers_all()) {
                    walk_.given_.insert(solution);
                    untold_.push_back(solution);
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
        for (const Node& solution : std::exchange(untold_, {})) {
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
    std::vector<Node> untold_;
    std::uint64_t shared_work_ = 0;
    std::size_t busy_ = 0;
    std::size_t idle_ = 0;
    std::atomic<bool> is_over_ = false;
};

ClueWalk::ClueWalk(const Rules& rules, const core::Deadline& deadline, const ClueEffort& effort,
                   core::Rng* rng)
    : Walk(rules), deadline_(deadline), effort_(effort), rng_(rng), plain_(geometry(), false) {}

ClueWalk::~ClueWalk() = default;

void ClueWalk::load(std::span<const Digits> puzzle, std::span<const Digits> /*near*/) {
    root_ = plain_.allowed;
    for (std::size_t cell = 0; cell < puzzle.size(); ++cell) {
        root_[cell] &= static_cast<Mask>(puzzle[cell].bits());
    }
    network_ = &plain_;
    search_.emplace(plain_, sweep_for(effort_.isa), rng_).restart(root_);
    waiting_.clear();
    given_.clear();
    learner_.reset();
    is_over_ = false;
    work_ = next_clock_reading_ = 0;
    next_restart_ = effort_.plain;
    next_turn_ = effort_.before_learning * (geometry().primitives().sums.empty() ? 1 : 4);
}

Step ClueWalk::find(std::span<Digits> solution) {
    return find_until(work_ + effort_.budget, solution);
}

Step ClueWalk::find_until(std::uint64_t work, std::span<Digits> solution) {
    while (!take_new(solution)) {
        if (is_over_ || search_->size() == 0) {
            return Step::exhausted;
        }
        if (work_ >= next_clock_reading_) {
            if (deadline_.passed()) {
                return Step::interrupted;
            }
            next_clock_reading_ = work_ + work_between_clock_readings;
        }
        if (work_ >= work) {
            return Step::interrupted;
        }
        if (work_ >= next_restart_) {
            review();
        }
        if (work_ >= next_turn_ && remembers_all()) {
            prepare_learner();
            is_over_ = !learn_for_a_turn(waiting_);
        } else {
            search_->run_round(waiting_);
            work_ += network_->cost;
        }
    }
    return Step::found;
}

bool ClueWalk::take_new(std::span<Digits> solution) {
    for (; !waiting_.empty(); waiting_.pop_back()) {
        const Node& found = waiting_.back();
        if (given_.contains(found)) {
            continue;
        }
        std::ranges::transform(found, solution.begin(), Digits::from_bits);
        if (remembers_all()) {
            given_.insert(found);
            if (learner_) {
                learner_->exclude(found);
            }
        }
        waiting_.pop_back();
        return true;
    }
    return false;
}

/// The first guesses were made knowing least. So a search that has hardly got anywhere starts
/// again, with the weights that it has learnt.
void ClueWalk::review() {
    const bool was_plain = network_ == &plain_;
    if (was_plain) {
        network_ = thorough_ ? &*thorough_ : &thorough_.emplace(geometry(), true);
        search_->use(*network_);
    }
    if (remembers_all() && search_->share_left() > (was_plain ? 0.5F : 0.9F)) {
        search_->restart(root_);
    }
    next_restart_ =
        work_ < last_restart ? std::max(2 * work_, first_restart) : ClueEffort::unlimited;
}

void ClueWalk::prepare_learner() {
    if (!learner_) {
        learner_ = std::make_unique<Learner>(geometry(), root_);
        for (const Node& solution : given_) {
            learner_->exclude(solution);
        }
    }
}

/// Sums make poor clauses, so with those it gets a smaller share of the work.
bool ClueWalk::learn_for_a_turn(std::vector<Node>& solutions) {
    const std::uint64_t stretch = std::max<std::uint64_t>(work_ / 4, 1000);
    next_turn_ = work_ + stretch;
    return learner_->search(stretch / (geometry().primitives().sums.empty() ? 3 : 12), deadline_,
                            solutions);
}

bool ClueWalk::remembers_all() const noexcept {
    return given_.size() < most_remembered;
}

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
