// Cells that differ if a chess piece could move between them.

#include <array>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

/// Visits each two cells that lie `Long` and `Short` apart, either way round.
template <int Long, int Short>
void for_each_move(const Clue& clue, const std::function<void(int, int)>& visit) {
    clue.for_each_pair(Long, Short, visit);
    clue.for_each_pair(Long, -Short, visit);
    if (Long != Short) {
        clue.for_each_pair(Short, Long, visit);
        clue.for_each_pair(Short, -Long, visit);
    }
}

template <int Long, int Short>
Variant piece(std::string_view name, std::string_view rule) {
    return {
        .name = name,
        .rule = rule,
        .holds =
            [](const Clue& clue, Filling digits) {
                bool differ = true;
                for_each_move<Long, Short>(
                    clue, [&](int a, int b) { differ = differ && digits[a] != digits[b]; });
                return differ;
            },
        .lower =
            [](const Clue& clue, Primitives& primitives) {
                for_each_move<Long, Short>(
                    clue, [&](int a, int b) { primitives.add_different(std::array{a, b}); });
            },
    };
}

}  // namespace

Family chess() {
    return {piece<2, 1>("anti-knight", "Cells a knight's move apart have different digits."),
            piece<1, 1>("anti-king", "Cells that touch at a corner have different digits.")};
}

}  // namespace gridwright::sudoku::variant
