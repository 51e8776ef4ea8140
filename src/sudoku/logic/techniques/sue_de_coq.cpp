#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Some cells of one house, and all their digits.
struct Arm {
    Mask places;
    Mask digits;
};

/// Those of one or two cells outside `other`, which bring fewer new digits to `centre` than cells.
std::vector<Arm> arms_in(const Board& board, int house, int other, Mask centre) {
    const Masks masks = board.digits_by_place(house);
    const Mask open = sized(masks, 2, count(centre)) &
                      ~board.layout().places_of(board.layout().cells(other), house);
    std::vector<Arm> arms;
    for (const int first : Each(open)) {
        for (const int second : Each(open & (2 * bit(first) - 1))) {
            const Arm arm = {bit(first) | bit(second), masks[first] | masks[second]};
            if (count(arm.digits & ~centre) < count(arm.places)) {
                arms.push_back(arm);
            }
        }
    }
    return arms;
}

bool add_sue_de_coq(const Board& board, Crossing crossing, Sink& sink) {
    const Layout& layout = board.layout();
    const auto [line, region, places] = crossing;
    const CellSet centre = layout.cells_at(line, places);
    const Mask digits = board.digits_in(centre);
    if (count(digits) < count(places) + 2) {
        return false;
    }
    const std::vector<Arm> region_arms = arms_in(board, region, line, digits);
    for (const Arm along : arms_in(board, line, region, digits)) {
        for (const Arm within : region_arms) {
            const Mask all = digits | along.digits | within.digits;
            if ((along.digits & within.digits) != 0 ||
                count(all) != count(places) + count(along.places) + count(within.places)) {
                continue;
            }
            const Pattern pattern = {.cells = centre,
                                     .other_cells = layout.cells_at(line, along.places) |
                                                    layout.cells_at(region, within.places),
                                     .houses = HouseSet::of({line}),
                                     .other_houses = HouseSet::of({region}),
                                     .digits = all & ~within.digits,
                                     .other_digits = all & ~along.digits};
            const CellSet used = centre | pattern.other_cells;
            MarkSet removed = board.marks(layout.cells(line) - used, pattern.digits) |
                              board.marks(layout.cells(region) - used, pattern.other_digits);
            if (!removed.empty()) {
                return sink.add({.technique = Technique::sue_de_coq,
                                 .rating = lowest_rating(Technique::sue_de_coq),
                                 .removed = std::move(removed),
                                 .pattern = pattern});
            }
        }
    }
    return false;
}

}  // namespace

constinit const Finder find_sue_de_coq = [](const Board& board, Sink& sink) {
    for (const Crossing crossing : board.layout().crossings()) {
        const Mask open =
            crossing.places & sized(board.digits_by_place(crossing.line), 2, max_side);
        for (Mask places = open; places != 0; places = (places - 1) & open) {
            if (count(places) >= 2 && count(places) <= 3 &&
                add_sue_de_coq(board, {crossing.line, crossing.region, places}, sink)) {
                return;
            }
        }
    }
};

Reason tell_sue_de_coq(const Move& move, const Board& board, const Words& say) {
    const Pattern& pattern = move.pattern;
    const CellSet along = pattern.other_cells & board.layout().cells(pattern.houses.first());
    const CellSet within = pattern.other_cells - along;
    const CellSet all = pattern.cells | pattern.other_cells;
    return {
        .text = core::format(
            "Set A, {0}, lies in both {1} and {2}. Set B is {3} in the {4}, with {5}. Set C is {6} "
            "in the {7}, with {8}. These {9} cells have {9} candidates between them, and none "
            "can occur twice, so each occurs once. They give the {4} its {10}, and the {7} its "
            "{11}.",
            say.cells(pattern.cells), say.houses(pattern.houses), say.houses(pattern.other_houses),
            say.cells(along), say.house_kind(pattern.houses.first()),
            say.digits(board.digits_in(along)), say.cells(within),
            say.house_kind(pattern.other_houses.first()), say.digits(board.digits_in(within)),
            number_text(all.size()), say.digits(pattern.digits), say.digits(pattern.other_digits)),
        .premises = board.marks(all),
        .sets = {pattern.cells, along, within}};
}

}  // namespace gridwright::sudoku::logic
