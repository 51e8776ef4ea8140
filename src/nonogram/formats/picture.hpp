#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nonogram/formats/draft.hpp"

// A board in characters. What a character means can depend on the others, so each is first read as
// a mark: `#` filled, `x` crossed, `.` empty, `?` undecided, `_` left open, a space for an empty
// field of a table, or a colour's letter.

namespace gridwright::nonogram {

inline constexpr std::string_view all_letters = "abcdefghijklmnopqrstuvwxyz";
/// `x` alone is a mark, not a colour.
inline constexpr std::string_view letters_but_x = "abcdefghijklmnopqrstuvwyz";

/// The draft has the clues and the legend that a drawing shows.
struct BoardText : Draft {
    /// In the form of `Nonogram::rows`, but perhaps of different lengths.
    std::vector<std::string> marks = {};

    /// Turns the marks into cells, with a notice for a reading that is not obvious.
    void settle(std::string_view letters);
};

/// The mark of a character, or 0 if it is none. `letters` are those of colours, in lower case.
[[nodiscard]] char mark_of(char32_t code, std::string_view letters = {}) noexcept;
/// The marks of a row, which may be spaced, or part of a table or a list; none if it is no row.
[[nodiscard]] std::string row_of_marks(std::string_view text, std::string_view letters = {});
/// Those of its colours; none for black and white or for no puzzle.
[[nodiscard]] std::string letters_in(const Nonogram* puzzle);
/// The next board of the source. `like` is the puzzle that it should fit, if that is known.
[[nodiscard]] std::optional<BoardText> read_board_text(Source& source,
                                                       const Nonogram* like = nullptr);

/// The line without the sequences that colour a terminal.
[[nodiscard]] SourceLine without_styles(SourceLine line);
/// Whether the line is the top or the bottom of a frame, or a rule across it.
[[nodiscard]] bool is_frame_rule(std::string_view line);
/// Whether it is a row of cells between two bars.
[[nodiscard]] bool is_framed_row(std::string_view line);
/// Reads the rest of the drawing whose `top` rule came after the lines `above`. It has no marks if
/// no row follows.
[[nodiscard]] BoardText read_drawing(Source& source, const SourceLine& top,
                                     std::span<const SourceLine> above, const Nonogram* like);

}  // namespace gridwright::nonogram
