#include "core/utf8.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace gridwright::core {

Character first_character(std::string_view text) noexcept {
    const auto lead = static_cast<std::uint8_t>(text.front());
    if (lead < 0x80) {
        return {lead, 1, true};
    }
    constexpr Character lone_byte = {replacement_character, 1, false};
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size()) {
        return lone_byte;
    }
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80) {
            return lone_byte;
        }
        code = code << 6 | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 5> smallest = {0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code < 0xE000;
    if (code < smallest[length] || code > 0x10FFFF || surrogate) {
        return lone_byte;
    }
    return {code, length, true};
}

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int followers = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    text += static_cast<char>((0xFF80U >> followers) | (code >> (6 * followers)));
    for (int left = followers - 1; left >= 0; --left) {
        text += static_cast<char>(0x80 | ((code >> (6 * left)) & 0x3F));
    }
}

bool is_utf8(std::string_view text) noexcept {
    while (!text.empty()) {
        const Character character = first_character(text);
        if (!character.valid) {
            return false;
        }
        text.remove_prefix(character.bytes);
    }
    return true;
}

std::string clean_text(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        const Character character = first_character(text);
        const bool is_barred = character.code == 0xFFFE || character.code == 0xFFFF;  // by XML
        append_utf8(clean, is_control(character.code) || is_barred ? U' ' : character.code);
        text.remove_prefix(character.bytes);
    }
    return clean;
}

}  // namespace gridwright::core
