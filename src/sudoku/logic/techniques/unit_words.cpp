#include <algorithm>
#include <cstdlib>

#include "sudoku/logic/clues.hpp"
#include "sudoku/logic/fillings.hpp"
#include "sudoku/logic/words.hpp"
#include "sudoku/rules/house_sums.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// A longer list is no help to a reader.
constexpr std::size_t most_ways_told = 12;

Mask digits_of(const MarkSet& marks, const Board& board) {
    Mask digits = 0;
    for (const int mark : marks) {
        digits |= bit(board.layout().digit_of(mark));
    }
    return digits;
}

/// The sentences about one unit on a board.
class UnitWords {
public:
    UnitWords(int index, const Board& board, const Words& say)
        : board_(board), say_(say), unit_(board.layout().clues()->units()[index]) {}

    [[nodiscard]] const Unit& unit() const noexcept { return unit_; }
    [[nodiscard]] const Domains& domains() const noexcept { return domains_; }
    [[nodiscard]] CellSet open_cells() const { return unit_.cells_of(open_); }

    [[nodiscard]] std::string name() const {
        return unit_.houses.empty() ? say_.clue(unit_.clue) : say_.cells(open_cells());
    }

    /// What the unit says, and for a sum what that leaves to its undecided cells.
    [[nodiscard]] std::string statement() const {
        if (unit_.kind == Unit::Kind::clue) {
            return core::format("Take {}. {}", name(), say_.rule(unit_.clue));
        }
        const bool has_known = open_cells() != unit_.cell_set;
        const std::string rest = core::format(
            "{}{}.", has_known ? "with the digits that are known, " : "", equation(open_));
        if (unit_.kind == Unit::Kind::cage) {
            return open_ == 0
                       ? core::format("The digits in {} have another sum, or repeat.", name())
                       : core::format("In {}, {}", name(), rest);
        }
        return origin() + (has_known && open_ != 0 ? ' ' + capitalised(rest) : "");
    }

    [[nodiscard]] std::string sets(const std::vector<Mask>& sets) const {
        std::vector<std::string> sums;
        for (const Mask set : sets) {
            std::vector<std::string> digits;
            for (const int digit : Each(set)) {
                digits.push_back(say_.digit(digit));
            }
            sums.push_back(core::joined(digits, "+"));
        }
        return listed(sums, "or");
    }

    /// Why the marks are in no filling: by a list of those, or else cell by cell.
    [[nodiscard]] std::string fillings(const MarkSet& removed, Filler::Need need = {}) const {
        const std::vector<Domains> all = Filler(unit_, need).list(domains_, most_ways_told);
        if (unit_.kind != Unit::Kind::clue && !open_cells().has_several()) {
            return all.empty() && open_ != 0 ? " That is not among its candidates." : "";
        }
        if (all.empty() || core::count_bits(open_) > 6) {
            return no_filling(removed, need);
        }
        std::vector<std::string> cells;
        std::vector<std::string> ways(all.size());
        for (const int variable : Each(open_)) {
            cells.push_back(say_.cell(unit_.cells[variable]));
            for (std::size_t way = 0; way < all.size(); ++way) {
                ways[way] += (cells.size() > 1 ? "-" : "") + say_.digits(all[way][variable]);
            }
        }
        return core::format(" With their candidates, {}, in that order, can only be {}.",
                            listed(cells), listed(ways, "or"));
    }

    /// A line for each thing that a part of a clue rules out.
    [[nodiscard]] std::string narrowings() const {
        Domains left = domains_;
        std::vector<Narrowing> log;
        const bool holds = Filler(unit_).narrow(left, &log);
        std::string text;
        std::vector<int> told_tables;
        for (const Narrowing& step : log) {
            if (step.by != Narrowing::By::table) {
                text += core::format("\n  {}{} cannot be {}.", cause(step),
                                     say_.cell(unit_.cells[step.variable]),
                                     say_.digits(step.lost, "or"));
            } else if (std::ranges::count(told_tables, step.index) == 0) {
                text += std::ssize(unit_.allowed) == unit_.size()
                            ? cases(unit_.tables[step.index], step.before)
                        : told_tables.empty()
                            ? "\n  Count along its cells, with the candidates that each has."
                            : "";
                told_tables.push_back(step.index);
            }
        }
        return text + (holds ? "" : "\n  So it cannot be met.");
    }

