#include <algorithm>
#include <cstdint>
#include <memory>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "gridwright/combinatorics/subsets.hpp"
#include "gridwright/sudoku/find.hpp"
#include "sudoku/cell_set.hpp"
#include "sudoku/classic/find/band_split.hpp"
#include "sudoku/classic/find/clue_filter.hpp"
#include "sudoku/classic/find/hitting_sets.hpp"
#include "sudoku/classic/find/unavoidable.hpp"
#include "sudoku/classic/find/unit_search.hpp"

// The exhaustive search of one grid for puzzles with K clues.
//
// Some band holds at least a third of the clues, so the other two hold at most two thirds: ten, for
// K = 16. Those few must hit every unavoidable set that lies inside the two bands, and hardly any
// choice does. So for each band in turn as the fullest, the search lists the choices in the other
// two, and only then places the remaining clues in that last band.

namespace gridwright::sudoku {
namespace {

/// The puzzles whose fullest band is `last_band`, with `last_clues` in it, and whose clues in the
/// other two are in the family `pair`.
struct Unit {
    int last_band;
    int last_clues;
    Choice pair;
};

bool always() {
    return true;
}

class GridSearch final : public UnitSearch {
public:
    explicit GridSearch(const GridQuery& query) : query_(query), allowed_(allowed_cells(query)) {
        const std::vector<CellSet> sets = unavoidable_sets(query.grid, allowed_, effort());
        for (int band = 0; band < 3; ++band) {
            splits_.emplace_back(sets, band);
        }
        // Even spreads come first, since they hold the most puzzles. The fixed shuffle mixes long
        // and short units, so that the share of units done is about the share of the time.
        const int fewest = (query.clues + 2) / 3;
        for (int last_clues = fewest; last_clues <= std::min(query.clues, band_cells);
             ++last_clues) {
            const std::size_t first = units_.size();
            for (int band = 0; band < 3; ++band) {
                add_units(band, last_clues,
                          wanted_units(query.clues - last_clues) >> (last_clues - fewest));
            }
            core::Rng(0).shuffle(std::span(units_).subspan(first));
        }
    }

    [[nodiscard]] std::uint64_t unit_count() const override { return units_.size(); }
    [[nodiscard]] bool drops_equivalents() const override { return false; }

    void run_unit(std::uint64_t number, UnitOutput& output) const override {
        const Unit& unit = units_[number];
        const BandSplit& split = splits_[unit.last_band];
        ClueFilter filter(query_, output);
        const HittingSets::Poll poll = [&] { return filter.flush(); };
        HittingSets last({band_cells, 0}, poll);
        BandCells pair_clues = 0;
        const VisitChoice on_last = [&](BandCells last_clues) {
            filter.add(split.join(pair_clues, last_clues));
            return true;
        };
        pair_search(unit, poll).enumerate(unit.pair, [&](BandCells chosen) {
            pair_clues = chosen;
            return !split.list_last_sets(chosen, unit.last_clues, last.sets()) ||
                   last.enumerate(last_family(unit), on_last);
        });
        filter.flush();
    }

    [[nodiscard]] double estimate_seconds() const override {
        constexpr int paths = 2000;
        constexpr double seconds_per_step = 200e-9;
        core::Rng rng(0);
        double steps = 0;
        for (int path = 0; path < paths && !units_.empty(); ++path) {
            steps += sample_steps(units_[rng.below(static_cast<int>(units_.size()))], rng);
        }
        // With many clues the tree is too lopsided for paths to see, but then puzzles are common.
        steps *= static_cast<double>(units_.size()) / paths;
        return std::max(steps, sample_puzzle_count(rng)) * seconds_per_step;
    }

private:
    /// More sets pay only in a search that takes a second or more.
    [[nodiscard]] Effort effort() const {
        const bool is_short =
            query_.clues <= 16 ||
            combinatorics::binomial(size_of(allowed_), query_.clues) < 1'000'000'000;
        return is_short ? Effort::quick : Effort::thorough;
    }

    /// Four times as many for each clue, roughly as the work grows.
    static std::size_t wanted_units(int pair_clues) {
        return std::size_t{1} << 2 * std::clamp(pair_clues - 7, 1, 7);
    }

    /// Of two bands that are equally full, the upper one counts as the fullest.
    [[nodiscard]] HittingSets pair_search(const Unit& unit, HittingSets::Poll poll) const {
        const auto cap = [&](int offset) {
            const bool is_above = (unit.last_band + offset) % 3 < unit.last_band;
            return unit.last_clues - (is_above ? 1 : 0);
        };
        HittingSets search({cap(1), cap(2)}, std::move(poll));
        search.sets() = splits_[unit.last_band].pair_sets();
        return search;
    }

    [[nodiscard]] Choice last_family(const Unit& unit) const {
        return {0, splits_[unit.last_band].in_last(allowed_), unit.last_clues};
    }

    /// Cuts the pair's tree at the first level with `wanted` nodes or more.
    void add_units(int last_band, int last_clues, std::size_t wanted) {
        const int pair_clues = query_.clues - last_clues;
        Unit unit = {last_band, last_clues, {0, splits_[last_band].in_pair(allowed_), pair_clues}};
        if (size_of(allowed_ & band_of_cells(last_band)) < last_clues) {
            return;
        }
        HittingSets search = pair_search(unit, always);
        std::vector<Choice> level = {unit.pair};
        for (int depth = 0; depth < pair_clues && (depth == 0 || level.size() < wanted); ++depth) {
            for (const Choice& family : std::exchange(level, {})) {
                search.split(family, level);
            }
        }
        for (const Choice& family : level) {
            unit.pair = family;
            units_.push_back(unit);
        }
    }

    double sample_steps(const Unit& unit, core::Rng& rng) const {
        const HittingSets::Sample pair = pair_search(unit, always).sample(unit.pair, rng);
        HittingSets last({band_cells, 0}, always);
        double steps_after_pair = 1;
        if (pair.hitting_sets > 0 &&
            splits_[unit.last_band].list_last_sets(pair.chosen, unit.last_clues, last.sets())) {
            const HittingSets::Sample rest = last.sample(last_family(unit), rng);
            steps_after_pair += rest.steps + rest.hitting_sets;
        }
        return pair.steps + pair.hitting_sets * steps_after_pair;
    }

    /// From the share of random sets of clues that are unique.
    double sample_puzzle_count(core::Rng& rng) const {
        std::vector<CellSet> cells = each_cell(allowed_);
        if (std::cmp_less(cells.size(), query_.clues)) {
            return 0;
        }
        std::vector<CellSet> samples(500);
        for (CellSet& clues : samples) {
            rng.shuffle(cells);
            clues = std::reduce(cells.begin(), cells.begin() + query_.clues);
        }
        std::vector<bool> unique(samples.size(), true);
        for_each_other_solution(query_.grid, samples, 2,
                                [&](std::size_t index, CellSet) { unique[index] = false; });
        const double share = static_cast<double>(std::ranges::count(unique, true)) /
                             static_cast<double>(samples.size());
        return share *
               combinatorics::binomial(static_cast<int>(cells.size()), query_.clues).to_double();
    }

    GridQuery query_;
    CellSet allowed_;
    std::vector<BandSplit> splits_;
    std::vector<Unit> units_;
};

}  // namespace

Finder::Finder(const GridQuery& query) : search_(std::make_shared<GridSearch>(query)) {}

}  // namespace gridwright::sudoku
