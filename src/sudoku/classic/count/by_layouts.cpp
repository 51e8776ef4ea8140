#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "core/count_result.hpp"
#include "core/deadline.hpp"
#include "core/workers.hpp"
#include "sudoku/classic/count/kernel.hpp"
#include "sudoku/classic/count/plan.hpp"
#include "sudoku/classic/count/stages.hpp"

namespace gridwright::sudoku::counting {
namespace {

/// The sum that a plan describes, cut into independent units. The puzzle's count is the total of
/// all units times the plan's symmetry.
class LayoutSum {
public:
    /// One thread's tables: at most 3 * 280 * 280 `Lanes`, which is 30 MB.
    struct Scratch {
        std::array<std::vector<Lanes>, 3> cells;
        std::array<std::vector<Row>, 3> rows;
        std::vector<Lanes> crossings;
    };

    /// The plan must outlive it.
    LayoutSum(const Plan& plan, const SumKernel& kernel);

    [[nodiscard]] std::size_t unit_count() const noexcept { return units_for(plan_.inner.size()); }
    /// Nothing if the deadline passes first. It is at most 15,680^2 * 64 * 288^3 < 2^59.
    [[nodiscard]] std::optional<std::uint64_t> unit(std::size_t index, Scratch& scratch,
                                                    const core::Deadline& deadline) const;

private:
    /// How to fill a band's table, which has a row for each split of the outer stack in that band,
    /// and in each row a cell for each split of the middle stack.
    struct Recipe {
        /// For each row, the band's layouts that cross its split.
        std::vector<std::vector<Term>> terms;
        Targets targets;
        std::size_t cells_per_row = 0;
    };

    void prepare_band(int band);
    void fill_table(int band, std::size_t unit, Scratch& scratch) const;

    const Plan& plan_;
    const SumKernel& kernel_;
    std::array<Recipe, 3> recipes_;
    /// For each orbit of the outer stack, its row in each table.
    std::vector<Pick> outer_picks_;
    std::vector<Pick> middle_picks_;
};

/// Numbers splits from 0 in the order of their first use, to keep the tables small.
class Numbering {
public:
    std::uint16_t add(Split split) {
        if (!numbers_[split]) {
            numbers_[split] = size_++;
        }
        return *numbers_[split];
    }

    [[nodiscard]] std::size_t size() const noexcept { return size_; }

    /// For each split, the numbers of those that cross it.
    [[nodiscard]] Targets crossing() const {
        Targets targets;
        for (Split split = 0; split < split_count; ++split) {
            targets[split].reserve(splits_crossing(split).size());
            for (const Split other : splits_crossing(split)) {
                if (numbers_[other]) {
                    targets[split].push_back(*numbers_[other]);
                }
            }
        }
        return targets;
    }

private:
    std::array<std::optional<std::uint16_t>, split_count> numbers_;
    std::uint16_t size_ = 0;
};

/// The splits of each layout, in the order of the middle ones.
std::vector<std::array<Split, 3>> sorted_splits(const std::vector<Layout>& layouts) {
    std::vector<std::array<Split, 3>> splits;
    splits.reserve(layouts.size());
    for (const Layout& layout : layouts) {
        splits.push_back({split_of(layout[0]), split_of(layout[1]), split_of(layout[2])});
    }
    std::ranges::sort(splits, {}, [](const auto& boxes) { return boxes[1]; });
    return splits;
}

LayoutSum::LayoutSum(const Plan& plan, const SumKernel& kernel)
    : plan_(plan),
      kernel_(kernel),
      outer_picks_(plan.outer.size()),
      middle_picks_(plan.middle.size()) {
    for (int band = 0; band < 3; ++band) {
        prepare_band(band);
    }
}

void LayoutSum::prepare_band(int band) {
    Numbering rows;
    for (std::size_t index = 0; index < plan_.outer.size(); ++index) {
        outer_picks_[index][band] = rows.add(split_of(plan_.outer[index].layout[band]));
    }
    Numbering cells;
    for (std::size_t index = 0; index < plan_.middle.size(); ++index) {
        middle_picks_[index][band] = cells.add(split_of(plan_.middle[index][band]));
    }
    Recipe& recipe = recipes_[band];
    recipe.cells_per_row = cells.size();
    recipe.targets = cells.crossing();
    recipe.terms.resize(rows.size());
    const Targets rows_crossing = rows.crossing();
    for (const auto& [outer, middle, inner] : sorted_splits(plan_.bands[band])) {
        for (const std::uint16_t row : rows_crossing[outer]) {
            recipe.terms[row].push_back({middle, inner});
        }
    }
}

void LayoutSum::fill_table(int band, std::size_t unit, Scratch& scratch) const {
    // Lanes past the last layout stay zero, and so add nothing.
    scratch.crossings.assign(split_count, {});
    const std::size_t first = unit * unit_size;
    for (std::size_t lane = 0; lane < std::min(unit_size, plan_.inner.size() - first); ++lane) {
        for (const Split split : splits_crossing(split_of(plan_.inner[first + lane][band]))) {
            scratch.crossings[split].counts[lane] = 1;
        }
    }
    const Recipe& recipe = recipes_[band];
    scratch.rows[band].resize(recipe.terms.size());
    scratch.cells[band].resize(recipe.terms.size() * recipe.cells_per_row);
    for (std::size_t index = 0; index < recipe.terms.size(); ++index) {
        Row& row = scratch.rows[band][index];
        row.cells = std::span(scratch.cells[band])
                        .subspan(index * recipe.cells_per_row, recipe.cells_per_row);
        kernel_.fill_row(recipe.terms[index], scratch.crossings, recipe.targets, row);
    }
}

std::optional<std::uint64_t> LayoutSum::unit(std::size_t index, Scratch& scratch,
                                             const core::Deadline& deadline) const {
    for (int band = 0; band < 3; ++band) {
        fill_table(band, index, scratch);
    }
    std::uint64_t total = 0;
    for (std::size_t orbit = 0; orbit < plan_.outer.size(); ++orbit) {
        if (orbit % 16 == 0 && deadline.passed()) {
            return std::nullopt;
        }
        const Pick& pick = outer_picks_[orbit];
        const std::array rows = {scratch.rows[0][pick[0]], scratch.rows[1][pick[1]],
                                 scratch.rows[2][pick[2]]};
        if (rows[0].most > 0 && rows[1].most > 0 && rows[2].most > 0) {
            total += plan_.outer[orbit].size * kernel_.sum_products(rows, middle_picks_);
        }
    }
    return total;
}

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
