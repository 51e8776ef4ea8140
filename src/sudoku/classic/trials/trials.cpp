#include "sudoku/classic/trials/trials.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

#include "simd/tuned.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {
namespace {

/// Moves to the next choice of rising numbers below `count`. Returns false after the last.
bool next_choice(std::vector<int>& choice, int count) {
    for (int place = static_cast<int>(choice.size()) - 1; place >= 0; --place, --count) {
        if (choice[place] + 1 < count) {
            std::iota(choice.begin() + place, choice.end(), choice[place] + 1);
            return true;
        }
    }
    return false;
}

}  // namespace

Trials::Trials(const Grid& puzzle, const Grid& solution) {
    std::array<unsigned, 27> given = {};
    const auto houses_of = [](int index) {
        const Cell cell = Cell::at(index);
        return std::array{cell.row(), 9 + cell.column(), 18 + cell.box()};
    };
    for (int cell = 0; cell < cell_count; ++cell) {
        for (const int house : houses_of(cell)) {
            given[house] |= 1U << puzzle.digits()[cell] >> 1;
        }
    }
    struct Group {
        std::array<std::uint16_t, 9> members;
        std::uint16_t size;
    };
    std::array<Group, std::size_t{4} * cell_count> groups = {};
    std::uint16_t mark = 0;
    for (int cell = 0; cell < cell_count; ++cell) {
        const auto [row, column, box] = houses_of(cell);
        const unsigned free = all_digits & ~(given[row] | given[column] | given[box]);
        for (const int digit : logic::Each(puzzle.digits()[cell] == 0 ? free : 0)) {
            for (const int group :
                 {243 + cell, 9 * row + digit, 9 * column + digit, 9 * box + digit}) {
                groups[group].members[groups[group].size++] = mark;
            }
            all_.insert(mark);
            right_.insert_bits(mark, solution.digits()[cell] == digit + 1 ? 1 : 0);
            cells_[mark++] = static_cast<std::uint8_t>(cell);
        }
    }
    facts_.resize(mark);
    for (std::vector<std::uint16_t>& same_size : groups_) {
        same_size.reserve(mark + 9);
    }
    for (const Group& group : groups) {
        std::vector<std::uint16_t>& same_size = groups_[group.size];
        same_size.insert(same_size.end(), group.members.begin(),
                         group.members.begin() + group.size);
    }
}

Trials::Marks Trials::assuming(const Marks& marks, int mark) const {
    Marks rest = marks;
    for (int other = std::max(mark - 8, 0); other < std::min<int>(mark + 9, all_.size()); ++other) {
        if (other != mark && cells_[other] == cells_[mark]) {
            rest.erase(other);
        }
    }
    return rest;
}

inline void Trials::start(const Marks& marks) {
    for (unsigned mark = 0; Facts & facts : facts_) {
        facts.on = Plane{};
        facts.off = Plane{} + (std::uint64_t{marks.contains(mark++)} - 1);
    }
}

inline void Trials::assume(int lane, int mark) noexcept {
    facts_[mark].on[lane / 64] |= std::uint64_t{1} << lane % 64;
}

template <std::size_t Size>
void Trials::visit_groups(Plane& dead, Plane& changed) noexcept {
    Facts* const facts = facts_.data();
    const std::uint16_t* const end = groups_[Size].data() + groups_[Size].size();
    for (const std::uint16_t* group = groups_[Size].data(); group != end; group += Size) {
        Plane one_left = {};
        Plane two_left = {};
        Plane one_on = {};
#pragma GCC unroll 9
        for (std::size_t i = 0; i < Size; ++i) {
            const auto& [on, off] = facts[group[i]];
            two_left |= one_left & ~off;
            one_left |= ~off;
            dead |= one_on & on;
            one_on |= on;
        }
        dead |= ~one_left;
        // There is news if a mark is on and others are left, or if none is and only one is left.
        changed |= ~(one_on ^ two_left);
#pragma GCC unroll 9
        for (std::size_t i = 0; i < Size; ++i) {
            auto& [on, off] = facts[group[i]];
            off |= one_on & ~on;
            on |= ~(two_left | off);
        }
    }
}

inline void Trials::propagate(int busy) {
    Plane dead;
    for (int word = 0; word < lanes / 64; ++word) {
        dead[word] =
            busy >= 64 * (word + 1) ? 0 : ~std::uint64_t{0} << std::max(busy - 64 * word, 0);
    }
    for (bool is_moving = true; is_moving;) {
        Plane changed = {};
        [&]<std::size_t... Size>(std::index_sequence<Size...>) {
            (visit_groups<Size + 1>(dead, changed), ...);
        }(std::make_index_sequence<9>());
        changed &= ~dead;
        is_moving = (changed[0] | changed[1] | changed[2] | changed[3]) != 0;
    }
    std::memcpy(dead_.data(), &dead, sizeof dead);
}

Trials::Marks Trials::survivors(const Marks& marks) {
    // While the solution is possible, none of its marks can fail.
    const Marks tried = right_.is_within(marks) ? wrong(marks) : marks;
    Marks left = marks;
    simd::tuned([&] {
        for (auto next = tried.begin(); next != Marks::end();) {
            std::array<int, lanes> assumed;
            int busy = 0;
            start(left);
            for (; busy < lanes && next != Marks::end(); ++next, ++busy) {
                assume(busy, assumed[busy] = *next);
            }
            propagate(busy);
            Marks failed;
            for (int lane = 0; lane < busy; ++lane) {
                failed.insert_bits(assumed[lane], dead_[lane / 64] >> lane % 64 & 1);
            }
            left -= failed;
        }
    });
    return left;
}

// The order of the removals does not matter, since a trial that fails also fails with fewer marks.
void Trials::exhaust(Marks& marks, int depth) {
    for (Marks before; marks != before && !marks.empty() && marks != right_;) {
        before = marks;
        if (depth == 1) {
            marks = survivors(marks);
            continue;
        }
        exhaust(marks, depth - 1);
        const Marks tried = right_.is_within(marks) ? wrong(marks) : marks;
        for (const int mark : tried) {
            if (Marks trial = assuming(marks, mark); marks.contains(mark)) {
                exhaust(trial, depth - 1);
                if (trial.empty()) {
                    marks.erase(mark);
                    exhaust(marks, depth - 1);
                }
            }
        }
    }
}

int Trials::smallest_backdoor() {
    std::vector<int> right;
    for (const int mark : right_) {
        right.push_back(mark);
    }
    const auto any_solves = [&](std::vector<int>& choice, bool& has_more) {
        start(all_);
        int busy = 0;
        for (; busy < lanes && has_more; ++busy) {
            std::ranges::for_each(choice, [&](int index) { assume(busy, right[index]); });
            has_more = next_choice(choice, static_cast<int>(right.size()));
        }
        propagate(busy);
        Plane solved;
        std::memcpy(&solved, dead_.data(), sizeof solved);
        solved = ~solved;
        for (const int mark : right) {
            solved &= facts_[mark].on;
        }
        return (solved[0] | solved[1] | solved[2] | solved[3]) != 0;
    };
    for (std::vector<int> choice;; choice.push_back(0)) {
        std::iota(choice.begin(), choice.end(), 0);
        for (bool has_more = true; has_more;) {
            if (simd::tuned([&] { return any_solves(choice, has_more); })) {
                return static_cast<int>(choice.size());
            }
        }
    }
}

}  // namespace gridwright::sudoku
