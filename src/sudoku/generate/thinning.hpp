#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/classic/marks/kernel.hpp"
#include "sudoku/generate/orbits.hpp"

namespace gridwright::sudoku {

/// A QuerySequence that takes the orbits of a unique puzzle in a given order, and blanks each one
/// if the solution stays unique and at least `floor` clues remain. One pass is enough: a clue that
/// is needed stays needed when others go.
///
/// While clues are plentiful it tries a whole run of orbits at once. That changes the work, and
/// never the result.
class Thinning {
public:
    /// Orbits whose first cell is blank are passed over.
    Thinning(const Grid& puzzle, std::span<const Orbit> order, int floor, const Kernel& kernel);

    std::uint64_t ask(Candidates& puzzle);
    void found(const Candidates& solution);
    void answered(std::uint64_t solutions);

    [[nodiscard]] const Grid& start() const noexcept { return start_; }
    [[nodiscard]] Grid puzzle() const noexcept;
    [[nodiscard]] int clue_count() const noexcept { return clue_count_; }

private:
    void plan_run();
    void blank_run(Candidates& puzzle) const;

    Candidates clues_;
    Grid start_;
    std::array<Orbit, cell_count> order_;
    int orbit_count_ = 0;
    int clue_count_ = 0;
    int floor_;
    /// The run of orbits under test. Those before it are settled.
    int first_ = 0;
    int last_ = 0;
    /// The earliest orbit that is known to be needed once all of the run before it is blank.
    int needed_ = -1;
    bool run_failed_ = false;
};

}  // namespace gridwright::sudoku
