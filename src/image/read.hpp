#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "gridwright/pixels.hpp"
#include "io/byte_source.hpp"

namespace gridwright::image {

/// As `decode`, from a stream, which errors call `name`. A wrong file is refused by its first
/// bytes. Unless `format` is empty, the picture must be that: `png`, `jpeg` or `pbm`.
[[nodiscard]] Pixels read(std::unique_ptr<io::ByteSource> source, const std::string& name,
                          std::string_view format = {}, std::int64_t most_pixels = max_pixels);

}  // namespace gridwright::image
