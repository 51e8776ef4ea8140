#include "sudoku/logic/deduction_words.hpp"

#include "sudoku/logic/clues.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

std::vector<Cell> public_cells(const Layout& layout, const CellSet& cells) {
    std::vector<Cell> list;
    for (const int cell : cells) {
        list.push_back(Cell::at(cell, layout.side()));
    }
    return list;
}

std::vector<Candidate> candidates_of(const Layout& layout, const MarkSet& marks) {
    std::vector<Candidate> candidates;
    for (const int mark : marks) {
        candidates.push_back(
            {Cell::at(layout.cell_of(mark), layout.side()), layout.digit_of(mark) + 1});
    }
    return candidates;
}

/// Some houses of one kind, or a clue, or else some cells.
struct Focus {
    HouseSet houses = {};
    CellSet cells = {};
    int clue = no_id;
};

Focus where_to_look(const Move& move, const Layout& layout) {
    const Pattern& pattern = move.pattern;
    const Chain& chain = move.chain;
    if (chain.form == ChainForm::house) {
        return {HouseSet::of({layout.house_of(chain.origin)})};
    }
    if (chain.form != ChainForm::none) {
        return {.cells = CellSet::of({chain.form == ChainForm::cell
                                          ? chain.origin
                                          : layout.cell_of(mark_of(chain.origin))})};
    }
    if (move.unit != no_id) {
        const Unit& unit = layout.clues()->units()[move.unit];
        const bool is_drawn =
            unit.houses.empty() && !layout.rules().constraints()[unit.clue].cells.empty();
        return {unit.houses, unit.houses.empty() ? unit.cell_set : CellSet(),
                is_drawn ? unit.clue : no_id};
    }
    if (!pattern.houses.empty()) {
        return {pattern.houses};
    }
    if (move.technique == Technique::naked_single) {
        return {HouseSet::of({layout.houses_of(pattern.cells.first())[0]})};
    }
    if (!move.strong_links.empty() && pattern.cells.empty()) {
        const StrongLink& first = move.strong_links[0];
        return {.cells = first.from.cells | first.cells | move.strong_links.back().to.cells |
                         move.strong_links.back().cells};
    }
    return {.cells = pattern.cells.empty() ? pattern.other_cells : pattern.cells};
}

void add_focus(Deduction& step, const Focus& focus, const Layout& layout, const Words& say) {
    step.nudge = core::format("Look at {}.", focus.clue != no_id    ? say.clue(focus.clue)
                                             : focus.houses.empty() ? say.cells(focus.cells)
                                                                    : say.houses(focus.houses));
    for (const int house : focus.houses) {
        step.focus.push_back(public_cells(layout, layout.cells(house)));
    }
    if (focus.clue != no_id) {
        step.focus.push_back(public_cells(layout, focus.cells));
        return;
    }
    for (const Cell cell : public_cells(layout, focus.cells)) {
        step.focus.push_back({cell});
    }
}

HouseSet houses_spoken_of(const Move& move, const Layout& layout) {
    HouseSet houses = move.pattern.houses | move.pattern.other_houses | move.set.houses;
    if (move.unit != no_id) {
        houses |= layout.clues()->units()[move.unit].houses;
    }
    if (move.chain.form == ChainForm::house) {
        houses.insert(layout.house_of(move.chain.origin));
    }
    for (const StrongLink& link : move.strong_links) {
        if (link.house != no_id) {
            houses.insert(link.house);
        }
    }
    return houses;
}

/// Such as "r1c1,r2c2<>4" or "r1c1=4".
std::string eureka_conclusion(const Move& move, const Board& board, const Words& say) {
    const Layout& layout = board.layout();
    if (move.placed != no_id) {
        return core::format("{}={}", say.cell(layout.cell_of(move.placed)),
                            say.digit(layout.digit_of(move.placed)));
    }
    std::vector<std::string> parts;
    for (int digit = 0; digit < layout.side(); ++digit) {
        CellSet cells;
        for (const int mark : move.removed & board.marks(layout.all_cells(), bit(digit))) {
            cells.insert(layout.cell_of(mark));
        }
        if (!cells.empty()) {
            parts.push_back(core::format("{}<>{}", say.eureka_cells(cells), say.digit(digit)));
        }
    }
    return core::joined(parts, ", ");
}

}  // namespace

Deduction deduction_of(const Move& move, const Board& board, const ExplainOptions& options) {
    const Layout& layout = board.layout();
    const Words say(layout, options.alphabet);
    const Reason reason = row_of(move.technique).tell(move, board, say);
    Deduction step = {.technique = move.technique,
                      .rating = from_tenths(move.rating),
                      .premises = candidates_of(layout, reason.premises),
                      .placements = {},
                      .eliminations = {},
                      .nudge = {},
                      .text = reason.text + (reason.text.ends_with('\n') ? "" : " ")};
    if (move.placed != no_id) {
        step.placements = candidates_of(layout, MarkSet::of({move.placed}));
        step.text += core::format("Put {} in {}.", say.digit(layout.digit_of(move.placed)),
                                  say.cell(layout.cell_of(move.placed)));
    } else {
        step.eliminations = candidates_of(layout, move.removed);
        step.text += core::format("Remove {}.", say.removal(move.removed));
    }
    add_focus(step, where_to_look(move, layout), layout, say);
    for (const int house : houses_spoken_of(move, layout)) {
        step.houses.push_back({say.house_kind(house), say.house_number(house),
                               public_cells(layout, layout.cells(house))});
    }
    const auto end_of = [&](const Node& node) {
        return candidates_of(layout, board.marks(node.cells, bit(node.digit)));
    };
    for (const Inference& link : reason.links) {
        step.links.push_back({end_of(link.from), end_of(link.to), link.is_strong});
    }
    for (const CellSet& set : reason.sets) {
        step.sets.push_back(public_cells(layout, set));
    }
    if (!reason.eureka.empty()) {
        step.eureka = core::format("{} => {}", reason.eureka, eureka_conclusion(move, board, say));
        step.text += options.ladder == Ladder::players ? "\nEureka: " + step.eureka : "";
    }
    return step;
}

}  // namespace gridwright::sudoku::logic
