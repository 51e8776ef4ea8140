#pragma once

#include <string>
#include <string_view>

namespace gridwright::io {

/// `text` as the content of an element. It is not fit for an attribute, since quotes stay.
[[nodiscard]] inline std::string xml_escaped(std::string_view text) {
    std::string safe;
    for (const char& byte : text) {
        safe += byte == '&'   ? "&amp;"
                : byte == '<' ? "&lt;"
                : byte == '>' ? "&gt;"
                              : std::string_view(&byte, 1);
    }
    return safe;
}

}  // namespace gridwright::io
