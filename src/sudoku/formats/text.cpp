#include "sudoku/formats/text.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/format.hpp"
#include "core/utf8.hpp"

namespace gridwright::sudoku {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// What editors and keyboards replace with `code`; nothing if it is no look-alike.
std::optional<std::string> ascii_for(char32_t code) {
    constexpr auto look_alikes = std::to_array<std::pair<std::u32string_view, const char*>>({
        {U"·•∙⋅・□", "."},
        {U"…", "..."},
        {U"‐‑–—−", "-"},
        {U"‘’“”„«»", "\""},
        {U"│┃║┆┇┊┋╎╏¦", "|"},
        {U"\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u3000", " "},
        {U"\x1A\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF", ""},
    });
    for (const auto& [codes, ascii] : look_alikes) {
        if (codes.find(code) != nowhere) {
            return ascii;
        }
    }
    if (code >= U'！' && code <= U'～') {
        return std::string(1, static_cast<char>(code - U'１' + U'1'));
    }
    return code >= U'─' && code <= U'╿' ? std::optional("+") : std::nullopt;
}

std::string folded(std::string_view line) {
    const auto is_special = [](char byte) { return (byte & 0x80) != 0 || (byte | 1) == '\x1B'; };
    std::string text;
    for (;;) {
        const auto ascii = std::ranges::find_if(line, is_special) - line.begin();
        text += line.substr(0, ascii);
        line.remove_prefix(ascii);
        if (line.empty()) {
            return text;
        }
        const std::size_t end =
            line.starts_with("\x1B[") ? line.find_first_not_of("0123456789;", 2) : nowhere;
        if (end != nowhere && line[end] == 'm') {  // a terminal's colour code
            line.remove_prefix(end + 1);
            continue;
        }
        const core::Character character = core::first_character(line);
        if (character.valid) {
            text += ascii_for(character.code).value_or(std::string(line, 0, character.bytes));
        } else {
            text += static_cast<std::uint8_t>(line[0]) < 0xC0 ? unreadable_cell : '\xFE';
        }
        line.remove_prefix(character.bytes);
    }
}

void strip_comment(std::string& line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        if ((line[at] == '#' || (line[at] == '/' && line[at + 1] == '/')) &&
            (at == 0 || core::is_space(line[at - 1]))) {
            line.resize(at);
        }
    }
}

/// Spaces keep the columns of the rest for messages.
void blank_out(std::string& line, std::size_t start, std::size_t length) {
    line.replace(start, length, length, ' ');
}

/// Marks of quoting, `[code]`, and a label such as `r1:` or `Row 1 |`.
void strip_forum_marks(std::string& line) {
    const std::string lower = core::lower_case(line);
    for (const std::string_view tag : {"[code]", "[/code]"}) {
        if (const std::size_t at = lower.find(tag); at != nowhere) {
            blank_out(line, at, tag.size());
        }
    }
    std::size_t start = std::min(line.find_first_not_of("> "), line.size());
    if (start < line.size() && lower[start] == 'r') {
        const std::size_t number = start + (lower.compare(start, 3, "row") == 0 ? 3 : 1);
        const std::size_t bar = line.find_first_not_of("0123456789 ", number);
        start = bar != nowhere && bar > number && role_of(line[bar]) == Role::bar ? bar + 1 : start;
    }
    blank_out(line, 0, start);
}

/// What precedes a list: `board = `, `int a[9][9] = `, `grid: `, `array(`, or the last row's comma.
void strip_assignment(std::string& line) {
    if (!contains(line, '[') && !contains(line, '{')) {
        return;
    }
    const std::size_t sign = contains(line, '=') ? line.find('=') : line.find_first_of(":(,");
    const std::size_t list = line.find_first_of("[{", sign);
    if (list == nowhere) {
        return;
    }
    const std::string_view before(line.data(), list);
    const Census census(before);
    const bool is_named = Census(before.substr(0, sign)).letters > 0;
    if (trimmed(before) == "," || (is_named && census.givens + census.plain_blanks < 9 &&
                                   !has_only(std::string_view(line).substr(list), "[{ "))) {
        blank_out(line, 0, list);
    }
}

/// A row of a LaTeX table, such as `5 & & 3 \\ \hline`. A line of commands becomes a rule.
void strip_latex(std::string& line) {
    const bool is_row = std::ranges::count(line, '&') >= 3;
    if (!is_row && !line.starts_with('\\')) {
        return;
    }
    bool in_command = false;
    for (char& byte : line) {
        in_command = byte == '\\' ||
                     (in_command && (!is_row || role_of(byte) == Role::letter || byte == 'x'));
        byte = in_command ? (is_row ? ' ' : '=') : byte == '&' ? ',' : byte;
    }
}

/// Where semicolons or tabs part the fields, `5,0` is a number.
void strip_decimal_commas(std::string& line) {
    const auto fields = std::ranges::count(line, ';') + std::ranges::count(line, '\t') + 1;
    if (fields >= 4 && std::ranges::count(line, ',') <= fields) {
        for (std::size_t at = 1; at < line.size(); ++at) {
            if (line[at] == ',' && core::is_digit(line[at - 1]) && core::is_digit(line[at + 1])) {
                line[at] = '.';
            }
        }
    }
}

