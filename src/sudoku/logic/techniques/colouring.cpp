#include <algorithm>

#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Colours all the places of a digit that strong links join to `start`.
Move coloured_from(const Board& board, int digit, int start) {
    Move move = {.technique = Technique::simple_colouring,
                 .rating = 0,
                 .pattern = {.cells = CellSet::of({start}), .digits = bit(digit)}};
    Pattern& colours = move.pattern;
    std::vector<int> queue = {start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int cell = queue[next];
        for (const int house : board.layout().houses_of(cell)) {
            const CellSet other = board.cells_with(digit, house).but(cell);
            if (count(board.places(house, digit)) == 2 &&
                !other.meets(colours.cells | colours.other_cells)) {
                (colours.cells.contains(cell) ? colours.other_cells : colours.cells) |= other;
                move.strong_links.push_back({{CellSet::of({cell}), digit}, {other, digit}, house});
                queue.push_back(other.first());
            }
        }
    }

    return move;
}

CellSet seen_by_any(const Layout& layout, const CellSet& cells) {
    CellSet seen;
    for (const int cell : cells) {
        seen |= layout.peers(cell);
    }
    return seen;
}

/// A colour that sees itself, or else the cells that see both.
CellSet cleared_by(const Layout& layout, const Pattern& colours) {
    const CellSet first = seen_by_any(layout, colours.cells);
    const CellSet second = seen_by_any(layout, colours.other_cells);
    return first.meets(colours.cells)          ? colours.cells
           : second.meets(colours.other_cells) ? colours.other_cells
                                               : first & second;
}

/// Drops the branches of the colouring that lead to no cell which the conclusion needs.
void prune(const Layout& layout, Move& move, const CellSet& cleared) {
    Pattern& colours = move.pattern;
    CellSet needed = cleared;
    for (const int cell : cleared - colours.cells - colours.other_cells) {
        needed.insert((layout.peers(cell) & colours.cells).first());
        needed.insert((layout.peers(cell) & colours.other_cells).first());
    }
    const auto is_loose = [&](const CellSet& end) {
        return !end.meets(needed) &&
               std::ranges::count_if(move.strong_links, [&](const StrongLink& link) {
                   return link.from.cells == end || link.to.cells == end;
               }) == 1;
    };
    for (auto link = move.strong_links.begin(); link != move.strong_links.end();) {
        const CellSet end = is_loose(link->from.cells) ? link->from.cells : link->to.cells;
        if (is_loose(end)) {
            colours.cells -= end;
            colours.other_cells -= end;
            move.strong_links.erase(link);
            link = move.strong_links.begin();
        } else {
            ++link;
        }
    }
    move.rating = lowest_rating(move.technique) +
                  length_surcharge(static_cast<int>(move.strong_links.size()) + 3);
}

}  // namespace

constinit const Finder find_colouring = [](const Board& board, Sink& sink) {
    for (int digit = 0; digit < board.layout().side(); ++digit) {
        for (CellSet left = board.cells_with(digit); !left.empty();) {
            Move move = coloured_from(board, digit, left.first());
            left -= move.pattern.cells | move.pattern.other_cells;
            const CellSet cleared =
                cleared_by(board.layout(), move.pattern) & board.cells_with(digit);
            if (move.strong_links.size() > 1 && !cleared.empty()) {
                move.removed = board.marks(cleared, bit(digit));
                prune(board.layout(), move, cleared);
                sink.add(std::move(move));
                return;
            }
        }
    }
};

Reason tell_colouring(const Move& move, const Board& board, const Words& say) {
    const Layout& layout = board.layout();
    const Pattern& colours = move.pattern;
    const std::string digit = say.digits(colours.digits);
    Reason reason = {.text = {},
                     .premises = board.marks(colours.cells | colours.other_cells, colours.digits)};
    std::vector<std::string> pairs;
    for (const StrongLink& link : move.strong_links) {
        pairs.push_back(core::format("{} in {}", say.cells(link.from.cells | link.to.cells, "or"),
                                     say.house(link.house)));
        reason.links.push_back({link.from, link.to, true});
    }
    reason.text = core::format(
        "The digit {0} can only go in {1}. Give the two of each pair different colours: {2} get "
        "one, and {3} the other. Then all the cells of one colour are {0}, and none of the other.",
        digit, core::joined(pairs, "; "), say.cells(colours.cells), say.cells(colours.other_cells));
    const CellSet cleared = cleared_by(layout, colours);
    if (cleared == colours.cells || cleared == colours.other_cells) {
        const int first = (cleared & seen_by_any(layout, cleared)).first();
        reason.text += core::format(
            " But {} and {} have the same colour, and see each other. So that colour is the false "
            "one.",
            say.cell(first), say.cell((cleared & layout.peers(first)).first()));
        return reason;
    }
    for (const int mark : move.removed) {
        const CellSet& seen = layout.peers(layout.cell_of(mark));
        reason.text +=
            core::format(" The cell {} sees both colours, at {} and {}.",
                         say.cell(layout.cell_of(mark)), say.cell((seen & colours.cells).first()),
                         say.cell((seen & colours.other_cells).first()));
    }
    return reason;
}

}  // namespace gridwright::sudoku::logic
