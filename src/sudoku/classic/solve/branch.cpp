#include "sudoku/classic/solve/branch.hpp"

#include "sudoku/classic/marks/guess.hpp"
#include "sudoku/classic/marks/node_stack.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku::solving {
namespace {

/// What the peers leave to each blank cell. A filled one has its digit.
Candidates candidates_of(const Grid& grid) noexcept {
    static constexpr std::array<std::uint16_t, 10> bits = {0, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    Candidates givens;
    for (int cell = 0; cell < cell_count; ++cell) {
        givens.words[cell] = bits[grid.digits()[cell]];
    }
    std::array<std::uint16_t, 9> columns = {};
    std::array<std::uint16_t, 27> triads = {};
#pragma GCC unroll 81
    for (int cell = 0; cell < cell_count; ++cell) {
        columns[cell % 9] |= givens.words[cell];
        triads[cell / 3] |= givens.words[cell];
    }
    Candidates candidates;
#pragma GCC unroll 81
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        const std::uint16_t* const row = &triads[cell / 9 * 3];
        const std::uint16_t* const box = &triads[cell / 27 * 9 + cell % 9 / 3];
        const unsigned seen =
            row[0] | row[1] | row[2] | box[0] | box[3] | box[6] | columns[cell % 9];
        candidates.words[cell] =
            givens.words[cell] | (~seen & all_digits & -unsigned(givens.words[cell] == 0));
    }
    return candidates;
}

}  // namespace

bool is_hopeless(const Node& node) noexcept {
    Grid grid;
    node.copy_to(grid);
    return has_unfillable_house(candidates_of(grid));
}

Node* branch_on_every_digit(Node* top) noexcept {
    const Node node = *top--;
    Grid grid;
    node.copy_to(grid);
    const Candidates candidates = candidates_of(grid);
    const int cell = cell_with_fewest_candidates(candidates.words.data());
    const int bit = Node::bit_of(cell);
    for (int digit = 9; digit >= 1; --digit) {
        if ((candidates.words[cell] & digit_bit(digit)) != 0) {
            *++top = node;
            top->words[bit / 16] |= static_cast<std::uint16_t>(digit << bit % 16);
        }
    }
    return top;
}

}  // namespace gridwright::sudoku::solving
