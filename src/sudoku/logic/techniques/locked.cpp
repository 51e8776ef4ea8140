#include "core/format.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

// A house is crossed in three thirds. Those of a line, and the rows of a box, are runs of three
// places; the columns of a box take every third place.
using Thirds = std::array<Mask, 3>;
constexpr Thirds runs = {0007, 0070, 0700};
constexpr Thirds strides = {0111, 0222, 0444};

/// For two places or more within third t, bit 9 * t; else 0.
constexpr auto third_table(const Thirds& thirds) {
    std::array<std::uint32_t, 512> table{};
    for (unsigned places = 0; places < table.size(); ++places) {
        for (int third = 0; third < 3; ++third) {
            if (count(places) >= 2 && without(places, thirds[third]) == 0) {
                table[places] = 1U << 9 * third;
            }
        }
    }
    return table;
}

constexpr auto run_table = third_table(runs);
constexpr auto stride_table = third_table(strides);

/// A digit whose places in `source` all lie in `cover`.
struct Lock {
    int source;
    int cover;
    int digit;
    /// The places of `cover` that are not in `source`.
    Mask beyond;

    [[nodiscard]] bool points() const noexcept { return source >= first_box; }
    [[nodiscard]] Pattern pattern(const Board& board) const noexcept {
        return {.cells = cells_at(source, board.places(source, digit)),
                .houses = house_bit(source),
                .other_houses = house_bit(cover),
                .digits = bit(digit)};
    }
};

/// Where the houses from `Sources` on meet those from `Covers` on.
template <int Sources, int Covers>
Lock lock_at(const Board& board, int index, int third, int digit) {
    int cover = index / 3 * 3 + third;
    Mask shared = runs[index % 3];
    if constexpr (Covers == first_column) {
        cover = index % 3 * 3 + third;
        shared = runs[index / 3];
    } else if constexpr (Sources == first_column) {
        cover = 3 * third + index / 3;
        shared = strides[index % 3];
    }
    return {Sources + index, Covers + cover, digit,
            without(board.places(Covers + cover, digit), shared)};
}

template <int Sources, int Covers>
bool any_lock_between(const Board& board, const auto& visit) {
    const auto& table = Covers == first_column ? stride_table : run_table;
    for (int index = 0; index < 9; ++index) {
        std::uint32_t locked = 0;
        for (int digit = 0; digit < 9; ++digit) {
            locked |= table[board.places(Sources + index, digit)] << digit;
        }
        for (const int found : Each(locked)) {
            const Lock lock = lock_at<Sources, Covers>(board, index, found / 9, found % 9);
            if (lock.beyond != 0 && visit(lock)) {
                return true;
            }
        }
    }
    return false;
}

/// Visits the locks that remove something, until `visit` returns true.
bool any_lock(const Board& board, const auto& visit) {
    return any_lock_between<first_box, first_column>(board, visit) ||
           any_lock_between<first_box, first_row>(board, visit) ||
           any_lock_between<first_column, first_box>(board, visit) ||
           any_lock_between<first_row, first_box>(board, visit);
}

bool add_single_after(const Board& board, const Lock& lock, MoveSink& sink) {
    const CellSet cleared = cells_at(lock.cover, lock.beyond);
    const int kind = lock.points() ? 0 : lock.source < first_column ? 1 : 2;
    for (const int cell : Each(cleared)) {
        const int house = houses_of(cell)[kind];
        const Mask left = without(board.places(house, lock.digit), places_of(cleared, house));
        if (count(left) == 1) {
            return sink.add({.technique = lock.points() ? Technique::direct_pointing
                                                        : Technique::direct_claiming,
                             .rating = lock.points() ? 17 : 19,
                             .placed = mark_at(houses[house][lowest(left)], lock.digit),
                             .pattern = lock.pattern(board),
                             .set = {.houses = house_bit(house)}});
        }
    }
    return false;
}

}  // namespace

void find_locked(const Board& board, MoveSink& sink) {
    any_lock(board, [&](const Lock& lock) {
        return sink.add({.technique = lock.points() ? Technique::pointing : Technique::claiming,
                         .rating = lock.points() ? 26 : 28,
                         .removed = board.marks(cells_at(lock.cover, lock.beyond), bit(lock.digit)),
                         .pattern = lock.pattern(board)});
    });
}

void find_direct_locked(const Board& board, MoveSink& sink) {
    any_lock(board, [&](const Lock& lock) { return add_single_after(board, lock, sink); });
}

Reason tell_locked(const Situation& at) {
    const Pattern& pattern = at.move.pattern;
    return {core::format(
                "{0} {1}. Those cells {2} lie in {3}, so no other cell of {3} can be {4}.{5}",
                confined_text(pattern), cells_text(pattern.cells, "or"),
                size_of(pattern.cells) == 2 ? "both" : "all", houses_text(pattern.other_houses),
                digits_text(pattern.digits), single_left_text(at.move.placed, at.move.set.houses)),
            at.board.marks(pattern.cells, pattern.digits)};
}

}  // namespace gridwright::sudoku::logic
