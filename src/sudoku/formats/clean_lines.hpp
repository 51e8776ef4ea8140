#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/bytes16.hpp"
#include "io/line_reader.hpp"
#include "sudoku/formats/batch.hpp"
#include "sudoku/grid_access.hpp"

// The fast paths. A clean line is perhaps a short id, 81 of `.` and `0` to `9`, and perhaps a tail.
// Their twin is `read_line`.

namespace gridwright::sudoku {

/// Six vectors cover 81 bytes. One overlaps, so that none reaches past the end. It goes first, so
/// that a copy of the grid finds each 16 bytes in a single pending store, and does not stall.
inline constexpr std::array<int, 6> cell_vector_offsets = {cell_count - 16, 0, 16, 32, 48, 64};

/// Converts the 81 characters at `text`, and returns whether all were `.` or `0` to `9`.
/// Any other character becomes a blank.
inline bool parse_cells(const char* text, Grid& grid) noexcept {
    core::Mask16 stray = {};
#pragma GCC unroll 6
    for (const int offset : cell_vector_offsets) {
        const core::Bytes16 characters = core::load16(text + offset);
        const core::Bytes16 values = characters - '0';  // wraps, so '.' is far above 9
        const core::Mask16 is_digit = values <= 9;
        stray |= ~(is_digit | (characters == '.'));
        core::store16(GridAccess::digits(grid) + offset, values & core::to_bytes(is_digit));
    }
    return !core::any(stray);
}

/// Writes the 81 characters of `grid.to_string()` at `text`.
inline void print_cells(const Grid& grid, char* text) noexcept {
#pragma GCC unroll 6
    for (const int offset : cell_vector_offsets) {
        const core::Bytes16 values = core::load16(grid.digits().data() + offset);
        const core::Bytes16 zero_to_dot = core::to_bytes(values == 0) & ('0' - '.');
        core::store16(text + offset, values + '0' - zero_to_dot);
    }
}

/// Which clean lines need no closer look.
enum class Clean : std::uint8_t {
    any,
    bare,
    /// Rows of a table with their puzzle in that column, and with no quote that may span lines.
    in_first_column,
    in_second_column,
};

/// Moves lines from the reader's buffer to `batch` until that holds `limit` puzzles, for as long as
/// they are whole and clean. Returns whether it took any.
bool take_clean_lines(io::LineReader& lines, Batch& batch, std::size_t limit, Clean kind);

/// Where the cells of a clean line start, which it converts; nothing for any other line.
[[nodiscard]] std::optional<std::size_t> read_clean_line(std::string_view line, Clean kind,
                                                         Grid& grid);

/// A line of 729 pencil marks with dots between them; nothing for any other line.
[[nodiscard]] std::optional<Puzzle> read_clean_marks(std::string_view line);

}  // namespace gridwright::sudoku
