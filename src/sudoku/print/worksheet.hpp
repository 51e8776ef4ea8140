#pragma once

#include <vector>

#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku {

/// A grid as a person has it on paper. Unlike in a Puzzle, a last candidate is not yet a digit.
class Worksheet {
public:
    struct Square {
        /// 0 if it is open.
        int digit = 0;
        bool given = false;
        /// All digits, if nothing is noted.
        Digits marks;
    };

    explicit Worksheet(const Puzzle& puzzle);

    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
    /// In row order.
    [[nodiscard]] const Square& operator[](int index) const noexcept { return squares_[index]; }
    [[nodiscard]] bool has_pencil_marks() const noexcept;

    /// Writes the digits and pencil marks of `state`, which has this side, beside the givens.
    void enter(const Puzzle& state);
    /// Takes each digit out of the marks of the cells that must differ from it.
    void note_candidates();
    /// For 9x9, once candidates are noted.
    void apply(const Deduction& step);

private:
    void clear_peers(int index);
    void rule_out(int index, int digit);

    Rules rules_;
    std::vector<Square> squares_;
};

}  // namespace gridwright::sudoku
