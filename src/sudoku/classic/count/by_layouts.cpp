#include <algorithm>
#include <atomic>
#include <mutex>

#include "core/count_result.hpp"
#include "core/workers.hpp"
#include "sudoku/classic/count/layout_sum.hpp"
#include "sudoku/classic/count/stages.hpp"

namespace gridwright::sudoku::counting {
namespace {

/// Each thread must have enough work to pay for its start and its tables.
unsigned threads_for(const Plan& plan, unsigned requested) {
    constexpr double least_nanoseconds = 1e6;
    const auto worthwhile = static_cast<std::size_t>(plan.nanoseconds / least_nanoseconds) + 1;
    return static_cast<unsigned>(std::min<std::size_t>(
        {core::thread_count(requested), worthwhile, units_for(plan.inner.size())}));
}

/// The solutions of the units that have ended, on any thread.
class Total {
public:
    Total(std::size_t units, const CountOptions& options) : units_(units), options_(options) {}

    void add_unit(const Count& solutions) {
        const std::scoped_lock lock(mutex_);
        solutions_ += solutions;
        limit_reached_ = options_.limit && solutions_ >= *options_.limit;
        ++done_;
        if (options_.progress) {
            options_.progress(done_, units_);
        }
    }

    [[nodiscard]] bool limit_reached() const noexcept { return limit_reached_; }

    [[nodiscard]] CountResult result() const {
        return done_ == units_ || limit_reached_
                   ? core::count_result<CountResult>(solutions_, options_.limit)
                   : CountResult{};
    }

private:
    const std::size_t units_;
    const CountOptions& options_;
    std::mutex mutex_;
    Count solutions_;
    std::size_t done_ = 0;
    std::atomic<bool> limit_reached_ = false;
};

}  // namespace

CountResult count_by_layouts(const Grid& puzzle, const CountOptions& options, simd::Isa isa) {
    const core::Deadline deadline(options.limits);
    const Plan plan = make_plan(puzzle);
    const LayoutSum sum(plan, sum_kernel_for(isa));
    Total total(sum.unit_count(), options);
    std::atomic<std::size_t> next = 0;
    core::run_workers(threads_for(plan, options.threads), [&] {
        LayoutSum::Scratch scratch;
        for (auto unit = next++; unit < sum.unit_count() && !total.limit_reached(); unit = next++) {
            const std::optional<std::uint64_t> solutions = sum.unit(unit, scratch, deadline);
            if (!solutions) {
                return;
            }
            total.add_unit(Count(*solutions) * plan.symmetry);
        }
    });
    return total.result();
}

void count_crowded(std::span<const Grid> puzzles, std::span<const std::size_t> crowded,
                   std::span<CountResult> results, const CountOptions& options) {
    // A short count has too few units to share, so threads take whole puzzles if there are enough.
    const unsigned threads = core::thread_count(options.threads);
    const bool share_each = crowded.size() < std::size_t{4} * threads;
    const CountOptions each = {
        .limit = options.limit, .threads = share_each ? threads : 1, .limits = options.limits};
    const std::stop_token& stop = options.limits.stop;
    std::atomic<std::size_t> next = 0;
    std::mutex progress_mutex;
    std::uint64_t done = 0;
    core::run_workers(share_each ? 1 : threads, [&] {
        for (auto item = next++; item < crowded.size() && !stop.stop_requested(); item = next++) {
            results[crowded[item]] = count_by_layouts(puzzles[crowded[item]], each);
            if (options.progress && !stop.stop_requested()) {
                const std::scoped_lock lock(progress_mutex);
                options.progress(++done, crowded.size());
            }
        }
    });
}

}  // namespace gridwright::sudoku::counting
