#include "sudoku/search/clues/peers.hpp"

#include <algorithm>
#include <array>

namespace gridwright::sudoku::search {

Peers::Peers(const Geometry& geometry) : cells_(geometry.primitives().apart) {
    cells_.resize(geometry.cell_count() + 1);
    houses_.reserve(geometry.houses().size());
    for (const House& house : geometry.houses()) {
        const CellBits all = houses_.emplace_back(CellBits::of(house));
        for (const int cell : house) {
            cells_[cell] = cells_[cell] | all;
        }
    }
    for (int cell = 0; cell < geometry.cell_count(); ++cell) {
        cells_[cell].remove(cell);
    }
    add_pairs(geometry);
}

void Peers::add_pairs(const Geometry& geometry) {
    const Primitives& primitives = geometry.primitives();
    std::vector<std::array<bool, 2>> is_never_or_always_same;
    for (const Primitives::Relation& relation : primitives.relations) {
        auto& [never, always] = is_never_or_always_same.emplace_back(std::array{true, true});
        for (int digit = 1; digit <= geometry.side(); ++digit) {
            never = never && (relation[digit - 1] & only(digit)) == 0;
            always = always && relation[digit - 1] == only(digit);
        }
    }
    const auto part = [&](int first, int second) {
        cells_[first].add(second);
        cells_[second].add(first);
    };
    for (const auto& [first, second, relation] : primitives.pairs) {
        if (is_never_or_always_same[relation][0] &&
            std::max(first, second) < geometry.cell_count()) {
            part(first, second);
        }
    }
    // Cells with the same digit share their peers.
    for (const Primitives::Pair& pair : primitives.pairs) {
        if (is_never_or_always_same[pair.relation][1] &&
            std::max(pair.first, pair.second) < geometry.cell_count()) {
            (cells_[pair.first] | cells_[pair.second]).for_each([&](int peer) {
                part(pair.first, peer);
                part(pair.second, peer);
            });
        }
    }
}

bool Peers::all_differ(Cells variables) const noexcept {
    for (std::size_t second = 1; second < variables.size(); ++second) {
        for (const int first : variables.first(second)) {
            if (!differ(first, variables[second])) {
                return false;
            }
        }
    }
    return true;
}

Primitives::Relation converse(const Primitives::Relation& relation) noexcept {
    Primitives::Relation turned{};
    for (int digit = 1; const Mask others : relation) {
        for (const int other : Digits::from_bits(others)) {
            turned[other - 1] |= only(digit);
        }
        ++digit;
    }
    return turned;
}

std::optional<Primitives::Table> as_cage(const Primitives::Sum& sum, const Peers& peers, int side) {
    Primitives::Table table = {variables_of(sum.terms)};
    if (!is_plain(sum) || std::ssize(sum.terms) > side || !peers.all_differ(table.variables)) {
        return std::nullopt;
    }
    for (const Mask set : digit_sets(side, static_cast<int>(sum.terms.size()), sum.total)) {
        table.cases.emplace_back().fill(set);
    }
    return table;
}

std::size_t gather_group(std::span<Primitives::Term> terms, const Peers& peers) {
    const auto goes_with = [&](Primitives::Term a, Primitives::Term b) {
        return a.factor == b.factor && peers.differ(a.variable, b.variable);
    };
    std::size_t size = 0;
    for (std::size_t open = terms.size(); size < open; ++size) {
        const std::span rest = terms.subspan(size, open - size);
        std::size_t best = 0;
        std::ptrdiff_t most = 0;
        for (std::size_t index = 0; index < rest.size() && most + 1 < std::ssize(rest); ++index) {
            const auto friends = std::count_if(
                rest.begin(), rest.end(),
                [&](Primitives::Term other) { return goes_with(rest[index], other); });
            best = friends > most ? index : best;
            most = std::max(most, friends);
        }
        std::swap(rest[0], rest[best]);
        open = size + 1;
        for (std::size_t index = 1; index < rest.size(); ++index) {
            if (goes_with(rest[0], rest[index])) {
                std::swap(terms[open++], rest[index]);
            }
        }
    }
    return size;
}

std::vector<int> variables_of(std::span<const Primitives::Term> terms) {
    std::vector<int> variables(terms.size());
    std::ranges::transform(terms, variables.begin(), &Primitives::Term::variable);
    return variables;
}

}  // namespace gridwright::sudoku::search
