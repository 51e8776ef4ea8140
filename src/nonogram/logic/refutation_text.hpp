#pragma once

#include <string>
#include <vector>

#include "nonogram/logic/chain.hpp"

namespace gridwright::nonogram {

struct ToldRefutation {
    /// A line for each step, indented by the number of assumptions that it rests on.
    std::string text;
    /// The assumption, and the cells that would follow from it.
    std::vector<Mark> supposed;
};

/// The sheet must have the certain links of the refutation's chain.
[[nodiscard]] ToldRefutation words_for_refutation(const Sheet& sheet, const Refutation& refutation);

}  // namespace gridwright::nonogram
