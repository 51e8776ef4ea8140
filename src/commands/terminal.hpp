#pragma once

#include <limits>
#include <string>
#include <string_view>

namespace gridwright::commands {

/// What a stream can show. The defaults are those of a file.
struct Terminal {
    bool present = false;
    /// Whether it obeys control sequences.
    bool redraws = false;
    bool colour = false;
    /// Whether it takes any 24-bit colour, and not only 256 of them.
    bool true_colour = false;
    bool unicode = false;
    int columns = std::numeric_limits<int>::max();

    /// `text` in a style such as `bold`, if there is colour.
    [[nodiscard]] std::string styled(std::string_view style, std::string_view text) const;
    [[nodiscard]] std::string_view pick(std::string_view in_unicode,
                                        std::string_view in_ascii) const {
        return unicode ? in_unicode : in_ascii;
    }
};

namespace style {
inline constexpr std::string_view bold = "1";
inline constexpr std::string_view faint = "2";
inline constexpr std::string_view red = "31";
inline constexpr std::string_view green = "32";
inline constexpr std::string_view yellow = "33";
inline constexpr std::string_view cyan = "36";
}  // namespace style

Terminal terminal_of(int descriptor);

/// `text` with control characters and bytes that are not UTF-8 written as `\xNN`.
/// With `ascii_only`, so is every byte outside ASCII.
std::string printable(std::string_view text, bool ascii_only = false);

std::string repeated(std::string_view text, int count);

}  // namespace gridwright::commands
