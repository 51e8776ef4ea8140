#pragma once

#include <string>

#include "gridwright/nonogram/logic.hpp"

namespace gridwright::nonogram {

/// "row 3, column 4".
[[nodiscard]] inline std::string place_name(Mark cell) {
    return "row " + std::to_string(cell.y + 1) + ", column " + std::to_string(cell.x + 1);
}

}  // namespace gridwright::nonogram
