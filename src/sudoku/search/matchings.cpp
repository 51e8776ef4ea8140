#include "sudoku/search/matchings.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "sudoku/matching.hpp"

namespace gridwright::sudoku::search {
namespace {

using Links = std::array<std::uint32_t, max_side>;

/// For each cell, which house of a tiling holds it.
using Tiling = std::vector<std::uint8_t>;

/// Each run of houses that together hold every cell once, as the rows do.
std::vector<Tiling> tilings_of(const Geometry& geometry) {
    constexpr std::uint8_t uncovered = max_side;
    std::vector<Tiling> tilings;
    for (int first = 0; first + geometry.side() <= std::ssize(geometry.houses()); ++first) {
        Tiling tiling(geometry.cell_count(), uncovered);
        for (int tile = 0; tile < geometry.side(); ++tile) {
            for (const int cell : geometry.houses()[first + tile]) {
                tiling[cell] = static_cast<std::uint8_t>(tile);
            }
        }
        if (std::ranges::find(tiling, uncovered) == tiling.end()) {
            tilings.push_back(std::move(tiling));
            first += geometry.side() - 1;
        }
    }
    return tilings;
}

bool match_house(const House& house, std::span<std::uint32_t> cells) noexcept {
    Links links;
    std::ranges::transform(house, links.begin(), [&](int cell) { return cells[cell]; });
    if (!keep_matchable({links.data(), house.size()})) {
        return false;
    }
    for (int position = 0; const int cell : house) {
        cells[cell] = links[position++];
    }
    return true;
}

bool match_tilings(const Tiling& items, const Tiling& partners, std::size_t side,
                   std::span<std::uint32_t> cells) noexcept {
    std::array<Links, max_side> links_of_digit = {};
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        for (std::uint32_t rest = cells[cell]; rest != 0; rest &= rest - 1) {
            links_of_digit[std::countr_zero(rest)][items[cell]] |= 1U << partners[cell];
        }
    }
    for (Links& links : std::span(links_of_digit).first(side)) {
        if (!keep_matchable({links.data(), side})) {
            return false;
        }
    }
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        for (std::uint32_t rest = cells[cell]; rest != 0; rest &= rest - 1) {
            if ((links_of_digit[std::countr_zero(rest)][items[cell]] >> partners[cell] & 1) == 0) {
                cells[cell] &= ~(rest & -rest);
            }
        }
    }
    return true;
}

}  // namespace

bool keep_matchable(std::span<std::uint32_t> links) noexcept {
    Matching matching(links);
    const int size = static_cast<int>(links.size());
    for (int item = 0; item < size; ++item) {
        if (!matching.add(item)) {
            return false;
        }
    }
    // Régin's rule: an item can swap to another partner if a chain of such swaps leads back to the
    // one that it leaves. `reach[j]` holds the partners that chains from j lead to.
    Links reach;
    for (int partner = 0; partner < size; ++partner) {
        reach[partner] = links[matching.holder(partner)];
    }
    for (int via = 0; via < size; ++via) {
        const std::uint32_t onward = reach[via];
        for (int from = 0; from < size; ++from) {
            reach[from] |= onward & (0U - (reach[from] >> via & 1));
        }
    }
    // Every partner reaches itself, so two reach each other just if they reach the same ones.
    for (int partner = 0; partner < size; ++partner) {
        std::uint32_t& own = links[matching.holder(partner)];
        for (std::uint32_t rest = own; rest != 0; rest &= rest - 1) {
            if (reach[std::countr_zero(rest)] != reach[partner]) {
                own &= ~(rest & -rest);
            }
        }
    }
    return true;
}

bool apply_matchings(const Geometry& geometry, std::span<std::uint32_t> cells) {
    const std::vector<Tiling> tilings = tilings_of(geometry);
    for (std::vector<std::uint32_t> before; !std::ranges::equal(before, cells);) {
        before.assign(cells.begin(), cells.end());
        if (!std::ranges::all_of(geometry.houses(),
                                 [&](const House& house) { return match_house(house, cells); })) {
            return false;
        }
        for (std::size_t first = 0; first < tilings.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                if (!match_tilings(tilings[first], tilings[second], geometry.side(), cells)) {
                    return false;
                }
            }
        }
    }
    return true;
}

}  // namespace gridwright::sudoku::search
