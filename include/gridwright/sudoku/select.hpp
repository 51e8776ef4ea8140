#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "gridwright/select.hpp"
#include "gridwright/sudoku/puzzle.hpp"
#include "gridwright/sudoku/technique.hpp"

namespace gridwright::sudoku {

/// A puzzle must meet all that are given.
struct Criteria {
    std::optional<Level> level = {};
    /// For classic 9x9 only. A puzzle is rated just until it is known to be inside or outside.
    std::optional<Band> rating = {};
    /// Needed for the hardest step, or, if a rating or a level is given as well, for any step.
    std::optional<Technique> technique = {};
    ListCriteria list = {};
};

/// Judges each puzzle of a stream on its own. A Picker then takes the results in order.
class Selector {
public:
    /// Throws Error if no puzzle can meet them.
    explicit Selector(const Criteria& criteria);

    /// Makes all that are the same as this one fail. Both calls throw Error if two givens clash.
    void exclude(const Puzzle& puzzle);
    /// Any thread may call it. It also throws if a rating is needed and the puzzle is off the
    /// scale.
    [[nodiscard]] Examined examine(const Puzzle& puzzle, const Limits& limits = {}) const;

private:
    Criteria criteria_;
    std::set<Identity> excluded_;
};

/// The indices of the puzzles that meet the criteria and are not the same as one of `excluded`.
/// Throws Error as Selector does.
[[nodiscard]] std::vector<std::size_t> select(std::span<const Puzzle> puzzles,
                                              const Criteria& criteria,
                                              std::span<const Puzzle> excluded = {},
                                              const SelectOptions& options = {});

}  // namespace gridwright::sudoku
