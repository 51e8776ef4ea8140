#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "books/layout.hpp"
#include "core/deadline.hpp"
#include "gridwright/book.hpp"
#include "sudoku/print/figure.hpp"

namespace gridwright::books {

struct Book::Contents {
    PageOptions options;
    /// Jobs store these lines, so their form must not change. Each field ends with a tab:
    ///   a word for the level, its rank, the number of ranks, and then
    ///   for a Sudoku    box height, box width, alphabet, cells, solution, title, author
    ///   for a variant   the same, with its rules as JSON and an empty field for the first two
    ///   for a nonogram  the lines of a `.non` file, with a goal only if that is the one solution,
    ///                   after the word `caption` if its title is one
    std::string records = {};
    std::vector<draw::Walkthrough> walkthroughs = {};
    std::vector<sudoku::Lesson> lessons = {};
    bool has_sudoku_steps = false;
    bool has_nonogram_steps = false;
    /// An explanation is too long for one picture.
    bool has_explanation = false;

    [[nodiscard]] draw::Document lay_out(Format format) const;
};

/// What a book shows of one puzzle.
struct DrawnPuzzle {
    bool is_sudoku;
    draw::Panel puzzle;
    std::optional<draw::Figure> answer = {};
    std::string answer_title = {};
};

/// `view` need not have the alphabet.
DrawnPuzzle drawn(const sudoku::Entry& entry, const std::optional<sudoku::Puzzle>& solution,
                  sudoku::View view);
/// It has an answer if its board is solved.
DrawnPuzzle drawn(const nonogram::Nonogram& puzzle, bool shows_title);

/// The level of a puzzle with one solution; no word if a limit is hit. A file's own word wins.
draw::Verdict level_of_unique(const sudoku::Entry& entry, const Limits& limits);
draw::Verdict level_of_unique(const nonogram::Nonogram& puzzle, const Limits& limits);

/// Ends the work on a book at a time-out or a stop request. The public calls catch it.
class LimitHit : public std::exception {};
/// Makes each page throw LimitHit once the deadline has passed, which must outlive them.
void stop_drawing_at(const core::Deadline& deadline, draw::Document& document);

/// `record` has no line end. Throws Error if it is malformed.
DrawnPuzzle read_record(std::string_view record, const PageOptions& options);

/// The positions, then the answers.
std::vector<draw::Walkthrough> lesson_pages(std::span<const sudoku::Lesson> lessons,
                                            const PageOptions& options);
/// For no paper: each position alone, or else each answer.
std::vector<draw::Walkthrough> lesson_pictures(std::span<const sudoku::Lesson> lessons,
                                               const PageOptions& options);

draw::Figure unsolved_figure(const nonogram::Nonogram& puzzle);

/// Each part must be followed by `end`.
std::vector<std::string_view> parts_ended_by(char end, std::string_view text);

}  // namespace gridwright::books
