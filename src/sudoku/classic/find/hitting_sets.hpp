#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "sudoku/classic/find/choice.hpp"
#include "sudoku/classic/find/last_cells.hpp"

namespace gridwright::sudoku {

/// Lists the choices that have a cell in every one of some sets, each once and in a fixed order.
///
/// It takes a small set that is not yet hit and tries each of its cells. A cell that has been tried
/// is not free in the later branches, which is what keeps a choice from coming twice.
class HittingSets {
public:
    /// Returns whether to go on.
    using Poll = std::function<bool()>;

    /// No choice has more cells in a band than its cap. `poll` is called every few hundred steps.
    HittingSets(Caps caps, Poll poll);

    /// The sets that the next call must hit. Small ones should come first.
    [[nodiscard]] std::vector<BandCells>& sets() noexcept { return unhit_[0]; }

    /// Visits the hitting sets in the family. Returns false if it was told to stop.
    bool enumerate(const Choice& family, const VisitChoice& visit);

    /// Adds smaller families to `parts` that hold the same hitting sets between them.
    void split(const Choice& family, std::vector<Choice>& parts);

    /// One random path down the tree of `enumerate`. By Knuth's argument, the means of its figures
    /// over many paths are the tree's.
    struct Sample {
        double steps = 0;
        /// How many hitting sets this path stands for: 0 if it reached none.
        double hitting_sets = 0;
        BandCells chosen = 0;
    };
    Sample sample(Choice family, core::Rng& rng);

private:
    using Sets = std::span<const BandCells>;

    /// Narrows `family.free`, and returns the cells to try: none if the family has no hitting set.
    [[nodiscard]] BandCells cells_to_try(Choice& family, Sets unhit) const noexcept;
    [[nodiscard]] BandCells within_caps(const Choice& family) const noexcept;
    /// The size of the family, within the caps.
    [[nodiscard]] double count_choices(const Choice& family) const;
    Sets not_hit_by(BandCells cells, Sets sets, int level);

    bool descend(Choice family, Sets unhit, int level, const VisitChoice& visit);

    Caps caps_;
    Poll poll_;
    LastCells last_cells_;
    unsigned steps_ = 0;
    /// All the sets, those that a family's chosen cells miss, and those left after each further
    /// cell.
    std::array<std::vector<BandCells>, 2 + 54> unhit_;
};

}  // namespace gridwright::sudoku
