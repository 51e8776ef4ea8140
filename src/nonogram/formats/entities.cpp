// The text of details, which `.non` and XML both write with entities.

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "core/utf8.hpp"
#include "nonogram/formats/text.hpp"

namespace gridwright::nonogram {
namespace {

struct Entity {
    std::string_view name;
    char32_t code;
};

constexpr auto xml_entities =
    std::to_array<Entity>({{"amp", '&'}, {"quot", '"'}, {"apos", '\''}, {"lt", '<'}, {"gt", '>'}});
constexpr auto punctuation_entities = std::to_array<Entity>({{"ndash", 0x2013},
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

std::optional<char32_t> code_in(std::span<const Entity> entities, std::string_view name) {
    const auto found = std::ranges::find(entities, name, &Entity::name);
    return found == entities.end() ? std::nullopt : std::optional(found->code);
}

std::optional<char32_t> html_entity(std::string_view name) {
    constexpr std::size_t shortest = 3;
    if (name.size() < shortest || contains(name, " ")) {
        return std::nullopt;
    }
    if (const std::size_t place = latin_entities.find(' ' + std::string(name) + ' ');
        place != std::string_view::npos) {
        return static_cast<char32_t>(0xA0 +
                                     std::ranges::count(latin_entities.substr(0, place), ' '));
    }
    return code_in(punctuation_entities, name);
}

std::optional<char32_t> any_entity(std::string_view name) {
    if (!name.starts_with('#')) {
        const std::optional<char32_t> code = code_in(xml_entities, name);
        return code ? code : html_entity(name);
    }
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    const int code = whole_number(name.substr(hex ? 2 : 1), hex ? 16 : 10).value_or(-1);
    const bool is_surrogate = code >= 0xD800 && code < 0xE000;
    return code < 0 || code > 0x10FFFF || is_surrogate ? std::nullopt
                                                       : std::optional<char32_t>(code);
}

std::string decoded(std::string_view text, std::optional<char32_t> (*code_of)(std::string_view)) {
    constexpr std::size_t longest_name = 10;
    std::string plain;
    for (std::size_t start = 0; (start = text.find('&')) != std::string_view::npos;) {
        plain += text.substr(0, start);
        text.remove_prefix(start + 1);
        const std::size_t end = text.substr(0, longest_name + 1).find(';');
        const auto code =
            end == std::string_view::npos ? std::nullopt : code_of(text.substr(0, end));
        core::append_utf8(plain, code.value_or('&'));
        text.remove_prefix(code ? end + 1 : 0);
    }
    return plain += text;
}

}  // namespace

std::string without_html_entities(std::string_view text) {
    return decoded(text, html_entity);
}

std::string read_non_string(std::string_view text) {
    if (text.size() >= 2 && text.front() == '"' && text.back() == '"') {
        text = text.substr(1, text.size() - 2);
    }
    return decoded(text, any_entity);
}

std::string escaped(std::string_view text, std::string_view also) {
    std::string safe;
    for (const char byte : core::clean_text(text)) {
        if (byte == '"' || byte == '&' || contains(also, {&byte, 1})) {
            const auto entity =
                std::ranges::find(xml_entities, static_cast<char32_t>(byte), &Entity::code);
            safe.append("&").append(entity->name) += ';';
        } else {
            safe += byte;
        }
    }
    return safe;
}

}  // namespace gridwright::nonogram
