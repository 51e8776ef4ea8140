// Counting, listing and searching the essentially different grids.

#include <algorithm>
#include <atomic>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/random.hpp"
#include "core/workers.hpp"
#include "gridwright/sudoku/grids.hpp"
#include "sudoku/classic/find/unit_search.hpp"
#include "sudoku/classic/grids/catalogue.hpp"

namespace gridwright::sudoku {
namespace {

constexpr double seconds_to_count_a_unit = 1e-3;

/// Their number, going by some random units, and one of them.
std::pair<double, std::optional<Grid>> sample_of(const GridCatalogue& catalogue) {
    constexpr std::uint64_t samples = 32;
    core::Rng rng(0);
    std::vector<Grid> grids;
    for (std::uint64_t sample = 0; sample < samples; ++sample) {
        const std::uint64_t stride = catalogue.unit_count() / samples;
        catalogue.scan(sample * stride + rng.next() % stride, &grids);
    }
    return {static_cast<double>(grids.size() * catalogue.unit_count()) / samples,
            grids.empty() ? std::nullopt : std::optional(grids[grids.size() / 2])};
}

class GridListing final : public UnitSearch {
public:
    explicit GridListing(std::shared_ptr<const GridCatalogue> catalogue)
        : catalogue_(std::move(catalogue)) {}

    [[nodiscard]] std::uint64_t unit_count() const override { return catalogue_->unit_count(); }
    [[nodiscard]] bool drops_equivalents() const override { return false; }

    [[nodiscard]] double estimate_seconds() const override {
        constexpr double seconds_per_grid = 200e-9;
        return sample_of(*catalogue_).first * seconds_per_grid +
               static_cast<double>(unit_count()) * seconds_to_count_a_unit;
    }

    void run_unit(std::uint64_t unit, UnitOutput& output) const override {
        std::vector<Grid> grids;
        catalogue_->scan(unit, &grids);
        for (const Grid& grid : grids) {
            output.add({grid});
        }
    }

private:
    std::shared_ptr<const GridCatalogue> catalogue_;
};

/// A unit is a slice of the grids in one of the catalogue's: 25 on average, and at most about 200.
class AllGridsSearch final : public UnitSearch {
public:
    AllGridsSearch(GridsQuery query, std::shared_ptr<const GridCatalogue> catalogue)
        : query_(std::move(query)), catalogue_(std::move(catalogue)) {}

    [[nodiscard]] std::uint64_t unit_count() const override {
        return catalogue_->unit_count() * slices;
    }
    [[nodiscard]] bool drops_equivalents() const override { return false; }

    [[nodiscard]] double estimate_seconds() const override {
        constexpr double seconds_to_prepare = 0.04;
        const auto [grids, one] = sample_of(*catalogue_);
        return one ? grids * (seconds_to_prepare + query_.in(*one).estimate().count()) : 0;
    }

    void run_unit(std::uint64_t unit, UnitOutput& output) const override {
        const std::shared_ptr<const std::vector<Grid>> grids = grids_of(unit / slices);
        const std::size_t last = grids->size() * (unit % slices + 1) / slices;
        for (std::size_t index = grids->size() * (unit % slices) / slices;
             index < last && !output.cancelled(); ++index) {
            const Finder finder = query_.in((*grids)[index]);
            for (std::uint64_t own = 0; own < finder.unit_count() && !output.cancelled(); ++own) {
                FinderAccess::search(finder).run_unit(own, output);
            }
        }
    }

private:
    static constexpr std::uint64_t slices = 256;

    std::shared_ptr<const std::vector<Grid>> grids_of(std::uint64_t part) const {
        const std::scoped_lock lock(mutex_);
        if (!latest_ || latest_part_ != part) {
            latest_ = std::make_shared<std::vector<Grid>>();
            catalogue_->scan(latest_part_ = part, latest_.get());
        }
        return latest_;
    }

    GridsQuery query_;
    std::shared_ptr<const GridCatalogue> catalogue_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<std::vector<Grid>> latest_;
    mutable std::uint64_t latest_part_ = 0;
};

}  // namespace

Grids::Grids(int first_band, int last_band) {
    if (first_band < 1 || first_band > last_band || last_band > band_count) {
        throw Error(core::format("expected bands from low to high within 1:{}, not {}:{}",
                                 band_count, first_band, last_band));
    }
    catalogue_ = std::make_shared<GridCatalogue>(first_band - 1, last_band - first_band + 1);
}

std::uint64_t Grids::unit_count() const noexcept {
    return catalogue_->unit_count();
}

std::chrono::duration<double> Grids::estimate() const noexcept {
    return std::chrono::duration<double>(static_cast<double>(unit_count()) *
                                         seconds_to_count_a_unit);
}

std::optional<std::uint64_t> Grids::count(const FindOptions& options) const {
    check_units(options, unit_count());
    if (options.limit) {
        throw Error("a count of grids takes no limit");
    }
    const std::size_t units = std::min(options.last_unit, unit_count()) - options.first_unit;
    const core::Deadline deadline(options.limits);
    std::atomic<std::uint64_t> total = 0;
    std::atomic<std::size_t> done = 0;
    core::for_each_slice({units, 1, options.threads, options.limits.stop, options.progress},
                         [&](std::size_t index, std::size_t /*count*/) -> std::size_t {
                             if (deadline.passed()) {
                                 return 0;
                             }
                             total += catalogue_->scan(options.first_unit + index, nullptr);
                             ++done;
                             return 1;
                         });
    return done == units ? std::optional(total.load()) : std::nullopt;
}

Finder Grids::finder() const {
    return FinderAccess::of(std::make_shared<GridListing>(catalogue_));
}

Finder GridsQuery::in(const Grids& grids) const {
    if (each.puzzles.within) {
        throw Error("a search of all grids cannot keep within one puzzle");
    }
    Grid first;
    Grids(1, 1).finder().run([&](const Grid& grid) { first = grid; }, {.limit = 1});
    check(first);
    return FinderAccess::of(std::make_shared<AllGridsSearch>(*this, grids.catalogue_));
}

}  // namespace gridwright::sudoku
