#pragma once

/// Reads picture files. This is the target `gridwright::image`, which needs libpng and libjpeg, and
/// is no part of `gridwright::gridwright`.

#include <filesystem>
#include <string_view>

#include "gridwright/error.hpp"
#include "gridwright/input.hpp"
#include "gridwright/pixels.hpp"

namespace gridwright::image {

/// The PNG, JPEG, PBM, PGM or PPM picture in `bytes`, turned upright if it has an EXIF orientation.
/// Throws Error if it is of another kind, damaged, cut off, or larger than `max_pixels`.
[[nodiscard]] Pixels decode(std::string_view bytes);
/// As `decode`, from a file.
[[nodiscard]] Pixels load(const std::filesystem::path& path);
/// As `decode`, from a stream. A wrong file is refused by its first bytes. Unless `format` is
/// empty, the picture must be that: `png`, `jpeg` or `pbm`.
[[nodiscard]] Pixels load(Input input, std::string_view format = {});

}  // namespace gridwright::image
