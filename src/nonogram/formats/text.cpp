#include "nonogram/formats/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "core/format.hpp"
#include "core/utf8.hpp"

namespace gridwright::nonogram {
namespace {

constexpr unsigned largest_number = 1'000'000'000;

constexpr auto other_entities =
    std::to_array<std::pair<std::string_view, char32_t>>({{"amp", '&'},
                                                          {"quot", '"'},
                                                          {"apos", '\''},
                                                          {"lt", '<'},
                                                          {"gt", '>'},
                                                          {"ndash", 0x2013},
                                                          {"mdash", 0x2014},
                                                          {"lsquo", 0x2018},
                                                          {"rsquo", 0x2019},
                                                          {"ldquo", 0x201C},
                                                          {"rdquo", 0x201D},
                                                          {"hellip", 0x2026},
                                                          {"euro", 0x20AC},
                                                          {"trade", 0x2122}});
/// U+00A0 to U+00FF.
constexpr std::string_view latin_entities =
    " nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
    "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest "
    "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute "
    "Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc "
    "Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute "
    "ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide "
    "oslash ugrave uacute ucirc uuml yacute thorn yuml ";

/// Of the entity `&name;`.
std::optional<char32_t> code_of(std::string_view name) {
    if (name.starts_with('#')) {
        const bool is_hex = name.size() > 1 && to_lower(name[1]) == 'x';
        const int code = whole_number(name.substr(is_hex ? 2 : 1), is_hex ? 16 : 10).value_or(-1);
        const bool is_character =
            code >= 0 && code <= 0x10FFFF && (code < 0xD800 || code >= 0xE000);
        return is_character ? std::optional<char32_t>(code) : std::nullopt;
    }
    if (const std::size_t place = latin_entities.find(' ' + std::string(name) + ' ');
        place != std::string_view::npos && !contains(name, " ")) {
        return static_cast<char32_t>(0xA0 +
                                     std::ranges::count(latin_entities.substr(0, place), ' '));
    }
    const auto found =
        std::ranges::find(other_entities, name, [](auto& entity) { return entity.first; });
    return found == other_entities.end() ? std::nullopt : std::optional(found->second);
}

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
    const auto code = static_cast<std::uint32_t>(character.code);
    const bool is_plain = code > ' ' && code <= '~';
    return core::format("unexpected character {} among the {}",
                        is_plain ? in_quotes(text.substr(0, 1)) : core::format("U+{:04X}", code),
                        place);
}

std::string in_quotes(std::string_view word) {
    constexpr std::size_t longest = 40;
    std::string text = "'";
    for (const char byte : word.substr(0, longest)) {
        text += byte >= ' ' && byte <= '~' ? byte : '?';
    }
    return text + (word.size() > longest ? "...'" : "'");
}

std::string without_entities(std::string_view text, char32_t least) {
    constexpr std::size_t longest_name = 10;
    std::string plain;
    for (std::size_t start = 0; (start = text.find('&')) != std::string_view::npos;) {
        plain += text.substr(0, start);
        text.remove_prefix(start + 1);
        const std::size_t end = text.substr(0, longest_name + 1).find(';');
        const auto code =
            end == std::string_view::npos ? std::nullopt : code_of(text.substr(0, end));
        core::append_utf8(plain, code >= least ? *code : '&');
        text.remove_prefix(code >= least ? end + 1 : 0);
    }
    return plain += text;
}

}  // namespace gridwright::nonogram
