#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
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

/// Tries single assumptions under line logic, on its own copy of a sheet that has a solution.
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
    /// Up to `most` assumptions that lead to a contradiction, those that do so soonest first.
    [[nodiscard]] std::optional<std::vector<Assumption>> failures(std::size_t most);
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
    [[nodiscard]] Trial attempt(CellId cell, Value value);

    Network network_;
    Narrower narrower_;
};

/// Applies the techniques of each level in turn, up to `hardest` or `hard`, to a sheet that has a
/// solution. Returns the level that fills it, or else the one after the last tried; nothing if the
/// deadline passes. It makes no words, and keeps no steps.
[[nodiscard]] std::optional<Level> grade(Sheet& sheet, Level hardest,
                                         const core::Deadline& deadline);

}  // namespace gridwright::nonogram
