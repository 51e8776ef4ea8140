#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/cells.hpp"
#include "sudoku/formats/clean_lines.hpp"

namespace gridwright::sudoku {

/// A table with a header, and one puzzle in each row.
class CsvTable {
public:
    /// Nothing unless the line has several fields, and one names puzzles, solutions or a detail.
    static std::optional<CsvTable> read_header(std::string_view line);

    /// Until it has, the header may have been a title.
    [[nodiscard]] bool has_puzzles() const noexcept { return has_puzzles_; }
    /// Which rows the fast path may take, if any.
    [[nodiscard]] std::optional<Clean> clean_rows() const;
    /// Whether `text` ends inside quotes, so that the next line belongs to it.
    [[nodiscard]] bool is_open(std::string_view text) const;
    /// Nothing if `text` is no row of this table.
    std::optional<Parsed> read_row(std::string_view text, Hints hints);

private:
    std::optional<Parsed> find_puzzle(const std::vector<std::string>& fields, const Hints& hints);
    void keep_others(std::string_view row, const std::vector<std::string>& fields,
                     Record& record) const;

    char separator_ = ',';
    std::vector<std::string> names_;
    std::vector<std::string> keys_;  // the same in lower case
    std::optional<std::size_t> puzzle_column_;
    bool has_puzzles_ = false;
};

}  // namespace gridwright::sudoku
