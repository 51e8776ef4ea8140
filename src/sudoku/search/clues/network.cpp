#include "sudoku/search/clues/network.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "sudoku/search/clues/implied_sums.hpp"
#include "sudoku/search/clues/peers.hpp"

namespace gridwright::sudoku::search {
namespace {

using Kind = Network::Kind;
using Range = Network::Range;

/// Past this many sets, as in a large cage at 16x16, bounds cost far less and say nearly as much.
constexpr std::size_t most_sets = 40;
/// Out of any sum's reach, yet safe in the 16 bits of a lane.
constexpr int largest_total = 12'000;

template <class Item>
Range append(std::vector<Item>& list, const auto& items) {
    list.insert(list.end(), items.begin(), items.end());
    return {static_cast<std::uint32_t>(list.size() - items.size()),
            static_cast<std::uint32_t>(items.size())};
}

class NetworkBuilder {
public:
    NetworkBuilder(const Geometry& geometry, bool is_thorough, Network& network)
        : geometry_(geometry), peers_(geometry), is_thorough_(is_thorough), network_(network) {}

    void add_all() {
        const Primitives& primitives = geometry_.primitives();
        for (const House& house : geometry_.houses()) {
            add_rule(Kind::house, house);
        }
        add_other_peers();
        if (is_thorough_) {
            add_crossings();
        }
        for (const Primitives::Pair& pair : primitives.pairs) {
            add_pair(std::array{pair.first, pair.second}, primitives.relations[pair.relation]);
        }
        for (const Primitives::Sum& sum : primitives.sums) {
            add_sum(sum);
        }
        for (const Primitives::Table& table : primitives.tables) {
            add_table(table);
        }
        is_implied_ = true;
        for (const Primitives::Sum& sum : implied_sums(geometry_, peers_, is_thorough_)) {
            add_sum(sum);
        }
    }

private:
    Range add_members(const CellBits& cells) {
        const auto first = static_cast<std::uint32_t>(network_.members.size());
        cells.for_each(
            [&](int cell) { network_.members.push_back(static_cast<std::uint16_t>(cell)); });
        return {first, static_cast<std::uint32_t>(network_.members.size()) - first};
    }

    Network::Rule& add_rule(Kind kind, Cells variables) {
        network_.rules.push_back({.kind = kind,
                                  .is_implied = is_implied_,
                                  .variables = append(network_.members, variables)});
        return network_.rules.back();
    }

    void add_other_peers() {
        const Primitives& primitives = geometry_.primitives();
        for (int cell = 0; cell < std::ssize(primitives.apart); ++cell) {
            CellBits others = peers_.of(cell);
            for (const int house : geometry_.houses_at(cell)) {
                others = others - peers_.houses()[house];
            }
            if (!others.empty()) {
                Network::Rule& rule = add_rule(Kind::apart, {&cell, 1});
                rule.variables.size += add_members(others).size;
            }
        }
        for (const Primitives::Pair& pair : primitives.pairs) {
            network_.allowed[pair.first] &=
                peers_.differ(pair.first, pair.first) ? Mask{0} : any_digit;
        }
    }

    void add_crossings() {
        const std::span<const CellBits> houses = peers_.houses();
        for (std::size_t second = 1; second < houses.size(); ++second) {
            for (const CellBits& first : houses.first(second)) {
                if (const CellBits shared = first & houses[second];
                    shared.has_several() && shared != first) {
                    Network::Rule& rule = add_rule(Kind::crossing, {});
                    rule.variables.size = add_members(first - shared).size;
                    rule.variables.size += add_members(houses[second] - shared).size;
                }
            }
        }
    }

    [[nodiscard]] bool is_order(const Primitives::Relation& relation, int gap) const {
        for (int digit = 1; digit <= network_.side; ++digit) {
            if (relation[digit - 1] != digits_between(digit + gap, network_.side)) {
                return false;
            }
        }
        return true;
    }

    void add_pair(Cells both, const Primitives::Relation& relation) {
        if (is_order(relation, 0) || is_order(relation, 1)) {
            add_rule(Kind::order, both).total = is_order(relation, 0) ? 0 : 1;
            return;
        }
        // As a cage, a dot also shows the digits that it must have.
        std::vector<Mask> sets;
        for (int digit = 1; is_thorough_ && digit <= network_.side; ++digit) {
            for (const int other : Digits::from_bits(relation[digit - 1] &
                                                     digits_between(digit + 1, network_.side))) {
                sets.push_back(only(digit) | only(other));
            }
        }
        const auto allows_twice = [&](int digit) {
            return (relation[digit - 1] & only(digit)) != 0;
        };
        const Digits digits = Digits::from_bits(digits_between(1, network_.side));
        if (is_thorough_ && std::ssize(sets) < network_.side && relation == converse(relation) &&
            std::none_of(digits.begin(), digits.end(), allows_twice) &&
            peers_.differ(both[0], both[1])) {
            add_cage(both, sets);
        } else {
            add_rule(Kind::pair, both).cases = append(network_.cases, std::span(&relation, 1));
        }
    }

