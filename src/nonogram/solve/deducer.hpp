#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/deadline.hpp"
#include "gridwright/error.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/nonogram/solve.hpp"
#include "nonogram/network/narrower.hpp"
#include "nonogram/solve/board.hpp"
#include "nonogram/solve/prober.hpp"
#include "nonogram/solve/statistics.hpp"

namespace gridwright::nonogram {

/// What deduction leaves of a puzzle.
struct Remainder {
    /// The puzzle, with the cells that are certain on its board.
    Nonogram known;
    std::vector<Network> regions;
};

/// The cells that follow from a puzzle's clues and givens without a search. Black and white has a
/// board of its own, which is faster. The puzzle and the deadline must outlive it.
class Deducer {
public:
    Deducer(const Nonogram& puzzle, const core::Deadline& deadline);
    Deducer(const Deducer&) = delete;
    Deducer& operator=(const Deducer&) = delete;

    /// Comes before the other steps.
    [[nodiscard]] Outcome apply_line_logic(const Observer& observer = {},
                                           const Progress& progress = {});
    /// Probes only as long as that keeps deciding cells. Neither does anything for colours.
    [[nodiscard]] Outcome probe_briefly();
    [[nodiscard]] Outcome probe_fully();

    [[nodiscard]] std::size_t open_count() const noexcept;
    [[nodiscard]] Nonogram picture() const;
    /// Only after `consistent`. Gives nothing if the deadline passes first.
    [[nodiscard]] std::optional<Remainder> remainder() const;
    /// Tells how many cells are certain.
    void report(const Progress& progress) const;
    void add_work_to(Statistics& statistics) const noexcept;

private:
    [[nodiscard]] Outcome probe(std::uint64_t patience);

    const Nonogram* puzzle_;
    const core::Deadline* deadline_;
    // For black and white.
    std::optional<Board> board_;
    std::optional<Prober> prober_;
    // For colours.
    std::optional<Network> network_;
    std::optional<Narrower> narrower_;
};

struct Deduced {
    Outcome outcome;
    /// Present for `consistent`.
    std::optional<Remainder> rest = {};
};

/// All the steps of a Deducer.
[[nodiscard]] Deduced deduce_fully(const Nonogram& puzzle, const core::Deadline& deadline);

/// The last line of defence: `is_solved` shares no code with the solver.
inline void check_solution(const Nonogram& solution) {
    if (!solution.is_solved()) {
        throw Error("internal error: the solver's picture does not match the clues");
    }
}

}  // namespace gridwright::nonogram
