#include "sudoku/logic/clues.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Tells a named pattern by its shape, and any other chain a line for each strong link.
class AlternatingWords {
public:
    AlternatingWords(const Move& move, const Board& board, const Words& say)
        : move_(move), board_(board), say_(say) {}

    [[nodiscard]] std::string text() const {
        switch (move_.technique) {
            case Technique::skyscraper:
            case Technique::two_string_kite:
                return two_lines() + conclusion();
            case Technique::empty_rectangle:
                return empty_rectangle() + conclusion();
            case Technique::w_wing:
                return w_wing() + conclusion();
            case Technique::remote_pairs:
                return remote_pairs();
            case Technique::xy_chain:
                return xy_chain() + conclusion();
            case Technique::als_xz:
            case Technique::als_xy_wing:
                return almost_locked_sets() + conclusion();
            default:
                return link_by_link() + '\n' + conclusion();
        }
    }

private:
    /// Such as "In row 1, the digit 5 can only go in r1c2 or r1c7".
    [[nodiscard]] std::string places(const StrongLink& link) const {
        return core::format(
            "{} {}",
            say_.confined({.houses = HouseSet::of({link.house}), .digits = bit(link.from.digit)}),
            say_.cells(link.from.cells | link.to.cells, "or"));
    }

    [[nodiscard]] std::string two_lines() const {
        const CellSet joint = links_[0].to.cells | links_[1].from.cells;
        return core::format(
            "{}, and in {} only in {}. As {} share {}, at most one of those two is {}. ",
            places(links_[0]), say_.house(links_[1].house),
            say_.cells(links_[1].from.cells | links_[1].to.cells, "or"), say_.cells(joint),
            say_.house(move_.technique == Technique::skyscraper ? line_with(joint)
                                                                : layout_.house_with(joint)),
            say_.digit(links_[0].to.digit));
    }

    [[nodiscard]] int line_with(const CellSet& cells) const {
        const int row = layout_.row_of(cells.first());
        return cells.is_within(layout_.cells(row)) ? row : layout_.column_of(cells.first());
    }

    [[nodiscard]] std::string empty_rectangle() const {
        const StrongLink& region = links_[1];
        return core::format(
            "{0}. If it is not at {1}, it is at {2}. Then {3} cannot have its {4} in {5}, and its "
            "only other {6} {7}. ",
            places(links_[0]), say_.cells(links_[0].from.cells), say_.cells(links_[0].to.cells),
            say_.house(region.house), say_.digit(region.to.digit),
            say_.house(line_with(links_[0].to.cells | region.from.cells)),
            region.to.cells.has_several() ? "places are" : "place is", say_.cells(region.to.cells));
    }

    [[nodiscard]] std::string w_wing() const {
        const StrongLink& bridge = links_[1];
        return core::format(
            "The cells {} both have only {}. {}. As {} sees {}, and {} sees {}, the two cells "
            "cannot both be {}. ",
            say_.cells(links_[0].cells | links_[2].cells), say_.digits(move_.pattern.digits),
            places(bridge), say_.cells(bridge.from.cells), say_.cells(links_[0].cells),
            say_.cells(bridge.to.cells), say_.cells(links_[2].cells), say_.digit(bridge.to.digit));
    }

    [[nodiscard]] std::string cells_in_turn() const {
        std::vector<std::string> cells;
        cells.reserve(links_.size());
        for (const StrongLink& link : links_) {
            cells.push_back(say_.cells(link.cells));
        }
        return listed(cells);
    }

    [[nodiscard]] std::string remote_pairs() const {
        return core::format(
            "The cells {} each have only {}, and each sees the next. So they take those digits in "
            "turn, and the two ends, {}, have one each. A cell that sees both ends can have "
            "neither.",
            cells_in_turn(), say_.digits(move_.pattern.digits),
            say_.cells(links_[0].cells | links_.back().cells));
    }

    [[nodiscard]] std::string xy_chain() const {
        std::vector<std::string> results;
        for (const StrongLink& link : std::span(links_).subspan(1)) {
            results.push_back(say_.node(link.to));
        }
        return core::format(
            "The cells {} each have two candidates, and each sees the next. If {}, it is {}. Then, "
            "one after another, {}. ",
            cells_in_turn(), denial(links_[0].from), say_.digit(links_[0].to.digit),
            listed(results));
    }

