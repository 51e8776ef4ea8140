#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/sudoku/puzzle.hpp"

namespace gridwright::sudoku {

/// The file formats, which docs/sudoku-formats.md describes under the same names.
enum class Format : std::uint8_t {
    line,
    sdm,
    csv,
    marks,
    hodoku,
    solo,
    grid,
    sdk,
    ss,
    sheet,
    candidates,
    ada,
    acs,
    opensudoku,
    json,
    fpuzzles,
    sudokupad,
    iss,
    cnf,
};

/// How a puzzle larger than 9x9 spells its digits.
enum class Alphabet : std::uint8_t {
    digits,   ///< `1`-`9`, then `A`-`P`
    hex,      ///< `0`-`9`, then `A`-`O`
    letters,  ///< `A`-`Y`
    numbers,  ///< `1` to `25`; as `digits` in a format with one character for each
};

inline constexpr int alphabet_count = static_cast<int>(Alphabet::numbers) + 1;

/// The enumerator's name.
[[nodiscard]] std::string_view to_string(Alphabet alphabet) noexcept;

/// What a file says about a puzzle. Read from a file, each is one line of UTF-8, or empty.
struct Details {
    std::string title = {};
    std::string author = {};
    std::string description = {};
    /// Includes any copyright line.
    std::string comment = {};
    std::string date = {};
    /// The book, site or program that it comes from.
    std::string origin = {};
    std::string level = {};
    std::string url = {};

    friend bool operator==(const Details&, const Details&) = default;
};

/// One puzzle of a file.
struct Entry {
    Puzzle puzzle = {};
    Details details = {};
    Alphabet alphabet = Alphabet::digits;

    friend bool operator==(const Entry&, const Entry&) = default;
};

/// Whatever is left open is detected.
struct ReadOptions {
    std::optional<Format> format = {};
    /// The boxes of the puzzles that have this side and do not name their own. It also wins where
    /// the side is in doubt.
    std::optional<Shape> shape = {};
    std::optional<Alphabet> alphabet = {};
    /// Told once of each thing that had to be assumed, and of the first line that needed it.
    std::function<void(std::uint64_t line, const std::string& assumption)> on_assumption = {};
    /// That of text which has no byte-order mark and is not UTF-8, such as `windows-1252`.
    std::string encoding = {};
    /// Variants to add to each puzzle, by name. They must need no clues, as `diagonal`.
    std::vector<std::string> rules = {};
};

/// Every puzzle in `text`. Throws Error if there is none, or at the first that is malformed.
/// Clashes are left to `Puzzle::validate`.
[[nodiscard]] std::vector<Entry> parse_all(std::string_view text, const ReadOptions& options = {});
/// As `parse_all`, from a file.
[[nodiscard]] std::vector<Entry> load_all(const std::filesystem::path& path,
                                          const ReadOptions& options = {});

/// Throws Error if the format cannot hold a puzzle's size, rules or pencil marks. Details for which
/// it has no place are left out.
[[nodiscard]] std::string to_text(std::span<const Entry> entries, Format format);
/// The names of the details that `to_text` would leave out.
[[nodiscard]] std::vector<std::string> left_out(std::span<const Entry> entries, Format format);
/// As `to_text`, to a file, which is replaced atomically.
void save_all(const std::filesystem::path& path, std::span<const Entry> entries, Format format);

}  // namespace gridwright::sudoku
