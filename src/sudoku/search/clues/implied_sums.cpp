#include "sudoku/search/clues/implied_sums.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

namespace gridwright::sudoku::search {
namespace {

/// Bounds the work of a sweep, where clues are so many that nearly every area leaves a short sum.
constexpr std::size_t most_implied = 160;

/// Cells whose digits add up to a known total.
struct Area {
    CellBits cells;
    int size = 0;
    int total = 0;

    friend Area operator+(const Area& a, const Area& b) noexcept {
        return {a.cells | b.cells, a.size + b.size, a.total + b.total};
    }
};

/// The digits of `plus`, less those of `minus`, make the total.
struct Equation {
    CellBits plus;
    CellBits minus;
    int total = 0;

    friend bool operator==(const Equation&, const Equation&) = default;
};

/// Adds each union of `area` with up to `more` of the regions.
void add_unions(const Area& area, std::span<const Area> regions, int more,
                std::vector<Area>& areas) {
    for (std::size_t next = 0; next < regions.size() && more > 0; ++next) {
        areas.push_back(area + regions[next]);
        add_unions(area + regions[next], regions.subspan(next + 1), more - 1, areas);
    }
}

/// Each house; and then runs of rows and of columns, and sets of regions.
std::vector<Area> areas_of_houses(const Geometry& geometry, const Peers& peers, bool is_thorough) {
    const int side = geometry.side();
    std::vector<Area> houses;
    for (const CellBits& house : peers.houses()) {
        houses.push_back({house, side, side * (side + 1) / 2});
    }
    std::vector<Area> areas = houses;
    for (int first = 0; is_thorough && first < 2 * side; ++first) {
        Area run = houses[first];
        for (int next = first + 1; next % side != 0; ++next) {
            areas.push_back(run = run + houses[next]);
        }
    }
    for (int first = 0; is_thorough && first < side && !geometry.regions().empty(); ++first) {
        const std::span regions = std::span(houses).subspan(std::size_t{2} * side, side);
        add_unions(regions[first], regions.subspan(first + 1), side <= 9 ? side : 2, areas);
    }
    return areas;
}

/// What is left of an area after the pieces that touch it, those mostly within it, and those wholly
/// within it: its outies, both kinds, and its innies.
std::array<Equation, 3> remainders(const Area& area, const std::vector<Area>& pieces) {
    std::array<Area, 3> taken;
    for (const Area& piece : pieces) {
        const CellBits within = piece.cells & area.cells;
        const int kinds = within.empty()                   ? 0
                          : within == piece.cells          ? 3
                          : 2 * within.size() > piece.size ? 2
                                                           : 1;
        for (Area& so_far : std::span(taken).first(kinds)) {
            so_far = (piece.cells & so_far.cells).empty() ? so_far + piece : so_far;
        }
    }
    std::array<Equation, 3> left;
    std::ranges::transform(taken, left.begin(), [&](const Area& pieces_taken) {
        const Equation rest = {area.cells - pieces_taken.cells, pieces_taken.cells - area.cells,
                               area.total - pieces_taken.total};
        const int excess = rest.plus.size() - rest.minus.size();
        return excess < 0 || (excess == 0 && rest.total < 0)
                   ? Equation{rest.minus, rest.plus, -rest.total}
                   : rest;
    });
    return left;
}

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
    std::vector<Area> pieces;
    std::vector<Equation> known;
    for (const Primitives::Sum& sum : geometry.primitives().sums) {
        if (is_plain(sum)) {
            pieces.push_back({CellBits::of(variables_of(sum.terms)),
                              static_cast<int>(sum.terms.size()), sum.total});
            known.push_back({pieces.back().cells, {}, sum.total});
        }
    }
    std::vector<Primitives::Sum> sums;
    for (const Area& area :
         pieces.empty() ? pieces : areas_of_houses(geometry, peers, is_thorough)) {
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
