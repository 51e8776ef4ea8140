#include "sudoku/search/clues/implied_sums.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

#include "sudoku/rules/house_sums.hpp"

namespace gridwright::sudoku::search {
namespace {

/// Bounds the work of a sweep, where clues are so many that nearly every area leaves a short sum.
constexpr std::size_t most_implied = 160;

bool all_differ(const CellBits& cells, const Peers& peers) {
    bool differ = true;
    cells.for_each([&](int cell) { differ = differ && !(cells - peers.of(cell)).has_several(); });
    return differ;
}

/// A sum narrows digits early if it is short, if its total is far from the average, or if it is a
/// cage.
bool is_telling(const Equation& rest, int side, const Peers& peers, bool is_thorough) {
    const int size = rest.plus.size() + rest.minus.size();
    if (size == 0 || !is_thorough) {
        return size == 0 ? rest.total != 0 : size <= 3;
    }
    const int skew = std::abs(2 * rest.total - (rest.plus.size() - rest.minus.size()) * (side + 1));
    return size <= (rest.minus.empty() ? 5 : 4) ||
           (size <= 20 && 5 * skew >= 2 * size * (side - 1)) ||
           (rest.minus.empty() && size <= side - 2 && all_differ(rest.plus, peers));
}

std::vector<Primitives::Sum> innies_and_outies(const Geometry& geometry, const Peers& peers,
                                               bool is_thorough) {
    const std::vector<Area> pieces = stated_areas(geometry);
    if (pieces.empty()) {
        return {};
    }
    std::vector<Equation> known;
    known.reserve(pieces.size());
    for (const Area& piece : pieces) {
        known.push_back({piece.cells, {}, piece.total});
    }
    const int most_regions = !is_thorough ? 1 : geometry.side() <= 9 ? geometry.side() : 3;
    std::vector<Primitives::Sum> sums;
    for (const Area& area : areas_of_houses(geometry, peers.houses(), most_regions)) {
        for (const Equation& rest : remainders(area, pieces)) {
            if (sums.size() < most_implied &&
                is_telling(rest, geometry.side(), peers, is_thorough) &&
                std::ranges::count(known, rest) == 0) {
                known.push_back(rest);
                Primitives::Sum& sum = sums.emplace_back(Primitives::Sum{{}, rest.total});
                rest.plus.for_each([&](int cell) { sum.terms.push_back({cell, 1}); });
                rest.minus.for_each([&](int cell) { sum.terms.push_back({cell, -1}); });
            }
        }
    }
    return sums;
}

/// A sum over all cells, to which others can be added.
class Combination {
public:
    explicit Combination(int side) : side_(side), factors_(std::size_t{1} * side * side) {}

    void add(const Primitives::Sum& sum, int times) {
        total_ += times * sum.total;
        for (const auto [cell, factor] : sum.terms) {
            factors_[cell] += times * factor;
        }
    }

    /// Adds or takes away the house that brings the total nearest to the least that the cells can
    /// make. Returns false if none brings it nearer.
    bool tighten(const std::vector<Primitives::Sum>& houses) {
        const Primitives::Sum* best = nullptr;
        int best_times = 0;
        int best_gain = 0;
        for (const Primitives::Sum& house : houses) {
            for (const int times : {1, -1}) {
                int gain = -times * house.total;
                for (const Primitives::Term term : house.terms) {
                    gain += least(factors_[term.variable] + times) - least(factors_[term.variable]);
                }
                if (gain > best_gain) {
                    std::tie(best, best_times, best_gain) = std::tuple(&house, times, gain);
                }
            }
        }
        if (best != nullptr) {
            add(*best, best_times);
        }
        return best != nullptr;
    }

    /// Unless it is too large for a lane.
    void add_to(std::vector<Primitives::Sum>& sums) const {
        Primitives::Sum made = {{}, total_};
        int weight = 0;
        for (int cell = 0; cell < std::ssize(factors_); ++cell) {
            weight += std::abs(factors_[cell]);
            if (factors_[cell] != 0) {
                made.terms.push_back({cell, factors_[cell]});
            }
        }
        if (weight <= Form::many) {
            sums.push_back(std::move(made));
        }
    }

private:
    [[nodiscard]] int least(int factor) const noexcept {
        return factor > 0 ? factor : factor * side_;
    }

