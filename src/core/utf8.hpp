#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gridwright::core {

inline constexpr char32_t replacement_character = 0xFFFD;

struct Character {
    /// U+FFFD for a byte that is not UTF-8.
    char32_t code;
    std::size_t bytes;
    bool valid;
};

/// The character that starts `text`, which must not be empty.
Character first_character(std::string_view text) noexcept;

void append_utf8(std::string& text, char32_t code);

/// Whether a terminal may act on the character instead of showing it.
constexpr bool is_control(char32_t code) noexcept {
    const bool sets_direction =
        (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || sets_direction;
}

[[nodiscard]] bool is_utf8(std::string_view text) noexcept;

/// What a reader says of such text, whose bytes do not tell which encoding it has.
inline constexpr std::string_view not_utf8 =
    "the text is not UTF-8; name its encoding, as with --encoding windows-1252";

/// `text` as UTF-8 that is safe to print: bytes that are not UTF-8 are U+FFFD, and control
/// characters are spaces.
[[nodiscard]] std::string clean_text(std::string_view text);

}  // namespace gridwright::core
