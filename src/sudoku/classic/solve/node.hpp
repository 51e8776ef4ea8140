#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "core/bytes16.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "sudoku/grid_access.hpp"

namespace gridwright::sudoku::solving {

/// The words in which a round says what it found.
namespace note {
/// The flags below, or 0 if the node has no solution.
inline constexpr int fate = 0;
/// The cell to guess in, as `9 * box + place in the box`.
inline constexpr int cell = 8;
/// Its candidates: at most two, and none unless there is a guess to make.
inline constexpr int digits = 16;

inline constexpr unsigned alive = 1;
inline constexpr unsigned solved = 2;
/// A guess is due, but no cell has two candidates.
inline constexpr unsigned no_pair = 4;
}  // namespace note

/// A node of the search is a grid and no more: a round works out the candidates afresh. Each band
/// takes 16 bytes, with a digit or 0 in each half of a byte.
///
///   byte        0, 1   | 2 | 3  ... 15
///   low half    a note | 0 | 1  ... 13     the band's cells, in row order
///   high half          |   | 14 ... 26
///
/// There is no constructor, since stacks of these are allocated for every call.
struct alignas(16) Node {
    static constexpr int words_in_band = 8;
    std::array<std::uint16_t, std::size_t{3} * words_in_band> words;

    static constexpr core::Bytes16 in_high_half = {0,  0,  0,  15, 15, 15, 15, 15,
                                                   15, 15, 15, 15, 15, 15, 15, 15};

    /// Where a cell's four bits start.
    static constexpr int bit_of(int cell) noexcept {
        const int in_band = cell % 27;
        return 128 * (cell / 27) + (in_band < 14 ? 8 * (in_band + 2) : 8 * (in_band - 11) + 4);
    }

    [[nodiscard]] bool is_solved() const noexcept {
        return (words[note::fate] & note::solved) != 0;
    }

    void assign(const Grid& grid) noexcept {
        for (std::ptrdiff_t band = 0; band < 3; ++band) {
            const std::uint8_t* const cells = grid.digits().data() + 27 * band;
            const core::Bytes16 low = core::shifted<-2>(core::load16(cells));
            const core::Bytes16 high = core::load16(cells + 11) & in_high_half;
            core::store16(&words[words_in_band * band], low | high << 4);
        }
    }

    void copy_to(Grid& grid) const noexcept {
        for (std::ptrdiff_t band = 0; band < 3; ++band) {
            std::uint8_t* const cells = GridAccess::digits(grid) + 27 * band;
            const core::Bytes16 bytes = core::load16(&words[words_in_band * band]);
            core::store16(cells, core::shifted<2>(bytes & 15));
            core::store16(cells + 11, core::shifted<13>(bytes & 15) | (bytes >> 4 & in_high_half));
        }
    }
};
static_assert(std::endian::native == std::endian::little);

}  // namespace gridwright::sudoku::solving
