#pragma once

#include <optional>
#include <vector>

#include "core/deadline.hpp"
#include "nonogram/logic/chain.hpp"
#include "nonogram/logic/sheet.hpp"

namespace gridwright::nonogram {

/// Solves a puzzle as a person would, each time by the easiest technique that decides a cell.
class StepSolver {
public:
    /// The state's cells must agree with the puzzle's only solution. All three must outlive it.
    StepSolver(const Nonogram& state, const Nonogram& solution, const core::Deadline& deadline);

    [[nodiscard]] bool is_done() const noexcept { return sheet_.open_count() == 0; }
    /// Adds steps until one decides a cell. Returns false if the deadline passes first.
    [[nodiscard]] bool advance(std::vector<Deduction>& steps);

private:
    [[nodiscard]] std::optional<int> easiest_line();
    [[nodiscard]] bool step_in_a_line(std::vector<Deduction>& steps);
    [[nodiscard]] bool step_by_assuming(std::vector<Deduction>& steps);
    void follow(std::span<const Link> links, std::vector<Deduction>& steps);
    [[nodiscard]] Deduction take(int line, const Finding& finding);
    [[nodiscard]] Deduction take_contradiction(Assumption assumption, const Chain& chain);
    [[nodiscard]] Deduction take_search(Assumption opening);
    void conclude(Deduction& step, std::size_t place, Values kept);

    Sheet sheet_;
    const Nonogram* solution_;
    const core::Deadline* deadline_;
    /// By line, its easiest finding that decides a cell, unless the line is in `changed_`.
    std::vector<std::optional<Finding>> findings_;
    LineQueue changed_;
};

}  // namespace gridwright::nonogram
