#include <algorithm>

#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

constexpr int most_leftovers = 6;

Mask allowed_in(const Board& board, const CellSet& cells) {
    Mask digits = 0;
    for (const int cell : cells) {
        digits |= board.allowed(cell);
    }
    return digits;
}

/// The lines, with as many of the regions that lie most within them.
Pattern leftovers_of(const Layout& layout, const HouseSet& lines) {
    const CellSet area = layout.cells_in(lines);
    std::array<std::pair<int, int>, max_side> regions;
    for (int index = 0; index < layout.side(); ++index) {
        const int region = 2 * layout.side() + index;
        regions[index] = {(layout.cells(region) - area).size(), region};
    }
    std::sort(regions.begin(), regions.begin() + layout.side());
    Pattern pattern = {.houses = lines};
    for (const auto& [outside, region] : std::span(regions).first(lines.size())) {
        pattern.other_houses.insert(region);
    }
    const CellSet covered = layout.cells_in(pattern.other_houses);
    pattern.cells = area - covered;
    pattern.other_cells = covered - area;
    return pattern;
}

/// Places a digit that one side has, if the other has just one cell for it.
int forced_copy(const Board& board, const CellSet& from, const CellSet& to) {
    for (const int cell : from) {
        CellSet places;
        for (const int other : to) {
            if ((board.allowed(other) & board.filled(cell)) != 0) {
                places.insert(other);
            }
        }
        if (places.size() == 1 && board.digits(places.first()) != 0) {
            return board.layout().mark_at(places.first(), lowest(board.filled(cell)));
        }
    }
    return no_id;
}

bool add_leftovers(const Board& board, const HouseSet& lines, Sink& sink) {
    Move move = {.technique = Technique::law_of_leftovers,
                 .rating = lowest_rating(Technique::law_of_leftovers),
                 .pattern = leftovers_of(board.layout(), lines)};
    const CellSet& inside = move.pattern.cells;
    const CellSet& outside = move.pattern.other_cells;
    if (inside.size() > most_leftovers) {
        return false;
    }
    move.removed = board.marks(inside, ~allowed_in(board, outside)) |
                   board.marks(outside, ~allowed_in(board, inside));
    if (move.removed.empty()) {
        move.placed =
            std::min(forced_copy(board, inside, outside), forced_copy(board, outside, inside));
    }
    return (!move.removed.empty() || move.placed != no_id) && sink.add(std::move(move));
}

}  // namespace

/// A run of lines says the same as all the others, so none need be longer than half the side.
constinit const Finder find_leftovers = [](const Board& board, Sink& sink) {
    const int side = board.layout().side();
    for (int length = 1; 2 * length <= side; ++length) {
        for (int first = 0; first < 2 * side; ++first) {
            if (first % side + length <= side &&
                add_leftovers(board, Layout::houses_from(first, bit(length) - 1), sink)) {
                return;
            }
        }
    }
};

Reason tell_leftovers(const Move& move, const Board& board, const Words& say) {
    const Layout& layout = board.layout();
    const Pattern& pattern = move.pattern;
    const bool is_one = !pattern.houses.has_several();
    Reason reason = {core::format(
        "{} {} the same digits as {}. Take away the cells that they share: what is left of the "
        "one, set A at {}, holds the same digits as what is left of the other, set B at {}.",
        capitalised(say.houses(pattern.houses)), is_one ? "holds" : "hold",
        say.houses(pattern.other_houses), say.cells(pattern.cells),
        say.cells(pattern.other_cells))};
    for (const auto& [own, other] : {std::pair(pattern.cells, pattern.other_cells),
                                     std::pair(pattern.other_cells, pattern.cells)}) {
        if (const Mask lost = board.digits_in(own) & ~allowed_in(board, other); lost != 0) {
            reason.text += core::format(" No cell of set {} is or can be {}.",
                                        other == pattern.cells ? 'A' : 'B', say.digits(lost, "or"));
        }
        if (move.placed != no_id && own.contains(layout.cell_of(move.placed))) {
            reason.text += core::format(" One set has {}, and the other has only one place for it.",
                                        say.digit(layout.digit_of(move.placed)));
        }
        for (const int cell : own) {
            for (const int digit : Each(board.allowed(cell))) {
                reason.premises.insert(layout.mark_at(cell, digit));
            }
        }
    }
    reason.premises -= move.removed;
    reason.sets = {pattern.cells, pattern.other_cells};
    return reason;
}

}  // namespace gridwright::sudoku::logic
