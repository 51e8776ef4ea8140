#include "sudoku/print/mark_places.hpp"

#include <algorithm>
#include <cmath>

#include "sudoku/print/clues.hpp"

namespace gridwright::sudoku {

int marks_across(int side) {
    return static_cast<int>(std::ceil(std::sqrt(side)));
}

MarkPlaces::MarkPlaces(const Rules& rules)
    : side_(rules.side()),
      margin_(has_small_print(rules) ? 0.125 : 0.06),
      has_label_(rules.cell_count()) {
    for (const Constraint& clue : rules.constraints()) {
        if ((clue.kind == "killer" || clue.kind == "sum") && !clue.values.empty()) {
            has_label_[clue.cells[0]] = true;
        }
    }
}

draw::Box MarkPlaces::box(int index, int digit) const {
    constexpr double below_label = 0.33;
    const int across = marks_across(side_);
    const int down = (side_ + across - 1) / across;
    const double top = has_label_[index] ? below_label : margin_;
    const draw::Size slot = {(1 - 2 * margin_) / across, (1 - margin_ - top) / down};
    const double size = std::min(slot.width, 1.1 * slot.height);
    const int row = index / side_;
    const int line = (digit - 1) / across;
    return {index % side_ + margin_ + ((digit - 1) % across + 0.5) * slot.width - size / 2,
            row + top + (line + 0.5) * slot.height - size / 2, size, size};
}

}  // namespace gridwright::sudoku
