#include "sudoku/logic/choices.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// The fish of one digit on rows, or on columns.
class FinnedFishSearch {
public:
    FinnedFishSearch(const Board& board, int digit, int first_base, Sink& sink)
        : board_(board),
          digit_(digit),
          first_base_(first_base),
          masks_(board.places_by_house(first_base, digit)),
          sink_(sink) {}

    /// Its fins lie in one crossing line or in two.
    bool run(int size, Technique finned, Technique sashimi) {
        const Mask open = sized(masks_, 2, size + 2);
        const auto try_fins = [&](Mask lines, Mask crossings) {
            for (const int first : Each(crossings)) {
                const Mask rest = crossings & ~bit(first);
                for (const int second :
                     Each(count(rest) == size ? bit(first) : rest & (bit(first) - 1))) {
                    const Mask covers = rest & ~bit(second);
                    if (add(lines, covers, fewest_within(lines, covers) > 1 ? finned : sashimi)) {
                        return true;
                    }
                }
            }
            return false;
        };
        return any_choice(masks_, {size + 1, size, open}, try_fins) ||
               any_choice(masks_, {size + 2, size, open}, try_fins);
    }

private:
    [[nodiscard]] int fewest_within(Mask lines, Mask covers) const {
        int fewest = max_side;
        for (const int line : Each(lines)) {
            fewest = std::min(fewest, count(masks_[line] & covers));
        }
        return fewest;
    }

    bool add(Mask lines, Mask covers, Technique technique) {
        const Layout& layout = board_.layout();
        if (fewest_within(lines, covers) == 0 || (union_of_others(masks_, lines) & covers) == 0) {
            return false;
        }
        CellSet fins;
        for (const int line : Each(lines)) {
            fins |= layout.cells_at(first_base_ + line, masks_[line] & ~covers);
        }
        const CellSet seen = layout.common_peers(fins) & cells_;
        if (seen.empty()) {
            return false;
        }
        const Pattern pattern = {
            .other_cells = fins,
            .houses = Layout::houses_from(first_base_, lines),
            .other_houses = Layout::houses_from(layout.side() - first_base_, covers),
            .digits = bit(digit_)};
        const CellSet cleared =
            (seen & layout.cells_in(pattern.other_houses)) - layout.cells_in(pattern.houses);
        // Explainer sees only the smallest as a chain, and the others by a guess within the digit.
        const int rating = count(lines) > 2 ? 76 : fins.has_several() ? 75 : 66;
        return !cleared.empty() && sink_.add({.technique = technique,
                                              .rating = rating,
                                              .removed = board_.marks(cleared, bit(digit_)),
                                              .pattern = pattern});
    }

    const Board& board_;
    int digit_;
    int first_base_;
    Masks masks_;
    CellSet cells_ = board_.cells_with(digit_);
    Sink& sink_;
};

template <int Size, Technique Finned, Technique Sashimi>
void find_finned_fish(const Board& board, Sink& sink) {
    for (int digit = 0; digit < board.layout().side(); ++digit) {
        for (const int first_base : {0, board.layout().side()}) {
            if (FinnedFishSearch(board, digit, first_base, sink).run(Size, Finned, Sashimi)) {
                return;
            }
        }
    }
}

}  // namespace

constinit const Finder find_finned_x_wing =
    find_finned_fish<2, Technique::finned_x_wing, Technique::sashimi_x_wing>;
constinit const Finder find_finned_swordfish =
    find_finned_fish<3, Technique::finned_swordfish, Technique::sashimi_swordfish>;
constinit const Finder find_finned_jellyfish =
    find_finned_fish<4, Technique::finned_jellyfish, Technique::sashimi_jellyfish>;

Reason tell_finned_fish(const Move& move, const Board& board, const Words& say) {
    const Pattern& pattern = move.pattern;
    const CellSet& fins = pattern.other_cells;
    const CellSet cells =
        board.layout().cells_in(pattern.houses) & board.cells_with(lowest(pattern.digits));
    return {
        .text = core::format(
            "{0} {1} (at {2}), or in the fin, set A, at {3}. If the fin has no {4}, the {5} {6}s "
            "give each of those {7}s its {4}, and no other cell of those {7}s is {4}. If the fin "
            "has the {4}, no cell that sees {8} is {4}. Either way, a cell that is in one of those "
            "{7}s, outside the {6}s, and sees {8} cannot be {4}.",
            say.confined(pattern), say.houses(pattern.other_houses), say.cells(cells - fins),
            say.cells(fins), say.digits(pattern.digits), number_text(pattern.houses.size()),
            say.house_kind(pattern.houses.first()), say.house_kind(pattern.other_houses.first()),
            fins.has_several() ? "the whole fin" : "the fin"),
        .premises = board.marks(cells, pattern.digits),
        .sets = {fins}};
}

}  // namespace gridwright::sudoku::logic
