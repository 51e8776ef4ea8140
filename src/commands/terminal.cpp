#include "commands/terminal.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "io/scan.hpp"

namespace gridwright::commands {
namespace {

/// The last space within the width, and if possible outside square brackets; 0 if none is needed or
/// there is none.
std::size_t break_in(const std::string& line, std::size_t width) {
    std::size_t last = 0;
    std::size_t outside = 0;
    bool in_brackets = false;
    for (std::size_t index = 0; line.size() > width && index <= width; ++index) {
        in_brackets = line[index] == '[' || (in_brackets && line[index] != ']');
        if (line[index] == ' ') {
            last = index;
            outside = in_brackets ? outside : index;
        }
    }
    return outside > width / 2 ? outside : last;
}

}  // namespace

std::string Terminal::styled(std::string_view style, std::string_view text) const {
    return colour ? core::format("\x1B[{}m{}\x1B[0m", style, text) : std::string(text);
}

std::string Terminal::safe(std::string_view text) const {
    std::string shown;
    while (!text.empty()) {
        const auto [code, bytes, valid] = core::first_character(text);
        if (valid && !core::is_control(code) && (bytes == 1 || unicode || !present)) {
            shown += text.substr(0, bytes);
        } else {
            for (const char byte : text.substr(0, bytes)) {
                shown += core::format("\\x{:02X}", static_cast<unsigned char>(byte));
            }
        }
        text.remove_prefix(bytes);
    }
    return shown;
}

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

std::string fit_lines(const Terminal& terminal, const std::string& text) {
    const auto width = static_cast<std::size_t>(std::clamp(terminal.columns, 40, 100));
    std::string fitted;
    for (std::string_view rest = text; !rest.empty();) {
        std::string line(io::take_until(rest, "\n"));
        const std::size_t indent = line.find_first_not_of(' ');
        const std::string margin(indent == 0 ? 0 : std::min(indent + 2, width / 2), ' ');
        for (std::size_t cut = 0; (cut = break_in(line, width)) > margin.size();) {
            fitted.append(line, 0, cut) += '\n';
            line.replace(0, cut + 1, margin);
        }
        fitted.append(line) += '\n';
    }
    return fitted;
}

}  // namespace gridwright::commands