    [[nodiscard]] MarkSet premises() const {
        MarkSet marks;
        for (const int cell : unit_.cells) {
            for (const int digit : Each(board_.allowed(cell))) {
                marks.insert(board_.layout().mark_at(cell, digit));
            }
        }
        return marks;
    }

private:
    /// What its sum says about some of its variables, where all the others are decided.
    [[nodiscard]] std::string equation(Variables among) const {
        const Unit::Sum& sum = unit_.sums[0];
        const CellSet plus = unit_.cells_of(among & Unit::side_of(sum, true));
        const CellSet minus = unit_.cells_of(among & Unit::side_of(sum, false));
        const int total = sum.total - range_of(sum, ~among, domains_).low;
        if (plus.empty() || minus.empty()) {
            return core::format("{} must {} {}", say_.cells(plus | minus),
                                (plus | minus).has_several() ? "add up to" : "be",
                                plus.empty() ? -total : total);
        }
        const auto amount = [&](const CellSet& cells) {
            return (cells.has_several() ? "the sum of " : "") + say_.cells(cells);
        };
        return core::format(
            "{} must be {} {}", amount(plus),
            total == 0 ? "the same as"
                       : core::format("{} {} than", std::abs(total), total > 0 ? "more" : "less"),
            amount(minus));
    }

    /// Such as "7+12+17 = 36", if those are the sums that make up the houses but for the unit's
    /// cells.
    [[nodiscard]] std::string addition(int total) const {
        const CellSet area = board_.layout().cells_in(unit_.houses);
        const CellSet covered = (area - unit_.cell_set) | (unit_.cell_set - area);
        std::vector<std::string> sums;
        int found = 0;
        for (const Area& piece : stated_areas(Geometry::of(board_.layout().rules()))) {
            if ((piece.cells - CellBits::of(covered)).empty()) {
                sums.push_back(std::to_string(piece.total));
                found += piece.total;
            }
        }
        return found == total && sums.size() > 1
                   ? core::format("{} = {}", core::joined(sums, "+"), total)
                   : std::to_string(total);
    }

    /// How its sum follows from the houses.
    [[nodiscard]] std::string origin() const {
        const std::string whole = equation(~Variables{0});
        if (unit_.kind == Unit::Kind::split) {
            return core::format("{} Take that from {}: {}.",
                                UnitWords(unit_.part, board_, say_).origin(), say_.clue(unit_.clue),
                                whole);
        }
        const int side = board_.layout().side();
        const int total = unit_.houses.size() * side * (side + 1) / 2;
        const int own = unit_.sums[0].total;
        const bool several = unit_.houses.has_several();
        const bool are_outies = unit_.kind == Unit::Kind::outies;
        const std::string_view which = unit_.kind == Unit::Kind::innies ? "lie wholly within"
                                       : are_outies                     ? "cover"
                                                                        : "nearly match";
        const bool are_cages =
            std::ranges::none_of(board_.layout().clues()->units(), [](const Unit& other) {
                return other.kind == Unit::Kind::clue && !other.sums.empty();
            });
        return core::format("{} {} up to {}, and the {} that {} {} to {}. So {}.",
                            capitalised(say_.houses(unit_.houses)), several ? "add" : "adds", total,
                            are_cages ? "cages" : "sums", which, several ? "them" : "it",
                            addition(are_outies ? total + own : total - own), whole);
    }

    /// What goes wrong if a variable has this digit, to follow "If it were that,".
    [[nodiscard]] std::string failure(int variable, int digit, Filler::Need need) const {
        if (unit_.kind != Unit::Kind::clue && need.digit == 0 &&
            (Unit::side_of(unit_.sums[0], false) & open_) == 0) {
            return core::format(
                "the rest would have to make {}, which their candidates cannot",
                unit_.sums[0].total - range_of(unit_.sums[0], ~open_, domains_).low - digit - 1);
        }
        Domains left = domains_;
        left[variable] = static_cast<std::uint16_t>(bit(digit));
        Filler(unit_, need).settle(left);
        const auto emptied = std::ranges::find(left, 0) - left.begin();
        return emptied < unit_.size() && emptied != variable && unit_.tables.empty()
                   ? "nothing would be left for " + say_.cell(unit_.cells[emptied])
                   : "the candidates of the other cells could not meet all of that";
    }

