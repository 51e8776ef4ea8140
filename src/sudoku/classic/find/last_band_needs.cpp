#include "sudoku/classic/find/last_band_needs.hpp"

#include <algorithm>
#include <bit>

#include "simd/tuned.hpp"

namespace gridwright::sudoku {
namespace {

template <std::size_t Size>
void intersect(std::array<std::uint64_t, Size>& bits,
               const std::array<std::uint64_t, Size>& other) noexcept {
    for (std::size_t word = 0; word < Size; ++word) {
        bits[word] &= other[word];
    }
}

}  // namespace

LastBandNeeds::LastBandNeeds(std::span<const SplitSet> sets) {
    constexpr std::size_t most_sets_of_part = 32;
    std::ranges::for_each(lacking_, [](Parts& parts) { parts.fill(~std::uint64_t{0}); });
    for (std::size_t part = 0; part < cells_.size() && !sets.empty(); ++part) {
        const std::uint64_t bit = std::uint64_t{1} << part % 64;
        std::vector<Layer>& layers = layers_[part / 64];
        cells_[part] = static_cast<std::uint32_t>(sets[0].in_last);
        std::size_t count = 0;
        for (; count < sets.size() && sets[count].in_last == cells_[part]; ++count) {
            if (count < most_sets_of_part) {
                layers.resize(std::max(layers.size(), count / 8 + 1));
                layers[count / 8].present[count / 4 % 2][count % 4] |= bit;
                for (BandCells cells = sets[count].in_pair; cells != 0; cells &= cells - 1) {
                    layers[count / 8].holding[std::countr_zero(cells)][count / 4 % 2][count % 4] |=
                        bit;
                }
            }
        }
        sets = sets.subspan(count);
        for (BandCells cells = cells_[part]; cells != 0; cells &= cells - 1) {
            lacking_[std::countr_zero(cells)][part / 64] &= ~bit;
        }
    }
    for (std::size_t part = 0; part < cells_.size(); ++part) {
        apart_[part].fill(~std::uint64_t{0});
        for (BandCells cells = cells_[part]; cells != 0; cells &= cells - 1) {
            intersect(apart_[part], lacking_[std::countr_zero(cells)]);
        }
    }
}

inline std::uint64_t LastBandNeeds::in_need(std::size_t word, BandCells pair_clues) const noexcept {
    Four missed = {};
    for (const Layer& layer : layers_[word]) {
        Four low = layer.present[0];
        Four high = layer.present[1];
        for (BandCells cells = pair_clues; cells != 0; cells &= cells - 1) {
            low &= ~layer.holding[std::countr_zero(cells)][0];
            high &= ~layer.holding[std::countr_zero(cells)][1];
        }
        missed |= low | high;
    }
    return missed[0] | missed[1] | missed[2] | missed[3];
}

[[gnu::noinline]] bool LastBandNeeds::can_hit(const Parts& parts, BandCells free,
                                              int clues) const noexcept {
    return simd::tuned([&] {
        // Parts that share no free cell need a clue each, and if they need all, no other cell is
        // free.
        Parts apart = parts;
        BandCells packed = 0;
        BandCells smallest = 0;
        int needed = 0;
        for (std::size_t word = 0; word < words; ++word) {
            while (apart[word] != 0) {
                const std::size_t part = 64 * word + std::countr_zero(apart[word]);
                const BandCells cells = cells_[part] & free;
                if (cells == 0 || ++needed > clues) {
                    return false;
                }
                smallest = packed == 0 || core::count_bits(cells) < core::count_bits(smallest)
                               ? cells
                               : smallest;
                packed |= cells;
                intersect(apart, apart_[part]);
            }
        }
        free = needed == clues ? packed : free;
        for (; smallest != 0; smallest &= smallest - 1) {
            Parts rest = parts;
            intersect(rest, lacking_[std::countr_zero(smallest)]);
            free &= ~(smallest & -smallest);
            if (can_hit(rest, free, clues - 1)) {
                return true;
            }
        }
        return needed == 0;
    });
}

bool LastBandNeeds::may_be_met(BandCells pair_clues, int last_clues) const noexcept {
    Parts parts;
    const bool are_few_apart = simd::tuned([&] {
        parts[0] = in_need(0, pair_clues);
        int needed = 0;
        for (std::uint64_t apart = parts[0]; apart != 0; ++needed) {
            apart &= apart_[std::countr_zero(apart)][0];
        }
        for (std::size_t word = 1; word < words && needed <= last_clues; ++word) {
            parts[word] = in_need(word, pair_clues);
        }
        return needed <= last_clues;
    });
    return are_few_apart && can_hit(parts, cells_of_band(0), last_clues);
}

}  // namespace gridwright::sudoku
