#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/stream.hpp"
#include "sudoku/formats/details.hpp"

namespace gridwright::sudoku {

/// Where a puzzle stands in its file.
struct Place {
    std::uint64_t line = 0;
    /// How many lines below `line` each row of a 9x9 grid is.
    std::array<std::uint16_t, 9> row_offsets = {};

    [[nodiscard]] std::uint64_t line_of(Cell cell) const noexcept {
        return line + row_offsets[cell.row()];
    }
    void set_line_of_row(int row, std::uint64_t row_line) noexcept {
        row_offsets[row] =
            static_cast<std::uint16_t>(std::min<std::uint64_t>(row_line - line, 0xFFFF));
    }
};

/// What is wrong with a puzzle that could not be read.
struct Fault {
    std::uint64_t line = 0;
    std::string cause;
};

/// Consecutive puzzles of one file. The readable ones lie side by side, as the solver wants them:
/// in `grids` if all are plain 9x9, and else in `puzzles`. Their givens may clash.
struct Batch {
    struct Unreadable {
        /// It comes just before the readable puzzle with this index.
        std::size_t position = 0;
        Fault fault;
    };
    struct Extras {
        Alphabet alphabet = Alphabet::digits;
        std::shared_ptr<const Record> record;
        bool has_prose = false;
    };

    std::vector<Grid> grids;
    std::vector<Puzzle> puzzles;
    /// One for each readable puzzle.
    std::vector<Place> places;
    /// Likewise, but it ends after the last that has any.
    std::vector<Extras> extras;
    std::vector<Unreadable> unreadable;
    /// How much more work the puzzles are than as many grids.
    std::size_t extra_weight = 0;

    [[nodiscard]] std::size_t size() const noexcept { return places.size() + unreadable.size(); }
    /// The size, in which a puzzle that may take long counts as many.
    [[nodiscard]] std::size_t weight() const noexcept { return size() + extra_weight; }

    [[nodiscard]] Puzzle puzzle(std::size_t index) const {
        return puzzles.empty() ? Puzzle(grids[index]) : puzzles[index];
    }
    [[nodiscard]] Style style(std::size_t index) const noexcept {
        if (index >= extras.size()) {
            return {};
        }
        const Extras& own = extras[index];
        return {own.alphabet, own.record ? own.record.get() : &no_details};
    }

    void clear() noexcept {
        grids.clear();
        puzzles.clear();
        places.clear();
        extras.clear();
        unreadable.clear();
        extra_weight = 0;
    }

    /// In file order, calls `on_puzzle(index)` or `on_fault(fault)` for each puzzle.
    template <class OnPuzzle, class OnFault>
    void for_each(OnPuzzle on_puzzle, OnFault on_fault) const {
        std::size_t index = 0;
        for (const Unreadable& puzzle : unreadable) {
            for (; index < puzzle.position; ++index) {
                on_puzzle(index);
            }
            on_fault(puzzle.fault);
        }
        for (; index < places.size(); ++index) {
            on_puzzle(index);
        }
    }
};

/// What is behind a public Chunk.
struct ChunkAccess {
    static Batch& batch(Chunk& chunk) noexcept { return *chunk.batch_; }
    static const Batch& batch(const Chunk& chunk) noexcept { return *chunk.batch_; }
    static std::string& name(Chunk& chunk) noexcept { return chunk.name_; }
};

}  // namespace gridwright::sudoku
