#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "sudoku/formats/collector.hpp"
#include "sudoku/formats/rows.hpp"

namespace gridwright::sudoku {

/// The reader of puzzles that take several lines, at every size: rows of cells, or integers that
/// only counting cuts into puzzles. It gives one result for each even when rows are bad or missing.
///
/// A row too few or too many shows only where the rows stop. So they are held until a blank line
/// ends a whole grid, or until `finish`, and never given out because a pipe pauses.
class GridReader {
public:
    /// `collector` must outlive it.
    explicit GridReader(Collector& collector) : collector_(collector) {}

    [[nodiscard]] bool empty() const noexcept { return held_.empty(); }
    /// Whether a grid has begun on the lines just before, and lacks rows.
    [[nodiscard]] bool is_within_a_grid() const;
    /// Whether a plain line, which alone reads as `parsed`, is rather some of a run of integers.
    [[nodiscard]] bool wants_integers(std::string_view line, const Parsed& parsed) const;

    /// Takes a plain line. Returns false if it is a title, and then only `finish` may follow.
    bool add(std::string line, std::uint64_t number);
    void add_blank_line();
    /// No later line belongs with those so far.
    void finish();

private:
    [[nodiscard]] bool is_whole(RowSpan rows) const;
    [[nodiscard]] bool is_at_a_cut();
    void release(RowSpan rows, bool is_cut);
    void clear() noexcept;

    Collector& collector_;
    Rows held_;
    std::size_t cells_held_ = 0;
    std::size_t paragraph_ = 0;   // where the rows after the last gap start
    std::size_t widest_gap_ = 0;  // between the held rows
    std::size_t gap_ = 0;         // since the last row
    bool after_rule_ = false;
    /// Once too many are held, a part must be a multiple of so many rows and cells.
    std::size_t cut_rows_ = 0;
    std::size_t cut_cells_ = 0;
};

}  // namespace gridwright::sudoku
