#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sudoku/classic/solve/branch.hpp"
#include "sudoku/classic/solve/kernels.hpp"
#include "sudoku/classic/triads.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku::solving {

/// A depth-first search of one node at a time, which is spread over sixteen lanes. Each box has
/// lane `4 * band + stack`, so a pass visits all nine at once. A lane's bits are the digits.
template <class Simd>
class Dive {
public:
    static int run(Node*& top, DiveLimits limits) noexcept {
        std::array<Board, cell_count + 1> boards;
        std::array<Node, 16> solutions;
        static_assert(boards.size() + solutions.size() + most_successors <= most_left_by_dive);
        Board* end = boards.data();
        read(*top--, *end++);
        std::size_t found = 0;
        int nodes = 0;
        Fate fate = Fate::dead;
        while (end != boards.data() && nodes < limits.nodes && found < solutions.size() &&
               fate != Fate::no_pair) {
            ++nodes;
            fate = settle(end[-1]) ? guess(end[-1], end[0]) : Fate::dead;
            if (fate == Fate::solved) {
                write(end[-1], solutions[found]);
                solutions[found++].words[note::fate] = note::alive | note::solved;
                end = found == limits.solutions ? boards.data() + 1 : end;
            }
            end += fate == Fate::guessed ? 1 : fate == Fate::no_pair ? 0 : -1;
        }
        for (const Board* board = boards.data(); board != end; ++board) {
            write(*board, *++top);
        }
        if (fate == Fate::no_pair) {
            top = branch_on_every_digit(top);
        }
        while (found > 0) {
            *++top = solutions[--found];
        }
        return nodes;
    }

private:
    using Vector = Simd::Vector;
    using Reach = sudoku::Reach<Simd>;
    /// Sixteen lanes take this many vectors.
    static constexpr int parts = 16 / Simd::lanes;
    template <class T>
    using Parts = std::array<T, parts>;
    /// The candidates of each cell of a box. The seven idle lanes are 0.
    using Board = Parts<Nine<Vector>>;

    enum class Fate : std::uint8_t { dead, solved, guessed, no_pair };

    /// 1 more than the box's number, or 0 in an idle lane.
    [[gnu::always_inline]] static Vector box_numbers(int part) noexcept {
        static constexpr std::array<std::uint16_t, 16> numbers = {1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9};
        return Simd::load(&numbers[part * Simd::lanes]);
    }
    [[gnu::always_inline]] static Vector busy(int part) noexcept { return box_numbers(part) > 0; }
    [[gnu::always_inline]] static bool any(Vector x) noexcept {
        return Simd::any(reinterpret_cast<Simd::Bits>(x));
    }

    /// The rows of the box that is `By` further round the band.
    template <int By>
    [[gnu::always_inline]] static Triads<Vector> along(const Reach& x) noexcept {
        constexpr auto turn = Simd::template turn_lanes<By>;
        return {turn(x.rows[0]), turn(x.rows[1]), turn(x.rows[2])};
    }
    /// The columns of the box that is `By` further round the stack.
    template <int By>
    [[gnu::always_inline]] static Triads<Vector> below(const Parts<Reach>& x, int part) noexcept {
        constexpr auto turn = Simd::template turn_fours<By>;
        const auto& [low, high] = std::array{x.front().columns, x.back().columns};
        return {turn(low[0], high[0], part), turn(low[1], high[1], part),
                turn(low[2], high[2], part)};
    }

    static void read(const Node& node, Board& board) noexcept {
        Grid grid;
        node.copy_to(grid);
        Nine<std::array<std::uint8_t, 16>> digits = {};
#pragma GCC unroll 81
        for (int cell = 0; cell < cell_count; ++cell) {
            digits[cell / 9 % 3 * 3 + cell % 3][cell / 27 * 4 + cell % 9 / 3] = grid.digits()[cell];
        }
        for (int part = 0; part < parts; ++part) {
            for (int i = 0; i < 9; ++i) {
                const Vector digit = Simd::load_bytes(&digits[i][part * Simd::lanes]);
                board[part][i] = Simd::bit_for(digit) | ((digit == 0) & busy(part) & all_digits);
            }
        }
    }

    [[gnu::noinline]] static void write(const Board& board, Node& node) noexcept {
        Nine<std::array<std::uint8_t, 16>> digits;
        for (int part = 0; part < parts; ++part) {
            for (int i = 0; i < 9; ++i) {
                const Vector cell = board[part][i];
                Simd::store_bytes(&digits[i][part * Simd::lanes],
                                  Simd::digit_for(cell & ((cell & (cell - 1)) == 0)));
            }
        }
        Grid grid;
#pragma GCC unroll 81
        for (int cell = 0; cell < cell_count; ++cell) {
            GridAccess::digits(grid)[cell] =
                digits[cell / 9 % 3 * 3 + cell % 3][cell / 27 * 4 + cell % 9 / 3];
        }
        node.assign(grid);
    }

