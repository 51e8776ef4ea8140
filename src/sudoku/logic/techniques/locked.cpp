#include <algorithm>

#include "sudoku/logic/clues.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// A digit whose places in `source` all lie in `cover`, which has others.
template <int Side>
struct Lock {
    int source;
    int cover;
    int digit;

    [[nodiscard]] CellsOf<Side> cleared(const BoardOf<Side>& board) const noexcept {
        return board.cells_with(digit, cover) - board.layout().cells(source);
    }
    [[nodiscard]] PatternOf<Side> pattern() const noexcept {
        return {.houses = HousesOf<Side>::of({source}),
                .other_houses = HousesOf<Side>::of({cover}),
                .digits = bit(digit)};
    }
};

template <int Side>
Mask digits_of_crossing(const BoardOf<Side>& board, const Crossing& crossing) noexcept {
    Mask digits = 0;
    const auto add = [&](int place) {
        digits |= board.digits(board.layout().cell_at(crossing.line, place));
    };
    if constexpr (Side == any_side) {
        for (const int place : Each(crossing.places)) {
            add(place);
        }
    } else {
        for (const int step : {0, 1, 2}) {
            add(lowest(crossing.places) + step);
        }
    }
    return digits;
}

/// For each crossing, the digits that its region has nowhere else while its line has, and the other
/// way round.
template <int Side>
struct LockedDigits {
    Table<Mask, 6 * Side> pointing;
    Table<Mask, 6 * Side> claiming;
    bool is_empty = true;

    explicit LockedDigits(const BoardOf<Side>& board)
        : pointing(static_cast<int>(board.layout().crossings().size())),
          claiming(static_cast<int>(pointing.size())) {
        const LayoutOf<Side>& layout = board.layout();
        const std::span<const Crossing> crossings = layout.crossings();
        // A region is cut up once by rows, and once by columns.
        const auto region_of = [&](const Crossing& crossing) {
            return crossing.region + (layout.is_row(crossing.line) ? 0 : layout.side());
        };
        std::array<Mask, 4 * largest_side<Side>> once{};
        std::array<Mask, 4 * largest_side<Side>> twice{};
        for (std::size_t index = 0; index < crossings.size(); ++index) {
            const Mask digits = pointing[index] = digits_of_crossing(board, crossings[index]);
            for (const int house : {int{crossings[index].line}, region_of(crossings[index])}) {
                twice[house] |= once[house] & digits;
                once[house] |= digits;
            }
        }
        Mask any = 0;
        for (std::size_t index = 0; index < crossings.size(); ++index) {
            const Mask line = twice[crossings[index].line];
            const Mask locked = pointing[index] & (line ^ twice[region_of(crossings[index])]);
            pointing[index] = locked & line;
            claiming[index] = locked & ~line;
            any |= locked;
        }
        is_empty = any == 0;
    }
};

/// Visits the locks until `visit` returns true: those that point, and then those that claim.
template <int Side>
bool any_lock(const BoardOf<Side>& board, const auto& visit) {
    const std::span<const Crossing> crossings = board.layout().crossings();
    const LockedDigits<Side> digits(board);
    if (digits.is_empty) {
        return false;
    }
    const auto any_of = [&](Mask locked, int source, int cover) {
        for (const int digit : Each(locked)) {
            if (!is_single(board.places(source, digit)) &&
                visit(Lock<Side>{source, cover, digit})) {
                return true;
            }
        }
        return false;
    };
    for (int index = 0; index < std::ssize(crossings); ++index) {
        if (any_of(digits.pointing[index], crossings[index].region, crossings[index].line)) {
            return true;
        }
    }
    return std::ranges::any_of(board.layout().crossings_by_line(), [&](int index) {
        return any_of(digits.claiming[index], crossings[index].line, crossings[index].region);
    });
}

template <int Side>
bool add_lock(const BoardOf<Side>& board, const Lock<Side>& lock, SinkOf<Side>& sink) {
    const bool points = !board.layout().is_line(lock.source);
    return sink.add({.technique = points ? Technique::pointing : Technique::claiming,
                     .rating = points ? 26 : 28,
                     .removed = board.marks(lock.cleared(board), bit(lock.digit)),
                     .pattern = lock.pattern()});
}

