#pragma once

/// Writing Sudoku as a stream, in any format.

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/sudoku/solve.hpp"
#include "gridwright/sudoku/stream.hpp"

namespace gridwright::sudoku {

struct FormatDescription {
    Format format;
    std::string_view name;
    /// A few words for help texts.
    std::string_view summary;
    /// With its dot, if it has one of its own.
    std::string_view extension;
    /// If not, the library only writes it.
    bool is_read;
    /// If not, the library only reads it.
    bool is_written;
    bool holds_marks;
    bool holds_details;
    /// Those of a variant.
    bool holds_rules;
};

/// Every format, in the order of the enumeration.
[[nodiscard]] std::vector<FormatDescription> list_formats();
[[nodiscard]] std::optional<FormatDescription> describe_format(std::string_view name);

/// The puzzle that was read, whose alphabet, details and columns are written with it or its answer.
struct Origin {
    const Chunk* chunk = nullptr;
    std::size_t index = 0;
};

struct FormatInfo;
struct Record;
struct Style;

/// Writes a file piece by piece: the opening, the puzzles with the separator between them, and the
/// closing. Any thread may call what is const.
class Writer {
public:
    /// Left out, the alphabet is that of each puzzle's origin. Throws Error unless the format is
    /// written.
    explicit Writer(Format format, std::optional<Alphabet> alphabet = {});

    /// Has the opening state the details and columns of the chunk's first puzzle, if that is
    /// readable. Call it before anything is written.
    void head_with(const Chunk& chunk);
    [[nodiscard]] std::string opening() const;
    [[nodiscard]] std::string_view separator() const noexcept;
    [[nodiscard]] std::string_view closing() const noexcept;

    /// Why such a puzzle would not read back whole; empty if it would.
    [[nodiscard]] std::string obstacle(const Rules& rules) const;
    [[nodiscard]] std::string obstacle(const Puzzle& puzzle) const;
    /// The same for `append_solution`, for which only the size counts.
    [[nodiscard]] std::string obstacle_to_solution(const Rules& rules) const;
    /// The names of the details and columns that it has no place for.
    [[nodiscard]] std::vector<std::string> left_out(Origin origin) const;

    /// Each appends whole lines to `text`, or throws Error if there is an obstacle.
    void append(std::string& text, const Puzzle& puzzle, Origin origin = {}) const;
    void append(std::string& text, const Grid& grid, Origin origin = {}) const;
    /// May leave out the rules, and in `line` the boxes, since the puzzle has them.
    void append_solution(std::string& text, const Puzzle& solution, Origin origin = {}) const;
    /// A line that stands in for a puzzle, and that readers pass over.
    [[nodiscard]] std::string placeholder(Status status) const;

private:
    [[nodiscard]] Style style_of(Origin origin) const noexcept;

    const FormatInfo* format_;
    std::optional<Alphabet> alphabet_;
    std::shared_ptr<const Record> first_;
};

/// Appends a line for each result, in one run of stores: its solution, with ` multiple` after it if
/// there is another, or else its status.
void append_lines(std::string& text, std::span<const Result> results);

/// As `Puzzle::to_string` and `Puzzle::to_pencil_marks`, in an alphabet.
[[nodiscard]] std::string spell(const Puzzle& puzzle, Alphabet alphabet);
[[nodiscard]] std::string spell_marks(const Puzzle& puzzle, Alphabet alphabet);

/// A cell of a grid, `.` for 0. All the cells of a side are equally wide.
[[nodiscard]] std::string spell_cell(int digit, Alphabet alphabet, int side);

/// A cell of a candidate grid: its digits, or `?` if it has none.
[[nodiscard]] std::string spell_candidates(Digits digits, Alphabet alphabet, int side);

}  // namespace gridwright::sudoku