    void add_cage(Cells cells, const std::vector<Mask>& sets) {
        Network::Rule& rule = add_rule(Kind::cage, cells);
        rule.cases = append(network_.sets, sets);
        add_overlaps(rule, cells);
    }

    void add_overlaps(Network::Rule& rule, Cells cells) {
        if (!is_thorough_) {
            return;
        }
        const CellBits own = CellBits::of(cells);
        CellBits see_one;
        CellBits see_two;
        for (const int cell : cells) {
            see_two = see_two | (see_one & peers_.of(cell));
            see_one = see_one | peers_.of(cell);
        }
        rule.overlaps.first = static_cast<std::uint32_t>(network_.overlaps.size());
        const auto add = [&](const CellBits& onlookers, const CellBits& seen, bool fills_a_house) {
            network_.overlaps.push_back(
                {add_members(onlookers), add_members(own - seen), fills_a_house});
            ++rule.overlaps.size;
        };
        CellBits rest = see_two - own;
        for (const CellBits& house : peers_.houses()) {
            if (const CellBits shared = house & own; shared.has_several() && shared != house) {
                add(house - own, shared, true);
                (house - own).for_each([&](int cell) {
                    if ((peers_.of(cell) & own) == shared) {
                        rest.remove(cell);
                    }
                });
            }
        }
        rest.for_each(
            [&](int cell) { add(CellBits::of(std::array{cell}), peers_.of(cell) & own, false); });
    }

    void add_sum(const Primitives::Sum& sum) {
        const int size = static_cast<int>(sum.terms.size());
        if (const std::vector<int> cells = variables_of(sum.terms);
            is_plain(sum) && size <= network_.side && peers_.all_differ(cells)) {
            if (const std::vector<Mask> sets = digit_sets(network_.side, size, sum.total);
                sets.size() <= most_sets) {
                add_cage(cells, sets);
                return;
            }
        }
        std::vector<Primitives::Term> ordered = sum.terms;
        network_.terms.resize(network_.members.size());
        for (std::span rest = ordered; !rest.empty();) {
            const std::size_t group = gather_group(rest, peers_);
            for (std::size_t index = 0; index < group; ++index) {
                network_.terms.push_back(
                    {static_cast<std::int16_t>(rest[index].factor), index + 1 == group});
            }
            rest = rest.subspan(group);
        }
        Network::Rule& rule =
            add_rule(sum.counted_digit != 0 ? Kind::count : Kind::sum, variables_of(ordered));
        rule.total = std::clamp(sum.total, -largest_total, largest_total);
        rule.counted_digit = sum.counted_digit;
    }

    void add_table(const Primitives::Table& table) {
        const int size = static_cast<int>(table.variables.size());
        const bool all_differ = peers_.all_differ(table.variables);
        const auto is_a_set = [&](const Primitives::Case& one) {
            return std::popcount(one[0]) == size &&
                   std::count(one.begin(), one.begin() + size, one[0]) == size;
        };
        if (all_differ && std::ranges::all_of(table.cases, is_a_set)) {
            std::vector<Mask> sets(table.cases.size());
            std::ranges::transform(table.cases, sets.begin(),
                                   [](const Primitives::Case& one) { return one[0]; });
            add_cage(table.variables, sets);
            return;
        }
        Network::Rule& rule = add_rule(Kind::table, table.variables);
        rule.is_house = all_differ && size == network_.side;
        rule.cases = append(network_.cases, table.cases);
        if (size <= 4 && std::ranges::max(table.variables) < geometry_.cell_count()) {
            add_overlaps(rule, table.variables);
        }
    }

    const Geometry& geometry_;
    Peers peers_;
    bool is_thorough_;
    Network& network_;
    bool is_implied_ = false;
};

std::uint64_t cost_of(const Network::Rule& rule) {
    const std::uint64_t each = rule.kind == Kind::sum    ? 16
                               : rule.kind == Kind::pair ? 8
                                                         : 2 + rule.cases.size;
    return (rule.kind == Kind::apart || rule.kind == Kind::crossing ? 1 : 2 * each) *
               rule.variables.size / 2 +
           3 * std::uint64_t{rule.overlaps.size};
}

}  // namespace

Network::Network(const Geometry& geometry, bool is_thorough)
    : side(geometry.side()),
      cell_count(geometry.cell_count()),
      house_count(geometry.houses().size()),
      allowed(geometry.primitives().allowed) {
    allowed.resize(std::max<std::size_t>(allowed.size(), cell_count), digits_between(1, side));
    allowed.resize((allowed.size() + 7) / 8 * 8, only(1));
    rules.reserve(std::size_t{2} * cell_count);
    members.reserve(std::size_t{12} * cell_count);
    NetworkBuilder(geometry, is_thorough, *this).add_all();
    cost = 6 * allowed.size();
    for (const Rule& rule : rules) {
        cost += cost_of(rule);
    }
}

}  // namespace gridwright::sudoku::search
