#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "nonogram/belief/sketch.hpp"
#include "nonogram/line/colour_line.hpp"
#include "nonogram/line/outcome.hpp"
#include "nonogram/network/network.hpp"
#include "sat/formula.hpp"
#include "sat/solver.hpp"

namespace gridwright::nonogram {

/// A region as clauses. Beside the cells there is a variable for "this run starts here or before"
/// at each place where the run can start, which keeps nearly every clause to two or three literals.
class Encoding {
public:
    /// An upper bound on the number of variables.
    [[nodiscard]] static std::uint64_t size_for(const Network& region) noexcept;

    /// The network must be one of `regions_of`, and outlive the encoding.
    explicit Encoding(const Network& region);
    /// Names the variables and writes the clauses. Gives nothing if the deadline passes first.
    [[nodiscard]] std::optional<sat::Formula> write(const core::Deadline& deadline);

    [[nodiscard]] const Network& network() const noexcept { return *network_; }
    [[nodiscard]] sat::Literal holds(CellId cell, Value value) const noexcept {
        return cells_[cell * network_->value_count + value];
    }
    /// `run` is its index in the network.
    [[nodiscard]] sat::Literal started_by(std::size_t run, int position) const noexcept {
        const Run& window = network_->runs[run];
        if (position < window.first || position >= window.last) {
            return position < window.first ? sat::never : sat::always;
        }
        return starts_[first_starts_[run] + position - window.first];
    }
    /// The variables of cells come first.
    [[nodiscard]] std::uint32_t cell_variable_count() const noexcept {
        return static_cast<std::uint32_t>(meanings_.size());
    }
    /// The cell and the value that a literal is about, if any.
    [[nodiscard]] std::optional<Restriction> meaning_of(sat::Literal literal) const noexcept;

private:
    void write_cell(sat::Formula& formula, CellId cell);
    void write_starts(sat::Formula& formula, const Strip& strip, const ColourLineSolver& places);
    void write_run(sat::Formula& formula, const Strip& strip, std::size_t index) const;
    void write_gap(sat::Formula& formula, const Strip& strip, std::size_t index) const;

    const Network* network_;
    std::vector<sat::Literal> cells_;    // by cell, then by value
    std::vector<Restriction> meanings_;  // by variable, for those of cells
    std::vector<sat::Literal> starts_;   // by run, then by position in its window
    std::vector<std::uint32_t> first_starts_;
};

/// Clause learning on a region, in the region's own terms.
class ClauseSearch {
public:
    /// `formula` is what the encoding wrote. The encoding must outlive the search.
    ClauseSearch(const Encoding& encoding, const sat::Formula& formula);

    /// Rules a solution out for good.
    void exclude(const Filling& solution);
    /// Makes every guess follow the sketch.
    void aim_at(const Sketch& sketch);
    /// Gives nothing if `work` is spent first.
    [[nodiscard]] std::optional<Outcome> run(std::span<const Restriction> assumed,
                                             std::uint64_t work, const core::Deadline& deadline);
    /// After `consistent`.
    [[nodiscard]] Filling solution() const;

    /// After a run with no outcome, hands one branch of its search to a copy and keeps the other.
    [[nodiscard]] std::optional<ClauseSearch> split();
    /// Takes all branches back.
    void widen() noexcept { branch_.clear(); }

    /// Takes from each cell's values those that no solution gives it, as far as is known.
    void apply_certain(std::span<Values> values) const noexcept;
    /// Takes those that a share of the last run's longest sound assignment rules out.
    void apply_best(std::span<Values> values, double share) const noexcept;
    [[nodiscard]] std::uint64_t conflicts() const noexcept { return solver_.conflicts(); }

private:
    void apply(std::span<const sat::Literal> literals, std::span<Values> values) const noexcept;

    const Network* region_;
    const Encoding* encoding_;
    sat::Solver solver_;
    std::vector<sat::Literal> branch_;
    std::vector<sat::Literal> literals_;
};

}  // namespace gridwright::nonogram
