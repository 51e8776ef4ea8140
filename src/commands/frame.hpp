#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "commands/terminal.hpp"

namespace gridwright::commands {

enum class Edge : std::uint8_t { top, middle, bottom };

/// A level line of a frame whose columns have these inner widths, with its line end.
std::string frame_rule(const Terminal& terminal, Edge edge, std::span<const int> widths);

inline std::string_view frame_bar(const Terminal& terminal) {
    return terminal.pick("│", "|");
}

}  // namespace gridwright::commands
