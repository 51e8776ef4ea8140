#pragma once

#include <span>
#include <vector>

#include "sudoku/logic/layout.hpp"
#include "sudoku/logic/unit.hpp"

namespace gridwright::sudoku::logic {

/// What the rules have beyond houses, with the constraint that each part comes from.
class Clues {
public:
    /// A mark that is off if another is on, though they share no group.
    struct Rival {
        Id mark;
        Id clue;
    };

    /// The layout needs only its houses and peers.
    explicit Clues(const Layout& layout);

    /// Those of the clues, and then the sums that follow, from the fewest houses up.
    [[nodiscard]] const std::vector<Unit>& units() const noexcept { return units_; }
    /// All that any clue bears on.
    [[nodiscard]] const CellSet& cells() const noexcept { return cells_; }

    [[nodiscard]] std::span<const Rival> rivals(int mark) const noexcept { return rivals_[mark]; }
    [[nodiscard]] bool are_rivals(int mark, int other) const noexcept {
        return are_rivals_[rivals_.size() * mark + other];
    }
    /// The index of a constraint that makes them rivals.
    [[nodiscard]] int clue_between(int mark, int other) const noexcept;

private:
    void add_clue(const Layout& layout, int clue);
    void add_rivals(const Layout& layout, int clue, int first, int second, const auto& allows);

    std::vector<Unit> units_;
    CellSet cells_;
    std::vector<std::vector<Rival>> rivals_;
    std::vector<bool> are_rivals_;
};

}  // namespace gridwright::sudoku::logic
