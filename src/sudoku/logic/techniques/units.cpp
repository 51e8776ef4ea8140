// Techniques that look at one clue, or at one sum that follows from the houses.

#include <algorithm>

#include "sudoku/logic/clues.hpp"
#include "sudoku/logic/fillings.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {
namespace {

using Kind = Unit::Kind;

/// A person adds up no more undecided cells than this, unless they are a clue.
constexpr int most_open_terms = 4;
/// Nor goes through the fillings of a clue with more than this.
constexpr int most_open_cells = 16;
/// The rule of 45 is easy to see over so many houses.
constexpr int most_near_houses = 2;

/// A unit on a board.
class UnitView {
public:
    UnitView(const Board& board, int index, Sink& sink)
        : board_(board), index_(index), sink_(sink) {}

    [[nodiscard]] const Unit& unit() const noexcept { return unit_; }
    [[nodiscard]] const Domains& domains() const noexcept { return domains_; }

    [[nodiscard]] bool can_be_gone_through() const noexcept {
        return core::count_bits(undecided(unit_, domains_)) <= most_open_cells;
    }

    /// Whether `search` has added a move, and the finder may stop. It is not called again while the
    /// unit's candidates and `topic` are the same as when it added none.
    bool ask(std::uint64_t topic, const auto& search) {
        constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
        std::uint64_t hash = (topic * odd + index_ + 1) * odd;
        for (const Mask digits : std::span(domains_).first(unit_.size())) {
            hash = ((hash ^ hash >> 29) + digits) * odd;
        }
        std::vector<std::uint64_t>& barren = sink_.workspace.barren_clues();
        std::uint64_t& known = barren[(hash >> 32) % barren.size()];
        const std::size_t before = sink_.moves.size();
        const bool may_stop = known != hash && !sink_.workspace.must_stop() && search();
        known = sink_.moves.size() == before ? hash : known;
        return may_stop;
    }

    /// Adds the move that takes the unit's cells to `left`, or to nothing unless the unit `holds`.
    bool add_narrowing(Move move, const Domains& left, bool holds) {
        const Layout& layout = board_.layout();
        Variables changed = 0;
        bool is_emptied = false;
        for (int variable = 0; variable < unit_.size(); ++variable) {
            const int cell = unit_.cells[variable];
            for (const int digit : Each(board_.digits(cell) & ~Mask{left[variable]})) {
                move.removed.insert(layout.mark_at(cell, digit));
                changed |= variable_bit(variable);
                is_emptied = is_emptied || left[variable] == 0;
            }
        }
        // Within a chain, a unit that cannot hold must show as a cell that has no candidate left.
        if (const CellSet open =
                holds || is_emptied ? CellSet() : unit_.cell_set & board_.cells_sized(1);
            !open.empty()) {
            move.removed |= board_.marks(CellSet::of({open.first()}));
        }
        if (!sink_.all && std::has_single_bit(changed) && is_single(left[lowest(changed)])) {
            move.placed =
                layout.mark_at(unit_.cells[lowest(changed)], lowest(left[lowest(changed)]));
        }
        return add(std::move(move));
    }

    bool add(Move&& move) {
        constexpr std::array<int, most_open_terms + 1> price_of_terms = {0, 0, 34, 45, 50};
        const int terms = unit_.houses.empty() ? 0 : core::count_bits(undecided(unit_, domains_));
        const int price_of_houses = unit_.houses.size() > most_near_houses ? 26 : 0;
        move.rating =
            std::max({lowest_rating(move.technique), price_of_terms[terms], price_of_houses});
        move.pattern.cells = unit_.cell_set;
        move.unit = id(index_);
        return !move.removed.empty() && sink_.add(std::move(move));
    }