template <int Side>
bool add_single_after(const BoardOf<Side>& board, const Lock<Side>& lock, SinkOf<Side>& sink) {
    const LayoutOf<Side>& layout = board.layout();
    const bool points = !layout.is_line(lock.source);
    const CellsOf<Side> cleared = lock.cleared(board);
    for (const int cell : cleared) {
        const int house = layout.houses_of(cell)[points ? 0 : layout.is_row(lock.source) ? 1 : 2];
        const CellsOf<Side> left = board.cells_with(lock.digit, house) - cleared;
        if (!left.empty() && !left.has_several()) {
            return sink.add(
                {.technique = points ? Technique::direct_pointing : Technique::direct_claiming,
                 .rating = points ? 17 : 19,
                 .placed = layout.mark_at(left.first(), lock.digit),
                 .pattern = lock.pattern(),
                 .set = {.houses = HousesOf<Side>::of({house}), .digits = bit(lock.digit)}});
        }
    }
    return false;
}

/// The marks that the digit rules out from whichever of the cells it is in.
MarkSet ruled_out_from_all(const Board& board, const CellSet& cells, int digit) {
    const Layout& layout = board.layout();
    MarkSet marks = board.marks(layout.common_peers(cells), bit(digit));
    if (const Clues* const clues = layout.clues()) {
        for (const Clues::Rival rival : clues->rivals(layout.mark_at(cells.first(), digit))) {
            bool is_ruled_out = board.has(rival.mark);
            for (const int cell : is_ruled_out ? cells : CellSet()) {
                is_ruled_out =
                    is_ruled_out &&
                    (clues->are_rivals(layout.mark_at(cell, digit), rival.mark) ||
                     (cell == layout.cell_of(rival.mark) && digit != layout.digit_of(rival.mark)));
            }
            if (is_ruled_out) {
                marks.insert(rival.mark);
            }
        }
    }
    return marks;
}

void find_common_peers(const Board& board, Sink& sink) {
    constexpr int most_places = 5;
    for (const int house : board.layout().scan_order()) {
        for (int digit = 0; digit < board.layout().side(); ++digit) {
            const int places = count(board.places(house, digit));
            MarkSet removed = places >= 2 && places <= most_places
                                  ? ruled_out_from_all(board, board.cells_with(digit, house), digit)
                                  : MarkSet();
            if (!removed.empty() &&
                sink.add({.technique = Technique::common_peer,
                          .rating = lowest_rating(Technique::common_peer),
                          .removed = std::move(removed),
                          .pattern = {.houses = HouseSet::of({house}), .digits = bit(digit)}})) {
                return;
            }
        }
    }
}

}  // namespace

constinit const Finder find_locked = [](const auto& board, auto& sink) {
    any_lock(board, [&](const auto& lock) { return add_lock(board, lock, sink); });
};

constinit const Finder find_direct_locked = [](const auto& board, auto& sink) {
    any_lock(board, [&](const auto& lock) { return add_single_after(board, lock, sink); });
};

constinit const Finder find_common_peer = find_common_peers;

Reason tell_locked(const Move& move, const Board& board, const Words& say) {
    const Pattern& pattern = move.pattern;
    const CellSet cells = board.cells_with(lowest(pattern.digits), pattern.houses.first());
    return {
        core::format("{0} {1}. Those cells {2} lie in {3}, so no other cell of {3} can be {4}.{5}",
                     say.confined(pattern), say.cells(cells, "or"),
                     cells.size() == 2 ? "both" : "all", say.houses(pattern.other_houses),
                     say.digits(pattern.digits), say.single_left(move)),
        board.marks(cells, pattern.digits)};
}

Reason tell_common_peer(const Move& move, const Board& board, const Words& say) {
    const int digit = lowest(move.pattern.digits);
    const CellSet cells = board.cells_with(digit, move.pattern.houses.first());
    Reason reason = {core::format("{} {}.", say.confined(move.pattern), say.cells(cells, "or")),
                     board.marks(cells, bit(digit))};
    for (const int mark : move.removed) {
        std::vector<std::string> causes;
        for (const int cell : cells) {
            causes.push_back(say.ruled_out_by({CellSet::of({cell}), digit}, mark));
        }
        reason.text +=
            core::format(" So {}: either {}.", say.claim(off(mark)), core::joined(causes, "; or "));
    }
    return reason;
}

}  // namespace gridwright::sudoku::logic
