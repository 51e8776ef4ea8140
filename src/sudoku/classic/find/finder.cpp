#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "core/deadline.hpp"
#include "core/format.hpp"
#include "core/workers.hpp"
#include "gridwright/sudoku/find.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/classic/find/selection.hpp"
#include "sudoku/classic/find/unit_search.hpp"

namespace gridwright::sudoku {
namespace {

using OnPuzzle = std::function<void(const Found&)>;

/// Runs units on several threads and reports their puzzles in order. The oldest unfinished unit
/// reports at once; later ones hold their puzzles, and wait if they hold too many.
class OrderedRun {
public:
    OrderedRun(const UnitSearch& search, const OnPuzzle& on_puzzle, const FindOptions& options)
        : search_(search),
          on_puzzle_(on_puzzle),
          options_(options),
          deadline_(options.limits),
          end_(std::min(options.last_unit, search.unit_count())),
          oldest_(options.first_unit),
          threads_(static_cast<unsigned>(
              std::clamp<std::uint64_t>(end_ - oldest_, 1, core::thread_count(options.threads)))),
          over_(options.limit == 0U),
          selection_(options.limit) {}

    FindSummary run() {
        core::run_workers(threads_, [&] {
            try {
                while (run_next_unit()) {
                }
            } catch (...) {
                cancel();
                throw;
            }
        });
        return {.found = selection_.size(), .exhaustive = oldest_ == end_, .next_unit = oldest_};
    }

private:
    static constexpr std::size_t units_ahead_per_thread = 64;
    static constexpr std::size_t most_held = 4096;

    /// A unit that has started, and whose puzzles are not all reported.
    struct Started final : UnitOutput {
        Started(OrderedRun& owner, std::uint64_t number) : run(owner), unit(number) {}

        void add(const Found& found) override { run.add(*this, found); }
        bool cancelled() override { return run.cancelled(); }
        [[nodiscard]] const core::Deadline& deadline() const override { return run.deadline_; }

        OrderedRun& run;
        std::uint64_t unit;
        std::vector<Find> held;
        bool finished = false;
    };

    bool run_next_unit() {
        if (cancelled()) {
            return false;
        }
        std::unique_lock lock(mutex_);
        moved_on_.wait(
            lock, [&] { return over_ || started_.size() < units_ahead_per_thread * threads_; });
        const std::uint64_t unit = oldest_ + started_.size();
        if (over_ || unit == end_) {
            return false;
        }
        Started& started = started_.emplace_back(*this, unit);
        lock.unlock();
        search_.run_unit(unit, started);
        lock.lock();
        started.finished = true;
        retire_finished_units();
        return true;
    }

    void add(Started& from, const Found& found) {
        const Find find(found, search_);
        std::unique_lock lock(mutex_);
        moved_on_.wait(lock, [&] { return over_ || from.held.size() < most_held; });
        if (from.unit == oldest_) {
            report(find);
        } else if (!over_) {
            from.held.push_back(find);
        }
    }

    /// Once the run is over, a unit may have returned early, so none counts as finished.
    void retire_finished_units() {
        while (!over_ && !started_.empty() && started_.front().finished) {
            started_.pop_front();
            ++oldest_;
            if (!started_.empty()) {
                for (const Find& find : std::exchange(started_.front().held, {})) {
                    report(find);
                }
            }
            if (options_.progress) {
                options_.progress(oldest_ - options_.first_unit, end_ - options_.first_unit);
            }
        }
        moved_on_.notify_all();
    }

    void report(const Find& find) {
        if (over_ || !selection_.admit(find)) {
            return;
        }
        try {
            on_puzzle_(find);
        } catch (...) {
            over_ = true;  // before the lock is released, so that no other thread calls it again
            throw;
        }
        if (selection_.is_full()) {
            over_ = true;
            moved_on_.notify_all();
        }
    }

    bool cancelled() {
        if (!over_ && deadline_.passed()) {
            cancel();
        }
        return over_;
    }

    void cancel() {
        const std::scoped_lock lock(mutex_);
        over_ = true;
        moved_on_.notify_all();
    }

    const UnitSearch& search_;
    const OnPuzzle& on_puzzle_;
    const FindOptions& options_;
    const core::Deadline deadline_;
    const std::uint64_t end_;

    std::mutex mutex_;  // guards all writes to the rest
    std::condition_variable moved_on_;
    std::uint64_t oldest_;
    const unsigned threads_;
    std::atomic<bool> over_;
    std::deque<Started> started_;  // the units from `oldest_` on
    Selection selection_;
};

}  // namespace

void refuse_clashes(std::span<const Grid> puzzles) {
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        if (const auto clash = find_clash(puzzles[index])) {
            throw Error(core::format("puzzle {}: {}", index + 1, describe(*clash)));
        }
    }
}

void check_units(const FindOptions& options, std::uint64_t unit_count) {
    if (const std::uint64_t end = std::min(options.last_unit, unit_count);
        options.first_unit > end) {
        throw Error(core::format("unit {} is past the end: the units stop before {}",
                                 options.first_unit, end));
    }
}

std::uint64_t Finder::unit_count() const {
    return search_->unit_count();
}

std::chrono::duration<double> Finder::estimate() const {
    return std::chrono::duration<double>(search_->estimate_seconds());
}

FindSummary Finder::run(const std::function<void(const Grid&)>& on_puzzle,
                        const FindOptions& options) const {
    return run_rated([&](const Found& found) { on_puzzle(found.puzzle); }, options);
}

FindSummary Finder::run_rated(const OnPuzzle& on_found, const FindOptions& options) const {
    check_units(options, unit_count());
    return OrderedRun(*search_, on_found, options).run();
}

}  // namespace gridwright::sudoku
