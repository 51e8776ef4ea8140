#include "sudoku_values.hpp"

#include <algorithm>
#include <memory>

#include "sudoku/formats/file.hpp"
#include "sudoku/grid_access.hpp"

namespace gridwright::python {

sudoku::Grid plain_grid(const sudoku::Puzzle& puzzle) {
    if (const std::optional<sudoku::Grid> grid = puzzle.to_grid()) {
        return *grid;
    }
    throw Error(not_a_grid(puzzle));
}

std::vector<sudoku::Grid> grids_of(const GridArray& array, std::size_t first, std::size_t count) {
    std::vector<sudoku::Grid> grids(count);
    const std::uint8_t* row = array.data() + first * sudoku::cell_count;
    for (sudoku::Grid& grid : grids) {
        // The package has checked the digits, but another thread may since have written to them.
        std::transform(row, row + sudoku::cell_count, sudoku::GridAccess::digits(grid),
                       [](std::uint8_t digit) { return std::min<std::uint8_t>(digit, 9); });
        row += sudoku::cell_count;
    }
    return grids;
}

void append_digits(std::vector<std::uint8_t>& digits, const sudoku::Puzzle& puzzle) {
    for (const sudoku::Digits cell : puzzle.cells()) {
        digits.push_back(static_cast<std::uint8_t>(cell.size() == 1 ? *cell.begin() : 0));
    }
}

void append_digits(std::vector<std::uint8_t>& digits, const sudoku::Grid& grid) {
    digits.insert(digits.end(), grid.digits().begin(), grid.digits().end());
}

std::vector<std::uint8_t> digits_of(const std::vector<sudoku::Grid>& grids) {
    std::vector<std::uint8_t> digits;
    digits.reserve(grids.size() * sudoku::cell_count);
    for (const sudoku::Grid& grid : grids) {
        append_digits(digits, grid);
    }
    return digits;
}

ByteArray array_of(std::vector<std::uint8_t> bytes) {
    using Bytes = std::vector<std::uint8_t>;
    auto kept = std::make_unique<Bytes>(std::move(bytes));
    const nb::capsule owner(kept.get(),
                            [](void* held) noexcept { delete static_cast<Bytes*>(held); });
    Bytes* owned = kept.release();
    return {owned->data(), {owned->size()}, owner};
}

}  // namespace gridwright::python
