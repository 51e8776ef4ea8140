#pragma once

#include <climits>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "nonogram/logic/sheet.hpp"
#include "nonogram/network/narrower.hpp"

namespace gridwright::nonogram {

/// A value for the cell at a place of the sheet.
struct Assumption {
    std::size_t place;
    Value value;
};

/// How a wrong assumption is shown to be so: under it each of `inner` fails in turn, and line logic
/// then breaks a line.
struct Attack {
    Assumption assumption;
    std::vector<Assumption> inner = {};
};

/// Tries assumptions under line logic, on its own copy of a sheet that has a solution.
class Probes {
public:
    /// The deadline must outlive it.
    Probes(const Sheet& sheet, const core::Deadline& deadline);
    Probes(const Probes&) = delete;
    Probes& operator=(const Probes&) = delete;

    /// Applies line logic. This comes first. Each call that the deadline ends returns `stopped`.
    [[nodiscard]] Outcome settle();
    /// Rules out each value that leads to a contradiction, until none is left.
    [[nodiscard]] Outcome exhaust();
    /// How many values each pass of `exhaust` over the cells ruled out.
    [[nodiscard]] std::span<const int> passes() const noexcept { return passes_; }
    /// Up to `most` assumptions that lead to a contradiction, those that do so soonest first.
    [[nodiscard]] std::optional<std::vector<Attack>> failures(std::size_t most);
    /// For when there are none: up to `most` that fail with the help of a few inner ones, as far as
    /// a fixed amount of work and the deadline allow.
    [[nodiscard]] std::vector<Attack> nested_failures(const Nonogram& solution, std::size_t most);
    /// The cell whose value in the solution lets line logic decide the most.
    [[nodiscard]] std::optional<Assumption> best_opening(const Nonogram& solution);

    void copy_to(Sheet& sheet) const noexcept;
    [[nodiscard]] std::size_t open_count() const noexcept { return narrower_.open_count(); }

private:
    struct Trial {
        Outcome outcome;
        std::uint64_t lines;
        std::size_t open_count;
    };
    struct Guess {
        CellId cell;
        Value value;
    };

    /// Follows a restriction for at most so many sweeps, and takes it back.
    [[nodiscard]] Trial attempt(Restriction restriction, int sweeps = INT_MAX);
    /// Each value of each undecided cell.
    [[nodiscard]] std::vector<Guess> guesses() const;
    [[nodiscard]] Assumption assumption_of(Guess guess) const noexcept {
        return {network_.places[guess.cell], guess.value};
    }
    [[nodiscard]] std::vector<Guess> promising_wrong_guesses(const Nonogram& solution);
    [[nodiscard]] std::optional<Attack> attack_on(Guess outer, std::uint64_t last_line);
    [[nodiscard]] std::optional<Guess> best_quick_failure(std::uint64_t last_line);

    Network network_;
    Narrower narrower_;
    const core::Deadline* deadline_;
    std::vector<int> passes_;
};

}  // namespace gridwright::nonogram
