#pragma once

#include "core/json_line.hpp"

namespace gridwright::cli {

using core::JsonLine;
using core::JsonText;

}  // namespace gridwright::cli
