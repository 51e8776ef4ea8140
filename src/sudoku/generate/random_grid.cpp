#include "sudoku/generate/random_grid.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "sudoku/grid_access.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {
namespace {

/// The digits in each of a box's three rows, or in each of its three columns.
using Lines = std::array<unsigned, 3>;

/// A box is known by its lines: a cell holds the digit that its row and its column share.
struct Box {
    Lines rows;
    Lines columns;
};

/// Where the three digits of a line go, from the lowest digit up.
using LineOrder = std::array<std::uint8_t, 3>;
constexpr std::array<LineOrder, 6> orders = {
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

/// The lowest, the middle and the highest of three digits.
constexpr Lines split(unsigned line) {
    const unsigned upper_two = line & (line - 1);
    const unsigned highest = upper_two & (upper_two - 1);
    return {line ^ upper_two, upper_two ^ highest, highest};
}

/// In the next box of a band or stack, each digit moves one or two lines on. The lines stay three
/// digits long only if equally many of each move one on, which leaves 1 + 27 + 27 + 1 ways.
/// Bit k of an entry's i-th word is set if the k-th digit of line i moves one on.
constexpr auto moves = [] {
    std::array<Lines, 56> table{};
    std::size_t count = 0;
    for (unsigned bits = 0; bits < 512; ++bits) {
        const Lines move = {bits & 7, bits >> 3 & 7, bits >> 6};
        if (std::popcount(move[0]) == std::popcount(move[1]) &&
            std::popcount(move[1]) == std::popcount(move[2])) {
            table[count++] = move;
        }
    }
    return table;
}();

/// The orders of three digits that are each barred from one place, indexed by those places in base
/// 3. There are none if all are barred from the same place, and otherwise always two.
constexpr auto allowed_orders = [] {
    std::array<std::array<LineOrder, 2>, 27> table{};
    for (int barred = 0; barred < 27; ++barred) {
        std::size_t count = 0;
        for (const LineOrder& order : orders) {
            if (order[0] != barred / 9 && order[1] != barred / 3 % 3 && order[2] != barred % 3) {
                table[barred][count++] = order;
            }
        }
    }
    return table;
}();

/// One of the 56 sets of lines that may stand beside `lines`.
Lines draw_next_lines(const Lines& lines, core::Rng& rng) {
    const Lines& move = moves[rng.below(moves.size())];
    Lines near{};
    for (int line = 0; line < 3; ++line) {
        const Lines digits = split(lines[line]);
        for (int k = 0; k < 3; ++k) {
            near[line] |= digits[k] * (move[line] >> k & 1);
        }
    }
    return {near[2] | (lines[1] ^ near[1]), near[0] | (lines[2] ^ near[2]),
            near[1] | (lines[0] ^ near[0])};
}

/// The lines of the third box of a band or stack.
Lines remaining_lines(const Lines& a, const Lines& b) {
    return {all_digits ^ a[0] ^ b[0], all_digits ^ a[1] ^ b[1], all_digits ^ a[2] ^ b[2]};
}

/// Orders each of a box's lines in one of 6 ways, and returns the lines that cross them.
Lines draw_crossing(const Lines& lines, core::Rng& rng) {
    Lines crossing{};
    auto choices = static_cast<unsigned>(rng.below(6 * 6 * 6));
    for (const unsigned line : lines) {
        const Lines digits = split(line);
        const LineOrder& order = orders[choices % 6];
        choices /= 6;
        for (int k = 0; k < 3; ++k) {
            crossing[order[k]] |= digits[k];
        }
    }
    return crossing;
}

/// The same where the crossing lines must avoid those of another box: 2 ways a line, or none.
std::optional<Lines> draw_crossing(const Lines& lines, const Lines& avoid, core::Rng& rng) {
    Lines crossing{};
    std::uint64_t choices = rng.next();
    for (const unsigned line : lines) {
        if (line == avoid[0] || line == avoid[1] || line == avoid[2]) {
            return std::nullopt;
        }
        const Lines digits = split(line);
        int barred = 0;
        for (const unsigned digit : digits) {
            barred = 3 * barred + int{(digit & avoid[1]) != 0} + 2 * int{(digit & avoid[2]) != 0};
        }
        const LineOrder& order = allowed_orders[barred][choices & 1];
        choices >>= 1;
        for (int k = 0; k < 3; ++k) {
            crossing[order[k]] |= digits[k];
        }
    }
    return crossing;
}

bool is_consistent(const Box& box) {
    bool all_meet = true;
    for (int cell = 0; cell < 9; ++cell) {
        all_meet &= (box.rows[cell / 3] & box.columns[cell % 3]) != 0;
    }
    return all_meet;
}

/// The boxes in row order, with the digits of the first in order too.
using Boxes = std::array<Box, 9>;

void draw_first_band_and_stack(Boxes& boxes, core::Rng& rng) {
    boxes[0] = {.rows = {0007, 0070, 0700}, .columns = {0111, 0222, 0444}};
    boxes[1].rows = draw_next_lines(boxes[0].rows, rng);
    boxes[2].rows = remaining_lines(boxes[0].rows, boxes[1].rows);
    boxes[3].columns = draw_next_lines(boxes[0].columns, rng);
    boxes[6].columns = remaining_lines(boxes[0].columns, boxes[3].columns);
    boxes[1].columns = draw_crossing(boxes[1].rows, rng);
    boxes[2].columns = draw_crossing(boxes[2].rows, rng);
    boxes[3].rows = draw_crossing(boxes[3].columns, rng);
    boxes[6].rows = draw_crossing(boxes[6].columns, rng);
}

bool draw_second_band(Boxes& boxes, core::Rng& rng) {
    boxes[4].rows = draw_next_lines(boxes[3].rows, rng);
    boxes[5].rows = remaining_lines(boxes[3].rows, boxes[4].rows);
    for (const int box : {4, 5}) {
        const auto columns = draw_crossing(boxes[box].rows, boxes[box - 3].columns, rng);
        if (!columns) {
            return false;
        }
        boxes[box].columns = *columns;
        boxes[box + 3].columns = remaining_lines(boxes[box - 3].columns, *columns);
    }
    return true;
}

bool draw_third_band(Boxes& boxes, core::Rng& rng) {
    const auto rows = draw_crossing(boxes[7].columns, boxes[6].rows, rng);
    if (!rows) {
        return false;
    }
    boxes[7].rows = *rows;
    boxes[8].rows = remaining_lines(boxes[6].rows, *rows);
    return is_consistent(boxes[8]);
}

Grid relabelled(const Boxes& boxes, core::Rng& rng) {
    std::array<std::uint8_t, 9> labels = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    rng.shuffle(labels);
    Grid grid;
    for (int box = 0; box < 9; ++box) {
        for (int cell = 0; cell < 9; ++cell) {
            const unsigned digit = boxes[box].rows[cell / 3] & boxes[box].columns[cell % 3];
            GridAccess::digits(grid)[houses[18 + box][cell]] = labels[std::countr_zero(digit)];
        }
    }
    return grid;
}

}  // namespace

std::optional<Grid> try_random_grid(core::Rng& rng) {
    Boxes boxes;
    draw_first_band_and_stack(boxes, rng);
    if (draw_second_band(boxes, rng) && draw_third_band(boxes, rng)) {
        return relabelled(boxes, rng);
    }
    return std::nullopt;
}

Grid random_grid(core::Rng& rng) {
    for (;;) {
        // Starting afresh, not from the box that failed, is what keeps the grids equally likely.
        if (const std::optional<Grid> grid = try_random_grid(rng)) {
            return *grid;
        }
    }
}

}  // namespace gridwright::sudoku
