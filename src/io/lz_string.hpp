#pragma once

// The Base64 form of lz-string, in which puzzle sites pack their links: LZW over units of UTF-16.
// The numbers 0 and 1 announce a new unit of 8 or 16 bits, 2 ends the text, and entries count
// from 3.

#include <cstddef>
#include <string>
#include <string_view>

namespace gridwright::io {

/// The UTF-8 of a code. Throws Error if it is damaged, cut short, or longer than `most_units` of
/// UTF-16 when unpacked.
[[nodiscard]] std::string lz_unpack(std::string_view code, std::size_t most_units);
[[nodiscard]] std::string lz_pack(std::string_view utf8);

}  // namespace gridwright::io
