#pragma once

#include <string>
#include <string_view>

#include "core/text.hpp"
#include "gridwright/command.hpp"

namespace gridwright::commands {

using core::counted;
using core::repeated;

namespace style {
inline constexpr std::string_view bold = "1";
inline constexpr std::string_view faint = "2";
inline constexpr std::string_view red = "31";
inline constexpr std::string_view green = "32";
inline constexpr std::string_view yellow = "33";
inline constexpr std::string_view cyan = "36";
}  // namespace style

/// `text` with control characters and bytes that are not UTF-8 written as `\xNN`.
/// With `ascii_only`, so is every byte outside ASCII.
std::string printable(std::string_view text, bool ascii_only = false);

}  // namespace gridwright::commands
