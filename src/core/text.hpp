#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// ASCII letters and English lists, whatever the locale.

namespace gridwright::core {

constexpr bool is_digit(char byte) noexcept {
    return byte >= '0' && byte <= '9';
}

/// The end-of-file mark of DOS counts as a space.
constexpr bool is_space(char byte) noexcept {
    return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == '\x1A';
}

constexpr char to_lower(char byte) noexcept {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

[[nodiscard]] inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

[[nodiscard]] inline std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

/// `#rrggbb`.
[[nodiscard]] inline std::string hex_of(std::uint32_t rgb) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4) {
        text += "0123456789abcdef"[rgb >> shift & 15];
    }
    return text;
}

/// A part of a link with each `%XX` as its byte, and `plus` for each `+`.
[[nodiscard]] inline std::string percent_decoded(std::string_view text, char plus = '+') {
    std::string plain;
    while (!text.empty()) {
        std::uint8_t code = 0;
        const bool is_code = text.size() > 2 && text[0] == '%' &&
                             std::from_chars(&text[1], &text[2] + 1, code, 16).ptr > &text[2];
        plain += is_code ? static_cast<char>(code) : text[0] == '+' ? plus : text[0];
        text.remove_prefix(is_code ? 3 : 1);
    }
    return plain;
}

[[nodiscard]] inline std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int made = 0; made < count; ++made) {
        result += text;
    }
    return result;
}

/// "1 puzzle", "2 puzzles".
[[nodiscard]] inline std::string counted(std::uint64_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

[[nodiscard]] inline std::string joined(const std::vector<std::string>& items,
                                        std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        text.append(&item == items.data() ? "" : separator).append(item);
    }
    return text;
}

/// "a", "a and b", "a, b and c".
[[nodiscard]] inline std::string listed(const std::vector<std::string>& items,
                                        std::string_view last = "and") {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0 && index + 1 == items.size()) {
            text.append(" ").append(last).append(" ");
        } else if (index > 0) {
            text += ", ";
        }
        text += items[index];
    }
    return text;
}

}  // namespace gridwright::core
