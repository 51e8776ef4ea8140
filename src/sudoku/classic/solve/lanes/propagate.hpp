#pragma once

#include <array>
#include <cstddef>

#include "sudoku/classic/solve/lanes/board.hpp"

namespace gridwright::sudoku::lanes {

/// The deductions of a round, made in every lane at once and without a branch.
template <class Simd>
class Propagation {
public:
    /// Runs a fixed number of passes rather than reaching a fixpoint, so that no lane waits for
    /// another.
    static void run(Board<Simd>& board) noexcept {
        // The first three boxes of a pass are visited before anything reads their triads.
#pragma GCC unroll 1
        for (std::size_t step = 3; step < box_places.size(); ++step) {
            summarise(board.cells(box_places[step]), board.boxes[box_places[step].box]);
        }
        for (int done = 1; done < passes_per_round; ++done) {
            pass(board);
        }
        std::array<Vector, 9> placed_before;
        for (std::size_t box = 0; box < 9; ++box) {
            placed_before[box] = board.boxes[box].placed;
        }
        pass(board);
        Vector lively = Simd::splat(9);
        for (std::size_t box = 0; box < 9; ++box) {
            lively += board.boxes[box].placed == placed_before[box];
        }
        board.lively_boxes = lively;
    }

private:
    using Vector = Simd::Vector;
    using Triads = Board<Simd>::Triads;
    using Box = Board<Simd>::Box;
    using Summary = Board<Simd>::Summary;

    static constexpr int passes_per_round = 3;

    [[gnu::noinline]] static void pass(Board<Simd>& board) noexcept {
#pragma GCC unroll 1
        for (const BoxPlace& place : box_places) {
            visit(board, place);
        }
    }

    [[gnu::always_inline]] static void summarise(const Box& cells, Summary& summary) noexcept {
        summary.rows = Board<Simd>::rows_of(cells);
        summary.columns = Board<Simd>::columns_of(cells);
    }

    /// A digit can stay in one line of a box only if the two boxes beside it can take it in the
    /// other two lines, one way round or the other. That is all that rows and columns imply for
    /// one digit in a band: peers of a placed digit, pointing and claiming.
    [[gnu::always_inline]] static Triads allowed_between(const Triads& a,
                                                         const Triads& b) noexcept {
        return {(a[1] & b[2]) | (a[2] & b[1]), (a[0] & b[2]) | (a[2] & b[0]),
                (a[0] & b[1]) | (a[1] & b[0])};
    }

    [[gnu::always_inline]] static void visit(Board<Simd>& board, const BoxPlace& place) noexcept {
        const Triads in_row =
            allowed_between(board.boxes[place.in_band[0]].rows, board.boxes[place.in_band[1]].rows);
        const Triads in_column = allowed_between(board.boxes[place.in_stack[0]].columns,
                                                 board.boxes[place.in_stack[1]].columns);
        Box cells = board.cells(place);
#pragma GCC unroll 9
        for (int i = 0; i < 9; ++i) {
            cells[i] &= in_row[i / 3] & in_column[i % 3];
        }

        // A cell that is some digit's only place drops its other digits: a hidden single.
        const Vector repeated =
            Board<Simd>::repeated(Board<Simd>::rows_of(cells), Board<Simd>::columns_of(cells));
        Box singles;
        Vector placed = {};
#pragma GCC unroll 9
        for (int i = 0; i < 9; ++i) {
            cells[i] = Simd::drop_unless_all(cells[i], repeated);
            singles[i] = cells[i] & ((cells[i] & (cells[i] - 1)) == 0);
            placed |= singles[i];
        }

        // The other cells lose the placed digits. Keeping only repeated digits also empties a cell
        // that is the only place of two.
        const Vector free = repeated & ~placed;
        Vector* const first_cell = &board.words[place.first_cell];
#pragma GCC unroll 9
        for (int i = 0; i < 9; ++i) {
            cells[i] = (cells[i] & free) | singles[i];
            first_cell[i / 3 * 9 + i % 3] = cells[i];
        }
        Summary& summary = board.boxes[place.box];
        summary.placed = placed;
        summarise(cells, summary);
    }
};

}  // namespace gridwright::sudoku::lanes
