#pragma once

#include <vector>

#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku {

/// A grid as a person has it on paper, for drawing the steps of a hint or an explanation. Unlike in
/// a Puzzle, a last candidate is not yet a digit.
class Worksheet {
public:
    struct Square {
        /// 0 if it is open.
        int digit = 0;
        bool given = false;
        /// All digits, if nothing is noted.
        Digits marks;
    };

    /// The givens win over the state. Throws Error if that does not fit the grid.
    explicit Worksheet(const Puzzle& puzzle, const State& state = {});

    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
    /// In row order.
    [[nodiscard]] const Square& operator[](int index) const noexcept { return squares_[index]; }
    /// That of its cell. Throws Error unless the cell and the digit are of this grid.
    [[nodiscard]] int index_of(Candidate candidate) const;
    [[nodiscard]] bool has_pencil_marks() const noexcept;
    /// Whether such a step is shown among candidates: it needs them, the puzzle has clues, or there
    /// were pencil marks from the start.
    [[nodiscard]] bool shows_candidates(Technique technique) const noexcept;

    /// Takes each digit out of the marks of the cells that must differ from it.
    void note_candidates();
    /// Once candidates are noted. Throws Error as `index_of` does.
    void apply(const Deduction& step);

private:
    void enter(const State& state);
    void clear_peers(int index);
    void rule_out(int index, int digit);

    Rules rules_;
    std::vector<Square> squares_;
    bool keeps_candidates_ = false;
};

}  // namespace gridwright::sudoku