    [[nodiscard]] std::string almost_locked_sets() const {
        std::string sets =
            "Each of these sets has one candidate more than cells, so it can do without only one:";
        std::string steps;
        for (char name = 'A'; const StrongLink& link : links_) {
            sets += core::format("\n  Set {} is {}, with {}.", name, say_.cells(link.cells),
                                 say_.digits(board_.digits_in(link.cells)));
            steps +=
                name == 'A'
                    ? core::format("\nIf set A has no {}, it has", say_.digit(link.from.digit))
                    : core::format(" That rules out {} from {}, so set {} has",
                                   say_.digit(link.from.digit), say_.cells(link.from.cells), name);
            steps += core::format(" {}, at {}.", say_.digit(link.to.digit),
                                  say_.cells(link.to.cells, "or"));
            ++name;
        }
        return sets + steps + '\n';
    }

    [[nodiscard]] std::string denial(const Node& node) const {
        const int size = node.cells.size();
        return size == 1 ? say_.claim(off(layout_.mark_at(node.cells.first(), node.digit)))
                         : core::format("{} {} is {}", size == 2 ? "neither" : "none of",
                                        say_.cells(node.cells, size == 2 ? "nor" : "and"),
                                        say_.digit(node.digit));
    }

    [[nodiscard]] std::string why_strong(const StrongLink& link) const {
        return link.house == no_id
                   ? "as it has no other candidate"
                   : core::format("as {} has no other place for {}", say_.house(link.house),
                                  say_.digit(link.to.digit));
    }

    [[nodiscard]] std::string why_weak(const Node& from, const Node& to) const {
        const int shared = layout_.house_with(from.cells | to.cells);
        if (from.cells == to.cells) {
            return "";
        }
        if (from.digit == to.digit && shared != no_id) {
            return ", being in the same " + say_.house_kind(shared);
        }
        if (from.cells.has_several() || to.cells.has_several()) {
            return ", as those cells see each other";
        }
        return ", by " + say_.clue(layout_.clues()->clue_between(
                             layout_.mark_at(from.cells.first(), from.digit),
                             layout_.mark_at(to.cells.first(), to.digit)));
    }

    [[nodiscard]] std::string link_by_link() const {
        std::string text =
            core::format("Follow the links from one end to the other:\n  If {}, then {}, {}.",
                         denial(links_[0].from), say_.node(links_[0].to), why_strong(links_[0]));
        for (std::size_t index = 1; index < links_.size(); ++index) {
            const StrongLink& link = links_[index];
            text += core::format("\n  Then {}{}. So {}, {}.", denial(link.from),
                                 why_weak(links_[index - 1].to, link.from), say_.node(link.to),
                                 why_strong(link));
        }
        return text;
    }

    [[nodiscard]] std::string conclusion() const {
        const Node& start = links_[0].from;
        const Node& end = links_.back().to;
        const CellSet both = start.cells | end.cells;
        if (start.digit == end.digit &&
            move_.removed == board_.marks(layout_.common_peers(both), bit(end.digit))) {
            return "So " + say_.seen_by_all(both, bit(end.digit));
        }
        std::string text = core::format("So {}, or {}.", say_.node(start), say_.node(end));
        for (const int mark : move_.removed) {
            text += core::format(" Either way {}: {}, or {}.", say_.claim(off(mark)),
                                 say_.ruled_out_by(start, mark), say_.ruled_out_by(end, mark));
        }
        return text;
    }

    const Move& move_;
    const std::vector<StrongLink>& links_ = move_.strong_links;
    const Board& board_;
    const Layout& layout_ = board_.layout();
    const Words& say_;
};

/// If `by_sets`, a node of an almost locked set stands for all its cells, as in Eureka notation.
std::vector<Inference> inferences_of(const std::vector<StrongLink>& links, bool by_sets) {
    std::vector<Inference> inferences;
    for (StrongLink link : links) {
        if (by_sets && link.house == no_id) {
            link.from.cells = link.to.cells = link.cells;
        }
        if (!inferences.empty()) {
            inferences.push_back({inferences.back().to, link.from, false});
        }
        inferences.push_back({link.from, link.to, true});
    }
    return inferences;
}

}  // namespace

Reason tell_alternating_chain(const Move& move, const Board& board, const Words& say) {
    Reason reason = {.text = AlternatingWords(move, board, say).text(),
                     .links = inferences_of(move.strong_links, false),
                     .eureka = say.eureka(inferences_of(move.strong_links, true))};
    for (const StrongLink& link : move.strong_links) {
        reason.premises |= board.marks(link.from.cells, bit(link.from.digit)) |
                           board.marks(link.to.cells, bit(link.to.digit)) | board.marks(link.cells);
        if (move.technique == Technique::als_xz || move.technique == Technique::als_xy_wing) {
            reason.sets.push_back(link.cells);
        }
    }
    return reason;
}

}  // namespace gridwright::sudoku::logic
