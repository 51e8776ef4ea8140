#pragma once

#include <string_view>

#include "nonogram/formats/format.hpp"

namespace gridwright::nonogram {

/// Throws an Error that lists the formats if none has this name.
[[nodiscard]] const FormatInfo& format_named(std::string_view name);

}  // namespace gridwright::nonogram
