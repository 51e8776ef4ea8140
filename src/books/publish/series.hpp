#pragma once

#include <filesystem>
#include <string>
#include <unordered_set>
#include <variant>

#include "core/deadline.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/sudoku/file.hpp"

namespace gridwright::books {

struct SolvedSudoku {
    sudoku::Entry entry;
    sudoku::Puzzle solution;
};

/// A puzzle with its one solution, which a nonogram has on its board.
using Solved = std::variant<SolvedSudoku, nonogram::Nonogram>;

/// A line of the list that goes beside a book.
struct Listing {
    std::uint64_t number;
    std::string section;
    std::string level;
    /// These three are left out if they are 0 or empty.
    std::uint64_t page = 0;
    std::uint64_t answer_page = 0;
    std::string date = {};
};

[[nodiscard]] std::string list_line(const Solved& puzzle, const Listing& listing);
/// Whether a file starts as a list does.
[[nodiscard]] bool is_list(const std::filesystem::path& path);

/// The puzzles of a book so far, and those of the volumes before it.
class Series {
public:
    /// Throws LimitHit, or Error unless the file is a book's list.
    void add_volume(const std::filesystem::path& list, const core::Deadline& deadline);
    /// Returns false, and adds nothing, if one of them has its solution or is equivalent to it.
    [[nodiscard]] bool add(const Solved& puzzle);

private:
    std::unordered_set<std::string> seen_;
};

}  // namespace gridwright::books
