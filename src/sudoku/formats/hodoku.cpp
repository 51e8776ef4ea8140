// The library lines of HoDoKu, such as `:0000:x:CELLS:DELETED:::`.

#include <algorithm>
#include <cstddef>
#include <utility>

#include "sudoku/formats/cells.hpp"
#include "sudoku/formats/format.hpp"

namespace gridwright::sudoku {
namespace {

/// A `+` marks the next digit as placed by a player.
Parsed read_library_grid(std::string_view text, bool with_placed) {
    std::string cells;
    for (char before = ' '; const char symbol : text) {
        cells.append(symbol == '+' ? 0 : 1, before == '+' && !with_placed ? '.' : symbol);
        before = symbol;
    }
    return cells.size() == cell_count
               ? read_symbols({.text = cells, .column = 1}, {})
               : Parsed::bad(wrong_count("grid", cells.size(), "cell", cell_count));
}

/// Returns whether each word was a digit, a row and a column.
bool delete_candidates(std::string_view words, Puzzle& puzzle) {
    while (!words.empty()) {
        const std::string_view word = take_until(words, " ");
        if (word.empty()) {
            continue;
        }
        if (word.size() != 3 || word.find_first_not_of("123456789") != std::string_view::npos) {
            return false;
        }
        const int row = word[1] - '1';
        const int column = word[2] - '1';
        const unsigned left = puzzle.candidates(row, column).bits() & ~(1U << (word[0] - '1'));
        puzzle.set_candidates(row, column, Digits::from_bits(left));
    }
    return true;
}

/// A line that deletes candidates is a position, with pencil marks and the digits placed so far.
/// Any other gives its givens alone.
std::optional<Parsed> read_hodoku(std::string_view line) {
    if (line.size() < 2 || line[0] != ':' || !core::is_digit(line[1])) {
        return std::nullopt;
    }
    for (int field = 0; field < 3; ++field) {
        take_until(line, ":");
    }
    const std::string_view grid = trimmed(take_until(line, ":"));
    const std::string_view deleted = trimmed(take_until(line, ":"));
    if (grid.size() <= cell_count / 2) {
        return std::nullopt;
    }
    Parsed parsed = read_library_grid(grid, !deleted.empty());
    if (parsed.puzzle && !delete_candidates(deleted, *parsed.puzzle)) {
        return Parsed::bad("a deleted candidate must be a digit, a row and a column, as in 132");
    }
    parsed.had_progress = deleted.empty() && contains(grid, '+');
    return parsed;
}

void write_hodoku(std::string& text, const Puzzle& puzzle, Style /*style*/) {
    text += ":0000:x:";
    std::string deleted;
    for (int index = 0; index < cell_count; ++index) {
        const int given = puzzle.get(index / 9, index % 9);
        text += given == 0 ? '.' : static_cast<char>('0' + given);
        for (const int digit : given == 0 ? Shape().digits() : Digits()) {
            if (!puzzle.cells()[index].contains(digit)) {
                deleted += deleted.empty() ? "" : " ";
                deleted += std::to_string(100 * digit + 10 * (index / 9 + 1) + index % 9 + 1);
            }
        }
    }
    text += ':' + deleted + ":::\n";
}

}  // namespace

FormatInfo hodoku_format() {
    return {.format = Format::hodoku,
            .name = "hodoku",
            .summary = "library lines of HoDoKu",
            .holds = {.marks = true},
            .read_line = read_hodoku,
            .write = write_hodoku};
}

}  // namespace gridwright::sudoku
