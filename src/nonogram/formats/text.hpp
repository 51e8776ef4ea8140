#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "io/scan.hpp"

namespace gridwright::nonogram {

using core::is_digit;
using core::is_space;
using core::lower_case;
using core::to_lower;
using io::contains;
using io::has_only;
using io::is_one_of;
using io::take_until;

constexpr bool is_letter(char byte) noexcept {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// Also drops no-break spaces.
[[nodiscard]] std::string_view trimmed(std::string_view text) noexcept;
/// Removes the first word from `text`, with the spaces around it, and returns it.
std::string_view take_word(std::string_view& text) noexcept;
/// The value of `text` if it is all digits of this base; at most a thousand million.
[[nodiscard]] std::optional<int> whole_number(std::string_view text, int base = 10) noexcept;

/// Removes the digits that start `text`, and returns their value, at most a thousand million. It
/// also takes a fraction and an exponent that make a whole number, as in `5.0` and `1.2E+01`.
int take_number(std::string_view& text) noexcept;

/// "unexpected character 'x' among the PLACE" for the first character of `text`, in plain ASCII.
[[nodiscard]] std::string unexpected(std::string_view text, std::string_view place);
/// A word from a file in single quotes, shortened and in plain ASCII.
[[nodiscard]] std::string in_quotes(std::string_view word);

/// `text` with HTML's entities decoded, but for those of characters below `least`.
[[nodiscard]] std::string without_entities(std::string_view text, char32_t least = 0);

}  // namespace gridwright::nonogram
