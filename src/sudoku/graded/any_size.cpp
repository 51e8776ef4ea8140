#include "sudoku/graded/any_size.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/bits.hpp"
#include "sudoku/logic/bit_set.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku::graded {
namespace {

using logic::Each;
using logic::lowest;

/// Digits or places, from bit 0.
using Bits = std::uint32_t;
using Sets = std::array<Bits, max_side>;

/// Calls `visit(chosen, united)` for each two or three of the `open` sets that have as many members
/// between them.
void for_each_closed(const Sets& sets, Bits open, Bits chosen, Bits united, const auto& visit) {
    const int size = core::count_bits(chosen) + 1;
    for (const int index : Each(open)) {
        const Bits own = Bits{1} << index;
        const int members = core::count_bits(united | sets[index]);
        if (members == size) {
            visit(chosen | own, united | sets[index]);
        } else if (members <= 3 && size < 3) {
            for_each_closed(sets, open & (own - 1), chosen | own, united | sets[index], visit);
        }
    }
}

/// The order of the steps does not matter here, so each pass takes all that it sees.
class PlainSolver {
public:
    PlainSolver(const Geometry& geometry, std::span<const Digits> cells)
        : geometry_(geometry), marks_(cells.size()) {
        std::ranges::transform(cells, marks_.begin(), &Digits::bits);
        for (int cell = 0; cell < geometry.cell_count(); ++cell) {
            if (cells[cell].size() == 1) {
                place(cell, cells[cell].bits());
            }
        }
    }

    bool solve(Level level) {
        while (empty_ > 0 && advance(level)) {
        }
        return empty_ == 0;
    }

private:
    bool advance(Level level) {
        return in_any_house(&PlainSolver::place_hidden_singles) ||
               (level >= Level::medium && (in_any_house(&PlainSolver::place_naked_singles) ||
                                           in_any_house(&PlainSolver::remove_locked))) ||
               (level >= Level::hard && in_any_house(&PlainSolver::remove_by_subsets));
    }

    [[nodiscard]] bool is_in(int house, int cell) const {
        return std::ranges::count(geometry_.stated_houses_at(cell), house) > 0;
    }

    bool in_any_house(void (PlainSolver::*pass)(int house)) {
        changed_ = false;
        for (int house = 0; house < geometry_.stated_house_count(); ++house) {
            (this->*pass)(house);
        }
        return changed_;
    }

    void remove(int cell, Bits digits) {
        changed_ = changed_ || (marks_[cell] & digits) != 0;
        marks_[cell] &= ~digits;
    }

    void place(int cell, Bits digit) {
        for (const int house : geometry_.stated_houses_at(cell)) {
            for (const int peer : houses_[house]) {
                marks_[peer] &= ~digit;
            }
        }
        marks_[cell] = 0;
        --empty_;
        changed_ = true;
    }

    void place_hidden_singles(int house) {
        Bits once = 0;
        Bits twice = 0;
        for (const int cell : houses_[house]) {
            twice |= once & marks_[cell];
            once |= marks_[cell];
        }
        for (const int cell : houses_[house]) {
            if (const Bits alone = marks_[cell] & ~twice; alone != 0) {
                place(cell, alone);
            }
        }
    }

    void place_naked_singles(int house) {
        for (const int cell : houses_[house]) {
            if (core::count_bits(marks_[cell]) == 1) {
                place(cell, marks_[cell]);
            }
        }
    }

    [[nodiscard]] Sets places_by_digit(int house) const {
        Sets places{};
        for (int place = 0; place < side_; ++place) {
            for (const int digit : Each(marks_[houses_[house][place]])) {
                places[digit] |= Bits{1} << place;
            }
        }
        return places;
    }

    void remove_locked(int house) {
        const Sets places = places_by_digit(house);
        for (int digit = 0; digit < side_; ++digit) {
            if (places[digit] == 0) {
                continue;
            }
            for (const int cover :
                 geometry_.stated_houses_at(houses_[house][lowest(places[digit])])) {
                bool confined = cover != house;
                for (const int place : Each(places[digit])) {
                    confined = confined && is_in(cover, houses_[house][place]);
                }
                if (confined) {
                    remove_outside(house, cover, Bits{1} << digit);
                }
            }
        }
    }

    void remove_outside(int house, int cover, Bits digit) {
        for (const int cell : houses_[cover]) {
            if (!is_in(house, cell)) {
                remove(cell, digit);
            }
        }
    }

    void remove_by_subsets(int house) {
        const std::vector<int>& cells = houses_[house];
        Sets digits{};
        Bits empty = 0;
        Bits missing = 0;
        for (int place = 0; place < side_; ++place) {
            digits[place] = marks_[cells[place]];
            empty |= digits[place] != 0 ? Bits{1} << place : 0;
            missing |= digits[place];
        }
        const auto confine = [&](Bits places, Bits theirs) {
            for (const int place : Each(empty)) {
                remove(cells[place], (places >> place & 1) != 0 ? ~theirs : theirs);
            }
        };
        for_each_closed(places_by_digit(house), missing, 0, 0,
                        [&](Bits theirs, Bits places) { confine(places, theirs); });
        for_each_closed(digits, empty, 0, 0, confine);
    }

    const Geometry& geometry_;
    const std::vector<House>& houses_ = geometry_.houses();
    int side_ = geometry_.side();
    int empty_ = geometry_.cell_count();
    bool changed_ = false;
    /// A filled cell has none.
    std::vector<Bits> marks_;
};

}  // namespace

bool is_solved_at(Level level, const Rules& rules, std::span<const Digits> cells) {
    return PlainSolver(Geometry::of(rules), cells).solve(level);
}

bool LevelThinning::relax(std::span<const std::uint16_t> cells, Level level) {
    std::vector<Digits> trial = puzzle_;
    for (const int cell : cells) {
        trial[cell] = rules_.digits();
    }
    if (!is_solved_at(level, rules_, trial)) {
        return false;
    }
    puzzle_ = std::move(trial);
    return true;
}

bool LevelThinning::needs(Level level) const {
    return level == Level::easy ||
           !is_solved_at(static_cast<Level>(static_cast<int>(level) - 1), rules_, puzzle_);
}

}  // namespace gridwright::sudoku::graded
