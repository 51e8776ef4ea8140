#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sudoku/classic/marks/candidates.hpp"
#include "sudoku/classic/marks/lanes/board.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku::lanes {

/// How cells are numbered: in row order, or as `9 * box + place in the box`.
enum class Numbering : std::uint8_t { by_row, by_box };

/// What each lane has come to after its passes.
///
/// A live lane with no open cell is a solution, fixpoint or not. Each of its boxes holds every
/// digit once; and in each band and stack, the box visited last was masked by the final triads of
/// the other two, which leaves each digit in three different lines.
template <class Simd, Numbering Cells>
class Survey {
public:
    using Vector = Simd::Vector;

    /// -1 or 0.
    Vector dead;
    /// How many cells have two or more candidates.
    Vector open;
    /// The last of the best cells with two candidates, or `note::no_pair`.
    Vector pair;

    [[gnu::noinline]] explicit Survey(const Board<Simd>& board) noexcept {
        Tallies tallies;
        dead = count_closed(board, tallies);
        open = Simd::splat(cell_count);
#pragma GCC unroll 9
        for (const Tally& tally : tallies) {
            open += tally.box;
        }
        pair = best_pair(tallies) & cell_mask;
    }

private:
    using Triads = sudoku::Triads<Vector>;
    using Box = Nine<Vector>;

    /// A guess is ranked by the key `score << cell_bits | cell`.
    static constexpr int cell_bits = 7;
    static constexpr std::int16_t cell_mask = (1 << cell_bits) - 1;

    /// One box's counts of closed cells, negated because a true comparison is -1.
    struct Tally {
        Triads rows;
        Triads columns;
        Vector box;
        /// -1 where the cell has exactly two candidates.
        Box is_pair;
    };
    using Tallies = std::array<Tally, 9>;

    /// Returns -1 in the lanes with an empty cell, or a box that lacks a digit or has one twice.
    [[gnu::always_inline]] static Vector count_closed(const Board<Simd>& board,
                                                      Tallies& tallies) noexcept {
        Vector fewest = Simd::splat(all_digits);
        Vector everywhere = Simd::splat(all_digits);
        Vector doubled = {};
#pragma GCC unroll 1
        for (const BoxPlace& place : box_places) {
            const Box cells = board.cells(place);
            Tally& tally = tallies[place.box];
            Box closed;
#pragma GCC unroll 9
            for (int i = 0; i < 9; ++i) {
                const Vector rest = cells[i] & (cells[i] - 1);
                fewest = Simd::min(fewest, cells[i]);
                closed[i] = rest == 0;
                // True for one bit alone: 100 gives 111 > 011, 110 gives 011 > 101, 0 gives -1 >
                // -1.
                tally.is_pair[i] = (rest ^ (rest - 1)) > rest - 1;
            }
#pragma GCC unroll 3
            for (std::size_t i = 0; i < 3; ++i) {
                tally.rows[i] = closed[3 * i] + closed[3 * i + 1] + closed[3 * i + 2];
                tally.columns[i] = closed[i] + closed[i + 3] + closed[i + 6];
            }
            tally.box = tally.rows[0] + tally.rows[1] + tally.rows[2];
            const auto& [reach, placed] = board.boxes[place.box];
            everywhere &= reach.anywhere();
            doubled |= placed & reach.repeated();
        }
        return (fewest == 0) | ((doubled | (everywhere ^ all_digits)) != 0);
    }

    /// The key of the best cell with two candidates, or `note::no_pair`.
    ///
    /// A cell scores 1 for each open peer outside its box, 2 for each that shares its box alone,
    /// and nothing for the four in its own triads: a digit taken from those stays in the triad, so
    /// the other boxes learn nothing. That makes a term for the row plus a term for the column.
    [[gnu::always_inline]] static Vector best_pair(const Tallies& tallies) noexcept {
        // With no closed peer a cell scores 12 + 2 * 4. One more keeps every key above `no_pair`.
        constexpr int top_score = 21;
        constexpr bool by_row = Cells == Numbering::by_row;
        Vector best = Simd::splat(note::no_pair);
#pragma GCC unroll 1
        for (const BoxPlace& place : box_places) {
            const Tally& own = tallies[place.box];
            const Vector first_key =
                Simd::splat((top_score << cell_bits) +
                            static_cast<int>(by_row ? place.first_cell : 9 * place.box));
            Triads row_key;
            Triads column_key;
#pragma GCC unroll 3
            for (std::int16_t i = 0; i < 3; ++i) {
                const Vector in_row =
                    tallies[place.in_band[0]].rows[i] + tallies[place.in_band[1]].rows[i];
                const Vector in_column =
                    tallies[place.in_stack[0]].columns[i] + tallies[place.in_stack[1]].columns[i];
                row_key[i] = (in_row + 2 * (own.box - own.rows[i])) * (1 << cell_bits) +
                             static_cast<std::int16_t>((by_row ? 9 : 3) * i);
                column_key[i] = (in_column - 2 * own.columns[i]) * (1 << cell_bits) + first_key + i;
            }
#pragma GCC unroll 9
            for (int i = 0; i < 9; ++i) {
                best = Simd::max(best, (row_key[i / 3] + column_key[i % 3]) & own.is_pair[i]);
            }
        }
        return best;
    }
};

}  // namespace gridwright::sudoku::lanes
