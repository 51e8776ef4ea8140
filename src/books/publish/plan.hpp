#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "books/layout.hpp"
#include "gridwright/book.hpp"

// What a book's TOML file says. docs/books.md explains the keys.

namespace gridwright::books {

inline constexpr std::size_t most_puzzles_in_a_book = 20'000;

struct SectionPlan {
    /// Where it starts in the plan.
    std::uint64_t line = 0;
    std::string title = {};
    std::string text = {};
    bool is_sudoku = true;
    /// If there are none, its puzzles are generated.
    std::vector<std::filesystem::path> files = {};
    /// Left out for all of the files' puzzles.
    std::optional<std::size_t> count = {};
    /// The puzzles take the levels in turn, and likewise the labels. A level is a `sudoku::Level`
    /// or a `nonogram::Level`.
    std::vector<int> levels = {};
    std::vector<std::string> labels = {};
    int per_page = 0;
    // For Sudoku.
    sudoku::Rules rules = {};
    std::vector<std::string> variants = {};
    sudoku::Symmetry symmetry = sudoku::Symmetry::none;
    bool candidates = false;
    // For nonograms.
    int width = 15;
    int height = 15;
    int colours = 1;
    bool titles = false;
};

/// One file for each puzzle, and one for each answer. A pattern that is empty gives none.
struct FilesPlan {
    std::string puzzle = {};
    std::string answer = {};
    std::optional<std::chrono::sys_days> first_date = {};
    int days_apart = 1;

    /// The name for the puzzle at `index`, which has this number among those up to `last_number`.
    /// Throws Error for a bad pattern.
    [[nodiscard]] std::string name(std::string pattern, std::size_t index, std::uint64_t number,
                                   std::uint64_t last_number) const;
    /// Such as `2027-01-04`; empty with no first date.
    [[nodiscard]] std::string date(std::size_t index) const;
};

struct Plan {
    std::string file;
    PageOptions pages = {};
    /// Whether the plan states one. If not, it follows from the number of pages.
    bool has_gutter = false;
    bool is_bound = true;
    bool bookmarks = true;
    bool how_to_play = true;
    std::uint64_t seed = 0;
    draw::Typefaces faces = {};
    draw::FrontMatter front = {};
    std::vector<std::filesystem::path> exclude = {};
    std::vector<SectionPlan> sections = {};
    /// The sum of the sections' counts. A section that has none adds its files' puzzles to it.
    std::size_t stated_count = 0;
    std::optional<FilesPlan> files = {};
};

/// Checks all that can be checked without making a puzzle, and throws Error with the line and key.
[[nodiscard]] Plan read_plan(const std::filesystem::path& path);

}  // namespace gridwright::books
