#include "sudoku/cell_set.hpp"

#include <bit>
#include <cstring>

#include "sudoku/grid_access.hpp"

namespace gridwright::sudoku {
namespace {

// Cells are handled eight at a time, as the bytes of a word, and the last one alone.
static_assert(std::endian::native == std::endian::little);
constexpr int last_cell = cell_count - 1;
constexpr std::uint64_t low_bits = 0x0101010101010101;

std::uint64_t eight_cells(const Grid& grid, int first) noexcept {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, &grid.digits()[first], sizeof bytes);
    return bytes;
}

/// Turns each byte, which must be at most 0x80, into 1 unless it is 0.
constexpr std::uint64_t nonzero_bytes(std::uint64_t bytes) noexcept {
    return (bytes + 0x7F * low_bits) >> 7 & low_bits;
}

}  // namespace

std::vector<CellSet> each_cell(CellSet cells) {
    std::vector<CellSet> singles;
    for (; cells != 0; cells &= cells - 1) {
        singles.push_back(cells & -cells);
    }
    return singles;
}

CellSet givens_of(const Grid& puzzle) noexcept {
    return differences(puzzle, Grid());
}

Grid keep_cells(const Grid& grid, CellSet cells) noexcept {
    Grid puzzle;
    std::uint8_t* digits = GridAccess::digits(puzzle);
    for (int first = 0; first < last_cell; first += 8, cells >>= 8) {
        // Byte i of a copy of the eight bits keeps bit i.
        const std::uint64_t spread =
            static_cast<std::uint8_t>(cells) * low_bits & 0x8040201008040201;
        const std::uint64_t kept = eight_cells(grid, first) & nonzero_bytes(spread) * 0xFF;
        std::memcpy(digits + first, &kept, sizeof kept);
    }
    digits[last_cell] = (cells & 1) != 0 ? grid.digits()[last_cell] : 0;
    return puzzle;
}

CellSet differences(const Grid& a, const Grid& b) noexcept {
    CellSet cells = a.digits()[last_cell] != b.digits()[last_cell] ? 1 : 0;
    for (int first = last_cell - 8; first >= 0; first -= 8) {
        // The product moves the low bit of byte i to bit 56 + i.
        const std::uint64_t flags = nonzero_bytes(eight_cells(a, first) ^ eight_cells(b, first));
        cells = cells << 8 | flags * 0x0102040810204080 >> 56;
    }
    return cells;
}

}  // namespace gridwright::sudoku
