#pragma once

// After fmt's `#pragma GCC pop_options`, GCC would compile the rest of a file with the options of
// the precompiled header in place of the file's own.
#define FMT_GCC_PRAGMA(words)
#include <fmt/core.h>

#include <string>

namespace gridwright::core {

[[nodiscard]] std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

/// `fmt::format`, whose workings are compiled once, in format.cpp. Debian has fmt only as a shared
/// library, and loading that would double the command's start-up.
template <class... Values>
[[nodiscard]] std::string format(fmt::format_string<const Values&...> pattern,
                                 const Values&... values) {
    return format_arguments(pattern, fmt::make_format_args(values...));
}

}  // namespace gridwright::core
