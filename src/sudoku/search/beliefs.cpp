#include "sudoku/search/beliefs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

// No product here feeds a sum, so no compiler can fuse the two and round differently.

namespace gridwright::sudoku::search {
namespace {

constexpr int sweeps = 10;
/// Bounds what one need can say of an option, either way, so that the odds stay finite.
constexpr float certainty = 1000;

/// An option's odds are the product of a factor from each of its needs. This renews one need's.
void update(std::span<const std::uint16_t> options, float* factors, std::vector<float>& odds) {
    std::array<float, max_side> without;
    float sum = 0;
    for (std::size_t way = 0; way < options.size(); ++way) {
        without[way] = odds[options[way]] / factors[way];
        sum += without[way];
    }
    for (std::size_t way = 0; way < options.size(); ++way) {
        const float rivals = std::max(sum - without[way], sum / certainty);
        // The geometric mean of the old factor and the new, 1 / rivals, damps oscillation.
        factors[way] = std::clamp(std::sqrt(factors[way] / rivals), 1 / certainty, certainty);
        odds[options[way]] = without[way] * factors[way];
    }
}

}  // namespace

std::vector<float> estimate_odds(const Cover& cover, ConstNode node) {
    std::vector<std::uint16_t> options;
    std::vector<std::size_t> starts = {0};
    for (std::uint32_t need = 0; need < node.size(); ++need) {
        if (node[need] < met) {
            for (std::uint32_t rest = node[need]; rest != 0; rest &= rest - 1) {
                options.push_back(static_cast<std::uint16_t>(cover.option(need, rest)));
            }
            starts.push_back(options.size());
        }
    }
    std::vector<float> odds(cover.options().size(), 1);
    std::vector<float> factors(options.size(), 1);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (std::size_t need = 0; need + 1 < starts.size(); ++need) {
            update({&options[starts[need]], starts[need + 1] - starts[need]},
                   &factors[starts[need]], odds);
        }
    }
    return odds;
}

}  // namespace gridwright::sudoku::search
