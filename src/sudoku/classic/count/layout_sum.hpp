#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/deadline.hpp"
#include "sudoku/classic/count/kernel.hpp"
#include "sudoku/classic/count/plan.hpp"

namespace gridwright::sudoku::counting {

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

}  // namespace gridwright::sudoku::counting
