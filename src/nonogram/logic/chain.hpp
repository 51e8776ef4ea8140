#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "nonogram/logic/probes.hpp"
#include "nonogram/logic/sheet.hpp"

namespace gridwright::nonogram {

struct Refutation;

/// A step that a goal depends on: a line, and the cuts that are wanted of it.
struct Link {
    int line;
    std::vector<Cut> cuts;
    /// If set, the one cut follows from this, and not from the line's clue.
    std::shared_ptr<const Refutation> refutation = {};
};

/// An assumption, the steps that are true if it is, and the line that then has no arrangement.
struct Refutation {
    Assumption assumption;
    std::vector<Link> links;
    int broken_line;

    /// The number of links. An inner refutation counts its own, its assumption and its end.
    [[nodiscard]] std::size_t length() const noexcept;
};

/// Steps that lead to a goal, without those that it does not need.
struct Chain {
    /// True in any case. Only the last can decide a cell.
    std::vector<Link> certain = {};
    std::optional<Refutation> refutation = {};
};

/// Rules colours out, by techniques up to `hardest`, until that decides a cell. Nothing if it does
/// not, or if the deadline passes.
[[nodiscard]] std::optional<Chain> chain_to_placement(const Sheet& sheet, Technique hardest,
                                                      const core::Deadline& deadline);

/// The shortest chain with a refutation that one of the attacks gives, as each must. Line logic
/// alone must decide no cell. Nothing if there are no attacks, or if the deadline passes.
[[nodiscard]] std::optional<Chain> chain_to_contradiction(const Sheet& sheet,
                                                          std::span<const Attack> attacks,
                                                          const core::Deadline& deadline);

/// The easiest finding of a line that makes all these cuts, up to `hardest`.
[[nodiscard]] std::optional<Finding> finding_for(const LineState& line, std::span<const Cut> cuts,
                                                 Technique hardest);
/// Drops the finding's cuts of cells that these do not name.
void keep_only(Finding& finding, std::span<const Cut> cuts);

}  // namespace gridwright::nonogram
