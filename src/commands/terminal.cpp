#include "commands/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

#include "core/utf8.hpp"

namespace gridwright::commands {
namespace {

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): never changed
    return value != nullptr ? value : "";
}

bool locale_is_utf8() {
    for (const char* const variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (std::string name(environment(variable)); !name.empty()) {
            std::erase(name, '-');
            for (char& letter : name) {
                letter |= 0x20;
            }
            return name.find("utf8") != std::string::npos;
        }
    }
    return false;
}

}  // namespace

std::string Terminal::styled(std::string_view style, std::string_view text) const {
    if (!colour) {
        return std::string(text);
    }
    return std::string("\x1B[").append(style).append("m").append(text).append("\x1B[0m");
}

Terminal terminal_of(int descriptor) {
    Terminal terminal;
    if (::isatty(descriptor) == 0) {
        return terminal;
    }
    terminal.present = true;
    terminal.redraws = environment("TERM") != "dumb";
    terminal.colour = terminal.redraws && environment("NO_COLOR").empty();
    terminal.true_colour =
        environment("COLORTERM") == "truecolor" || environment("COLORTERM") == "24bit";
    terminal.unicode = locale_is_utf8();
    winsize size = {};
    const bool knows_size = ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    terminal.columns = knows_size ? size.ws_col : 80;
    return terminal;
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

std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int made = 0; made < count; ++made) {
        result += text;
    }
    return result;
}

}  // namespace gridwright::commands
