#include "sudoku/classic/count/layout_sum.hpp"

#include <algorithm>

namespace gridwright::sudoku::counting {
namespace {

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

}  // namespace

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

}  // namespace gridwright::sudoku::counting
