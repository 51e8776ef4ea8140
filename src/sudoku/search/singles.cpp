#include "sudoku/search/singles.hpp"

namespace gridwright::sudoku::search {
namespace {

/// All ones if `holds`. The conditions below cannot be predicted, so they are masks.
constexpr std::uint32_t mask_if(bool holds) noexcept {
    return 0U - static_cast<std::uint32_t>(holds);
}

/// Adds the digits that it removes to `removed`. Returns false on a contradiction.
bool narrow(const House& house, std::uint32_t* cells, std::uint32_t& removed) noexcept {
    std::uint32_t once = 0;
    std::uint32_t twice = 0;
    std::uint32_t placed = 0;
    std::uint32_t in_open_cells = 0;
    std::uint32_t faults = 0;
    for (const int cell : house) {
        const std::uint32_t digits = cells[cell];
        const std::uint32_t single = digits & mask_if((digits & (digits - 1)) == 0);
        faults |= (placed & single) | mask_if(digits == 0);
        placed |= single;
        in_open_cells |= digits ^ single;
        twice |= once & digits;
        once |= digits;
    }
    if (faults != 0 || once != (1U << house.size()) - 1) {
        return false;
    }
    if ((in_open_cells & (placed | ~twice)) == 0) {
        return true;
    }
    for (const int cell : house) {
        const std::uint32_t digits = cells[cell];
        const std::uint32_t hidden = digits & ~twice;
        const std::uint32_t open = mask_if((digits & (digits - 1)) != 0);
        const std::uint32_t unwanted =
            (placed | (mask_if(hidden != 0) & ~(hidden & -hidden))) & open;
        removed |= digits & unwanted;
        cells[cell] = digits & ~unwanted;
    }
    return true;
}

}  // namespace

bool apply_singles(const Geometry& geometry, std::span<std::uint32_t> cells) noexcept {
    for (std::uint32_t removed = 1; removed != 0;) {
        removed = 0;
        for (const House& house : geometry.houses()) {
            if (!narrow(house, cells.data(), removed)) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace gridwright::sudoku::search