    /// By each of its parts alone, or if `is_thorough` by all together.
    bool add_combinations(Technique technique, bool is_thorough, Filler::Need need = {},
                          int house = no_id) {
        const std::uint64_t topic = (need.among * 31 + need.digit) * 2 + (is_thorough ? 1 : 0);
        return (!is_thorough || can_be_gone_through()) && ask(topic, [&] {
                   Filler filler(unit_, need);
                   Domains left = domains_;
                   const bool holds =
                       is_thorough ? filler.keep_supported(left) : filler.narrow(left);
                   sink_.workspace.spend(filler.work());
                   const HouseSet houses = house == no_id ? HouseSet() : HouseSet::of({house});
                   return left != domains_ &&
                          add_narrowing({.technique = technique,
                                         .rating = 0,
                                         .set = {.houses = houses, .digits = need.digit}},
                                        left, holds);
               });
    }

private:
    const Board& board_;
    int index_;
    const Unit& unit_ = board_.layout().clues()->units()[index_];
    Domains domains_ = domains_of(unit_, board_);
    Sink& sink_;
};

/// Whether a unit that follows from the houses has so few undecided cells, and a split only in its
/// cage. A clue always has.
bool is_in_reach(const Unit& unit, const Board& board, int most_open) {
    if (unit.kind == Kind::clue || unit.kind == Kind::cage) {
        return true;
    }
    Variables open = 0;
    for (int variable = 0, left = most_open; variable < unit.size(); ++variable) {
        const Mask digits = board.digits(unit.cells[variable]);
        if ((digits & (digits - 1)) != 0) {
            open |= variable_bit(variable);
            if (--left < 0) {
                return false;
            }
        }
    }
    return unit.kind != Kind::split || (open & Unit::side_of(unit.sums[0], false)) == 0;
}

/// Calls `search(view)`, until it returns true, for the units of these kinds.
bool any_unit(const Board& board, Sink& sink, std::initializer_list<Kind> kinds, int most_open,
              const auto& search) {
    Mask wanted = 0;
    for (const Kind kind : kinds) {
        wanted |= bit(static_cast<int>(kind));
    }
    const std::vector<Unit>& units = board.layout().clues()->units();
    sink.workspace.spend(units.size() / 2);
    for (int index = 0; index < std::ssize(units); ++index) {
        const Unit& unit = units[index];
        if ((wanted & bit(static_cast<int>(unit.kind))) != 0 &&
            is_in_reach(unit, board, most_open)) {
            if (UnitView view(board, index, sink); search(view)) {
                return true;
            }
        }
    }
    return false;
}

template <Kind Of, Technique Name, bool IsThorough>
void find_combinations(const Board& board, Sink& sink) {
    any_unit(board, sink, {Of}, most_open_terms,
             [](UnitView& view) { return view.add_combinations(Name, IsThorough); });
}

template <Technique Inside, Technique Outside, int From, int To = From, int MostHouses = max_side>
void find_by_house_sums(const Board& board, Sink& sink) {
    for (int most_open = From; most_open <= To; ++most_open) {
        if (any_unit(board, sink, {Kind::innies, Kind::outies}, most_open, [](UnitView& view) {
                return view.unit().houses.size() <= MostHouses &&
                       view.add_combinations(view.unit().kind == Kind::innies ? Inside : Outside,
                                             true);
            })) {
            return;
        }
    }
}

Technique overlap_of(const Unit& unit) {
    return unit.kind == Kind::clue ? Technique::clue_overlap : Technique::cage_overlap;
}

/// Whether the unit can be filled with this digit in none of the cells.
bool does_without(const UnitView& view, int digit, const CellSet& cells, Sink& sink) {
    Domains domains = view.domains();
    for (int variable = 0; variable < view.unit().size(); ++variable) {
        domains[variable] &= static_cast<std::uint16_t>(
            cells.contains(view.unit().cells[variable]) ? ~bit(digit) : ~0U);
    }
    Filler filler(view.unit());
    const bool may = filler.may_be_filled(domains);
    sink.workspace.spend(filler.work());
    return may;
}

/// A digit that the unit needs in some of its cells leaves those that see them all.
bool add_needed_digit(const Board& board, UnitView& view, Sink& sink) {
    const Layout& layout = board.layout();
    for (const int digit : Each(board.digits_in(view.unit().cell_set))) {
        const CellSet all = board.cells_with(digit);
        const CellSet places = all & view.unit().cell_set;
        std::vector<CellSet> tried;
        for (const int cell : does_without(view, digit, places, sink) ? CellSet() : all - places) {
            const CellSet seen = places & layout.peers(cell);
            if (seen.has_several() && std::ranges::count(tried, seen) == 0 &&
                !does_without(view, digit, tried.emplace_back(seen), sink)) {
                return view.add({.technique = overlap_of(view.unit()),
                                 .rating = 0,
                                 .removed = board.marks(layout.common_peers(seen), bit(digit)),
                                 .set = {.cells = seen, .digits = bit(digit)}});
            }
        }
    }
    return false;
}

/// A digit that a house can only put in the unit rules out the fillings without it.
bool add_housed_digit(const Board& board, UnitView& view) {
    const Layout& layout = board.layout();
    const Unit& unit = view.unit();
    HouseSet houses;
    for (const int variable : Each(undecided(unit, view.domains()))) {
        for (const int house : layout.houses_of(unit.cells[variable])) {
            houses.insert(house);
        }
    }
    for (const int house : houses) {
        const CellSet outside = layout.cells(house) - unit.cell_set;
        Variables inside = 0;
        for (int variable = 0; variable < unit.size(); ++variable) {
            inside |=
                layout.cells(house).contains(unit.cells[variable]) ? variable_bit(variable) : 0;
        }
        for (const int digit : Each(outside.empty() ? 0
                                                    : board.digits_in(unit.cells_of(inside)) &
                                                          ~board.digits_in(outside))) {
            if (view.add_combinations(overlap_of(unit), true, {bit(digit), inside}, house)) {
                return true;
            }
        }
    }
    return false;
}

template <Kind... Kinds>
void find_overlaps(const Board& board, Sink& sink) {
    constexpr std::uint64_t topic = ~std::uint64_t{0};
    any_unit(board, sink, {Kinds...}, most_open_terms, [&](UnitView& view) {
        return view.can_be_gone_through() && (view.ask(topic, [&] {
                   return add_needed_digit(board, view, sink);
               }) || add_housed_digit(board, view));
    });
}

/// Drops the sets of a cage that would leave no filling to the other unit.
bool add_conflict(const Board& board, UnitView& cage, const UnitView& other, Sink& sink) {
    const Variables open = undecided(cage.unit(), cage.domains());
    const CellSet seen = board.layout().common_peers(cage.unit().cells_of(open));
    Filler filler(other.unit());
    Mask kept = 0;
    for (const Mask set : live_sets(cage.unit(), cage.domains())) {
        Domains domains = other.domains();
        for (int variable = 0; variable < other.unit().size(); ++variable) {
            domains[variable] &= static_cast<std::uint16_t>(
                seen.contains(other.unit().cells[variable]) ? ~set : ~0U);
        }
        kept |= (set & ~kept) != 0 && filler.may_be_filled(domains) ? set : 0;
    }
    sink.workspace.spend(filler.work());
    return cage.add({.technique = Technique::conflicting_sets,
                     .rating = 0,
                     .removed = board.marks(cage.unit().cell_set, ~kept),
                     .pattern = {.other_cells = other.unit().cell_set},
                     .other_unit = id(&other.unit() - board.layout().clues()->units().data())});
}

void find_conflicts(const Board& board, Sink& sink) {
    const CellSet empty = board.cells_sized(2);
    any_unit(board, sink, {Kind::cage}, 0, [&](UnitView& cage) {
        const CellSet open = cage.unit().cell_set & empty;
        const CellSet seen =
            open.has_several() ? board.layout().common_peers(open) & empty : CellSet();
        return seen.has_several() &&
               any_unit(board, sink, {Kind::cage, Kind::clue, Kind::innies, Kind::outies}, 3,
                        [&](const UnitView& other) {
                            return (other.unit().cell_set & seen).has_several() &&
                                   add_conflict(board, cage, other, sink);
                        });
    });
}

}  // namespace

