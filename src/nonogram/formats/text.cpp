#include "nonogram/formats/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "core/utf8.hpp"

namespace gridwright::nonogram {
namespace {

constexpr unsigned largest_number = 1'000'000'000;

}  // namespace

std::string_view trimmed(std::string_view text) noexcept {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    while (!text.empty() && (is_space(text.front()) ||
                             (text.front() == '\xC2' && text.starts_with(no_break_space)))) {
        text.remove_prefix(is_space(text.front()) ? 1 : no_break_space.size());
    }
    while (!text.empty() &&
           (is_space(text.back()) || (text.back() == '\xA0' && text.ends_with(no_break_space)))) {
        text.remove_suffix(is_space(text.back()) ? 1 : no_break_space.size());
    }
    return text;
}

std::string_view take_word(std::string_view& text) noexcept {
    text = trimmed(text);
    const std::string_view word(text.begin(), std::ranges::find_if(text, is_space));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::string_view take_field(std::string_view& text, char separator) noexcept {
    const std::string_view field = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

std::optional<int> whole_number(std::string_view text, int base) noexcept {
    unsigned value = largest_number;  // stays so if the number is out of range
    const char* const first = text.data();
    const char* const last = first + text.size();
    if (text.empty() || std::from_chars(first, last, value, base).ptr != last) {
        return std::nullopt;
    }
    return static_cast<int>(std::min(value, largest_number));
}

int take_number(std::string_view& text) noexcept {
    std::int64_t value = 0;
    const auto append = [&](int digit) {
        value = std::min<std::int64_t>(10 * value + digit, largest_number);
    };
    for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1)) {
        append(text.front() - '0');
    }
    if (text.size() < 2 || (text[0] != '.' && text[1] != '+')) {
        return static_cast<int>(value);
    }
    const auto digits_at = [&](std::size_t start) {
        return text.substr(start, text.find_first_not_of("0123456789", start) - start);
    };
    const std::string_view fraction = text[0] == '.' ? digits_at(1) : "";
    std::size_t end = fraction.empty() ? 0 : 1 + fraction.size();
    // Without its sign, `e` is the letter of a colour.
    const std::string_view exponent =
        lower_case(text.substr(end, 2)) == "e+" ? digits_at(end + 2) : "";
    end += exponent.empty() ? 0 : 2 + exponent.size();
    const auto places = static_cast<std::size_t>(std::min(whole_number(exponent).value_or(0), 9));
    if (fraction.find_first_not_of('0', places) == std::string_view::npos &&
        !text.substr(end).starts_with('.')) {
        for (std::size_t place = 0; place < places; ++place) {
            append(place < fraction.size() ? fraction[place] - '0' : 0);
        }
        text.remove_prefix(end);
    }
    return static_cast<int>(value);
}

std::string unexpected(std::string_view text, std::string_view place) {
    const core::Character character = core::first_character(text);
    if (!character.valid) {
        return std::string(core::not_utf8);
    }
    std::string digits;
    for (char32_t code = character.code; code != 0 || digits.size() < 4; code /= 16) {
        digits.insert(digits.begin(), "0123456789ABCDEF"[code % 16]);
    }
    const bool is_plain = character.code > ' ' && character.code <= '~';
    return "unexpected character " + (is_plain ? in_quotes(text.substr(0, 1)) : "U+" + digits) +
           " among the " + std::string(place);
}

std::string in_quotes(std::string_view word) {
    constexpr std::size_t longest = 40;
    std::string text = "'";
    for (const char byte : word.substr(0, longest)) {
        text += byte >= ' ' && byte <= '~' ? byte : '?';
    }
    return text + (word.size() > longest ? "...'" : "'");
}

}  // namespace gridwright::nonogram
