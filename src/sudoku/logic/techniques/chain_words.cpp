#include <algorithm>

#include "core/format.hpp"
#include "sudoku/logic/techniques.hpp"
#include "sudoku/logic/words.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Tells a chain a line for each link.
class Narrator {
public:
    Narrator(const Move& move, const Board& board) : move_(move), board_(board) {}

    Reason tell() {
        const Chain& chain = move_.chain;
        const Branch& first = chain.branches[0];
        if (chain.form == Chain::Form::cycle) {
            tell_cycle(first);
        } else if (chain.form == Chain::Form::reversal) {
            tell_branch(first);
            say("That is the opposite of what was supposed, so the supposition is wrong.");
        } else if (chain.form == Chain::Form::contradiction) {
            tell_branch(first);
            tell_branch(chain.branches[1]);
            const int clash = mark_of(first.back().claim);
            say(core::format("Now {}, and yet {}. That cannot be, so the supposition is wrong.",
                             claim_text(on(clash)), claim_text(off(clash))));
        } else {
            tell_cases();
        }
        return reason_;
    }

private:
    void say(const std::string& line) {
        reason_.text.append(reason_.text.empty() ? "" : "\n") += line;
    }

    void tell_cases() {
        const Chain& chain = move_.chain;
        if (chain.form == Chain::Form::both_ways) {
            say("Either " + claim_text(chain.origin) + " or it is not.");
        } else if (chain.form == Chain::Form::cell) {
            say(core::format("The cell {} is {}.", cell_text(chain.origin),
                             digits_text(board_.digits(chain.origin), "or")));
        } else {
            const int house = house_of(chain.origin);
            say(core::format("In {}, {} can only go in {}.", house_text(house),
                             the_digits_text(bit(digit_of(layout.members[chain.origin][0]))),
                             cells_text(cells_at(house, board_.group(chain.origin)), "or")));
        }
        for (const Branch& branch : chain.branches) {
            told_ = {};
            told_inner_moves_.clear();
            tell_branch(branch);
        }
        say("In every case, " + claim_text(chain.conclusion) + '.');
    }

    void tell_cycle(const Branch& branch) {
        tell_branch(branch);
        say(link_text(branch.back()));
        std::array<std::vector<std::string>, 2> cases;
        for (std::size_t index = 0; index + 1 < branch.size(); ++index) {
            cases[index % 2].push_back(claim_text(on(mark_of(branch[index].claim))));
        }
        say("The chain is back at its start. So if " + claim_text(opposite(branch[0].claim)) +
            ", the same links run backwards, with the opposite results. One of two cases holds:");
        say("  " + listed(cases[0]) + "; or");
        say("  " + listed(cases[1]) + '.');
        std::string line;
        move_.removed.for_each([&](int mark) {
            line += core::format(
                "{}The {} in {} is ruled out by {} in the first case, and by {} in the second.",
                line.empty() ? "" : " ", digit_text(digit_of(mark)), cell_text(cell_of(mark)),
                blocker(branch, mark, true), blocker(branch, mark, false));
        });
        say(line);
    }

    static std::string blocker(const Branch& cycle, int mark, bool among_on) {
        const auto link = std::ranges::find_if(cycle, [&](const Link& its) {
            return is_on(its.claim) == among_on && digit_of(mark_of(its.claim)) == digit_of(mark) &&
                   has(layout.peers[cell_of(mark)], cell_of(mark_of(its.claim)));
        });
        return cell_text(cell_of(mark_of(link->claim)));
    }

    /// Leaves out the links that were told already.
    void tell_branch(const Branch& branch) {
        for (const Link& link : branch) {
            if (!told_.contains(link.claim)) {
                told_.insert(link.claim);
                reason_.premises.insert(mark_of(link.claim));
                say(link.inner != no_id ? inner_move_text(link) : link_text(link));
            }
        }
    }

    std::string inner_move_text(const Link& link) {
        const InnerMove& inner = *move_.chain.inner_moves[link.inner];
        for (const Link& earlier : told_inner_moves_) {
            const InnerMove& told = *move_.chain.inner_moves[earlier.inner];
            if (told.board == inner.board && told.move.removed == inner.move.removed) {
                return core::format("  {}, for the same reason that {}.", claim_text(link.claim),
                                    claim_text(earlier.claim));
            }
        }
        told_inner_moves_.push_back(link);
        std::string text =
            "  " + claim_text(link.claim) + ", as follows from what is ruled out so far:";
        for (const char letter :
             '\n' + row_of(inner.move.technique).tell({inner.move, inner.board, {}}).text) {
            text.append(1, letter) += letter == '\n' ? "    " : "";
        }
        return text;
    }

    [[nodiscard]] std::string link_text(const Link& link) const {
        if (link.group == no_id) {
            return "Suppose that " + claim_text(link.claim) + ". Then:";
        }
        return core::format("  {}, as {}.", claim_text(link.claim),
                            is_on(link.claim) ? why_on(link) : why_off(link));
    }

    static std::string why_off(const Link& link) {
        const int cause = mark_of(link.parent);
        if (is_cell(link.group)) {
            return "it is " + digit_text(digit_of(cause));
        }
        return core::format("{} in the same {} is {}", cell_text(cell_of(cause)),
                            house_kind(house_of(link.group)), digit_text(digit_of(cause)));
    }

    [[nodiscard]] std::string why_on(const Link& link) const {
        const int mark = mark_of(link.claim);
        const bool several = count(board_.group(link.group)) > 2;
        if (is_cell(link.group)) {
            return (several ? "its only other candidates were " : "its only other candidate was ") +
                   digits_text(without(board_.group(link.group), bit(digit_of(mark))));
        }
        const int house = house_of(link.group);
        return core::format(
            "the only other {} for {} in {} {} {}", several ? "places" : "place",
            digit_text(digit_of(mark)), house_text(house), several ? "were" : "was",
            cells_text(cells_at(house, board_.group(link.group)) & ~cell_bit(cell_of(mark))));
    }

    const Move& move_;
    const Board& board_;
    ClaimSet told_;
    Branch told_inner_moves_;
    Reason reason_;
};

}  // namespace

Reason tell_chain(const Situation& at) {
    return Narrator(at.move, at.board).tell();
}

}  // namespace gridwright::sudoku::logic
