#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "nonogram/logic/chain.hpp"
#include "nonogram/logic/sheet.hpp"

namespace gridwright::nonogram {

enum class StepOrder : std::uint8_t {
    /// Always the easiest step that decides a cell. Each new cell then costs a look at a whole
    /// line.
    easiest_first,
    /// A line that crosses a step is looked at again only once the other lines have no more steps
    /// of that level. Colours are ruled out whether or not a later step needs that.
    sweeps,
};

/// Solves a puzzle as a person would, and puts each step into words.
class StepSolver {
public:
    /// The state's cells must agree with the puzzle's only solution. Both of those and the deadline
    /// must outlive it.
    StepSolver(const Nonogram& state, const Nonogram& solution, StepOrder order,
               const core::Deadline& deadline);

    [[nodiscard]] std::size_t open_count() const noexcept { return sheet_.open_count(); }
    /// One step, after any that it needs which only rule colours out. None if the deadline passes.
    [[nodiscard]] std::vector<Deduction> next();

private:
    using Steps = std::vector<Deduction>;

    void look_at(int line, Technique hardest);
    [[nodiscard]] bool look_at_changed_lines();
    [[nodiscard]] std::optional<int> easiest_line() const;

    [[nodiscard]] Steps step_in_a_line();
    [[nodiscard]] Steps step_of_a_sweep();
    [[nodiscard]] Steps step_by_assuming();
    [[nodiscard]] Steps step_by_searching(Probes& probes);

    [[nodiscard]] Steps follow(std::span<const Link> links);
    [[nodiscard]] Steps follow_to_refutation(const Chain& chain, Technique technique);
    [[nodiscard]] Deduction take(int line, const Finding& finding);
    [[nodiscard]] Deduction take_refutation(const Refutation& refutation, Technique technique);
    [[nodiscard]] Deduction take_opening(Assumption opening);
    void conclude(Deduction& step, std::size_t place, Values kept);

    Sheet sheet_;
    const Nonogram* solution_;
    StepOrder order_;
    const core::Deadline* deadline_;
    /// By line, its easiest finding when it was last looked at, if it has not changed since.
    std::vector<std::optional<Finding>> findings_;
    LineQueue changed_;
    Technique hardest_of_sweep_ = {};
};

}  // namespace gridwright::nonogram
