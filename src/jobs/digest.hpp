#pragma once

#include <string>
#include <string_view>

#include "io/byte_source.hpp"

namespace gridwright::jobs {

/// XXH128 in hexadecimal, as `xxh128sum` prints it. It shows accidents, not forgery.
std::string digest_of(std::string_view bytes);
std::string digest_of(io::ByteSource& source);

}  // namespace gridwright::jobs
