#include "commands/terminal.hpp"

#include "core/utf8.hpp"

namespace gridwright::commands {

std::string Terminal::styled(std::string_view style, std::string_view text) const {
    if (!colour) {
        return std::string(text);
    }
    return std::string("\x1B[").append(style).append("m").append(text).append("\x1B[0m");
}

std::string Terminal::safe(std::string_view text) const {
    return printable(text, present && !unicode);
}

std::string printable(std::string_view text, bool ascii_only) {
    std::string safe;
    while (!text.empty()) {
        const auto [code, bytes, valid] = core::first_character(text);
        if (valid && !core::is_control(code) && (bytes == 1 || !ascii_only)) {
            safe += text.substr(0, bytes);
        } else {
            for (const char byte : text.substr(0, bytes)) {
                constexpr std::string_view hex = "0123456789ABCDEF";
                safe += {'\\', 'x', hex[(byte >> 4) & 0xF], hex[byte & 0xF]};
            }
        }
        text.remove_prefix(bytes);
    }
    return safe;
}

}  // namespace gridwright::commands
