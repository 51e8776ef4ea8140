#include "sudoku/logic/clues.hpp"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include "core/random.hpp"
#include "sudoku/rules/house_sums.hpp"

namespace gridwright::sudoku::logic {
namespace {

/// Puts each term with the first others that have its factor, and from all of which it differs.
Unit::Sum grouped_sum(const Unit& unit, const Primitives::Sum& sum) {
    Unit::Sum made = {{}, sum.total, sum.counted_digit};
    for (const Primitives::Term term : sum.terms) {
        const auto variable =
            static_cast<int>(std::ranges::find(unit.cells, term.variable) - unit.cells.begin());
        const auto group = std::ranges::find_if(made.terms, [&](Unit::Terms terms) {
            return terms.factor == term.factor && sum.counted_digit == 0 &&
                   (terms.variables & ~unit.peers[variable]) == 0;
        });
        if (group == made.terms.end()) {
            made.terms.push_back({variable_bit(variable), term.factor});
        } else {
            group->variables |= variable_bit(variable);
        }
    }
    return made;
}

Unit unit_of_cells(const Layout& layout, Unit::Kind kind, std::vector<int> cells) {
    Unit unit = {.kind = kind, .cells = std::move(cells)};
    unit.allowed.assign(unit.size(), layout.all_digits());
    unit.peers.resize(unit.size());
    for (int variable = 0; variable < unit.size(); ++variable) {
        const int cell = unit.cells[variable];
        unit.cell_set.insert(cell);
        for (int other = 0; other < unit.size(); ++other) {
            unit.peers[variable] |=
                layout.peers(cell).contains(unit.cells[other]) ? variable_bit(other) : 0;
        }
    }
    return unit;
}

/// Each once: `first` in its order, then any other cells of the primitives, and then their helpers.
std::vector<int> variables_in(const Primitives& primitives, Cells first) {
    std::vector<int> variables;
    const auto add = [&](int variable) {
        if (std::ranges::count(variables, variable) == 0) {
            variables.push_back(variable);
        }
    };
    std::ranges::for_each(first, add);
    for (const Primitives::Pair& pair : primitives.pairs) {
        add(pair.first);
        add(pair.second);
    }
    for (const Primitives::Table& table : primitives.tables) {
        std::ranges::for_each(table.variables, add);
    }
    std::ranges::stable_partition(
        variables, [&](int variable) { return variable < primitives.side * primitives.side; });
    return variables;
}

/// Nothing if it has too many variables.
std::optional<Unit> unit_of_clue(const Layout& layout, int clue, const Primitives& primitives,
                                 Cells cells) {
    const std::vector<int> variables = variables_in(primitives, cells);
    if (variables.size() > most_variables || variables.empty()) {
        return std::nullopt;
    }
    const auto helpers = std::ranges::find_if(
        variables, [&](int variable) { return variable >= layout.cell_count(); });
    Unit unit = unit_of_cells(layout, Unit::Kind::clue, {variables.begin(), helpers});
    const auto own = [&](int variable) {
        return static_cast<int>(std::ranges::find(variables, variable) - variables.begin());
    };
    unit.clue = clue;
    unit.allowed.resize(variables.size());
    for (const int variable : primitives.allowed.empty() ? Cells() : Cells(variables)) {
        unit.allowed[own(variable)] = primitives.allowed[variable];
    }
    for (const auto& [first, second, relation] : primitives.pairs) {
        unit.pairs.push_back({own(first), own(second), primitives.relations[relation]});
    }
    for (Primitives::Table table : primitives.tables) {
        std::ranges::transform(table.variables, table.variables.begin(), own);
        unit.tables.push_back(std::move(table));
    }
    for (const Primitives::Sum& sum : primitives.sums) {
        unit.sums.push_back(grouped_sum(unit, sum));
    }
    const bool is_outlined =
        variant_named(layout.rules().constraints()[clue].kind).look.layer == Layer::marks;
    if (is_outlined && unit.sums.size() == 1 && unit.sums[0].terms.size() == 1) {
        unit.kind = Unit::Kind::cage;
        unit.digit_sets = digit_sets(layout.side(), unit.size(), unit.sums[0].total);
    }
    return unit;
}

/// The pairs that have this cell, and nothing else.
Primitives pairs_around(const Primitives& primitives, int cell) {
    Primitives star(primitives.side);
    star.relations = primitives.relations;
    std::ranges::copy_if(
        primitives.pairs, std::back_inserter(star.pairs),
        [&](const Primitives::Pair& pair) { return pair.first == cell || pair.second == cell; });
    return star;
}

Unit unit_of_sum(const Layout& layout, Unit::Kind kind, const Equation& equation) {
    Primitives::Sum sum = {{}, equation.total};
    std::vector<int> cells;
    const auto add = [&](const CellBits& some, int factor) {
        some.for_each([&](int cell) {
            cells.push_back(cell);
            sum.terms.push_back({cell, factor});
        });
    };
    add(equation.plus, 1);
    add(equation.minus, -1);
    Unit unit = unit_of_cells(layout, kind, std::move(cells));
    unit.sums = {grouped_sum(unit, sum)};
    return unit;
}

/// Rows, columns or regions that make up the area, or else the one house that is it.
HouseSet houses_making(const Area& area, std::span<const CellBits> houses, int side) {
    HouseSet found;
    for (int house = 0; house < std::ssize(houses) && found.size() * side < area.size; ++house) {
        found = house % side == 0 || house > 3 * side ? HouseSet() : found;
        if ((houses[house] - area.cells).empty()) {
            found.insert(house);
        }
    }
    return found;
}

std::uint64_t hash_of(const Equation& equation) {
    std::uint64_t hash = 0;
    equation.plus.for_each([&](int cell) { hash = core::mix(hash, cell); });
    equation.minus.for_each([&](int cell) { hash = core::mix(hash, ~cell); });
    return hash;
}

/// The innies, the outies, or the innies less the outies that `rest` leaves of an area.
Unit unit_of_rest(const Layout& layout, const Area& area, const Equation& rest) {
    const bool is_inside = !(rest.plus & area.cells).empty();
    if (rest.minus.empty()) {
        return unit_of_sum(layout, is_inside ? Unit::Kind::innies : Unit::Kind::outies, rest);
    }
    return unit_of_sum(layout, Unit::Kind::difference,
                       is_inside ? rest : Equation{rest.minus, rest.plus, -rest.total});
}

/// Adds the innies and outies that are few enough to be of use, once a part of them is known.
void add_house_sums(const Layout& layout, std::vector<Unit>& units) {
    const Geometry& geometry = Geometry::of(layout.rules());
    const std::vector<Area> pieces = stated_areas(geometry);
    if (pieces.empty()) {
        return;
    }
    std::vector<CellBits> houses;
    houses.reserve(layout.house_count());
    for (int house = 0; house < layout.house_count(); ++house) {
        houses.push_back(CellBits::of(layout.cells(house)));
    }
    std::vector<Area> areas = areas_of_houses(geometry, houses, layout.side() <= 9 ? 4 : 3);
    std::ranges::stable_sort(areas, {}, &Area::size);
    std::unordered_set<std::uint64_t> known;
    for (const Area& area : areas) {
        for (const Equation& rest : remainders(area, pieces)) {
            const int size = rest.plus.size() + rest.minus.size();
            if (size > 0 && size <= (rest.minus.empty() ? 8 : 6) && rest.plus != area.cells &&
                known.insert(hash_of(rest)).second) {
                units.push_back(unit_of_rest(layout, area, rest));
                units.back().houses = houses_making(area, houses, layout.side());
            }
        }
    }
}

/// Adds what is left of a cage beside some innies or outies that lie mostly in it.
void add_splits(const Layout& layout, std::vector<Unit>& units) {
    std::vector<Unit> splits;
    for (const Unit& cage : units) {
        for (int index = 0; cage.kind == Unit::Kind::cage && index < std::ssize(units); ++index) {
            const Unit& part = units[index];
            if ((part.kind != Unit::Kind::innies && part.kind != Unit::Kind::outies) ||
                part.size() > 5 || !(part.cell_set & cage.cell_set).has_several() ||
                cage.cell_set.is_within(part.cell_set)) {
                continue;
            }
            Unit& rest =
                splits.emplace_back(unit_of_sum(layout, Unit::Kind::split,
                                                {CellBits::of(cage.cell_set - part.cell_set),
                                                 CellBits::of(part.cell_set - cage.cell_set),
                                                 cage.sums[0].total - part.sums[0].total}));
            rest.clue = cage.clue;
            rest.houses = part.houses;
            rest.part = index;
        }
    }
    std::ranges::move(splits, std::back_inserter(units));
}

}  // namespace

Clues::Clues(const Layout& layout)
    : rivals_(layout.mark_count()), are_rivals_(rivals_.size() * rivals_.size()) {
    for (int clue = 0; clue < std::ssize(layout.rules().constraints()); ++clue) {
        add_clue(layout, clue);
    }
    add_house_sums(layout, units_);
    add_splits(layout, units_);
    // A move names its unit by an Id. Only a puzzle made to break that has so many.
    units_.erase(units_.begin() + std::min<std::ptrdiff_t>(std::ssize(units_), no_id),
                 units_.end());
}

void Clues::add_rivals(const Layout& layout, int clue, int first, int second, const auto& allows) {
    const bool share_a_house = layout.house_with(CellSet::of({first, second})) != no_id;
    for (int own = 0; own < layout.side(); ++own) {
        const Mask theirs = layout.all_digits() & ~allows(own) & ~(share_a_house ? bit(own) : 0);
        for (const int digit : Each(theirs)) {
            const int mark = layout.mark_at(first, own);
            if (const int other = layout.mark_at(second, digit); !are_rivals(mark, other)) {
                are_rivals_[rivals_.size() * mark + other] =
                    are_rivals_[rivals_.size() * other + mark] = true;
                rivals_[mark].push_back({id(other), id(clue)});
                rivals_[other].push_back({id(mark), id(clue)});
            }
        }
    }
}

void Clues::add_clue(const Layout& layout, int clue) {
    const Constraint& constraint = layout.rules().constraints()[clue];
    Primitives own(layout.side());
    variant_named(constraint.kind).lower(Geometry::of(layout.rules()).clue(constraint), own);
    if (own.has_only_houses()) {
        return;
    }
    for (const int variable : variables_in(own, constraint.cells)) {
        if (variable < layout.cell_count()) {
            cells_.insert(variable);
        }
    }
    for (int cell = 0; cell < std::ssize(own.apart); ++cell) {
        own.apart[cell].for_each([&](int other) {
            cells_.insert(cell);
            add_rivals(layout, clue, cell, other, [](int digit) { return ~bit(digit); });
        });
    }
    for (const Primitives::Pair& pair : own.pairs) {
        add_rivals(layout, clue, pair.first, pair.second,
                   [&](int digit) { return Mask{own.relations[pair.relation][digit]}; });
    }
    for (const Primitives::Sum& sum : own.sums) {
        if (sum.terms.size() == 2 && is_plain(sum)) {
            add_rivals(layout, clue, sum.terms[0].variable, sum.terms[1].variable,
                       [&](int digit) { return Mask{only(sum.total - digit - 1)}; });
        }
    }
    // A rule for the whole grid, or a very long line, is taken around one cell at a time.
    std::optional<Unit> whole =
        constraint.cells.empty() ? std::nullopt : unit_of_clue(layout, clue, own, constraint.cells);
    for (int cell = 0; !whole && cell < layout.cell_count(); ++cell) {
        if (std::optional<Unit> star = unit_of_clue(layout, clue, pairs_around(own, cell), {})) {
            units_.push_back(std::move(*star));
        }
    }
    if (whole) {
        units_.push_back(std::move(*whole));
    }
}

int Clues::clue_between(int mark, int other) const noexcept {
    return std::ranges::find(rivals_[mark], other, &Rival::mark)->clue;
}

}  // namespace gridwright::sudoku::logic