/// The cell that a program means by a value such as `None`, `-1`, `5.0` or `1.2E+01`, in which the
/// `+` was made a `0`. Empty if it is no such value.
std::string cell_meant_by(std::string_view value) {
    constexpr std::array<std::string_view, 6> blanks = {"-1", "none", "null", "nil", "nan", "na"};
    const std::string lower = core::lower_case(value.substr(0, 40));
    if (std::ranges::count(blanks, lower) > 0) {
        return "0";
    }
    std::string_view exponent = lower;
    std::string_view decimals = take_until(exponent, "e");
    std::string digits(take_until(decimals, "."));
    if (exponent == "001" || exponent == "01") {
        digits += decimals.empty() ? '0' : decimals[0];
        decimals.remove_prefix(decimals.empty() ? 0 : 1);
    } else if (contains(lower, 'e') && exponent != "000" && exponent != "00") {
        return {};
    }
    return number_in(digits) && has_only(decimals, "0") ? digits : "";
}

void rewrite_values(std::string& line, bool in_list) {
    std::string text = line;
    for (std::size_t plus = 0; (plus = text.find('+', plus + 1)) != nowhere;) {
        text[plus] = core::to_lower(text[plus - 1]) == 'e' ? '0' : '+';
    }
    const std::vector<Token> tokens = tokens_of(text);
    // `-1 -- 3-` and `5. .3` are rows in groups of two, so all must be values, and only NumPy
    // leaves a bare point, after every number.
    std::size_t points = 0;
    std::size_t words = 0;
    for (const Token& token : tokens) {
        if (token.text.size() > 1 && cell_meant_by(token.text).empty()) {
            return;
        }
        points += token.text.size() > 1 && token.text.ends_with('.') ? 1 : 0;
        words += token.text.size() > 1 && !core::is_digit(token.text[0]) ? 1 : 0;
    }
    const bool is_too_short =
        tokens.size() < 4 && !in_list && words < tokens.size() && text == line;
    if (is_too_short ||
        (points > 0 && (!in_list || points + words < std::max<std::size_t>(tokens.size(), 4)))) {
        return;
    }
    for (const Token& token : tokens) {
        std::string cell =
            token.text.size() > 1 ? cell_meant_by(token.text) : std::string(token.text);
        cell.resize(token.text.size(), ' ');
        line.replace(token.column - 1, cell.size(), cell);
    }
}

}  // namespace

std::string plain_line(std::string_view line) {
    if (has_only(line, "0123456789.") || has_only(line, "0123456789 ,|")) {
        return std::string(line);
    }
    std::string text = folded(line);
    strip_comment(text);
    const Census census(text);
    if (census.strays > 0) {
        strip_forum_marks(text);
        strip_latex(text);
    }
    strip_decimal_commas(text);
    strip_assignment(text);
    if (census.strays > 0 || contains(text, "-1") || contains(text, ".0") ||
        census.separators > 0 || contains(text, '[')) {
        rewrite_values(text, census.separators >= 3 || contains(text, '['));
    }
    return text;
}

std::vector<Token> tokens_of(std::string_view line) {
    const auto in_token = [](char byte) { return is_cell(byte) || is_stray(byte); };
    std::vector<Token> tokens;
    tokens.reserve(std::min<std::size_t>(line.size(), 16));
    for (std::size_t start = 0, end = 0; end <= line.size(); ++end) {
        if (end == line.size() || !in_token(line[end])) {
            if (end > start) {
                tokens.push_back({line.substr(start, end - start), start + 1});
            }
            start = end + 1;
        }
    }
    return tokens;
}

Census::Census(std::string_view text) noexcept {
    int letters_in_a_row = 0;
    int cases = 0;
    for (const char byte : text) {
        const Role role = role_of(byte);
        letters_in_a_row = role == Role::letter ? letters_in_a_row + 1 : 0;
        if (is_cell(byte)) {
            ++cells;
            givens += role == Role::given;
            plain_blanks += is_one_of(byte, ".0");
        } else if (role == Role::letter) {
            ++letters;
            has_word = has_word || letters_in_a_row >= 3;
            cases |= (byte & 0x80) != 0 ? 3 : byte >= 'a' ? 1 : 2;
        } else {
            strays += role == Role::other;
            bars += role == Role::bar;
            separators += role == Role::separator;
            rules += role == Role::rule;
        }
    }
    strays += letters;
    has_both_cases = cases == 3;
}

std::optional<int> take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    int value = 0;
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return result.ec == std::errc{} ? std::optional(value) : std::nullopt;
}

std::string size_text(int side) {
    return std::to_string(side) + 'x' + std::to_string(side);
}

std::string box_text(Shape shape) {
    return std::to_string(shape.box_height()) + 'x' + std::to_string(shape.box_width());
}

std::optional<Shape> box_in(std::string_view text) {
    const int height = number_in(take_until(text, "xX")).value_or(0);
    const int width = number_in(text).value_or(0);
    const bool exists = height >= 2 && width >= 2 && height * width <= max_side;
    return exists ? std::optional(Shape(height, width)) : std::nullopt;
}

std::string wrong_count(std::string_view whole, std::size_t count, std::string_view part,
                        std::size_t expected) {
    return core::format("the {} has {} {}{}, not {}", whole, count, part, count == 1 ? "" : "s",
                        expected);
}

std::string describe_stray(std::string_view text, std::size_t column) {
    const core::Character character = core::first_character(text);
    if (!character.valid) {
        return core::format("at column {}, {}", column, core::not_utf8);
    }
    const auto code = static_cast<std::uint32_t>(character.code);
    return code >= ' ' && code <= '~'
               ? core::format("stray character '{}' at column {}", text[0], column)
               : core::format("stray character U+{:0{}X} at column {}", code, code > 0xFFFF ? 6 : 4,
                              column);
}

std::string first_stray(std::string_view line, std::size_t column) {
    const std::size_t at = std::ranges::find_if(line, is_stray) - line.begin();
    return at < line.size() ? describe_stray(line.substr(at), column + at) : "";
}

}  // namespace gridwright::sudoku
