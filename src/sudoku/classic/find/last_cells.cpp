#include "sudoku/classic/find/last_cells.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/bits.hpp"
#include "simd/tuned.hpp"
#include "sudoku/cell_set.hpp"

namespace gridwright::sudoku {
namespace {

constexpr std::size_t indexed_sets = 64;
constexpr BandCells both_bands = cells_of_band(0) | cells_of_band(1);

constexpr std::uint64_t room_unit(int band) noexcept {
    return std::uint64_t{1} << (2 * band_cells + 5 * band);
}

/// Bit j of word i trades places with bit i of word j.
void transpose(std::array<std::uint64_t, 64>& words) noexcept {
    std::uint64_t lowest_bits = 0xFFFFFFFF;
#pragma GCC unroll 6
    for (int step = 32; step > 0; step /= 2, lowest_bits ^= lowest_bits << step) {
        for (int first = 0; first < 64; first += 2 * step) {
            for (int i = first; i < first + step; ++i) {
                const std::uint64_t changes = (words[i] >> step ^ words[i + step]) & lowest_bits;
                words[i + step] ^= changes;
                words[i] ^= changes << step;
            }
        }
    }
}

}  // namespace

std::span<const BandCells> LastCells::list(const Choice& family, std::span<const BandCells> unhit,
                                           Caps room) {
    found_.clear();
    simd::tuned([&] {
        const SetBits all = index(unhit, family.free);
        const BandCells first = sets_[0] & family.free;
        nodes_.resize(std::max<std::size_t>(nodes_.size(), 2));
        nodes_[0] = {family.chosen, family.free, all,
                     first | room_unit(0) * room[0] | room_unit(1) * room[1]};
        std::size_t count = first != 0 ? 1 : 0;
        for (int left = family.left; left > 1; --left) {
            count = left == 2 ? descend<true>(count) : descend<false>(count);
        }
        for (const Node& node : std::span(nodes_).first(count)) {
            add_last_cells(node);
        }
    });
    return found_;
}

inline LastCells::SetBits LastCells::index(std::span<const BandCells> unhit, BandCells free) {
    constexpr int largest = 14;
    sizes_.resize(unhit.size());
    std::ranges::transform(unhit, sizes_.begin(), [free](BandCells set) {
        return static_cast<std::uint8_t>(core::count_bits(set & free));
    });
    std::array<std::uint32_t, largest + 2> starts = {};
    for (std::uint8_t& size : sizes_) {
        size = std::min<std::uint8_t>(size, largest);
        ++starts[size + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    // Place 64, which `countr_zero` gives once no set is left unhit, holds a set of all the cells.
    sets_.assign(std::max(unhit.size(), indexed_sets) + 1, ~BandCells{0});
    for (std::size_t set = 0; set < unhit.size(); ++set) {
        const std::size_t place = starts[sizes_[set]]++;
        sets_[place + static_cast<std::size_t>(place >= indexed_sets)] = unhit[set] & free;
    }
    std::copy_n(sets_.begin(), indexed_sets, holding_.begin());
    transpose(holding_);
    return unhit.size() < indexed_sets ? (SetBits{1} << unhit.size()) - 1 : ~SetBits{0};
}

template <bool IsLast>
std::size_t LastCells::descend(std::size_t count) {
    std::size_t total = 0;
    for (const Node& node : std::span(nodes_).first(count)) {
        total += core::count_bits(node.plan & both_bands);
    }
    children_.resize(std::max(children_.size(), total + 1));
    const BandCells* const sets = sets_.data();
    const Node* parent = nodes_.data();
    Node* child = children_.data();
    for (BandCells tried = 0; total > 0; --total) {
        const BandCells untried = parent->plan & both_bands & ~tried;
        const BandCells bit = untried & -untried;
        const int band = static_cast<int>(bit > cells_of_band(0));
        const std::uint64_t rooms = (parent->plan & ~both_bands) - room_unit(band);
        const BandCells full = (rooms & 31 * room_unit(band)) == 0 ? cells_of_band(band) : 0;
        const BandCells free = parent->free & ~(tried | bit | full);
        const SetBits unhit = parent->unhit & ~holding_[std::countr_zero(untried)];
        // The last cell must be in every set that is not hit, and a few usually leave none. Before
        // that, the set with the fewest free cells is likely one of the first.
        BandCells next = free;
        SetBits rest = unhit;
#pragma GCC unroll 8
        for (int step = 0; step < (IsLast ? 8 : 4); ++step, rest &= rest - 1) {
            const BandCells set = sets[std::countr_zero(rest)] & free;
            next = IsLast                                           ? next & set
                   : core::count_bits(set) < core::count_bits(next) ? set
                                                                    : next;
        }
        *child = {parent->chosen | bit, free, IsLast ? rest : unhit, next | rooms};
        child += static_cast<int>(next != 0);
        const bool is_done = untried == bit;
        tried = (tried | bit) & (static_cast<BandCells>(is_done) - 1);
        parent += static_cast<int>(is_done);
    }
    const auto kept = static_cast<std::size_t>(child - children_.data());
    nodes_.swap(children_);
    return kept;
}

inline void LastCells::add_last_cells(const Node& node) {
    BandCells cells = node.plan & both_bands;
    for (SetBits rest = node.unhit; rest != 0 && cells != 0;) {
#pragma GCC unroll 8
        for (int step = 0; step < 8; ++step, rest &= rest - 1) {
            cells &= sets_[std::countr_zero(rest)];
        }
    }
    if (cells != 0) {
        for (const BandCells set : std::span(sets_).subspan(indexed_sets + 1)) {
            cells &= set | -static_cast<BandCells>((set & node.chosen) != 0);
        }
        for (; cells != 0; cells &= cells - 1) {
            found_.push_back(node.chosen | (cells & -cells));
        }
    }
}

}  // namespace gridwright::sudoku
