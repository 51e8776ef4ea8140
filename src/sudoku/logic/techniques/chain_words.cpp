#include <algorithm>

#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Tells a chain a line for each link.
class Narrator {
public:
    Narrator(const Move& move, const Board& board, const Words& say)
        : move_(move), board_(board), say_(say) {}

    Reason tell() {
        const Chain& chain = move_.chain;
        const Branch& first = chain.branches[0];
        if (chain.form == ChainForm::cycle) {
            tell_cycle(first);
        } else if (chain.form == ChainForm::reversal) {
            tell_branch(first);
            add_line("That is the opposite of what was supposed, so the supposition is wrong.");
        } else if (chain.form == ChainForm::contradiction) {
            tell_branch(first);
            tell_branch(chain.branches[1]);
            const int clash = mark_of(first.back().claim);
            add_line(
                core::format("Now {}, and yet {}. That cannot be, so the supposition is wrong.",
                             say_.claim(on(clash)), say_.claim(off(clash))));
        } else {
            tell_cases();
        }
        reason_.eureka = eureka();
        return reason_;
    }

private:
    [[nodiscard]] Node node_of(int claim) const {
        return {CellSet::of({layout_.cell_of(mark_of(claim))}), layout_.digit_of(mark_of(claim))};
    }

    [[nodiscard]] Inference inference_of(const Link& link) const {
        return {node_of(link.parent), node_of(link.claim), is_on(link.claim)};
    }

    void show(const Link& link) {
        if (link.parent != no_id) {
            reason_.links.push_back(inference_of(link));
        }
    }

    /// Nothing unless each link of a branch rests on the one before it alone.
    [[nodiscard]] std::string eureka() const {
        std::vector<std::string> branches;
        for (const Branch& branch : move_.chain.branches) {
            std::vector<Inference> links;
            for (std::size_t index = 1; index < branch.size(); ++index) {
                if (branch[index].parent != branch[index - 1].claim) {
                    return "";
                }
                links.push_back(inference_of(branch[index]));
            }
            if (!links.empty()) {
                branches.push_back(say_.eureka(links));
            }
        }
        return core::joined(branches, " || ");
    }

    void add_line(const std::string& line) {
        reason_.text.append(reason_.text.empty() ? "" : "\n") += line;
    }

    void tell_cases() {
        const Chain& chain = move_.chain;
        if (chain.form == ChainForm::both_ways) {
            add_line("Either " + say_.claim(chain.origin) + " or it is not.");
        } else if (chain.form == ChainForm::cell) {
            add_line(core::format("The cell {} is {}.", say_.cell(chain.origin),
                                  say_.digits(board_.digits(chain.origin), "or")));
        } else {
            const int house = layout_.house_of(chain.origin);
            add_line(core::format(
                "In {}, {} can only go in {}.", say_.house(house),
                say_.the_digits(bit(layout_.digit_of(layout_.member(chain.origin, 0)))),
                say_.cells(layout_.cells_at(house, board_.group(chain.origin)), "or")));
        }
        for (const Branch& branch : chain.branches) {
            told_ = {};
            told_inner_moves_.clear();
            tell_branch(branch);
        }
        add_line("In every case, " + say_.claim(chain.conclusion) + '.');
    }

    void tell_cycle(const Branch& branch) {
        tell_branch(branch);
        add_line(link_text(branch.back()));
        show(branch.back());
        std::array<std::vector<std::string>, 2> cases;
        for (std::size_t index = 0; index + 1 < branch.size(); ++index) {
            cases[index % 2].push_back(say_.claim(on(mark_of(branch[index].claim))));
        }
        add_line(
            "The chain is back at its start. So if " + say_.claim(opposite(branch[0].claim)) +
            ", the same links run backwards, with the opposite results. One of two cases holds:");
        add_line("  " + listed(cases[0]) + "; or");
        add_line("  " + listed(cases[1]) + '.');
        std::string line;
        for (const int mark : move_.removed) {
            line += core::format(
                "{}The {} in {} is ruled out by {} in the first case, and by {} in the second.",
                line.empty() ? "" : " ", say_.digit(layout_.digit_of(mark)),
                say_.cell(layout_.cell_of(mark)), blocker(branch, mark, true),
                blocker(branch, mark, false));
        }
        add_line(line);
    }

