#include "sudoku/formats/text.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/utf8.hpp"

namespace gridwright::sudoku {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view decimal_digits = "0123456789";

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

/// `5E+00` becomes `5`, and `1.200e+01` becomes `12`.
void strip_exponents(std::string& line) {
    for (std::size_t plus = line.find('+', 2); plus != nowhere; plus = line.find('+', plus + 1)) {
        if (core::to_lower(line[plus - 1]) != 'e') {
            continue;
        }
        const std::size_t start = line.find_last_not_of("0123456789.", plus - 2) + 1;
        std::string_view rest = std::string_view(line).substr(plus + 1);
        const int exponent = take_number(rest).value_or(2);
        std::string digits = line.substr(start, plus - 1 - start);
        if (exponent > 1 || digits.empty() || (digits.size() > 1 && digits[1] != '.')) {
            continue;
        }
        const std::size_t length = 1 + exponent;
        if (has_only(digits.erase(1, 1).append("0").substr(length), "0")) {
            blank_out(line, start, line.size() - rest.size() - start);
            line.replace(start, length, digits, 0, length);
        }
    }
}

bool names_a_blank(const Token& token) {
    constexpr std::array<std::string_view, 6> names = {"-1", "none", "null", "nil", "nan", "na"};
    return token.text.size() > 1 && token.text.size() < 5 &&
           std::ranges::count(names, core::lower_case(token.text)) > 0;
}

/// The length of a point and any zeros that follow a small integer, as in `5.0` and `12.`; else 0.
std::size_t idle_decimals(const Token& token) {
    const std::size_t point = token.text.find('.');
    const bool is_whole = point != nowhere && number_in(token.text.substr(0, point)) &&
                          has_only(token.text.substr(point + 1), "0");
    return is_whole ? token.text.size() - point : 0;
}

void rewrite_values(std::string& line, const Census& census) {
    const std::vector<Token> tokens = tokens_of(line);
    const bool in_list = census.separators >= 3 || contains(line, '[');
    const auto is_value = [](const Token& token) {
        return token.text.size() == 1 || number_in(token.text) || idle_decimals(token) > 0 ||
               names_a_blank(token);
    };
    // `-1 -- 3-` is a row in groups of two, so all must be values.
    if (!std::ranges::all_of(tokens, is_value) ||
        (tokens.size() < 4 && !in_list && !std::ranges::all_of(tokens, names_a_blank))) {
        return;
    }
    const bool is_from_numpy = in_list && std::ranges::all_of(tokens, [](const Token& token) {
                                   return idle_decimals(token) == 1 || names_a_blank(token);
                               });
    for (const Token& token : tokens) {
        const std::size_t decimals = idle_decimals(token);
        if (names_a_blank(token)) {
            blank_out(line, token.column, token.text.size() - 1);
            line[token.column - 1] = '0';
        } else if (decimals > 1 || is_from_numpy) {
            blank_out(line, token.column - 1 + token.text.size() - decimals, decimals);
        }
    }
}

}  // namespace

std::string plain_line(std::string_view line) {
    std::string text = folded(line);
    strip_comment(text);
    const Census census(text);
    if (census.strays > 0) {
        strip_forum_marks(text);
        strip_latex(text);
    }
    if (census.separators > 0) {
        strip_decimal_commas(text);
    }
    if (census.cells + census.strays < text.size() || census.cells + census.strays < 5) {
        strip_assignment(text);
        strip_exponents(text);
    }
    if (census.strays > 0 || contains(text, "-1") ||
        (census.cells < text.size() && contains(text, '.'))) {
        rewrite_values(text, Census(text));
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
    std::array<std::size_t, 9> counts = {};
    int letters_in_a_row = 0;
    int cases = 0;
    for (const char byte : text) {
        const Role role = role_of(byte);
        ++counts[static_cast<std::size_t>(role)];
        plain_blanks += byte == '.' || byte == '0' ? 1 : 0;
        letters_in_a_row = role == Role::letter ? letters_in_a_row + 1 : 0;
        if (role == Role::letter) {
            has_word = has_word || letters_in_a_row >= 3;
            cases |= (byte & 0x80) != 0 ? 3 : byte >= 'a' ? 1 : 2;
        }
    }
    const auto count = [&](Role role) { return counts[static_cast<std::size_t>(role)]; };
    givens = count(Role::given);
    cells = givens + count(Role::blank);
    letters = count(Role::letter);
    strays = letters + count(Role::other);
    bars = count(Role::bar);
    separators = count(Role::separator);
    rules = count(Role::rule);
    has_both_cases = cases == 3;
}

std::string_view trimmed(std::string_view text, std::string_view bytes) {
    text.remove_prefix(std::min(text.find_first_not_of(bytes), text.size()));
    return text.substr(0, text.find_last_not_of(bytes) + 1);
}

std::string_view take_until(std::string_view& text, std::string_view ends) {
    const std::string_view part = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

std::optional<int> take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of(decimal_digits));
    text.remove_prefix(digits.size());
    int value = 0;
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return result.ec == std::errc{} ? std::optional(value) : std::nullopt;
}

std::optional<int> number_in(std::string_view text) noexcept {
    if (text.empty() || text.size() > 2 || !core::is_digit(text[0]) ||
        !core::is_digit(text.back())) {
        return std::nullopt;
    }
    return (text.size() == 2 ? 10 * (text[0] - '0') : 0) + text.back() - '0';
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
    return "the " + std::string(whole) + " has " + std::to_string(count) + ' ' + std::string(part) +
           (count == 1 ? ", not " : "s, not ") + std::to_string(expected);
}

std::string describe_stray(std::string_view text, std::size_t column) {
    const core::Character character = core::first_character(text);
    if (!character.valid) {
        return "at column " + std::to_string(column) + ", " + std::string(core::not_utf8);
    }
    std::string name = "U+";
    for (int shift = character.code > 0xFFFF ? 20 : 12; shift >= 0; shift -= 4) {
        name += "0123456789ABCDEF"[(character.code >> shift) & 0xF];
    }
    if (text[0] >= ' ' && text[0] <= '~') {
        name = {'\'', text[0], '\''};
    }
    return "stray character " + name + " at column " + std::to_string(column);
}

}  // namespace gridwright::sudoku