constinit const Finder find_by_clue = find_combinations<Kind::clue, Technique::clue, false>;
constinit const Finder find_clue_combinations =
    find_combinations<Kind::clue, Technique::clue_combinations, true>;
constinit const Finder find_cage_combinations =
    find_combinations<Kind::cage, Technique::cage_combinations, false>;
constinit const Finder find_seated_combinations =
    find_combinations<Kind::cage, Technique::seated_combinations, true>;
constinit const Finder find_cage_splitting =
    find_combinations<Kind::split, Technique::cage_splitting, true>;
constinit const Finder find_innie_outie_difference =
    find_combinations<Kind::difference, Technique::innie_outie_difference, true>;
constinit const Finder find_near_innie_or_outie =
    find_by_house_sums<Technique::innie, Technique::outie, 1, 1, most_near_houses>;
constinit const Finder find_innie_or_outie =
    find_by_house_sums<Technique::innie, Technique::outie, 1>;
constinit const Finder find_two_innies_or_outies =
    find_by_house_sums<Technique::innies, Technique::outies, 2>;
constinit const Finder find_more_innies_or_outies =
    find_by_house_sums<Technique::innies, Technique::outies, 3, most_open_terms>;
constinit const Finder find_conflicting_sets = find_conflicts;
constinit const Finder find_overlap = find_overlaps<Kind::cage, Kind::clue>;
constinit const Finder find_overlap_of_sums = find_overlaps<Kind::innies, Kind::outies>;

}  // namespace gridwright::sudoku::logic
