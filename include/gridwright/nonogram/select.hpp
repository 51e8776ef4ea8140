#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "gridwright/nonogram/logic.hpp"
#include "gridwright/select.hpp"

namespace gridwright::nonogram {

/// A puzzle must meet all that are given. Two are the same if their clues, with their colours, and
/// their givens are.
struct Criteria {
    std::optional<Level> level = {};
    /// Needed for the hardest step, or, if a level is given as well, for any step.
    std::optional<Technique> technique = {};
    ListCriteria list = {};
};

/// Judges each puzzle of a stream on its own. A Picker then takes the results in order.
class Selector {
public:
    explicit Selector(const Criteria& criteria) : criteria_(criteria) {}

    /// Makes all that are the same as this one fail.
    void exclude(const Nonogram& puzzle);
    /// Any thread may call it.
    [[nodiscard]] Examined examine(const Nonogram& puzzle, const Limits& limits = {}) const;

private:
    Criteria criteria_;
    std::set<Identity> excluded_;
};

/// The indices of the puzzles that meet the criteria and are not the same as one of `excluded`.
[[nodiscard]] std::vector<std::size_t> select(std::span<const Nonogram> puzzles,
                                              const Criteria& criteria,
                                              std::span<const Nonogram> excluded = {},
                                              const SelectOptions& options = {});

}  // namespace gridwright::nonogram
