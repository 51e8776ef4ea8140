#pragma once

#include "io/json_line.hpp"

namespace gridwright::commands {

using io::JsonLine;
using io::JsonText;

}  // namespace gridwright::commands
