#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "io/byte_source.hpp"

namespace gridwright::io {

inline constexpr std::string_view gzip_signature = "\x1F\x8B";

/// The ratio is checked on each stretch alone, so that a file made to unpack to a vast size is
/// refused at once. A list of puzzles shrinks about 5 times, and one that repeats a line about 300.
struct UnpackLimits {
    std::uint64_t total_bytes = std::uint64_t{64} << 30;
    std::uint64_t stretch_bytes = std::uint64_t{8} << 20;
    std::uint64_t ratio = 500;
};

/// What the gzip data in `head` and then `rest` unpacks to, in constant memory. Joined files are
/// read as one. If the data is damaged or passes a limit, a read throws an Error that calls the
/// source `name`, but only after the bytes before that place were read.
std::unique_ptr<ByteSource> unpack_gzip(std::string head, std::unique_ptr<ByteSource> rest,
                                        std::string name, const UnpackLimits& limits = {});

}  // namespace gridwright::io