    /// Makes passes until one changes nothing. Returns whether the board is still alive.
    [[gnu::always_inline]] static bool settle(Board& board) noexcept {
        Parts<Reach> reach;
        Parts<Vector> total;
        Parts<Vector> placed = {};
#pragma GCC unroll 2
        for (int part = 0; part < parts; ++part) {
            reach[part].set(Reach::of(board[part]));
            total[part] = sum(board[part]);
        }
        for (Vector changes = Simd::splat(1); any(changes);) {
            Parts<Reach> allowed;
#pragma GCC unroll 2
            for (int part = 0; part < parts; ++part) {
                allowed[part].set({Reach::between(along<1>(reach[part]), along<2>(reach[part])),
                                   Reach::between(below<1>(reach, part), below<2>(reach, part))});
            }
            changes = Vector{};
            Vector missing = {};
#pragma GCC unroll 2
            for (int part = 0; part < parts; ++part) {
                placed[part] = place_singles<Simd>(board[part], allowed[part]);
                reach[part].set(Reach::of(board[part]));
                changes |= total[part] ^ sum(board[part]);
                total[part] = sum(board[part]);
                missing |= reach[part].anywhere() ^ (busy(part) & all_digits);
            }
            if (any(missing)) {
                return false;
            }
        }
        Vector faults = {};
#pragma GCC unroll 2
        for (int part = 0; part < parts; ++part) {
            Vector fewest = board[part][0];
#pragma GCC unroll 8
            for (int i = 1; i < 9; ++i) {
                fewest = Simd::min(fewest, board[part][i]);
            }
            faults |= ((fewest == 0) & busy(part)) | (placed[part] & reach[part].repeated());
        }
        return !any(faults);
    }

    [[gnu::always_inline]] static Vector sum(const Nine<Vector>& x) noexcept {
        return x[0] + x[1] + x[2] + x[3] + x[4] + x[5] + x[6] + x[7] + x[8];
    }

    /// Gives `first` the lower digit of the best pair, and leaves `board` the higher one.
    [[gnu::always_inline]] static Fate guess(Board& board, Board& first) noexcept {
        // The counts are negated, because a true comparison is -1.
        Parts<Reach> closed;
        Board pairs;
        Vector any_open = {};
#pragma GCC unroll 2
        for (int part = 0; part < parts; ++part) {
            Nine<Vector> x;
#pragma GCC unroll 9
            for (int i = 0; i < 9; ++i) {
                const Vector rest = board[part][i] & (board[part][i] - 1);
                any_open |= rest;
                x[i] = rest == 0;
                pairs[part][i] = ((rest & (rest - 1)) == 0) & ~x[i];
            }
            closed[part].set({{x[0] + x[1] + x[2], x[3] + x[4] + x[5], x[6] + x[7] + x[8]},
                              {x[0] + x[3] + x[6], x[1] + x[4] + x[7], x[2] + x[5] + x[8]}});
        }
        if (!any(any_open)) {
            return Fate::solved;
        }
        // A pair's key is its score, then its box, then its place there. Any other cell's is 0.
        Board keys;
        Parts<Vector> best = {};
#pragma GCC unroll 2
        for (int part = 0; part < parts; ++part) {
            const Reach& own = closed[part];
            const Reach next = {along<1>(own), below<1>(closed, part)};
            const Reach last = {along<2>(own), below<2>(closed, part)};
            const Vector base =
                (own.rows[0] + own.rows[1] + own.rows[2] + 12) * 512 + 16 * box_numbers(part);
#pragma GCC unroll 9
            for (std::int16_t i = 0; i < 9; ++i) {
                const int r = i / 3;
                const int c = i % 3;
                const Vector row = (next.rows[r] + last.rows[r] - 2 * own.rows[r]) * 256 + base;
                const Vector column =
                    (next.columns[c] + last.columns[c] - 2 * own.columns[c]) * 256;
                keys[part][i] = (row + column + i) & pairs[part][i];
                best[part] = Simd::max(best[part], keys[part][i]);
            }
        }
        const Vector greatest = Simd::greatest(Simd::max(best.front(), best.back()));
        if (!any(greatest)) {
            return Fate::no_pair;
        }
#pragma GCC unroll 2
        for (int part = 0; part < parts; ++part) {
#pragma GCC unroll 9
            for (int i = 0; i < 9; ++i) {
                const Vector cell = board[part][i];
                const Vector is_chosen = keys[part][i] == greatest;
                const Vector higher = cell & (cell + is_chosen);
                board[part][i] = higher;
                first[part][i] = cell ^ (higher & is_chosen);
            }
        }
        return Fate::guessed;
    }
};

}  // namespace gridwright::sudoku::solving
