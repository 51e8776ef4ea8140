#pragma once

namespace gridwright::commands {

inline constexpr int exit_success = 0;
/// A puzzle had no solution or several or was left unfinished, or too few were made.
inline constexpr int exit_unsolved = 1;
/// Bad input or usage, or a failed write.
inline constexpr int exit_failure = 2;

/// As shells report a process that the signal ended: 130 for Ctrl-C.
constexpr int exit_for_signal(int signal) noexcept {
    return 128 + signal;
}

}  // namespace gridwright::commands
