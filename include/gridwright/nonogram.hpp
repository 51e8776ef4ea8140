#pragma once

/// Everything in `gridwright::nonogram`.

#include "gridwright/nonogram/count.hpp"
#include "gridwright/nonogram/file.hpp"
#include "gridwright/nonogram/format.hpp"
#include "gridwright/nonogram/from_image.hpp"
#include "gridwright/nonogram/generate.hpp"
#include "gridwright/nonogram/json.hpp"
#include "gridwright/nonogram/logic.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/nonogram/repair.hpp"
#include "gridwright/nonogram/select.hpp"
#include "gridwright/nonogram/series.hpp"
#include "gridwright/nonogram/solutions.hpp"
#include "gridwright/nonogram/solve.hpp"
#include "gridwright/nonogram/stream.hpp"
#include "gridwright/nonogram/svg.hpp"
