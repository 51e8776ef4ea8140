#include "sudoku/logic/fillings.hpp"

#include <algorithm>
#include <utility>

namespace gridwright::sudoku::logic {
namespace {

constexpr int most_guesses = 100;

/// What variables that all differ can add up to.
Range range_of_different(Variables variables, const Domains& domains) noexcept {
    int decided = 0;
    Range alone;
    Mask open_digits = 0;
    int open = 0;
    for (const int variable : Each(variables)) {
        const Mask digits = domains[variable];
        if (is_single(digits)) {
            decided += lowest(digits) + 1;
        } else {
            alone = {alone.low + lowest(digits) + 1, alone.high + highest(digits) + 1};
            open_digits |= digits;
            ++open;
        }
    }
    Range together;
    for (Mask low = open_digits, high = open_digits; open > 0 && low != 0; --open) {
        together = {together.low + lowest(low) + 1, together.high + highest(high) + 1};
        low &= low - 1;
        high &= ~bit(highest(high));
    }
    return {decided + std::max(alone.low, together.low),
            decided + std::min(alone.high, together.high)};
}

Range range_of_terms(Unit::Terms terms, int counted_digit, const Domains& domains) noexcept {
    Range own;
    if (counted_digit == 0) {
        own = range_of_different(terms.variables, domains);
    } else if (terms.variables != 0) {
        const Mask digits = domains[lowest(terms.variables)];
        own = {digits == only(counted_digit) ? 1 : 0, (digits & only(counted_digit)) != 0 ? 1 : 0};
    }
    return terms.factor > 0 ? Range{terms.factor * own.low, terms.factor * own.high}
                            : Range{terms.factor * own.high, terms.factor * own.low};
}

/// Those of the digits with which a variable leaves to the other terms a total that they can make.
Mask digits_within(const Unit::Sum& sum, int factor, Mask digits, Range others) noexcept {
    Mask kept = 0;
    for (const int digit : Each(digits)) {
        const int worth =
            sum.counted_digit == 0 ? digit + 1 : static_cast<int>(digit + 1 == sum.counted_digit);
        const int left = sum.total - factor * worth;
        kept |= left >= others.low && left <= others.high ? bit(digit) : 0;
    }
    return kept;
}

/// Calls `visit` for each of `live_sets`.
void for_each_live_set(const Unit& cage, const Domains& domains, const auto& visit) {
    Mask decided = 0;
    Mask open_digits = 0;
    for (const Mask digits : std::span(domains).first(cage.size())) {
        (is_single(digits) ? decided : open_digits) |= digits;
    }
    const int open = core::count_bits(undecided(cage, domains));
    for (const Mask set : cage.digit_sets) {
        const Mask rest = set & ~decided;
        const auto has_room = [&](Mask digits) {
            return (digits & (is_single(digits) ? set : rest)) != 0;
        };
        if ((rest & ~open_digits) == 0 && count(rest) == open &&
            std::ranges::all_of(std::span(domains).first(cage.size()), has_room)) {
            visit(rest);
        }
    }
}

}  // namespace

Domains domains_of(const Unit& unit, const Board& board) noexcept {
    Domains domains{};
    for (int variable = 0; variable < std::ssize(unit.allowed); ++variable) {
        domains[variable] = static_cast<std::uint16_t>(
            variable < unit.size() ? board.allowed(unit.cells[variable]) : unit.allowed[variable]);
    }
    return domains;
}

Variables undecided(const Unit& unit, const Domains& domains) noexcept {
    Variables variables = 0;
    for (int variable = 0; variable < unit.size(); ++variable) {
        variables |= is_single(domains[variable]) ? 0 : variable_bit(variable);
    }
    return variables;
}

Range range_of(const Unit::Sum& sum, Variables among, const Domains& domains) noexcept {
    Range all;
    for (const auto [variables, factor] : sum.terms) {
        all = all + range_of_terms({variables & among, factor}, sum.counted_digit, domains);
    }
    return all;
}

std::vector<Mask> live_sets(const Unit& cage, const Domains& domains) {
    std::vector<Mask> sets;
    for_each_live_set(cage, domains, [&](Mask set) { sets.push_back(set); });
    return sets;
}

bool fits(const Primitives::Table& table, const Primitives::Case& way,
          const Domains& domains) noexcept {
    for (std::size_t place = 0; place < table.variables.size(); ++place) {
        if ((way[place] & domains[table.variables[place]]) == 0) {
            return false;
        }
    }
    return true;
}

inline bool Filler::keep(Domains& domains, int variable, Mask digits, Narrowing::By by, int index) {
    if (const Mask lost = domains[variable] & ~digits; lost != 0) {
        if (log_ != nullptr) {
            log_->push_back({by, index, variable, lost, domains});
        }
        domains[variable] &= static_cast<std::uint16_t>(digits);
        changed_ = true;
    }
    return domains[variable] != 0;
}

bool Filler::narrow_pair(Domains& domains, int index, bool is_forwards) {
    const auto& [first, second, relation] = unit_.pairs[index];
    Mask digits = 0;
    for (const int digit : Each(domains[first])) {
        digits |= is_forwards                                ? relation[digit]
                  : (relation[digit] & domains[second]) != 0 ? bit(digit)
                                                             : 0;
    }
    return keep(domains, is_forwards ? second : first, digits, Narrowing::By::pair, index);
}

bool Filler::narrow_sum(Domains& domains, int index) {
    const Unit::Sum& sum = unit_.sums[index];
    const Domains before = domains;
    const Variables open = undecided(unit_, before);
    const Range all = range_of(sum, ~Variables{0}, before);
    for (const auto [variables, factor] : sum.terms) {
        const Range own = range_of_terms({variables, factor}, sum.counted_digit, before);
        // If all are decided, one is enough to check the total.
        for (const int variable :
             Each((variables & open) != 0 ? variables & open : variable_bit(lowest(variables)))) {
            const Range others = Range{all.low - own.low, all.high - own.high} +
                                 range_of_terms({variables & ~variable_bit(variable), factor},
                                                sum.counted_digit, before);
            work_ += 2;
            if (!keep(domains, variable, digits_within(sum, factor, before[variable], others),
                      Narrowing::By::sum, index)) {
                return false;
            }
        }
    }
    return true;
}

bool Filler::narrow_cage(Domains& domains) {
    Mask digits = 0;
    bool has_set = false;
    for_each_live_set(unit_, domains, [&](Mask set) {
        digits |= set;
        has_set = true;
    });
    const Variables open = undecided(unit_, domains);
    for (const int variable : Each(has_set || open != 0 ? open : 1)) {
        if (!keep(domains, variable, digits, Narrowing::By::sum, 0)) {
            return false;
        }
    }
    return true;
}

bool Filler::narrow_table(Domains& domains, int index) {
    const Primitives::Table& table = unit_.tables[index];
    Primitives::Case united{};
    for (const Primitives::Case& way : table.cases) {
        if (fits(table, way, domains)) {
            std::ranges::transform(united, way, united.begin(), std::bit_or<std::uint16_t>());
        }
    }
    work_ += table.cases.size() / 4;
    for (std::size_t place = 0; place < table.variables.size(); ++place) {
        if (!keep(domains, table.variables[place], united[place], Narrowing::By::table, index)) {
            return false;
        }
    }
    return true;
}

bool Filler::narrow_parts(Domains& domains) {
    work_ += 1 + unit_.allowed.size() + unit_.pairs.size();
    if (unit_.kind == Unit::Kind::cage) {
        return narrow_cage(domains);
    }
    bool holds = true;
    for (int variable = 0; holds && variable < unit_.size(); ++variable) {
        holds = keep(domains, variable, unit_.allowed[variable], Narrowing::By::limit, 0);
    }
    // Along a line and back, which is all that a thermometer needs.
    const int pairs = static_cast<int>(unit_.pairs.size());
    for (int turn = 0; holds && turn < 2 * pairs; ++turn) {
        holds = narrow_pair(domains, turn < pairs ? turn : 2 * pairs - 1 - turn, turn < pairs);
    }
    for (int index = 0; holds && index < std::ssize(unit_.sums); ++index) {
        holds = narrow_sum(domains, index);
    }
    for (int index = 0; holds && index < std::ssize(unit_.tables); ++index) {
        holds = narrow_table(domains, index);
    }
    return holds;
}

bool Filler::narrow_peers(Domains& domains) {
    Mask offered = 0;
    for (int variable = 0; variable < unit_.size(); ++variable) {
        for (const int peer : Each(is_single(domains[variable]) ? unit_.peers[variable] : 0)) {
            if (!keep(domains, peer, ~Mask{domains[variable]}, Narrowing::By::limit, 0)) {
                return false;
            }
        }
        offered |= (need_.among & variable_bit(variable)) != 0 ? domains[variable] : 0;
    }
    return (need_.digit & ~offered) == 0;
}

bool Filler::narrow(Domains& domains, std::vector<Narrowing>* log) {
    log_ = log;
    bool holds = true;
    for (changed_ = true; holds && std::exchange(changed_, false);) {
        holds = narrow_parts(domains);
    }
    log_ = nullptr;
    return holds;
}

bool Filler::settle(Domains& domains) {
    for (changed_ = true; std::exchange(changed_, false);) {
        if (!narrow_peers(domains) || !narrow_parts(domains)) {
            return false;
        }
    }
    return true;
}

bool Filler::any_filling(Domains domains, const auto& visit) {
    if (!settle(domains)) {
        return false;
    }
    const Variables open = undecided(unit_, domains);
    if (open == 0) {
        return visit(domains);
    }
    int best = lowest(open);
    for (const int variable : Each(open)) {
        best = count(domains[variable]) < count(domains[best]) ? variable : best;
    }
    for (const int digit : Each(domains[best])) {
        domains[best] = static_cast<std::uint16_t>(bit(digit));
        if (--guesses_left_ < 0 || any_filling(domains, visit)) {
            return true;
        }
    }
    return false;
}

bool Filler::may_be_filled(Domains domains) {
    guesses_left_ = most_guesses;
    return std::ranges::count(std::span(domains).first(unit_.size()), 0) == 0 &&
           any_filling(domains, [](const Domains& /*filling*/) { return true; });
}

bool Filler::keep_supported(Domains& domains) {
    Domains supported{};
    const auto note = [&](const Domains& filling) {
        std::ranges::transform(supported, filling, supported.begin(), std::bit_or<std::uint16_t>());
        return true;
    };
    for (int variable = 0; variable < unit_.size(); ++variable) {
        for (const int digit : Each(domains[variable] & ~Mask{supported[variable]})) {
            Domains trial = domains;
            trial[variable] = static_cast<std::uint16_t>(bit(digit));
            guesses_left_ = most_guesses;
            if (!any_filling(trial, note)) {
                domains[variable] ^= trial[variable];
            }
        }
        if (domains[variable] == 0) {
            return false;
        }
    }
    return true;
}

std::vector<Domains> Filler::list(const Domains& domains, std::size_t most) {
    std::vector<Domains> fillings;
    guesses_left_ = most_guesses;
    const bool is_cut_short = any_filling(domains, [&](const Domains& filling) {
        fillings.push_back(filling);
        return fillings.size() > most;
    });
    return is_cut_short ? std::vector<Domains>() : fillings;
}

}  // namespace gridwright::sudoku::logic