    [[nodiscard]] std::string blocker(const Branch& cycle, int mark, bool among_on) const {
        const auto link = std::ranges::find_if(cycle, [&](const Link& its) {
            return is_on(its.claim) == among_on &&
                   layout_.digit_of(mark_of(its.claim)) == layout_.digit_of(mark) &&
                   layout_.peers(layout_.cell_of(mark))
                       .contains(layout_.cell_of(mark_of(its.claim)));
        });
        return say_.cell(layout_.cell_of(mark_of(link->claim)));
    }

    /// Leaves out the links that were told already.
    void tell_branch(const Branch& branch) {
        for (const Link& link : branch) {
            if (!told_.contains(link.claim)) {
                told_.insert(link.claim);
                reason_.premises.insert(mark_of(link.claim));
                show(link);
                add_line(link.inner != no_id ? inner_move_text(link) : link_text(link));
            }
        }
    }

    std::string inner_move_text(const Link& link) {
        const InnerMove& inner = *move_.chain.inner_moves[link.inner];
        for (const Link& earlier : told_inner_moves_) {
            const InnerMove& told = *move_.chain.inner_moves[earlier.inner];
            if (told.board == inner.board && told.move.removed == inner.move.removed) {
                return core::format("  {}, for the same reason that {}.", say_.claim(link.claim),
                                    say_.claim(earlier.claim));
            }
        }
        told_inner_moves_.push_back(link);
        std::string reason = row_of(inner.move.technique).tell(inner.move, inner.board, say_).text;
        reason.erase(reason.find_last_not_of('\n') + 1);
        std::string text =
            "  " + say_.claim(link.claim) + ", as follows from what is ruled out so far:";
        for (const char letter : '\n' + reason) {
            text.append(1, letter) += letter == '\n' ? "    " : "";
        }
        return text;
    }

    [[nodiscard]] std::string link_text(const Link& link) const {
        if (link.group == no_id) {
            return "Suppose that " + say_.claim(link.claim) + ". Then:";
        }
        return core::format("  {}, as {}.", say_.claim(link.claim),
                            is_on(link.claim) ? why_on(link) : why_off(link));
    }

    [[nodiscard]] std::string why_off(const Link& link) const {
        const int cause = mark_of(link.parent);
        if (link.group == by_clue) {
            return say_.ruled_out_by(node_of(link.parent), mark_of(link.claim));
        }
        if (layout_.is_cell(link.group)) {
            return "it is " + say_.digit(layout_.digit_of(cause));
        }
        return core::format("{} in the same {} is {}", say_.cell(layout_.cell_of(cause)),
                            say_.house_kind(layout_.house_of(link.group)),
                            say_.digit(layout_.digit_of(cause)));
    }

    [[nodiscard]] std::string why_on(const Link& link) const {
        const int mark = mark_of(link.claim);
        const bool several = count(board_.group(link.group)) > 2;
        if (layout_.is_cell(link.group)) {
            return (several ? "its only other candidates were " : "its only other candidate was ") +
                   say_.digits(board_.group(link.group) & ~bit(layout_.digit_of(mark)));
        }
        const int house = layout_.house_of(link.group);
        return core::format(
            "the only other {} for {} in {} {} {}", several ? "places" : "place",
            say_.digit(layout_.digit_of(mark)), say_.house(house), several ? "were" : "was",
            say_.cells(
                layout_.cells_at(house, board_.group(link.group)).but(layout_.cell_of(mark))));
    }

    const Move& move_;
    const Board& board_;
    const Layout& layout_ = board_.layout();
    const Words& say_;
    ClaimsOf<any_side> told_;
    Branch told_inner_moves_;
    Reason reason_;
};

}  // namespace

Reason tell_chain(const Move& move, const Board& board, const Words& say) {
    // Players tell an X-chain from end to end, and Explainer as a guess.
    return move.strong_links.empty() ? Narrator(move, board, say).tell()
                                     : tell_alternating_chain(move, board, say);
}

}  // namespace gridwright::sudoku::logic
