#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sudoku/formats/batch.hpp"
#include "sudoku/formats/text.hpp"

// From a line to its cells, and from cells to a puzzle, at every size.

namespace gridwright::sudoku {

/// What is known of a puzzle before its cells are read.
struct Hints {
    std::optional<Format> format = {};
    std::optional<Shape> shape = {};
    std::optional<Alphabet> alphabet = {};
    /// That of the puzzle before, or 0.
    int last_side = 0;
    /// The side, if it is known to be one without boxes, or 0.
    int prime_side = 0;

    /// Takes in any `box=3x2` or `alphabet=hex` in the line, and returns whether there was one.
    bool read_tags(std::string_view line);
    [[nodiscard]] bool has_side(int side) const noexcept { return shape && shape->side() == side; }
};

/// What came of reading one puzzle.
struct Parsed {
    /// Absent if there is a fault.
    std::optional<Puzzle> puzzle = {};
    Alphabet alphabet = Alphabet::digits;
    std::vector<std::string> assumptions = {};
    /// Whether it came from a saved game, of which a player's digits or marks were left out.
    bool had_progress = false;
    /// Whether its file also states rules in words, which are not applied.
    bool has_prose = false;
    std::string fault = {};
    /// The cell in which the fault lies.
    std::size_t bad_cell = 0;
    /// That of the puzzle, or of its fault.
    Place place = {};
    /// Null if nothing stands beside the cells.
    std::shared_ptr<Record> record = {};

    static Parsed bad(std::string fault, std::size_t cell = 0) {
        return {.fault = std::move(fault), .bad_cell = cell};
    }
    [[nodiscard]] Parsed at(std::uint64_t line) && {
        place.line = line;
        return std::move(*this);
    }
    Record& own_record() { return *(record = record ? record : std::make_shared<Record>()); }
    [[nodiscard]] bool is_sound() const { return puzzle && !puzzle->clash(); }
};

/// A plain line, cut into the cells of a row or of a whole puzzle, whatever their number.
struct Split {
    std::vector<Token> cells = {};
    /// Whether a separator stands between every two, so that a cell may be empty.
    bool has_fields = false;
    /// False if they were cut from groups of several lengths.
    bool is_even = true;
    /// Whether the line lists only small integers or blanks, with no empty field among them.
    bool is_integers = false;
};

Split split_cells(std::string_view line);
/// Each character as a cell.
std::vector<Token> one_by_one(std::span<const Token> groups);

/// The side of a Sudoku that has `count` cells, or 0.
int side_of_area(std::size_t count) noexcept;
/// The same for the characters of pencil marks.
int side_of_marks(std::size_t count) noexcept;

/// The puzzle of symbols, numbers or groups of candidates, as many as some Sudoku has cells.
Parsed read_cells(std::span<const Token> cells, const Hints& hints);
/// The same for cells that must be numbers.
Parsed read_numbers(std::span<const Token> cells, const Hints& hints);
/// The puzzle of one character for each cell or each pencil mark, as many as some Sudoku has.
Parsed read_symbols(const Token& symbols, const Hints& hints);
/// Whether 64 characters are the pencil marks of a 4x4 puzzle and not an 8x8 grid.
bool are_small_marks(std::string_view symbols);

/// Whether `later` only adds digits to `puzzle` or takes candidates from it.
bool is_later_state(const Puzzle& later, const Puzzle& puzzle);

}  // namespace gridwright::sudoku
