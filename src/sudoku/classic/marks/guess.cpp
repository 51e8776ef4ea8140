#include "sudoku/classic/marks/guess.hpp"

#include <algorithm>
#include <bit>

#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {
namespace {

/// The size of each set of digits, but more than any size for a closed cell.
constexpr auto open_sizes = [] {
    std::array<std::uint8_t, all_digits + 1> sizes{};
    for (unsigned digits = 0; digits <= all_digits; ++digits) {
        const int size = std::popcount(digits);
        sizes[digits] = static_cast<std::uint8_t>(size < 2 ? 10 : size);
    }
    return sizes;
}();

}  // namespace

constinit const std::array<Candidates, note::no_pair + 1> peer_masks = [] {
    std::array<Candidates, note::no_pair + 1> masks{};
    for (int cell = 0; cell < cell_count; ++cell) {
        for (const int peer : peers[cell]) {
            masks[cell].words[peer] = 0xFFFF;
        }
    }
    return masks;
}();

int cell_with_fewest_candidates(const std::uint16_t* cells) noexcept {
    int best = 0xFFFF;
    for (int cell = 0; cell < cell_count; ++cell) {
        best = std::min(best, open_sizes[cells[cell]] << 8 | cell);
    }
    return best & 0xFF;
}

}  // namespace gridwright::sudoku
