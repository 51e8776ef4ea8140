#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nonogram/formats/source.hpp"

// A puzzle as a file states it, before it is checked.

namespace gridwright::nonogram {

/// A colour as a file knows it, before it is clear which ones the puzzle uses: a place in `Inks`.
using Ink = std::uint8_t;
/// That of a run with no colour given.
inline constexpr Ink default_ink = 0;
/// In a picture, an empty cell and an undecided one.
inline constexpr Ink no_ink = 254;
inline constexpr Ink any_ink = 255;
using InkSet = std::bitset<256>;
/// Row by row; no rows if the file has none.
using InkPicture = std::vector<std::vector<Ink>>;

/// The value of `#rgb` or `#rrggbb`, with or without the `#`, or of a common X11 colour name.
[[nodiscard]] std::optional<std::uint32_t> rgb_of(std::string_view text);

/// The colours that a file has declared or used so far.
class Inks {
public:
    struct Details {
        /// What the file's clues call it.
        std::string key;
        /// Safe to print; may be empty.
        std::string name = {};
        std::optional<std::uint32_t> rgb = {};
        /// What stands for it in the file's pictures.
        char symbol = '\0';
    };

    [[nodiscard]] std::optional<Ink> find(std::string_view key) const noexcept;
    [[nodiscard]] std::optional<Ink> with_symbol(char symbol) const noexcept;
    /// Finds the ink or else adds it. Past the limit, all further ones are the last.
    Ink add(std::string_view key);
    [[nodiscard]] bool is_over_limit() const noexcept { return details_.size() > most; }
    [[nodiscard]] Details& operator[](Ink ink) noexcept { return details_[ink]; }
    [[nodiscard]] const Details& operator[](Ink ink) const noexcept { return details_[ink]; }

    /// The colours of these inks, at most `max_colours` of them, in their order. Each keeps its key
    /// or its symbol as its letter where it can.
    [[nodiscard]] std::vector<Colour> palette_of(const InkSet& used) const;
    /// A picture whose rows hold `.`, `?`, `#` and letters, which become keys.
    [[nodiscard]] InkPicture picture_of(std::span<const std::string> rows);

    static constexpr std::size_t most = 250;

private:
    std::vector<Details> details_ = {{.key = "black", .name = "black"}};
};

/// A line read as a list of numbers.
struct ClueLine {
    std::uint64_t number = 0;
    /// Without its zeros.
    Clue clue = {};
    /// Those of the first runs; any further runs have the default.
    std::vector<Ink> inks = {};
    int total = 0;
    /// How many numbers it has, zeros included.
    int count = 0;
    /// Why it is no list of numbers; empty if it is one. Safe to print.
    std::string fault = {};
    /// Whether the fault is a character that no list of numbers has.
    bool is_text = false;
    bool ends_in_zero = false;

    /// Adds a number, or gives the line its fault.
    void add(int length, Ink ink = default_ink);
    [[nodiscard]] bool is_blank() const noexcept { return count == 0 && fault.empty(); }
};

/// A colour's name among the numbers of a clue.
struct InkName {
    Ink ink;
    std::size_t bytes;
    /// Whether it is for the number before it, and not for those after it.
    bool is_suffix;
};
/// The name that starts `text`, if any. With `is_attached`, a digit is right before it.
using InkReader = std::function<std::optional<InkName>(std::string_view text, bool is_attached)>;

/// Numbers stand between spaces, tabs, commas, semicolons, bars, quotes or brackets, perhaps after
/// a list's bullet. `-` and `[ ]` are a zero. A `#` after a number starts a comment.
[[nodiscard]] ClueLine read_clue_line(std::string_view text, std::uint64_t number,
                                      const InkReader& read_ink = {});
/// Also reads `4x3`, as two numbers.
[[nodiscard]] ClueLine read_size_or_clue(std::string_view text, std::uint64_t number);
/// Reads `2a 1b`, with or without declarations, and `2 red 1 blue` and `red 2 blue 1`, where a
/// name holds for the rest of the line.
[[nodiscard]] ClueLine read_coloured_line(std::string_view text, std::uint64_t number, Inks& inks);
/// One line for each clue, with a letter after each run in colour.
[[nodiscard]] std::string clue_lines(const Nonogram& puzzle, Axis axis, char separator,
                                     std::string_view empty = "0");

/// What the lines of one puzzle have said so far. With no clues, it is the puzzle of its goal.
struct Draft {
    Source* source;
    /// Where it starts; 0 until it has.
    std::uint64_t line = 0;
    std::vector<ClueLine> rows = {};
    std::vector<ClueLine> columns = {};
    Inks inks = {};
    InkPicture goal = {};
    InkPicture saved = {};
    InkPicture givens = {};
    std::uint32_t background = Shades().background;
    /// As the file has them, so not yet safe to print.
    Details details = {};
    std::vector<std::string> notices = {};
    /// See `Entry::unkept`.
    std::vector<std::string> unkept = {};
    std::optional<Error> error = {};

    void start_at(std::uint64_t number) noexcept { line = line == 0 ? number : line; }
    /// Only the first fault counts.
    Draft& fail(std::uint64_t number, const std::string& cause);
    void leave_out(std::string_view name);
    /// The checked puzzle, or the first fault. It uses up the draft.
    [[nodiscard]] Entry finish();
};

/// The row clues or the column clues as they were typed, blank lines included.
struct ClueList {
    /// The number of clues, if the file states it.
    std::optional<std::size_t> size = {};
    /// The line of its heading; 0 until that is met.
    std::uint64_t opened_at = 0;
    std::vector<ClueLine> lines = {};
    /// How many lines are not blank.
    std::size_t written = 0;
    /// Their text with a comma after each, since commas may turn out to part whole clues.
    std::string text = {};
    /// Whether a line is like `1 2, 3`, with both spaces and commas between its numbers.
    bool has_mixed_line = false;

    void add(ClueLine line, std::string_view its_text = {});
};

/// Whether it is a puzzle that line logic does not refute. A wrong reading nearly always is not.
[[nodiscard]] bool may_have_solution(const Entry& entry);
/// Gives the draft its clues. It settles what their blank lines and commas mean, with a notice
/// where that is not obvious.
void take_lists(Draft& draft, ClueList rows, ClueList columns);

inline constexpr std::string_view took_blanks_as_spacing =
    "took the blank lines as spacing, not as empty clues";
inline constexpr std::string_view took_missing_as_empty =
    "took the clues missing from the end of the puzzle as empty";

}  // namespace gridwright::nonogram
