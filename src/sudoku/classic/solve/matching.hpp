#pragma once

#include "sudoku/classic/solve/candidates.hpp"

namespace gridwright::sudoku {

/// Whether some house cannot give its nine cells nine different digits, as when three digits have
/// only two cells between them. The lanes do not see this until they have tried those cells.
bool has_unfillable_house(const Candidates& node) noexcept;

}  // namespace gridwright::sudoku
