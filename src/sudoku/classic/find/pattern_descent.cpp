
#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <map>
#include <span>
#include <unordered_set>
#include <utility>

#include "core/random.hpp"
#include "sudoku/classic/find/patterns.hpp"
#include "sudoku/generate/queries.hpp"
#include "sudoku/generate/random_grid.hpp"

namespace gridwright::sudoku {
namespace {

/// A best-first search over the fillings of a pattern. It takes the filling with the fewest
/// solutions so far, counts those of every filling one digit away, and reports each that has one.
///
/// All its choices rest on solution counts and its random stream, so the engine's order of search
/// has no effect on the output.
class Descent {
public:
    Descent(std::span<const Cell> cells, core::Rng rng, UnitOutput& output)
        : cells_(cells), rng_(rng), output_(output) {}

    void run() {
        find_starts();
        while (!queue_.empty() && may_go_on()) {
            const auto best = queue_.extract(queue_.begin());
            try_fillings(neighbours(best.mapped()), best.key() + leeway);
        }
    }

private:
    /// Work is counted in solutions, and a test costs as much as this many besides.
    static constexpr std::uint64_t work_per_test = 4;
    /// About half a second.
    static constexpr std::uint64_t most_work = 3'000'000;
    /// The work between two looks at the limits, unless one test needs more.
    static constexpr std::uint64_t work_per_batch = 8192;
    /// A filling is kept if it has fewer than this many solutions more than the best one in sight,
    /// which lets the search climb out of a shallow dip.
    static constexpr std::uint64_t leeway = 20;

    bool may_go_on() { return work_ < work_limit_ && !output_.cancelled(); }

    /// Counts only as far as the best of a sample requires.
    void find_starts() {
        for (std::uint64_t limit = 8; queue_.empty() && may_go_on();
             limit = std::min(4 * limit, most_work / 16)) {
            std::vector<Grid> sample(std::clamp<std::uint64_t>(work_per_batch / limit, 4, 128));
            std::ranges::generate(sample, [&] { return random_filling(); });
            try_fillings(sample, limit);
        }
        // A pattern that is quick to start on gains more from a new start than from a long search.
        work_limit_ = std::min(work_limit_, 10 * work_ + most_work / 16);
    }

    /// The digits of a random grid have a solution, but tend to have very many. Changing some
    /// cells at random loses that tendency, but on a dense pattern also all solutions, so the
    /// number of changes varies widely.
    Grid random_filling() {
        const Grid grid = random_grid(rng_);
        Grid filling;
        for (const Cell cell : cells_) {
            filling.put(cell, grid.get(cell));
        }
        for (int changes = rng_.below(1 << rng_.below(8)); changes > 0; --changes) {
            const Cell cell = cells_[rng_.below(static_cast<int>(cells_.size()))];
            if (const unsigned digits = other_digits(filling, cell); digits != 0) {
                filling.put(cell, nth_digit(digits, rng_.below(std::popcount(digits))));
            }
        }
        return filling;
    }

    std::vector<Grid> neighbours(const Grid& filling) {
        std::vector<Grid> near;
        for (const Cell cell : cells_) {
            for (unsigned digits = other_digits(filling, cell); digits != 0; digits &= digits - 1) {
                Grid changed = filling;
                changed.put(cell, nth_digit(digits, 0));
                if (tried_.insert(hash(changed)).second) {
                    near.push_back(changed);
                }
            }
        }
        return near;
    }

    /// The same for fillings that differ only in the names of their digits.
    [[nodiscard]] std::uint64_t hash(const Grid& filling) const {
        std::array<std::uint8_t, 10> names{};
        std::uint8_t named = 0;
        std::uint64_t sum = 0;
        for (const Cell cell : cells_) {
            std::uint8_t& name = names[filling.get(cell)];
            if (name == 0) {
                name = ++named;
            }
            sum = sum * 11 + name;
        }
        return sum;
    }

    void try_fillings(std::span<const Grid> fillings, std::uint64_t limit) {
        while (!fillings.empty() && may_go_on()) {
            const std::size_t size =
                std::clamp<std::uint64_t>(work_per_batch / limit, 1, fillings.size());
            limit = std::min(limit, try_batch(fillings.first(size), limit) + leeway);
            fillings = fillings.subspan(size);
        }
    }

    /// Queues those that have a solution, and fewer than `limit`. Returns the least such number.
    std::uint64_t try_batch(std::span<const Grid> fillings, std::uint64_t limit) {
        std::uint64_t fewest = limit;
        const std::vector<std::uint64_t> counts = count_each(fillings, limit, kernel_);
        for (std::size_t index = 0; index < fillings.size(); ++index) {
            work_ += counts[index] + work_per_test;
            if (counts[index] > 0 && counts[index] < limit) {
                queue_.emplace(counts[index], fillings[index]);
                fewest = std::min(fewest, counts[index]);
            }
            if (counts[index] == 1) {
                output_.add({fillings[index]});
                // Puzzles come in clusters. Collect for as long as it took to get here.
                work_limit_ = std::min(work_limit_, 2 * work_);
            }
        }
        return fewest;
    }

    std::span<const Cell> cells_;
    core::Rng rng_;
    UnitOutput& output_;
    const Kernel& kernel_ = kernel_for(simd::default_isa());
    /// By number of solutions, and then by age.
    std::multimap<std::uint64_t, Grid> queue_;
    std::unordered_set<std::uint64_t> tried_;
    std::uint64_t work_ = 0;
    std::uint64_t work_limit_ = most_work;
};

class PatternDescent final : public UnitSearch {
public:
    PatternDescent(std::vector<Cell> cells, std::uint64_t seed)
        : cells_(std::move(cells)), seed_(seed) {}

    [[nodiscard]] std::uint64_t unit_count() const override {
        return std::numeric_limits<std::uint64_t>::max();
    }
    [[nodiscard]] double estimate_seconds() const override {
        return std::numeric_limits<double>::infinity();
    }
    [[nodiscard]] bool drops_equivalents() const override { return true; }

    void run_unit(std::uint64_t unit, UnitOutput& output) const override {
        Descent(cells_, core::Rng::for_item(seed_, unit), output).run();
    }

private:
    std::vector<Cell> cells_;
    std::uint64_t seed_;
};

}  // namespace

std::shared_ptr<const UnitSearch> make_pattern_descent(std::vector<Cell> cells,
                                                       std::uint64_t seed) {
    return std::make_shared<PatternDescent>(std::move(cells), seed);
}

}  // namespace gridwright::sudoku
