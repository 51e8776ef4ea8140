#include "sudoku/variants/primitives.hpp"

#include <algorithm>

namespace gridwright::sudoku {
namespace {

void add_digit_sets(int highest, int size, int total, Mask chosen, std::vector<Mask>& sets) {
    if (total < size * (size + 1) / 2 || total > size * (2 * highest - size + 1) / 2) {
        return;
    }
    if (size == 0) {
        sets.push_back(chosen);
        return;
    }
    for (int digit = highest; digit >= size; --digit) {
        add_digit_sets(digit - 1, size - 1, total - digit, chosen | only(digit), sets);
    }
}

}  // namespace

std::vector<Mask> digit_sets(int side, int size, int total) {
    std::vector<Mask> sets;
    add_digit_sets(side, size, total, 0, sets);
    return sets;
}

Primitives::Sum& Primitives::Sum::add(Cells cells, int factor) {
    terms.reserve(terms.size() + cells.size());
    for (const int cell : cells) {
        const auto term = std::ranges::find(terms, cell, &Term::variable);
        if (term == terms.end()) {
            terms.push_back({cell, factor});
        } else {
            term->factor += factor;
        }
    }
    std::erase_if(terms, [](Term term) { return term.factor == 0; });
    return *this;
}

void Primitives::add_house(House cells, Name name) {
    houses.push_back(std::move(cells));
    house_names.push_back(name);
}

void Primitives::add_different(Cells cells, Name name) {
    if (std::ssize(cells) == side) {
        add_house({cells.begin(), cells.end()}, name);
        return;
    }
    if (std::ssize(cells) > side || side > largest_variant_side) {
        // Too many cells cannot differ. Past 16x16, any restriction makes Geometry refuse the rule.
        restrict(cells[0], 0);
        return;
    }
    apart.resize(std::size_t{1} * side * side);
    const CellBits all = CellBits::of(cells);
    for (const int cell : cells) {
        apart[cell] = apart[cell] | all;
        apart[cell].remove(cell);
    }
}

int Primitives::relation(const std::function<bool(int first, int second)>& allows) {
    Relation made{};
    const int digits = std::min(side, largest_variant_side);
    for (int first = 1; first <= digits; ++first) {
        for (int second = 1; second <= digits; ++second) {
            made[first - 1] |= allows(first, second) ? only(second) : Mask{0};
        }
    }
    const auto index = std::ranges::find(relations, made) - relations.begin();
    if (index == std::ssize(relations)) {
        relations.push_back(made);
    }
    return static_cast<int>(index);
}

void Primitives::add_pair(int first, int second, int relation) {
    if (first != second) {
        pairs.push_back({first, second, relation});
        return;
    }
    Mask digits = 0;
    for (int digit = 1; digit <= largest_variant_side; ++digit) {
        digits |= static_cast<Mask>(relations[relation][digit - 1] & only(digit));
    }
    restrict(first, digits);
}

void Primitives::add_pairs(Cells line, int relation, std::size_t distance) {
    for (std::size_t place = distance; place < line.size(); ++place) {
        add_pair(line[place - distance], line[place], relation);
    }
}

/// Neighbours would do, but a sum for each two finds more. Past a few parts it costs too much.
void Primitives::add_equal_sums(const std::vector<std::vector<int>>& parts) {
    constexpr std::size_t reach = 6;
    for (std::size_t second = 1; second < parts.size(); ++second) {
        for (std::size_t first = second - std::min(second, reach); first < second; ++first) {
            sums.emplace_back().add(parts[first]).add(parts[second], -1);
        }
    }
}

int Primitives::add_helper(Mask digits) {
    restrict(0, any_digit);
    allowed.push_back(digits);
    return static_cast<int>(allowed.size()) - 1;
}

void Primitives::restrict(int variable, Mask digits) {
    if (allowed.empty()) {
        allowed.assign(std::size_t{1} * side * side, digits_between(1, side));
    }
    allowed[variable] &= digits;
}

}  // namespace gridwright::sudoku
