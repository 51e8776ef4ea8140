#include <algorithm>

#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Whether two digits in the corners, which go round, could be swapped without breaking a rule.
bool can_be_swapped(const Layout& layout, const std::array<int, 4>& corners) {
    for (int index = 0; index < 4; ++index) {
        const auto has_one_beside = [&](int house) {
            const CellSet& cells = layout.cells(house);
            return cells.contains(corners[(index + 1) % 4]) !=
                       cells.contains(corners[(index + 3) % 4]) &&
                   !cells.contains(corners[(index + 2) % 4]);
        };
        if (!layout.free_cells().contains(corners[index]) ||
            !std::ranges::all_of(layout.houses_of(corners[index]), has_one_beside)) {
            return false;
        }
    }
    return true;
}

bool add_hidden_rectangle(const Board& board, int start, int opposite, Sink& sink) {
    const Layout& layout = board.layout();
    const Mask pair = board.digits(start);
    const int row = layout.row_of(opposite);
    const int column = layout.column_of(opposite);
    const int in_row = layout.cell_at(row, start % layout.side());
    const int in_column = layout.cell_at(column, layout.row_of(start));
    if ((board.digits(in_row) & board.digits(in_column) & pair) != pair) {
        return false;
    }
    for (const int digit : Each(pair)) {
        if (count(board.places(row, digit)) == 2 && count(board.places(column, digit)) == 2 &&
            can_be_swapped(layout, {start, in_row, opposite, in_column})) {
            const Node corner = {CellSet::of({opposite}), digit};
            return sink.add(
                {.technique = Technique::hidden_rectangle,
                 .rating = lowest_rating(Technique::hidden_rectangle),
                 .removed = board.marks(corner.cells, pair & ~bit(digit)),
                 .pattern = {.cells = CellSet::of({start}), .digits = pair},
                 .strong_links = {{corner, {CellSet::of({in_row}), digit}, row},
                                  {corner, {CellSet::of({in_column}), digit}, column}}});
        }
    }
    return false;
}

}  // namespace

constinit const Finder find_hidden_rectangle = [](const Board& board, Sink& sink) {
    const Layout& layout = board.layout();
    for (const int start : board.cells_sized(2, 2)) {
        const Mask pair = board.digits(start);
        for (const int opposite :
             (board.cells_with(lowest(pair)) & board.cells_with(highest(pair))) -
                 layout.peers(start)) {
            if (opposite != start && add_hidden_rectangle(board, start, opposite, sink)) {
                return;
            }
        }
    }
};

Reason tell_hidden_rectangle(const Move& move, const Board& board, const Words& say) {
    const StrongLink& in_row = move.strong_links[0];
    const StrongLink& in_column = move.strong_links[1];
    const CellSet beside = in_row.to.cells | in_column.to.cells;
    const CellSet corners = move.pattern.cells | in_row.from.cells | beside;
    const Mask pair = move.pattern.digits;
    return {core::format(
                "The corners {0} must not hold only {1}: those digits could then be swapped, which "
                "would make a second solution. In {2} and in {3}, {4} can only go in these "
                "corners. So if {5} were {6}, then {7} would both be {4}, and {8}, which has no "
                "other candidate, would be {6}. That is just what must not happen.",
                say.cells(corners), say.digits(pair), say.house(in_row.house),
                say.house(in_column.house), say.digit(in_row.from.digit),
                say.cells(in_row.from.cells), say.digits(pair & ~bit(in_row.from.digit)),
                say.cells(beside), say.cells(move.pattern.cells)),
            board.marks(corners, pair) - move.removed,
            {{in_row.from, in_row.to, true}, {in_column.from, in_column.to, true}}};
}

}  // namespace gridwright::sudoku::logic
