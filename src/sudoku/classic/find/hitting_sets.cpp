#include "sudoku/classic/find/hitting_sets.hpp"

#include <algorithm>
#include <utility>

#include "core/bits.hpp"
#include "simd/tuned.hpp"
#include "sudoku/cell_set.hpp"

namespace gridwright::sudoku {
namespace {

constexpr BandCells first_band = cells_of_band(0);

constexpr BandCells lowest(BandCells cells) noexcept {
    return cells & -cells;
}

/// The family in which `cell` is chosen next. It is no longer free in `family` either.
constexpr Choice take(Choice& family, BandCells cell) noexcept {
    family.free &= ~cell;
    return {family.chosen | cell, family.free, family.left - 1};
}

BandCells any_cell(BandCells cells, core::Rng& rng) noexcept {
    for (int skipped = rng.below(core::count_bits(cells)); skipped > 0; --skipped) {
        cells &= cells - 1;
    }
    return lowest(cells);
}

BandCells any_choice(Choice family, core::Rng& rng) noexcept {
    while (family.left > 0 && family.free != 0) {
        family = take(family, any_cell(family.free, rng));
    }
    return family.chosen;
}

constexpr double binomial(int n, int k) noexcept {
    double ways = 1;
    for (int taken = 0; taken < k; ++taken) {
        ways = ways * std::max(n - taken, 0) / (taken + 1);
    }
    return ways;
}

}  // namespace

HittingSets::HittingSets(Caps caps, Poll poll) : caps_(caps), poll_(std::move(poll)) {}

bool HittingSets::enumerate(const Choice& family, const VisitChoice& visit) {
    return descend(family, family.chosen == 0 ? sets() : not_hit_by(family.chosen, sets(), 1), 2,
                   visit);
}

void HittingSets::split(const Choice& family, std::vector<Choice>& parts) {
    if (family.left == 0) {
        parts.push_back(family);
        return;
    }
    Choice rest = family;
    BandCells cells = cells_to_try(rest, not_hit_by(family.chosen, sets(), 1));
    for (; cells != 0; cells &= cells - 1) {
        parts.push_back(take(rest, lowest(cells)));
    }
}

HittingSets::Sample HittingSets::sample(Choice family, core::Rng& rng) {
    Sample path;
    double width = 1;
    Sets unhit = not_hit_by(family.chosen, sets(), 1);
    for (int level = 2; family.left > 0; ++level) {
        path.steps += width;
        if (unhit.empty()) {
            // A path says little about a tree as lopsided as that of free choices, so count it.
            const double choices = count_choices(family);
            return {path.steps + width * choices, width * choices, any_choice(family, rng)};
        }
        const BandCells cells = cells_to_try(family, unhit);
        if (cells == 0) {
            return path;
        }
        width *= core::count_bits(cells);
        const BandCells cell = any_cell(cells, rng);
        family.free &= ~(cells & (cell - 1));
        family = take(family, cell);
        unhit = not_hit_by(family.chosen, unhit, level);
    }
    path.hitting_sets = unhit.empty() ? width : 0;
    path.chosen = family.chosen;
    return path;
}

double HittingSets::count_choices(const Choice& family) const {
    const auto ways = [&](int band, int cells) {
        const BandCells own = cells_of_band(band);
        const bool fits = core::count_bits(family.chosen & own) + cells <= caps_[band];
        return fits ? binomial(core::count_bits(family.free & own), cells) : 0;
    };
    double choices = 0;
    for (int in_first = 0; in_first <= family.left; ++in_first) {
        choices += ways(0, in_first) * ways(1, family.left - in_first);
    }
    return choices;
}

BandCells HittingSets::within_caps(const Choice& family) const noexcept {
    const bool first_is_full = core::count_bits(family.chosen & first_band) >= caps_[0];
    const bool second_is_full = core::count_bits(family.chosen & ~first_band) >= caps_[1];
    return family.free & (first_is_full ? ~first_band : ~BandCells{0}) &
           (second_is_full ? first_band : ~BandCells{0});
}

BandCells HittingSets::cells_to_try(Choice& family, Sets unhit) const noexcept {
    family.free = within_caps(family);
    // Sets that share no free cell need a clue each, and if they need all, no other cell is free.
    BandCells packed = 0;
    int needed = 0;
    for (const BandCells set : unhit) {
        if ((set & packed) == 0) {
            if ((set & family.free) == 0 || ++needed > family.left) {
                return 0;
            }
            packed |= set & family.free;
        }
    }
    if (needed == family.left) {
        family.free = packed;
    }
    int room = 0;
    for (const int band : {0, 1}) {
        const BandCells cells = cells_of_band(band);
        room += std::min(caps_[band] - core::count_bits(family.chosen & cells),
                         core::count_bits(family.free & cells));
    }
    if (room < family.left) {
        return 0;
    }
    // Near the leaves, a better choice no longer repays a long look.
    const std::size_t considered =
        std::min(unhit.size(), std::size_t{4} << std::min(family.left, 10));
    BandCells smallest = family.free;
    int smallest_size = core::count_bits(smallest);
    for (const BandCells set : unhit.first(considered)) {
        if (const int size = core::count_bits(set & family.free); size < smallest_size) {
            smallest = set & family.free;
            smallest_size = size;
        }
    }
    return smallest;
}

HittingSets::Sets HittingSets::not_hit_by(BandCells cells, Sets sets, int level) {
    std::vector<BandCells>& storage = unhit_[level];
    if (storage.size() < sets.size()) {
        storage.resize(sets.size());
    }
    BandCells* end = storage.data();
    for (const BandCells set : sets) {
        *end = set;  // kept or not without a branch, which could not be predicted
        end += (set & cells) == 0 ? 1 : 0;
    }
    return {storage.data(), end};
}

bool HittingSets::descend(Choice family, Sets unhit, int level, const VisitChoice& visit) {
    constexpr unsigned steps_per_poll = 256;
    if (++steps_ % steps_per_poll == 0 && !poll_()) {
        return false;
    }
    if (family.left == 0) {
        return !unhit.empty() || visit(family.chosen);
    }
    // With few sets left there are so many choices that they need polls of their own.
    if (family.left <= (unhit.size() < 8 ? 2 : LastCells::most)) {
        const Caps room = {caps_[0] - core::count_bits(family.chosen & first_band),
                           caps_[1] - core::count_bits(family.chosen & ~first_band)};
        family.free = within_caps(family);
        return std::ranges::all_of(last_cells_.list(family, unhit, room), std::cref(visit));
    }
    for (BandCells cells = simd::tuned([&] { return cells_to_try(family, unhit); }); cells != 0;
         cells &= cells - 1) {
        const Choice part = take(family, lowest(cells));
        if (!descend(part, not_hit_by(part.chosen, unhit, level), level + 1, visit)) {
            return false;
        }
    }
    return true;
}

}  // namespace gridwright::sudoku
