#pragma once

#include <span>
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

enum class Edge : std::uint8_t { top, middle, bottom };

/// A level line of a frame whose columns have these inner widths, with its line end.
std::string frame_rule(const Terminal& terminal, Edge edge, std::span<const int> widths);

inline std::string_view frame_bar(const Terminal& terminal) {
    return terminal.pick("│", "|");
}

/// Breaks lines at spaces to fit the terminal. What is carried over keeps any indentation.
std::string fit_lines(const Terminal& terminal, const std::string& text);

}  // namespace gridwright::commands
