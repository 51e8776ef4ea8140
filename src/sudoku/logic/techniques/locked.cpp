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

/// The digits of each crossing, and those that a house has in more than one of its crossings.
template <int Side>
class CrossingDigits {
public:
    explicit CrossingDigits(const BoardOf<Side>& board)
        : layout_(board.layout()), within_(static_cast<int>(layout_.crossings().size())) {
        std::array<Packed<Side>, 4 * largest_side<Side>> seen{};
        for (int index = 0; const Crossing& crossing : layout_.crossings()) {
            Packed<Side> digits = 0;
            for (const int place : Each(crossing.places)) {
                digits |=
                    static_cast<Packed<Side>>(board.digits(layout_.cell_at(crossing.line, place)));
            }
            within_[index++] = digits;
            for (const int house : {int{crossing.line}, region_slot(crossing)}) {
                spread_[house] |= static_cast<Packed<Side>>(seen[house] & digits);
                seen[house] |= digits;
            }
        }
    }

    /// Those that the region, or else the line, has only in the crossing, and the other beyond it.
    [[nodiscard]] Mask locked(int index, bool in_region) const noexcept {
        const Crossing& crossing = layout_.crossings()[index];
        const Mask line = spread_[crossing.line];
        const Mask region = spread_[region_slot(crossing)];
        return within_[index] & (in_region ? line & ~region : region & ~line);
    }

private:
    /// A region is cut up once by rows, and once by columns.
    [[nodiscard]] int region_slot(const Crossing& crossing) const noexcept {
        return crossing.region + (layout_.is_row(crossing.line) ? 0 : layout_.side());
    }

    const LayoutOf<Side>& layout_;
    Table<Packed<Side>, 6 * Side> within_;
    std::array<Packed<Side>, 4 * largest_side<Side>> spread_{};
};

/// Visits the locks until `visit` returns true: those that point, and then those that claim.
template <int Side>
bool any_lock(const BoardOf<Side>& board, const auto& visit) {
    const std::span<const Crossing> crossings = board.layout().crossings();
    const CrossingDigits<Side> digits(board);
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
        if (any_of(digits.locked(index, true), crossings[index].region, crossings[index].line)) {
            return true;
        }
    }
    return std::ranges::any_of(board.layout().crossings_by_line(), [&](int index) {
        return any_of(digits.locked(index, false), crossings[index].line, crossings[index].region);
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
