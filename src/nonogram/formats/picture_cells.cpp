// The characters of a board, and what they mean.

#include <algorithm>
#include <array>
#include <utility>

#include "core/utf8.hpp"
#include "nonogram/formats/picture.hpp"

namespace gridwright::nonogram {
namespace {

std::string_view between(std::string_view text, std::string_view opening,
                         std::string_view closing) {
    const std::string_view whole = trimmed(text.substr(0, text.find_last_not_of(", \t") + 1));
    if (whole.size() < opening.size() + closing.size() || !whole.starts_with(opening) ||
        !whole.ends_with(closing)) {
        return text;
    }
    return whole.substr(opening.size(), whole.size() - opening.size() - closing.size());
}

}  // namespace

char mark_of(char32_t code, std::string_view letters) noexcept {
    constexpr std::array<std::pair<char, std::u32string_view>, 5> marks = {
        {{'#', U"#1１*@█▓▒■◼●⬛"},
         {'x', U"xX×✕✗❌"},
         {'.', U".0０·•□◻○⬜"},
         {'?', U"?░"},
         {'_', U"_-"}}};
    if (code == '#' || code == '.') {
        return static_cast<char>(code);
    }
    if (const char letter = to_lower(static_cast<char>(code));
        code < 0x80 && is_one_of(letter, letters)) {
        return letter;
    }
    for (const auto& [mark, characters] : marks) {
        if (characters.find(code) != std::u32string_view::npos) {
            return mark;
        }
    }
    return '\0';
}

std::string row_of_marks(std::string_view text, std::string_view letters) {
    text = between(between(between(text, "[", "]"), "|", "|"), "│", "│");
    std::string packed;  // every mark
    std::string fields(1, ' ');
    bool is_table = true;
    const bool has_fields = text.find_first_of(",;\t ") != std::string_view::npos;
    while (!text.empty() && packed.size() <= max_side && fields.size() <= max_side + 1) {
        const core::Character character = core::first_character(text);
        std::string_view number = text;
        const bool is_bit = has_fields && (text[0] == '0' || text[0] == '1') && text.size() > 2 &&
                            text[1] != ' ' && !is_digit(text[1]) &&
                            take_number(number) == text[0] - '0';
        text = is_bit ? number : text.substr(character.bytes);
        if (const char mark = mark_of(character.code, letters); mark != '\0') {
            is_table = is_table && fields.back() == ' ';
            fields.back() = mark;
            packed += mark;
        } else if (std::u32string_view(U",;\t|│").find(character.code) !=
                   std::u32string_view::npos) {
            fields += ' ';
        } else if (std::u32string_view(U" \"'\u00A0\uFE0F").find(character.code) ==
                   std::u32string_view::npos) {
            return {};
        }
    }
    return is_table && fields.size() > 1 ? fields : packed;
}

void BoardText::settle(std::string_view letters) {
    const auto has = [&](std::string_view some) {
        return std::ranges::any_of(marks, [&](const std::string& row) {
            return row.find_first_of(some) != std::string::npos;
        });
    };
    const auto change = [&](char mark, char cell) {
        for (std::string& row : marks) {
            std::ranges::replace(row, mark, cell);
        }
    };
    // A table that spells out its empty cells may still end each row with a separator.
    if (has("._") &&
        std::ranges::all_of(marks, [](const std::string& row) { return row.ends_with(' '); })) {
        std::ranges::for_each(marks, [](std::string& row) { row.pop_back(); });
    }
    change(' ', '_');
    const bool crosses_out = !contains(letters, "x") && has("x") && (has("#") || !letters.empty());
    if (crosses_out && has("._") && !has("?")) {
        notices.emplace_back("took crosses as empty cells, and blank cells as undecided");
        change('.', '?');
        change('_', '?');
    } else if (has(".") && has("_") && !has("?")) {
        notices.emplace_back("took '.' and '0' as empty cells, and other blank cells as undecided");
        change('_', '?');
    }
    change('_', '.');
    if (!contains(letters, "x")) {
        change('x', crosses_out ? '.' : '#');
    }
}

std::string letters_in(const Nonogram* puzzle) {
    std::string letters;
    if (puzzle != nullptr) {
        std::ranges::transform(puzzle->palette(), std::back_inserter(letters), &Colour::letter);
    }
    return letters;
}

}  // namespace gridwright::nonogram
