#pragma once

#include <exception>
#include <string_view>

namespace gridwright::commands {

/// Whoever read standard output has gone, as `head` does when it has enough.
class ClosedPipe : public std::exception {};

/// If a standard stream is closed, fills its place with a descriptor on which every use fails.
/// Otherwise the next file opened would get its number, and with it the messages.
void reserve_standard_descriptors();

/// Throws ClosedPipe, or Error for any other failure.
void write_standard_output(std::string_view text);

/// Ignores failure, since there is nowhere left to report it.
void write_standard_error(std::string_view text) noexcept;

}  // namespace gridwright::commands