    int side_;
    std::vector<int> factors_;
    int total_ = 0;
};

/// -1 if a sum's digits must be low on the whole, 1 if high, and otherwise 0.
int leaning_of(const Primitives::Sum& sum, int side) {
    int skew = 2 * sum.total;
    for (const Primitives::Term term : sum.terms) {
        skew -= term.factor * (side + 1);
        if (std::abs(term.factor) > 2 || sum.counted_digit != 0) {
            return 0;
        }
    }
    return 10 * std::abs(skew) < (side - 1) * static_cast<int>(sum.terms.size()) ? 0
           : skew < 0                                                            ? -1
                                                                                 : 1;
}

/// Low sums compete for the low digits, and high sums for the high ones. So it adds up the low, the
/// high, and the one kind less the other; and then trades whole houses for the cells that they
/// cover, which finds what setters call set equivalence.
void add_combined_sums(const Geometry& geometry, std::vector<Primitives::Sum>& sums) {
    const int side = geometry.side();
    std::vector<Primitives::Sum> houses;
    for (const House& house : geometry.houses()) {
        houses.emplace_back().add(house).total = side * (side + 1) / 2;
    }
    for (const int left_out : {1, -1, 0}) {
        Combination all(side);
        int count = 0;
        int balance = 0;
        for (const Primitives::Sum& sum : geometry.primitives().sums) {
            if (const int leaning = leaning_of(sum, side); leaning != 0 && leaning != left_out) {
                all.add(sum, -leaning);
                ++count;
                balance += leaning;
            }
        }
        if (count < 2 || (left_out == 0 && std::abs(balance) == count)) {
            continue;
        }
        for (int steps = 0; steps < 4 * side && all.tighten(houses);) {
            ++steps;
        }
        all.add_to(sums);
    }
}

/// How far a total lies from the least or the greatest that its cells can make, given which differ.
int slack_of(Primitives::Sum sum, int leaning, int side, const Peers& peers) {
    int slack =
        leaning < 0 ? sum.total : (side + 1) * static_cast<int>(sum.terms.size()) - sum.total;
    for (std::span rest = sum.terms; !rest.empty();) {
        const std::size_t group = gather_group(rest, peers);
        slack -= static_cast<int>(group * (group + 1) / 2);
        rest = rest.subspan(group);
    }
    return slack;
}

/// Two long, low sums side by side have far less slack together than apart, and so do two high
/// ones.
void add_paired_sums(const Geometry& geometry, const Peers& peers,
                     std::vector<Primitives::Sum>& sums) {
    const int side = geometry.side();
    std::vector<Primitives::Sum> leaning = geometry.primitives().sums;
    std::erase_if(leaning, [&](const Primitives::Sum& sum) {
        return !is_plain(sum) || leaning_of(sum, side) == 0 || std::ssize(sum.terms) < 5;
    });
    for (std::size_t second = 1; second < std::min<std::size_t>(leaning.size(), 32); ++second) {
        for (const Primitives::Sum& first : std::span(leaning).first(second)) {
            const int way = leaning_of(first, side);
            Primitives::Sum both = leaning[second];
            both.add(variables_of(first.terms)).total += first.total;
            const auto slack = [&](const Primitives::Sum& sum) {
                return slack_of(sum, way, side, peers);
            };
            if (sums.size() < most_implied && way == leaning_of(leaning[second], side) &&
                is_plain(both) && 3 * slack(both) <= 2 * (slack(first) + slack(leaning[second]))) {
                sums.push_back(std::move(both));
            }
        }
    }
}

}  // namespace

std::vector<Primitives::Sum> implied_sums(const Geometry& geometry, const Peers& peers,
                                          bool is_thorough) {
    std::vector<Primitives::Sum> sums = innies_and_outies(geometry, peers, is_thorough);
    if (is_thorough && geometry.primitives().sums.size() > 1) {
        add_combined_sums(geometry, sums);
        add_paired_sums(geometry, peers, sums);
    }
    return sums;
}

}  // namespace gridwright::sudoku::search
