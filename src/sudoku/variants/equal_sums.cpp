// Lines whose parts have the same sum.

#include <algorithm>

#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku::variant {
namespace {

using Parts = std::vector<std::vector<int>>;

/// A line that comes back into a region starts a new stretch. A closed one goes round.
Parts stretches_of(const Clue& clue) {
    if (clue.regions.empty()) {
        throw Error("it needs a grid with boxes or regions");
    }
    const bool is_closed = clue.size() > 2 && clue.cells.front() == clue.cells.back();
    Parts stretches;
    for (const int cell : clue.cells.first(clue.size() - (is_closed ? 1 : 0))) {
        if (stretches.empty() || clue.regions[cell] != clue.regions[stretches.back()[0]]) {
            stretches.emplace_back();
        }
        stretches.back().push_back(cell);
    }
    if (is_closed && stretches.size() > 1 &&
        clue.regions[stretches.back()[0]] == clue.regions[clue.cells[0]]) {
        std::ranges::copy(stretches.back(), std::back_inserter(stretches.front()));
        stretches.pop_back();
    }
    return stretches;
}

/// From the middle outwards.
Parts mirrored_pairs_of(const Clue& clue) {
    Parts pairs;
    for (int near = (clue.size() - 1) / 2, far = clue.size() / 2; near >= 0; --near, ++far) {
        pairs.push_back({clue.cells[near]});
        if (far != near) {
            pairs.back().push_back(clue.cells[far]);
        }
    }
    return pairs;
}

template <Parts (*Split)(const Clue&)>
Variant equal_parts(std::string_view name, std::string_view rule, Look look) {
    return {
        .name = name,
        .rule = rule,
        .form = Form::line(),
        .holds =
            [](const Clue& clue, Filling digits) {
                const Parts parts = Split(clue);
                return std::ranges::all_of(parts, [&](Cells part) {
                    return sum_of(part, digits) == sum_of(parts[0], digits);
                });
            },
        .lower = [](const Clue& clue,
                    Primitives& primitives) { primitives.add_equal_sums(Split(clue)); },
        .look = look,
    };
}

}  // namespace

Family equal_sums() {
    static constexpr draw::Rgb lilac = 0xA793D8;
    return {
        equal_parts<stretches_of>(
            "region-sum", "Heavy borders cut a hollow blue line into stretches with the same sum.",
            {Layer::lines, {0.2, 0x3FB2EE, Stroke::Pattern::hollow}}),
        equal_parts<mirrored_pairs_of>("zipper",
                                       "On a dashed lilac line, each two digits equally far from "
                                       "its middle have the same sum, which is any middle digit.",
                                       {Layer::lines,
                                        {0.09, lilac, Stroke::Pattern::dashed},
                                        [](const Clue& clue, const Brush& brush) {
                                            brush.disc(brush.middle(mirrored_pairs_of(clue)[0]),
                                                       clue.size() % 2 == 1 ? 0.27 : 0.13,
                                                       0xD5CBEE);
                                        }}),
    };
}

}  // namespace gridwright::sudoku::variant
