#include "sudoku/classic/solve/node_stack.hpp"

#include <algorithm>

#include "sudoku/houses_9x9.hpp"
#include "sudoku/matching.hpp"

namespace gridwright::sudoku {

bool has_unfillable_house(const Candidates& node) noexcept {
    return std::ranges::any_of(houses, [&](const auto& house) {
        Matching<const std::uint16_t> matching(node.words);
        return !std::ranges::all_of(house, [&](int cell) { return matching.add(cell); });
    });
}

}  // namespace gridwright::sudoku