    /// A line for the digits of a cell that fail in the same way.
    [[nodiscard]] std::string no_filling(const MarkSet& removed, Filler::Need need) const {
        std::string text;
        for (int variable = 0; variable < unit_.size(); ++variable) {
            std::vector<std::pair<std::string, Mask>> failures;
            for (const int mark : removed& board_.marks(unit_.cells_of(variable_bit(variable)))) {
                const int digit = board_.layout().digit_of(mark);
                if (std::string why = failure(variable, digit, need);
                    failures.empty() || failures.back().first != why) {
                    failures.emplace_back(std::move(why), 0);
                }
                failures.back().second |= bit(digit);
            }
            for (const auto& [why, digits] : failures) {
                text += core::format("\n  If {} were {}, {}.", say_.cell(unit_.cells[variable]),
                                     say_.digits(digits, "or"), why);
            }
        }
        return text.empty() ? text : text + '\n';
    }

    /// Such as "r1c1 and r1c2 add up to between 3 and 17".
    [[nodiscard]] std::string amount_of(const Unit::Sum& sum, Variables among,
                                        const Domains& domains) const {
        const Range range = range_of(sum, among, domains);
        const int low = std::min(std::abs(range.low), std::abs(range.high));
        const int high = std::max(std::abs(range.low), std::abs(range.high));
        const bool is_weighed = std::ranges::any_of(sum.terms, [&](Unit::Terms terms) {
            return (terms.variables & among) != 0 && std::abs(terms.factor) != 1;
        });
        const bool several = !std::has_single_bit(among);
        return core::format(
            "{} {} {}", say_.cells(unit_.cells_of(among)),
            is_weighed ? (several ? "count for" : "counts for")
            : several  ? "add up to"
                       : "is",
            low == high ? std::to_string(low) : core::format("between {} and {}", low, high));
    }

    [[nodiscard]] std::string cause(const Narrowing& step) const {
        if (step.by == Narrowing::By::limit) {
            return "";
        }
        if (step.by == Narrowing::By::pair) {
            const Unit::Pair& pair = unit_.pairs[step.index];
            const int other = pair.first + pair.second - step.variable;
            const bool is_free = step.before[other] == board_.layout().all_digits();
            return is_free ? core::format("Whatever {} is, ", say_.cell(unit_.cells[other]))
                           : core::format("As {} is {}, ", say_.cell(unit_.cells[other]),
                                          say_.digits(step.before[other], "or"));
        }
        const Unit::Sum& sum = unit_.sums[step.index];
        if (sum.counted_digit != 0) {
            return core::format("As each part has the same number of {}s, ",
                                say_.digit(sum.counted_digit - 1));
        }
        std::vector<std::string> amounts;
        for (const bool is_added : {true, false}) {
            if (const Variables others =
                    Unit::side_of(sum, is_added) & ~variable_bit(step.variable);
                others != 0) {
                amounts.push_back(amount_of(sum, others, step.before));
            }
        }
        return amounts.empty() ? "" : core::format("As {}, ", listed(amounts, "while"));
    }

    /// The cases of a table that the candidates allow.
    [[nodiscard]] std::string cases(const Primitives::Table& table, const Domains& domains) const {
        std::vector<std::string> ways;
        for (const Primitives::Case& way : table.cases) {
            if (fits(table, way, domains)) {
                ways.push_back(case_text(table, way));
            }
        }
        if (ways.empty() || ways.size() > most_ways_told) {
            return ways.empty() ? ""
                                : core::format(
                                      "\n  The candidates leave {} ways to meet it, and some "
                                      "digits are in none.",
                                      ways.size());
        }
        return core::format("\n  The candidates leave only {}:\n    {}.",
                            ways.size() == 1 ? "this" : "these ways",
                            core::joined(ways, "; or\n    "));
    }

