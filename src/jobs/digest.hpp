#pragma once

#include <string>
#include <string_view>

#include "core/byte_source.hpp"

namespace gridwright::jobs {

/// XXH128 in hexadecimal, as `xxh128sum` prints it. It shows accidents, not forgery.
std::string digest_of(std::string_view bytes);
std::string digest_of(core::ByteSource& source);

}  // namespace gridwright::jobs
