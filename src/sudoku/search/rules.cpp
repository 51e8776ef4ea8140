#include "sudoku/search/rules.hpp"

#include <array>
#include <cassert>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <utility>

namespace gridwright::sudoku::general {
namespace {

std::vector<House> houses_of(Shape shape) {
    const int side = shape.side();
    std::vector<House> all(std::size_t{3} * side);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            for (const int house : {row, side + column, 2 * side + shape.box(row, column)}) {
                all[house].push_back(row * side + column);
            }
        }
    }
    return all;
}

}  // namespace

Rules::Rules(int side, std::vector<House> houses)
    : side_(side), houses_(std::move(houses)), houses_at_(cell_count()) {
    for (int index = 0; const House& house : houses_) {
        assert(std::ssize(house) == side);
        for (const int cell : house) {
            houses_at_[cell].push_back(index);
        }
        ++index;
    }
}

Rules::Rules(Shape shape) : Rules(shape.side(), houses_of(shape)) {}

void Rules::check(std::span<const Digits> solution, std::span<const Digits> puzzle) const {
    unsigned faults = 0;
    for (int cell = 0; cell < cell_count(); ++cell) {
        const unsigned digit = solution[cell].bits();
        faults |= (digit & (digit - 1)) | (digit & ~puzzle[cell].bits());
    }
    for (const House& house : houses_) {
        unsigned seen = 0;
        for (const int cell : house) {
            seen |= solution[cell].bits();
        }
        faults |= seen ^ ((1U << side_) - 1);
    }
    if (faults != 0) {
        throw std::logic_error("the search gave a grid that is not a solution");
    }
}

const Rules& rules_of(Shape shape) {
    struct Entry {
        std::once_flag made;
        std::optional<Rules> rules;
    };
    constexpr int longest_box = max_side / 2;
    // Never destroyed, since a thread may still be solving while the program exits.
    static auto& all = *new std::array<std::array<Entry, longest_box + 1>, longest_box + 1>();
    Entry& entry = all[shape.box_height()][shape.box_width()];
    std::call_once(entry.made, [&] { entry.rules.emplace(shape); });
    return *entry.rules;
}

}  // namespace gridwright::sudoku::general
