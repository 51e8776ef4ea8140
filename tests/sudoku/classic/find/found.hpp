#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "gridwright/sudoku/find.hpp"

namespace gridwright::sudoku {

using Lines = std::vector<std::string>;

/// The puzzles in the order in which they are reported.
inline Lines found_by(const Finder& finder, const FindOptions& options = {},
                      FindSummary* summary = nullptr) {
    Lines lines;
    const FindSummary ending =
        finder.run([&](const Grid& puzzle) { lines.push_back(puzzle.to_string()); }, options);
    EXPECT_EQ(ending.found, lines.size());
    if (summary != nullptr) {
        *summary = ending;
    }
    return lines;
}

inline Lines sorted(Lines lines) {
    std::ranges::sort(lines);
    return lines;
}

}  // namespace gridwright::sudoku
