#include "sudoku/search/clues/encoding.hpp"
#include "sudoku/search/clues/peers.hpp"

#include <algorithm>
#include <map>

namespace gridwright::sudoku::search {

Encoding::Encoding(const Geometry& geometry, std::span<const Digits> cells)
    : side_(geometry.side()) {
    const Primitives& rules = geometry.primitives();
    const int variables = static_cast<int>(std::max(cells.size(), rules.allowed.size()));
    formula_.add_variables(variables * side_);
    for (int variable = 0; variable < variables; ++variable) {
        add_variable(variable, (variable < std::ssize(cells) ? cells[variable].bits() : ~0U) &
                                   (rules.allowed.empty() ? ~0U : rules.allowed[variable]));
    }
    std::vector<sat::Literal> places(side_);
    for (const House& house : geometry.houses()) {
        for (int digit = 1; digit <= side_; ++digit) {
            std::ranges::transform(house, places.begin(),
                                   [&](int cell) { return has(cell, digit); });
            add_exactly_one(places);
        }
    }
    if (rules.has_only_houses()) {
        return;
    }
    for (int cell = 0; const CellBits& others : rules.apart) {
        others.for_each([&](int other) {
            for (int digit = 1; digit <= side_ && other > cell; ++digit) {
                formula_.add({~has(cell, digit), ~has(other, digit)});
            }
        });
        ++cell;
    }
    for (const auto& [first, second, relation] : rules.pairs) {
        add_pair(first, second, rules.relations[relation]);
        add_pair(second, first, converse(rules.relations[relation]));
    }
    const Peers peers(geometry);
    for (const Primitives::Table& table : rules.tables) {
        add_table(table, peers.all_differ(table.variables));
    }
    for (const Primitives::Sum& sum : rules.sums) {
        if (const std::optional<Primitives::Table> cage = as_cage(sum, peers, side_)) {
            add_table(*cage, true);
        } else {
            add_sum(sum);
        }
    }
}

void Encoding::add_exactly_one(std::span<const sat::Literal> choices) {
    formula_.add(choices);
    for (std::size_t second = 1; second < choices.size(); ++second) {
        for (const sat::Literal first : choices.first(second)) {
            formula_.add({~first, ~choices[second]});
        }
    }
}

void Encoding::add_variable(int variable, unsigned digits) {
    std::vector<sat::Literal> choices;
    for (int digit = 1; digit <= side_; ++digit) {
        choices.push_back(has(variable, digit));
        if ((digits >> (digit - 1) & 1) == 0) {
            formula_.add({~choices.back()});
        }
    }
    add_exactly_one(choices);
}

/// Each digit of the first needs one of those that it allows in the second.
void Encoding::add_pair(int first, int second, const Primitives::Relation& relation) {
    for (int digit = 1; digit <= side_; ++digit) {
        std::vector clause = {~has(first, digit)};
        for (const int other : Digits::from_bits(relation[digit - 1])) {
            clause.push_back(has(second, other));
        }
        formula_.add(clause);
    }
}

/// Each case has a variable that says that it is chosen.
void Encoding::add_table(const Primitives::Table& table, bool all_differ) {
    const std::size_t width = table.variables.size();
    std::vector<sat::Literal> chosen;
    std::vector<std::vector<sat::Literal>> supports(width * side_);
    for (const Primitives::Case& one : table.cases) {
        chosen.push_back(formula_.add_variable());
        std::vector<std::vector<sat::Literal>> places(side_);
        for (std::size_t index = 0; index < width * side_; ++index) {
            const int digit = static_cast<int>(index % side_) + 1;
            const sat::Literal literal = has(table.variables[index / side_], digit);
            if ((one[index / side_] & only(digit)) == 0) {
                formula_.add({~chosen.back(), ~literal});
            } else {
                supports[index].push_back(chosen.back());
                places[digit - 1].push_back(literal);
            }
        }
        // Cells that differ, and have only as many digits as they are, use them all.
        std::erase_if(places, [](const auto& clause) { return clause.empty(); });
        for (std::size_t digit = 0; all_differ && places.size() == width && digit < width;
             ++digit) {
            places[digit].push_back(~chosen.back());
            formula_.add(places[digit]);
        }
    }
    formula_.add(chosen);
    for (std::size_t index = 0; index < supports.size(); ++index) {
        supports[index].push_back(
            ~has(table.variables[index / side_], static_cast<int>(index % side_) + 1));
        formula_.add(supports[index]);
    }
}

/// After each term, a variable for each sum so far from which the total may still be reached.
void Encoding::add_sum(const Primitives::Sum& sum) {
    std::vector<std::vector<int>> worths;
    int least_rest = 0;
    int most_rest = 0;
    for (const Primitives::Term& term : sum.terms) {
        std::vector<int>& worth = worths.emplace_back(side_);
        for (int digit = 1; digit <= side_; ++digit) {
            worth[digit - 1] =
                term.factor *
                (sum.counted_digit == 0 ? digit : static_cast<int>(digit == sum.counted_digit));
        }
        least_rest += std::ranges::min(worth);
        most_rest += std::ranges::max(worth);
    }
    SumsSoFar before = {{0, sat::always}};
    for (std::size_t index = 0; index < worths.size(); ++index) {
        least_rest -= std::ranges::min(worths[index]);
        most_rest -= std::ranges::max(worths[index]);
        SumsSoFar after;
        for (const auto& [so_far, state] : before) {
            for (const int worth : worths[index]) {
                const int rest = sum.total - so_far - worth;
                if (rest >= least_rest && rest <= most_rest && !after.contains(so_far + worth)) {
                    after.emplace(so_far + worth, formula_.add_variable());
                }
            }
        }
        link(before, after, sum.terms[index].variable, worths[index], 1);
        link(after, before, sum.terms[index].variable, worths[index], -1);
        before = std::move(after);
    }
    formula_.add({before.contains(sum.total) ? before.at(sum.total) : sat::never});
}

/// A sum on one side of a term, and the term's digit, give the sum on its other side.
void Encoding::link(const SumsSoFar& from, const SumsSoFar& to, int variable,
                    std::span<const int> worths, int way) {
    for (const auto& [so_far, state] : from) {
        for (int digit = 1; digit <= side_; ++digit) {
            const auto next = to.find(so_far + way * worths[digit - 1]);
            formula_.add(
                {~state, ~has(variable, digit), next == to.end() ? sat::never : next->second});
        }
    }
}

}  // namespace gridwright::sudoku::search
