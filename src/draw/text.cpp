#include "draw/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/utf8.hpp"

namespace gridwright::draw {
namespace {

/// In thousandths of the font's size, from the space to the tilde.
constexpr std::array<std::uint16_t, 95> regular_widths = {
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333,  278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667,  611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278,  556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500,  500, 334, 260, 334, 584};
constexpr std::array<std::uint16_t, 95> bold_widths = {
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584};

constexpr char32_t no_break_space = 0xA0;

/// Accents, joiners and variation selectors, which belong to the character before them.
bool takes_no_room(char32_t code) {
    return (code >= 0x300 && code < 0x370) || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0xFE00 && code <= 0xFE0F);
}

double character_width(char32_t code, const Font& font) {
    code = code == no_break_space ? U' ' : code;
    if (code >= ' ' && code <= '~') {
        return font.size * (font.bold ? bold_widths : regular_widths)[code - ' '] / 1000;
    }
    if (takes_no_room(code)) {
        return 0;
    }
    constexpr char32_t first_indic = 0x900;
    constexpr char32_t first_emoji = 0x1F000;
    return font.size * (code < first_indic ? 0.75 : code < first_emoji ? 1 : 1.25);
}

/// How many bytes of `text` go on the next line; at least one character's.
std::size_t line_length(std::string_view text, const Font& font, double width) {
    std::size_t last_space = 0;
    for (std::size_t length = 0; length < text.size();) {
        const core::Character next = core::first_character(text.substr(length));
        last_space = next.code == ' ' ? length : last_space;
        width -= character_width(next.code, font);
        if (width < -1e-6 && length > 0 && !takes_no_room(next.code)) {
            return last_space > 0 ? last_space : length;
        }
        length += next.bytes;
    }
    return text.size();
}

}  // namespace

std::string plain_text(std::string_view text) {
    const std::string clean = core::clean_text(text);
    std::string plain;
    bool after_space = false;
    for (std::string_view rest = clean; !rest.empty();) {
        const core::Character next = core::first_character(rest);
        const bool ends_line = next.code == 0x2028 || next.code == 0x2029;
        const bool is_space = next.code == ' ' || ends_line;
        if (!is_space) {
            plain.append(after_space && !plain.empty() ? " " : "") += rest.substr(0, next.bytes);
        }
        after_space = is_space;
        rest.remove_prefix(next.bytes);
    }
    return plain;
}

double text_width(std::string_view text, const Font& font) {
    double width = 0;
    while (!text.empty()) {
        const core::Character next = core::first_character(text);
        width += character_width(next.code, font);
        text.remove_prefix(next.bytes);
    }
    return width;
}

Font shrunk_to_fit(std::string_view text, Font font, double width) {
    if (const double needed = text_width(text, font); needed > width) {
        font.size *= width / needed;
    }
    return font;
}

std::vector<std::string> wrap(std::string_view text, const Font& font, double width) {
    const std::string plain = plain_text(text);
    std::vector<std::string> lines;
    for (std::string_view rest = plain; !rest.empty();) {
        std::string_view line = rest.substr(0, line_length(rest, font, width));
        const bool cuts_a_word = line.size() < rest.size() && rest[line.size()] != ' ';
        if (const std::size_t hyphen = line.rfind('-'); cuts_a_word && hyphen < line.size()) {
            line = line.substr(0, hyphen + 1);
        }
        rest.remove_prefix(lines.emplace_back(line).size());
        rest.remove_prefix(rest.starts_with(' ') ? 1 : 0);
    }
    return lines;
}

void Paragraph::draw(Scene& scene, Point top) const {
    const double step = line_spacing * font.size;
    Point place = {top.x, top.y + step / 2};
    for (const std::string& line : lines) {
        scene.write_level(place, line, font);
        place.y += step;
    }
}

Paragraph fit_paragraph(std::string_view text, Font font, Size room, double least_type) {
    Paragraph fitted = {font, wrap(text, font, room.width)};
    while (fitted.height() > room.height && fitted.font.size > least_type) {
        fitted.font.size = std::max(0.94 * fitted.font.size, least_type);
        fitted.lines = wrap(text, fitted.font, room.width);
    }
    if (fitted.height() > room.height) {
        fitted.lines.resize(static_cast<std::size_t>(
            std::max(1.0, room.height / (line_spacing * fitted.font.size))));
        const std::string_view ellipsis = "…";
        std::string& last = fitted.lines.back();
        last.resize(line_length(last, fitted.font, room.width - text_width(ellipsis, fitted.font)));
        last += ellipsis;
    }
    return fitted;
}

}  // namespace gridwright::draw
