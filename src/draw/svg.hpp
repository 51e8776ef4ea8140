#pragma once

#include <string>
#include <string_view>

#include "draw/scene.hpp"

namespace gridwright::draw {

/// One `svg` element, which is a whole file and may also stand within HTML. `title`, which may hold
/// any bytes, names it for screen readers.
std::string to_svg(const Scene& scene, std::string_view title, const Typefaces& faces = {});

}  // namespace gridwright::draw
