#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "sudoku/logic/bit_set.hpp"

namespace gridwright::sudoku {

/// Trial and error over naked and hidden singles, in a puzzle with one solution. Each bit of a
/// vector follows another assumption, so that all of a puzzle's candidates are tried at once.
class Trials {
public:
    /// A mark is a candidate that the givens leave. They are numbered in the order of their cells.
    using Marks = logic::BitSet<9 * cell_count>;

    Trials(const Grid& puzzle, const Grid& solution);

    [[nodiscard]] const Marks& all() const noexcept { return all_; }
    /// Those that are not in the solution.
    [[nodiscard]] Marks wrong(const Marks& marks) const noexcept { return marks - right_; }
    /// Without the other marks of that mark's cell.
    [[nodiscard]] Marks assuming(const Marks& marks, int mark) const;

    /// Tries each mark once, and keeps those from which singles reach no contradiction.
    [[nodiscard]] Marks survivors(const Marks& marks);
    /// Removes marks until none fails at `depth - 1`, which leaves none after a contradiction.
    void exhaust(Marks& marks, int depth);

    /// The fewest digits of the solution with which singles solve it.
    [[nodiscard]] int smallest_backdoor();

private:
    static constexpr int lanes = 256;
    using Plane = std::uint64_t __attribute__((vector_size(lanes / 8)));
    /// The lanes in which a mark is known to be true, and known to be false.
    struct alignas(2 * sizeof(Plane)) Facts {
        Plane on;
        Plane off;
    };

    void start(const Marks& marks);
    void assume(int lane, int mark) noexcept;
    /// Places singles in the first lanes, until none has any, and sets `dead_`.
    void propagate(int busy);
    template <std::size_t Size>
    void visit_groups(Plane& dead, Plane& changed) noexcept;

    Marks all_;
    Marks right_;
    std::array<std::uint8_t, std::size_t{9} * cell_count> cells_;
    /// By size, the marks of each cell and of each digit in a house, end to end.
    std::array<std::vector<std::uint16_t>, 10> groups_;
    std::vector<Facts> facts_;
    std::array<std::uint64_t, lanes / 64> dead_ = {};
};

}  // namespace gridwright::sudoku
