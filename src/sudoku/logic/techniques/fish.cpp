#include <algorithm>

#include "core/format.hpp"
#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

constexpr std::array fishes = {Technique::x_wing, Technique::swordfish, Technique::jellyfish};

Move fish_move(const Board& board, int size, int digit, HouseSet bases, HouseSet covers) {
    const CellSet inside = cells_in(bases);
    return {.technique = fishes[size - 2],
            .rating = lowest_rating(fishes[size - 2]),
            .removed = board.marks(cells_in(covers) & ~inside, bit(digit)),
            .pattern = {.cells = inside & board.cells_with(digit),
                        .houses = bases,
                        .other_houses = covers,
                        .digits = bit(digit)}};
}

/// By their base lines, then by digit.
std::vector<Move> fish_on(const Board& board, int size, int bases, int covers) {
    std::vector<Move> found;
    for (int digit = 0; digit < 9; ++digit) {
        NineMasks masks;
        for (int line = 0; line < 9; ++line) {
            masks[line] = board.places(bases + line, digit);
        }
        any_closed_set(masks, size, [&](Mask lines, Mask crossings) {
            if ((union_of_others(masks, lines) & crossings) != 0) {
                found.push_back(fish_move(board, size, digit, HouseSet{lines} << bases,
                                          HouseSet{crossings} << covers));
            }
            return false;
        });
    }
    std::ranges::sort(found, {}, [](const Move& move) {
        return std::pair(move.pattern.houses, move.pattern.digits);
    });
    return found;
}

}  // namespace

template <int Size>
void find_fish(const Board& board, MoveSink& sink) {
    for (const int bases : {first_column, first_row}) {
        for (Move& move : fish_on(board, Size, bases, first_column - bases)) {
            if (sink.add(std::move(move))) {
                return;
            }
        }
    }
}

template void find_fish<2>(const Board&, MoveSink&);
template void find_fish<3>(const Board&, MoveSink&);
template void find_fish<4>(const Board&, MoveSink&);

Reason tell_fish(const Situation& at) {
    const Pattern& pattern = at.move.pattern;
    return {
        core::format(
            "{0} {1} (at {2}). The {3} {4}s each need their {5}, in a different {6}, so between "
            "them they give each of those {6}s its {5}. No other cell of those {6}s can be {5}.",
            confined_text(pattern), houses_text(pattern.other_houses), cells_text(pattern.cells),
            number_text(size_of(pattern.houses)), house_kind(lowest(pattern.houses)),
            digits_text(pattern.digits), house_kind(lowest(pattern.other_houses))),
        at.board.marks(pattern.cells, pattern.digits)};
}

}  // namespace gridwright::sudoku::logic
