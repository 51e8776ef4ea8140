#pragma once

#include <cstdint>
#include <string_view>

namespace gridwright {

/// What is known about a puzzle.
enum class Status : std::uint8_t {
    unique,    ///< exactly one solution, proved
    multiple,  ///< at least two solutions
    none,      ///< no solution, proved
    solved,    ///< a solution was found, and no second one was looked for
    partial,   ///< logic alone stalled
    unknown,   ///< a limit was hit first
    invalid,   ///< unreadable, or it breaks the rules as given
};

inline constexpr int status_count = static_cast<int>(Status::invalid) + 1;

/// The enumerator's name, as the command line prints it.
[[nodiscard]] std::string_view to_string(Status status) noexcept;

}  // namespace gridwright
