#pragma once

#include <string>

#include "sat/formula.hpp"

namespace gridwright::sat {

/// The line `p cnf` and the clauses, as any SAT solver reads them. Variables keep their numbers.
[[nodiscard]] std::string to_dimacs(const Formula& formula);

}  // namespace gridwright::sat
