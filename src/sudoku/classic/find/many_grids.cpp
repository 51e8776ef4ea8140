#include "gridwright/sudoku/find.hpp"

#include <algorithm>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>

#include "sudoku/classic/find/clue_filter.hpp"
#include "sudoku/classic/find/unit_search.hpp"

namespace gridwright::sudoku {
namespace {

class ManyGridsSearch final : public UnitSearch {
public:
    ManyGridsSearch(GridsQuery query, std::vector<Grid> grids, std::uint64_t slices)
        : query_(std::move(query)), grids_(std::move(grids)), slices_(slices) {}

    [[nodiscard]] std::uint64_t unit_count() const override { return grids_.size() * slices_; }
    [[nodiscard]] bool drops_equivalents() const override { return false; }

    [[nodiscard]] double estimate_seconds() const override {
        return grids_.empty()
                   ? 0
                   : finder_of(0).estimate().count() * static_cast<double>(grids_.size());
    }

    void run_unit(std::uint64_t unit, UnitOutput& output) const override {
        const Finder finder = finder_of(unit / slices_);
        const auto start_of = [&](std::uint64_t slice) {
            return (Count(finder.unit_count()) * slice / slices_).to_uint64();
        };
        const std::uint64_t last = start_of(unit % slices_ + 1);
        for (std::uint64_t own = start_of(unit % slices_); own < last && !output.cancelled();
             ++own) {
            FinderAccess::search(finder).run_unit(own, output);
        }
    }

private:
    struct Prepared {
        std::size_t grid = 0;
        std::mutex mutex;
        std::optional<Finder> finder;
    };

    /// Preparing a grid takes many milliseconds, so the latest ones are kept for their other units.
    [[nodiscard]] Finder finder_of(std::size_t grid) const {
        constexpr std::size_t most_kept = 16;
        std::unique_lock lock(mutex_);
        auto found = std::ranges::find(latest_, grid, &Prepared::grid);
        if (found == latest_.end()) {
            latest_.resize(std::min(latest_.size(), most_kept - 1));
            latest_.emplace_front(std::make_shared<Prepared>())->grid = grid;
            found = latest_.begin();
        }
        const std::shared_ptr<Prepared> prepared = *found;
        lock.unlock();
        const std::scoped_lock preparing(prepared->mutex);
        if (!prepared->finder) {
            prepared->finder = query_.in(grids_[grid]);
        }
        return *prepared->finder;
    }

    GridsQuery query_;
    std::vector<Grid> grids_;
    std::uint64_t slices_;
    mutable std::mutex mutex_;
    mutable std::deque<std::shared_ptr<Prepared>> latest_;
};

WalkQuery with_grid(WalkQuery query, const Grid& grid) {
    query.puzzles.grid = grid;
    return query;
}

}  // namespace

void GridsQuery::check(const Grid& grid) const {
    allowed_cells(with_grid(each, grid).puzzles);
}

Finder GridsQuery::in(const Grid& grid) const {
    const WalkQuery query = with_grid(each, grid);
    return walks ? Finder(query) : Finder(query.puzzles);
}

Finder GridsQuery::in(std::vector<Grid> grids, std::uint64_t slices) const {
    return FinderAccess::of(std::make_shared<ManyGridsSearch>(*this, std::move(grids), slices));
}

/// Sixteen times as many for each clue past 16, roughly as the work grows.
std::uint64_t GridsQuery::usual_slices() const {
    const int steps = std::clamp(each.puzzles.clues - 16, 0, 4);
    return std::uint64_t{1} << 4 * (walks || each.puzzles.within ? 2 : steps);
}

}  // namespace gridwright::sudoku
