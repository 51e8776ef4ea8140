#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "gridwright/sudoku/puzzle.hpp"
#include "io/scan.hpp"

// The characters of a line that a person typed or pasted, and the words of the readers' messages.

namespace gridwright::sudoku {

using io::contains;
using io::has_only;
using io::is_one_of;
using io::take_until;

/// What a byte of a plain line can mean.
enum class Role : std::uint8_t {
    given,
    blank,
    space,
    separator,    // comma, semicolon, tab
    bar,          // an upright line of a frame
    rule,         // any other part of a frame
    punctuation,  // quotes and brackets, which may enclose cells
    letter,       // also every byte of a character beyond ASCII
    other,
};

/// Stands for a byte that is not UTF-8, and is a dot or dash in some encodings. It takes the place
/// of a cell, so that its puzzle fails with the cause and is not taken for a title.
inline constexpr char unreadable_cell = '\xFF';

inline constexpr auto roles = [] {
    std::array<Role, 256> table{};
    for (int byte = 0; byte < 256; ++byte) {
        const bool is_letter = byte >= 0x80 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
        table[byte] = is_letter ? Role::letter : Role::other;
    }
    const auto assign = [&](std::string_view bytes, Role role) {
        for (const char byte : bytes) {
            table[static_cast<std::uint8_t>(byte)] = role;
        }
    };
    assign("123456789", Role::given);
    assign(".0_*xX-?\xFF", Role::blank);
    assign(" \f\v\r\n", Role::space);
    assign(",;\t", Role::separator);
    assign("|!:", Role::bar);
    assign("+=~", Role::rule);
    assign("\"'`()[]{}/#", Role::punctuation);
    return table;
}();

constexpr Role role_of(char byte) noexcept {
    return roles[static_cast<std::uint8_t>(byte)];
}
constexpr bool is_cell(char byte) noexcept {
    return role_of(byte) <= Role::blank;
}
constexpr bool is_stray(char byte) noexcept {
    return role_of(byte) >= Role::letter;
}

/// `line` with only cells and what parts them: look-alikes become ASCII, and a comment goes. So
/// does what programs and forums put around and in place of cells: `> `, `[code]`, `Row 1:`, `grid
/// = np.array([`, the commands of LaTeX, `None` or `-1` for a blank, and `5.0` or `5E+00`.
std::string plain_line(std::string_view line);

/// A run of cells and strays, or an empty field.
struct Token {
    std::string_view text = {};
    /// From 1.
    std::size_t column = 0;
};

std::vector<Token> tokens_of(std::string_view line);

/// How many of a text's bytes have each role, by which a line is told from a title.
struct Census {
    explicit Census(std::string_view text) noexcept;

    std::size_t givens = 0;
    std::size_t cells = 0;
    /// Dots and zeros: blanks that are not also used to decorate titles.
    std::size_t plain_blanks = 0;
    std::size_t strays = 0;
    std::size_t letters = 0;
    std::size_t bars = 0;
    std::size_t separators = 0;
    std::size_t rules = 0;
    /// Three letters in a row.
    bool has_word = false;
    bool has_both_cases = false;

    [[nodiscard]] bool is_mostly_cells() const noexcept {
        return (has_word ? givens + plain_blanks : cells) > strays;
    }
};

constexpr std::string_view trimmed(std::string_view text, std::string_view bytes = " \t") noexcept {
    while (!text.empty() && is_one_of(text.front(), bytes)) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_one_of(text.back(), bytes)) {
        text.remove_suffix(1);
    }
    return text;
}

/// Removes the digits that start `text`. Returns their value, or nothing if an int cannot hold it.
std::optional<int> take_number(std::string_view& text);
/// The value of one or two decimal digits; nothing for any other text.
constexpr std::optional<int> number_in(std::string_view text) noexcept {
    if (text.empty() || text.size() > 2 || !core::is_digit(text[0]) ||
        !core::is_digit(text.back())) {
        return std::nullopt;
    }
    return (text.size() == 2 ? 10 * (text[0] - '0') : 0) + text.back() - '0';
}

/// For example "16x16".
std::string size_text(int side);
/// For example "2x3": the height, then the width.
std::string box_text(Shape shape);
/// The inverse; nothing if no Sudoku has such boxes.
std::optional<Shape> box_in(std::string_view text);
/// For example "the row has 8 cells, not 9".
std::string wrong_count(std::string_view whole, std::size_t count, std::string_view part,
                        std::size_t expected);
/// For example "stray character 'a' at column 7", of the one that starts `text`. It is safe to
/// print.
std::string describe_stray(std::string_view text, std::size_t column);
/// The same for the first in a line; empty if it has none.
std::string first_stray(std::string_view line, std::size_t column = 1);

}  // namespace gridwright::sudoku
