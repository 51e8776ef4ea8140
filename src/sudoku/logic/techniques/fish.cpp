#include <algorithm>
#include <tuple>

#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

template <int Side>
MoveOf<Side> fish_move(const BoardOf<Side>& board, Technique technique, int digit,
                       const HousesOf<Side>& bases, const HousesOf<Side>& covers) {
    const LayoutOf<Side>& layout = board.layout();
    return {.technique = technique,
            .rating = lowest_rating(technique),
            .removed = board.marks(layout.cells_in(covers) - layout.cells_in(bases), bit(digit)),
            .pattern = {.houses = bases, .other_houses = covers, .digits = bit(digit)}};
}

/// Takes them on columns and then on rows: by their base lines, then by digit.
template <int Size, int Side>
void find_fish(const BoardOf<Side>& board, SinkOf<Side>& sink, Technique technique) {
    const LayoutOf<Side>& layout = board.layout();
    for (const int bases : {layout.side(), 0}) {
        std::vector<std::tuple<Mask, int, Mask>> found;
        for (const int digit : Each(layout.all_digits() & sink.changes.digits())) {
            const MasksOf<Side> masks = board.places_by_house(bases, digit);
            any_closed_set<Size, Side>(masks, [&](Mask lines, Mask crossings) {
                if ((union_of_others(masks, lines) & crossings) != 0) {
                    found.emplace_back(lines, digit, crossings);
                }
                return false;
            });
        }
        std::ranges::sort(found);
        for (const auto& [lines, digit, crossings] : found) {
            if (sink.add(fish_move(board, technique, digit, layout.houses_from(bases, lines),
                                   layout.houses_from(layout.side() - bases, crossings)))) {
                return;
            }
        }
    }
}

template <int Size, Technique Name>
constexpr Finder fish_finder =
    [](const auto& board, auto& sink) { find_fish<Size>(board, sink, Name); };

/// An X-wing of two regions and two lines, whichever are its base.
bool add_double_pointing(const Board& board, int digit, int first_line, Sink& sink) {
    const Layout& layout = board.layout();
    const int first_region = 2 * layout.side();
    Masks lines_of_regions{};
    Masks regions_of_lines{};
    for (const int cell : board.cells_with(digit)) {
        const int region = layout.houses_of(cell)[0] - first_region;
        const int line = layout.houses_of(cell)[first_line == 0 ? 1 : 2] - first_line;
        lines_of_regions[region] |= bit(line);
        regions_of_lines[line] |= bit(region);
    }
    const auto add_any = [&](const Masks& masks, int bases, int covers) {
        return any_closed_set<2>(masks, [&](Mask chosen, Mask united) {
            return (union_of_others(masks, chosen) & united) != 0 &&
                   sink.add(fish_move(board, Technique::double_pointing, digit,
                                      Layout::houses_from(bases, chosen),
                                      Layout::houses_from(covers, united)));
        });
    };
    return add_any(lines_of_regions, first_region, first_line) ||
           add_any(regions_of_lines, first_line, first_region);
}

}  // namespace

constinit const Finder find_x_wing = fish_finder<2, Technique::x_wing>;
constinit const Finder find_swordfish = fish_finder<3, Technique::swordfish>;
constinit const Finder find_jellyfish = fish_finder<4, Technique::jellyfish>;

constinit const Finder find_double_pointing = [](const Board& board, Sink& sink) {
    for (int digit = 0; digit < board.layout().side(); ++digit) {
        if (add_double_pointing(board, digit, 0, sink) ||
            add_double_pointing(board, digit, board.layout().side(), sink)) {
            return;
        }
    }
};

Reason tell_fish(const Move& move, const Board& board, const Words& say) {
    const Pattern& pattern = move.pattern;
    const CellSet cells =
        board.layout().cells_in(pattern.houses) & board.cells_with(lowest(pattern.digits));
    return {
        core::format(
            "{0} {1} (at {2}). The {3} {4}s each need their {5}, in a different {6}, so between "
            "them they give each of those {6}s its {5}. No other cell of those {6}s can be {5}.",
            say.confined(pattern), say.houses(pattern.other_houses), say.cells(cells),
            number_text(pattern.houses.size()), say.house_kind(pattern.houses.first()),
            say.digits(pattern.digits), say.house_kind(pattern.other_houses.first())),
        board.marks(cells, pattern.digits)};
}

}  // namespace gridwright::sudoku::logic
