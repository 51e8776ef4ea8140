#pragma once

/// Everything in `gridwright::sudoku`.

#include "gridwright/sudoku/canon.hpp"
#include "gridwright/sudoku/count.hpp"
#include "gridwright/sudoku/digits.hpp"
#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/find.hpp"
#include "gridwright/sudoku/generate.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/json.hpp"
#include "gridwright/sudoku/minimize.hpp"
#include "gridwright/sudoku/puzzle.hpp"
#include "gridwright/sudoku/rate.hpp"
#include "gridwright/sudoku/rules.hpp"
#include "gridwright/sudoku/search.hpp"
#include "gridwright/sudoku/solutions.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "gridwright/sudoku/svg.hpp"
#include "gridwright/sudoku/technique.hpp"
#include "gridwright/sudoku/transformation.hpp"
