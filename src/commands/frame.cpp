#include "commands/frame.hpp"

#include <array>

namespace gridwright::commands {

std::string frame_rule(const Terminal& terminal, Edge edge, std::span<const int> widths) {
    constexpr std::array<std::array<std::string_view, 3>, 3> joints = {
        {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}};
    const auto& [left, inner, right] = joints[static_cast<std::size_t>(edge)];
    std::string text;
    for (const int width : widths) {
        text += terminal.pick(text.empty() ? left : inner, "+");
        text += repeated(terminal.pick("─", "-"), width);
    }
    return text.append(terminal.pick(right, "+")) + '\n';
}

}  // namespace gridwright::commands
