// Sudoku X.

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

House diagonal_cells(const Clue& clue, bool rises) {
    House cells;
    for (int row = 0; row < clue.side; ++row) {
        cells.push_back(clue.cell_at(row, rises ? clue.side - 1 - row : row));
    }
    return cells;
}

}  // namespace

Variant diagonal() {
    return {
        .name = "diagonal",
        .rule = "Each of the two long diagonals holds each digit once.",
        .holds =
            [](const Clue& clue, std::span<const int> digits) {
                return all_differ(diagonal_cells(clue, false), digits) &&
                       all_differ(diagonal_cells(clue, true), digits);
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                primitives.add_house(diagonal_cells(clue, false), "the falling diagonal");
                primitives.add_house(diagonal_cells(clue, true), "the rising diagonal");
            },
        .draw =
            [](const Clue& clue, draw::Scene& scene, const draw::Lattice& lattice) {
                const draw::Pen pen = {lattice.cell / 24, 0xA8A8A8};
                scene.line(lattice.at(0, 0), lattice.at(clue.side, clue.side), pen);
                scene.line(lattice.at(0, clue.side), lattice.at(clue.side, 0), pen);
            },
    };
}

}  // namespace gridwright::sudoku::variant
