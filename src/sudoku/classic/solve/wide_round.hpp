#pragma once

#include <array>
#include <cstddef>

#include "simd/planes.hpp"
#include "sudoku/classic/solve/kernels.hpp"
#include "sudoku/classic/triads.hpp"

namespace gridwright::sudoku::solving {

/// A round in which every bit of a vector is a node of its own. Each variable is a plane: one fact
/// about all of the nodes.
template <class Simd>
class WideRound {
public:
    template <int Lanes>
    static void run(const Node* const* nodes, Node* const* results) noexcept {
        WideRound round;
        for (int first = 0; first < Lanes; first += 16 * Simd::lanes) {
            round.advance(nodes + first, results + first);
        }
    }

private:
    using Plane = Simd::Bits;
    using Reach = sudoku::Reach<Simd, Plane>;
    template <std::size_t Bits>
    using Number = simd::Number<Simd, Bits>;

    /// A digit's candidates are the open cells within its reach. A placed one reaches its own cell.
    struct Digit {
        Reach reach;
        Plane unplaced;
    };
    struct Box {
        Nine<Digit> digits;
        Nine<Plane> closed;
    };
    /// The singles that a pass looks for. The last looks for all, and for faults and pairs too.
    enum class Pass : std::uint8_t { hidden, all, last };
    struct Findings {
        Plane dead;
        /// Whether the last pass changed anything.
        Plane moving;
    };

    /// Where each cell of each box starts in a node.
    static constexpr auto first_bits = [] {
        Nine<Nine<int>> bits{};
        for (const BoxPlace& place : box_places) {
            for (int i = 0; i < 9; ++i) {
                bits[place.box][i] = Node::bit_of(int(place.first_cell) + i / 3 * 9 + i % 3);
            }
        }
        return bits;
    }();

    /// The nodes on their way in and out.
    std::array<Plane, 8 * sizeof(Node)> bits_;
    Nine<Box> boxes_;
    /// The candidates of the box in hand, by digit and cell.
    Nine<Nine<Plane>> marks_;
    /// The open cells with two candidates, by box.
    Nine<Nine<Plane>> pairs_;

    /// Makes a fixed number of passes rather than reaching a fixpoint, so that no node waits for
    /// another. One that is still moving at the end gets a further round.
    void advance(const Node* const* nodes, Node* const* results) noexcept {
        simd::slice<Simd>(nodes, bits_);
        for (const BoxPlace& place : box_places) {
            read(place);
        }
        pass<Pass::hidden>();
        pass<Pass::all>();
        pass<Pass::hidden>();
        const Findings findings = pass<Pass::last>();
        write_notes(findings);
        simd::unslice<Simd>(bits_, results);
    }

    [[gnu::noinline]] void read(const BoxPlace& place) noexcept {
        Box& box = boxes_[place.box];
        for (int cell = 0; cell < 9; ++cell) {
            const Plane* const x = &bits_[first_bits[place.box][cell]];
            const std::array low = {~(x[0] | x[1]), x[0] & ~x[1], x[1] & ~x[0], x[0] & x[1]};
            const std::array high = {~(x[2] | x[3]), x[2], x[3]};
            box.closed[cell] = x[0] | x[1] | x[2] | x[3];
#pragma GCC unroll 9
            for (int digit = 1; digit <= 9; ++digit) {
                marks_[digit - 1][cell] = low[digit % 4] & high[digit / 4];
            }
        }
#pragma GCC unroll 1
        for (int digit = 0; digit < 9; ++digit) {
            const Reach given = Reach::of(marks_[digit]);
            box.digits[digit].reach.set(given | ~given.anywhere());
            box.digits[digit].unplaced = ~given.anywhere();
        }
    }

    template <Pass Kind>
    [[gnu::noinline]] Findings pass() noexcept {
        Findings findings = {};
#pragma GCC unroll 1
        for (const BoxPlace& place : box_places) {
            findings.moving |= place_hidden<Kind>(place);
            if constexpr (Kind != Pass::hidden) {
                place_naked<Kind>(place, findings);
            }
            if constexpr (Kind == Pass::last) {
                findings.dead |= write(place);
            }
        }
        return {findings.dead, findings.moving};
    }