    /// Puts together the cells of which a case says the same, and leaves out the least limited.
    [[nodiscard]] std::string case_text(const Primitives::Table& table,
                                        const Primitives::Case& way) const {
        const Mask all = board_.layout().all_digits();
        const auto digits = std::span(way).first(table.variables.size());
        std::vector<std::string> parts;
        for (auto first = digits.begin(); first != digits.end(); ++first) {
            CellSet cells;
            for (std::size_t place = 0; place < digits.size(); ++place) {
                if (digits[place] == *first) {
                    cells.insert(unit_.cells[table.variables[place]]);
                }
            }
            // In a whole house, the cells that are left take the digits that are left.
            const bool is_the_rest =
                std::ssize(digits) == board_.layout().side() && (*first & ~all) != 0;
            if (std::ranges::find(digits, *first) == first && (*first & all) != all &&
                !is_the_rest) {
                parts.push_back(core::format(
                    "{} in {}",
                    say_.digits(*first & all, count(*first & all) == cells.size() ? "and" : "or"),
                    say_.cells(cells)));
            }
        }
        return core::joined(parts, ", with ");
    }

    const Board& board_;
    const Words& say_;
    const Unit& unit_;
    Domains domains_ = domains_of(unit_, board_);
    Variables open_ = undecided(unit_, domains_);
};

}  // namespace

Reason tell_clue(const Move& move, const Board& board, const Words& say) {
    const UnitWords words(move.unit, board, say);
    return {words.statement() + words.narrowings() + '\n', words.premises() - move.removed};
}

Reason tell_combinations(const Move& move, const Board& board, const Words& say) {
    const UnitWords words(move.unit, board, say);
    Reason reason = {words.statement(), words.premises() - move.removed};
    if (move.technique != Technique::cage_combinations || !words.open_cells().has_several()) {
        reason.text += words.fillings(move.removed);
        return reason;
    }
    const std::vector<Mask> sets = live_sets(words.unit(), words.domains());
    reason.text +=
        sets.empty() ? " No different digits among their candidates do."
        : sets.size() > most_ways_told
            ? core::format(
                  " Of the sets of different digits among their candidates that do, none has {}.",
                  say.digits(digits_of(move.removed, board), "or"))
            : core::format(" With different digits from their candidates, that can only be {}.",
                           words.sets(sets));
    return reason;
}

Reason tell_overlap(const Move& move, const Board& board, const Words& say) {
    const UnitWords words(move.unit, board, say);
    const Unit& unit = words.unit();
    const Pattern& need = move.set;
    Reason reason = {words.statement(), words.premises() - move.removed};
    if (need.houses.empty()) {
        const std::vector<Mask> sets =
            unit.kind == Unit::Kind::cage ? live_sets(unit, words.domains()) : std::vector<Mask>();
        reason.text += sets.empty() || sets.size() > most_ways_told
                           ? words.fillings({})
                           : core::format(" That can only be {}.", words.sets(sets));
        reason.text += " However the candidates are chosen to fit, " +
                       say.seen_by_all(need.cells, need.digits);
        return reason;
    }
    const CellSet places = board.cells_with(lowest(need.digits), need.houses.first());
    Variables among = 0;
    for (int variable = 0; variable < unit.size(); ++variable) {
        among |= places.contains(unit.cells[variable]) ? variable_bit(variable) : 0;
    }
    reason.text +=
        core::format(" {} {}, so one of those has it.{}", say.confined(need),
                     say.cells(places, "or"), words.fillings(move.removed, {need.digits, among}));
    return reason;
}

Reason tell_conflicting_sets(const Move& move, const Board& board, const Words& say) {
    const UnitWords cage(move.unit, board, say);
    const UnitWords other(move.other_unit, board, say);
    const Mask lost = digits_of(move.removed, board);
    std::vector<Mask> dropped = live_sets(cage.unit(), cage.domains());
    std::erase_if(dropped, [&](Mask set) { return (set & lost) == 0; });
    const CellSet seen = other.open_cells() & board.layout().common_peers(cage.open_cells());
    return {core::format(
                "{}{}\n{} If that cage were {}, then {} could have none of those digits, and there "
                "would be no way left to fill {}. Its other sets have no {}.",
                other.statement(), other.fillings({}), cage.statement(), cage.sets(dropped),
                say.cells(seen), other.name(), say.digits(lost, "or")),
            (cage.premises() | other.premises()) - move.removed};
}

}  // namespace gridwright::sudoku::logic
