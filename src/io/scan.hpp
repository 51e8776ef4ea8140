#pragma once

// Small steps in reading a line of text, for the readers of both puzzles.

#include <algorithm>
#include <string_view>

namespace gridwright::io {

constexpr bool contains(std::string_view text, const auto& part) noexcept {
    return text.find(part) != std::string_view::npos;
}

/// For a few `bytes`, which the compiler then compares in line.
constexpr bool is_one_of(char byte, std::string_view bytes) noexcept {
    return std::ranges::count(bytes, byte) > 0;
}

constexpr bool has_only(std::string_view text, std::string_view bytes) noexcept {
    return std::ranges::all_of(text, [=](char byte) { return is_one_of(byte, bytes); });
}

/// Removes from `text` what precedes the first of `ends`, and that too. Returns the former.
constexpr std::string_view take_until(std::string_view& text, std::string_view ends) noexcept {
    const std::string_view part =
        ends.size() == 1 ? text.substr(0, text.find(ends[0]))
                         : std::string_view(text.begin(), std::ranges::find_first_of(text, ends));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

}  // namespace gridwright::io