    /// Narrows each digit by the boxes beside it, and places it if that leaves it one cell. The
    /// last pass returns the nodes that changed.
    template <Pass Kind>
    [[gnu::always_inline]] Plane place_hidden(const BoxPlace& place) noexcept {
        Box& box = boxes_[place.box];
        const auto beside = [&](std::ptrdiff_t other) { return boxes_[other].digits.data(); };
        const std::array band = {beside(place.in_band[0]), beside(place.in_band[1])};
        const std::array stack = {beside(place.in_stack[0]), beside(place.in_stack[1])};
        Plane changes = {};
#pragma GCC unroll 1
        for (int d = 0; d < 9; ++d) {
            Digit& digit = box.digits[d];
            const Reach reach =
                digit.reach &
                Reach{Reach::between(band[0][d].reach.rows, band[1][d].reach.rows),
                      Reach::between(stack[0][d].reach.columns, stack[1][d].reach.columns)};
            Nine<Plane> marks;
#pragma GCC unroll 9
            for (int cell = 0; cell < 9; ++cell) {
                marks[cell] = reach.at(cell) & ~(box.closed[cell] & digit.unplaced);
                if constexpr (Kind != Pass::hidden) {
                    marks_[d][cell] = marks[cell];
                }
            }
            const Reach left = Reach::of(marks);
            const Plane repeated = left.repeated();
            if constexpr (Kind == Pass::last) {
                changes |= digit.reach.differs_from(left);
            }
            digit.reach.set(left);
            digit.unplaced &= repeated;
#pragma GCC unroll 9
            for (int cell = 0; cell < 9; ++cell) {
                box.closed[cell] |= (left.rows[cell / 3] & ~repeated) & left.columns[cell % 3];
            }
        }
        return changes;
    }

    template <Pass Kind>
    [[gnu::always_inline]] void place_naked(const BoxPlace& place, Findings& findings) noexcept {
        Box& box = boxes_[place.box];
        Nine<Plane> naked;
#pragma GCC unroll 1
        for (int cell = 0; cell < 9; ++cell) {
            Plane once = {};
            Plane twice = {};
            Plane thrice = {};
#pragma GCC unroll 9
            for (int digit = 0; digit < 9; ++digit) {
                const Plane mark = marks_[digit][cell];
                thrice |= twice & mark;
                twice |= once & mark;
                once |= mark;
            }
            naked[cell] = ~(box.closed[cell] | twice);
            box.closed[cell] |= ~twice;
            if constexpr (Kind == Pass::last) {
                findings.dead |= ~once;
                findings.moving |= naked[cell];
                pairs_[place.box][cell] = ~(box.closed[cell] | thrice);
            }
        }
#pragma GCC unroll 1
        for (int d = 0; d < 9; ++d) {
            Nine<Plane> singles;
#pragma GCC unroll 9
            for (int cell = 0; cell < 9; ++cell) {
                singles[cell] = marks_[d][cell] & naked[cell];
            }
            const Reach found = Reach::of(singles);
            Digit& digit = box.digits[d];
            digit.reach.set(digit.reach & (found | ~found.anywhere()));
            digit.unplaced &= ~found.anywhere();
        }
    }

    /// Returns the nodes in which a digit of the box has no place, or is placed twice.
    [[gnu::always_inline]] Plane write(const BoxPlace& place) noexcept {
        const Box& box = boxes_[place.box];
        Plane dead = {};
        Triads<Nine<Plane>> rows;
#pragma GCC unroll 1
        for (int d = 0; d < 9; ++d) {
            const auto& [reach, unplaced] = box.digits[d];
            dead |= (reach.repeated() & ~unplaced) | ~reach.anywhere();
            for (int row = 0; row < 3; ++row) {
                rows[row][d] = reach.rows[row] & ~unplaced;
            }
        }
#pragma GCC unroll 1
        for (int row = 0; row < 3; ++row) {
#pragma GCC unroll 3
            for (int column = 0; column < 3; ++column) {
                Number<4> value = {};
#pragma GCC unroll 9
                for (int d = 0; d < 9; ++d) {
                    value.include(d + 1, rows[row][d] & box.digits[d].reach.columns[column]);
                }
                value.store(&bits_[first_bits[place.box][3 * row + column]]);
            }
        }
        return dead;
    }

