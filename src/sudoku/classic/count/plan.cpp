#include "sudoku/classic/count/plan.hpp"

#include <algorithm>
#include <bitset>

#include "sudoku/classic/count/kernel.hpp"
#include "sudoku/geometry.hpp"

namespace gridwright::sudoku::counting {
namespace {

/// A chute, and the sizes that decide what it costs in each part.
struct Survey {
    Survey(const Grid& puzzle, int index, unsigned absent)
        : chute(puzzle, index), orbits(chute.orbits(absent)) {
        for (int box = 0; box < 3; ++box) {
            std::bitset<split_count> seen;
            for (const Layout& layout : chute.layouts()) {
                seen.set(split_of(layout[box]));
            }
            splits[box] = static_cast<double>(seen.count());
        }
    }

    [[nodiscard]] double layouts() const { return static_cast<double>(chute.layouts().size()); }

    Chute chute;
    std::vector<Orbit> orbits;
    /// How many different ones each box has.
    std::array<double, 3> splits{};
};

/// Which chutes play which parts.
struct Casting {
    /// 0, or 3 to transpose the grid.
    int first_band;
    /// The outer, middle and inner stack, from 0 to 2.
    std::array<int, 3> stacks;

    [[nodiscard]] int band(int index) const { return first_band + index; }
    [[nodiscard]] int stack(int part) const { return 3 - first_band + stacks[part]; }
};

unsigned absent_digits(const Grid& puzzle) {
    unsigned absent = all_digits;
    for (const int digit : puzzle.digits()) {
        absent &= ~(1U << digit >> 1);
    }
    return absent;
}

/// Counts the steps of the kernel, each of which works on all its lanes.
double nanoseconds_for(const Casting& casting, const std::vector<Survey>& surveys) {
    constexpr double nanoseconds_per_step = 4;
    constexpr double share_crossing = 36.0 / split_count;
    const Survey& outer = surveys[casting.stack(0)];
    const Survey& middle = surveys[casting.stack(1)];
    const auto orbits = static_cast<double>(outer.orbits.size());
    double steps = orbits * middle.layouts();
    for (int index = 0; index < 3; ++index) {
        const Survey& band = surveys[casting.band(index)];
        const double terms = band.layouts() * share_crossing;
        const double groups = std::min(terms, band.splits[casting.stacks[1]]);
        steps += std::min(orbits, outer.splits[index]) *
                 (terms + middle.splits[index] * (1 + groups * share_crossing));
    }
    const std::size_t units = units_for(surveys[casting.stack(2)].chute.layouts().size());
    return nanoseconds_per_step * steps * static_cast<double>(units);
}

Casting cheapest_casting(const std::vector<Survey>& surveys) {
    std::vector<Casting> castings;
    std::array stacks = {0, 1, 2};
    do {
        castings.push_back({0, stacks});
        castings.push_back({3, stacks});
    } while (std::ranges::next_permutation(stacks).found);
    return std::ranges::min(
        castings, {}, [&](const Casting& casting) { return nanoseconds_for(casting, surveys); });
}

}  // namespace

Plan make_plan(const Grid& puzzle) {
    Plan plan;
    std::vector<Survey> surveys;
    for (int index = 0; index < 6; ++index) {
        plan.symmetry *=
            surveys.emplace_back(puzzle, index, absent_digits(puzzle)).chute.symmetry();
    }
    const Casting casting = cheapest_casting(surveys);
    plan.nanoseconds = nanoseconds_for(casting, surveys);
    plan.outer = surveys[casting.stack(0)].orbits;
    plan.middle = surveys[casting.stack(1)].chute.layouts();
    plan.inner = surveys[casting.stack(2)].chute.layouts();
    const auto [outer, middle, inner] = casting.stacks;
    for (int index = 0; index < 3; ++index) {
        for (const Layout& layout : surveys[casting.band(index)].chute.layouts()) {
            plan.bands[index].push_back({layout[outer], layout[middle], layout[inner]});
        }
    }
    return plan;
}

}  // namespace gridwright::sudoku::counting
