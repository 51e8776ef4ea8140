#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sudoku/classic/grids/filler.hpp"

// A chute is a band or a stack: three *lines* of nine cells, and nine *crosses* of three. Its
// *code* says how its second and third boxes lie to its first. That is the same under any names of
// the digits and any order of those boxes' crosses, so the code decides the chute's class.

namespace gridwright::sudoku::grids {

/// The ways to deal a box's digits to the lines, given those of another box of the chute.
inline constexpr int deals = 56;
/// The ways to gather them in crosses then.
inline constexpr int gatherings = 36;
inline constexpr int chute_codes = deals * gatherings * gatherings;

struct Chute {
    bool is_stack;
    int index;

    /// `line` counts from the chute's first, and goes on round the grid.
    [[nodiscard]] constexpr int cell(int line, int cross) const noexcept {
        const int own = (3 * index + line) % 9;
        return is_stack ? 9 * cross + own : 9 * own + cross;
    }
};

/// For each digit, 3 to the power of its place in a chute's first box. Summing these times the
/// digits' lines in another box gives a number for their deal, and likewise for their crosses.
struct Weights {
    Weights() = default;
    Weights(const Cells& cells, Chute chute) noexcept {
        for (int place = 0, power = 1; place < 9; ++place, power *= 3) {
            of[cells[chute.cell(place / 3, place % 3)]] = power;
        }
    }

    std::array<int, 10> of = {};
};

/// A way to turn a chute into the smallest band of its class.
struct Isomorphism {
    int code;
    /// The line that becomes the first row.
    int top;
    /// The new names of the digits in its first box.
    std::array<std::uint8_t, 9> names;
};

/// The 416 classes of chutes, numbered from 0 in the order of their smallest bands.
class ChuteClasses {
public:
    /// The first call works them out, in some milliseconds.
    static const ChuteClasses& get();

    /// A grid that has only that band.
    [[nodiscard]] const Cells& smallest_band(int number) const { return smallest_.at(number); }
    /// Those of all chutes of that class, in the order of their codes.
    [[nodiscard]] std::vector<Isomorphism> isomorphisms(int number) const;

    /// `gatherings` times the deal, plus the gathering.
    [[nodiscard]] int box_code(const Cells& cells, Chute chute, int box,
                               const Weights& weights) const noexcept {
        int lines = 0;
        int crosses = 0;
#pragma GCC unroll 9
        for (int place = 0; place < 9; ++place) {
            const int weight = weights.of[cells[chute.cell(place / 3, 3 * box + place % 3)]];
            lines += place / 3 * weight;
            crosses += place % 3 * weight;
        }
        return box_codes_[deal_of_[lines]][split_of_[crosses]];
    }

    [[nodiscard]] int code(const Cells& cells, Chute chute) const noexcept {
        const Weights weights(cells, chute);
        return gatherings * box_code(cells, chute, 1, weights) +
               box_code(cells, chute, 2, weights) % gatherings;
    }

    /// By code.
    std::array<std::uint16_t, chute_codes> classes = {};

private:
    static constexpr int sums = 19683;
    /// The ways to part nine digits in three sets of three.
    static constexpr int splits = 280;

    ChuteClasses();
    void number_boxes();

    std::array<std::uint8_t, sums> deal_of_ = {};
    std::array<std::uint16_t, sums> split_of_ = {};
    std::array<std::array<std::uint16_t, splits>, deals> box_codes_ = {};
    std::vector<Cells> smallest_;
};

}  // namespace gridwright::sudoku::grids