    /// How many cells of each triad are open.
    struct Tally {
        Triads<Number<2>> rows;
        Triads<Number<2>> columns;
    };

    [[gnu::always_inline]] static Tally tally(const Nine<Plane>& x) noexcept {
        constexpr auto sum = Number<2>::count;
        return {{~sum(x[0], x[1], x[2]), ~sum(x[3], x[4], x[5]), ~sum(x[6], x[7], x[8])},
                {~sum(x[0], x[3], x[6]), ~sum(x[1], x[4], x[7]), ~sum(x[2], x[5], x[8])}};
    }

    /// Leaves only the best of a box's pairs, and returns its score: see `score` in the docs.
    [[gnu::always_inline]] Number<5> keep_best_pair(const BoxPlace& place,
                                                    const Nine<Tally>& tallies) noexcept {
        const Tally& own = tallies[place.box];
        Triads<Number<5>> row_scores;
        Triads<Number<4>> column_scores;
#pragma GCC unroll 3
        for (int i = 0; i < 3; ++i) {
            const auto in_row =
                add<3>(tallies[place.in_band[0]].rows[i], tallies[place.in_band[1]].rows[i]);
            const auto in_column = add<3>(tallies[place.in_stack[0]].columns[i],
                                          tallies[place.in_stack[1]].columns[i]);
            row_scores[i] =
                add<5>(in_row, add<3>(own.rows[(i + 1) % 3], own.rows[(i + 2) % 3]).doubled());
            column_scores[i] = add<4>(in_column, (~own.columns[i]).doubled());
        }
        Nine<Number<5>> scores;
#pragma GCC unroll 1
        for (int row = 0; row < 3; ++row) {
#pragma GCC unroll 3
            for (int column = 0; column < 3; ++column) {
                scores[3 * row + column] = add<5>(row_scores[row], column_scores[column]);
            }
        }
        return Number<5>::keep_greatest(scores, pairs_[place.box]);
    }

    [[gnu::noinline]] void write_notes(const Findings& findings) noexcept {
        Nine<Tally> tallies;
        Plane any_open = {};
#pragma GCC unroll 1
        for (int box = 0; box < 9; ++box) {
            tallies[box] = tally(boxes_[box].closed);
            for (const Number<2>& row : tallies[box].rows) {
                any_open |= row[0] | row[1];
            }
        }
        const Plane stalled = any_open & ~findings.moving & ~findings.dead;

        Nine<Number<5>> scores;
        Nine<Plane> chosen;
#pragma GCC unroll 1
        for (const BoxPlace& place : box_places) {
            scores[place.box] = keep_best_pair(place, tallies);
            chosen[place.box] = Reach::of(pairs_[place.box]).anywhere() & stalled;
        }
        Number<5>::keep_greatest(scores, chosen);

        Number<7> first_cell = {};
        Nine<Plane> cell = {};
        Nine<Plane> digits = {};
#pragma GCC unroll 1
        for (int box = 0; box < 9; ++box) {
            first_cell.include(9 * box, chosen[box]);
            Nine<Plane> here;
#pragma GCC unroll 9
            for (int i = 0; i < 9; ++i) {
                here[i] = pairs_[box][i] & chosen[box];
                cell[i] |= here[i];
            }
            const Reach guess = Reach::of(here);
#pragma GCC unroll 1
            for (int d = 0; d < 9; ++d) {
                const Reach both = boxes_[box].digits[d].reach & guess;
                digits[d] |=
                    both.anywhere() & (both.columns[0] | both.columns[1] | both.columns[2]);
            }
        }
        Number<4> cell_number = {};
#pragma GCC unroll 9
        for (int i = 0; i < 9; ++i) {
            cell_number.include(i, cell[i]);
        }

        using Note = Number<16>;
        const Plane alive = ~findings.dead;
        Note{alive, alive & ~any_open, stalled & ~Reach::of(cell).anywhere()}.store(
            &bits_[16 * note::fate]);
        Note{}.store(&bits_[16 * note::cell]);
        add<7>(first_cell, cell_number).store(&bits_[16 * note::cell]);
        Note{}.store(&bits_[16 * note::digits]);
        Number<9>{digits}.store(&bits_[16 * note::digits]);
    }
};

}  // namespace gridwright::sudoku::solving
