#include "sudoku/search/clues/weights.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace gridwright::sudoku::search {
namespace {

/// A dead end counts for a third as much after so many more.
constexpr float dead_ends_remembered = 1000;

/// Six for each doubling. A float's bits are near enough its logarithm, and the same on any CPU.
int level_of(float weight) noexcept {
    return static_cast<int>((std::bit_cast<std::uint32_t>(weight) >> 15) * 6 >> 8);
}

}  // namespace

Weights::Weights(const Network& network) : cells_(network.allowed.size(), 0.1F) {
    for (const Network::Rule& rule : std::span(network.rules).subspan(network.house_count)) {
        const std::span<const std::uint16_t> variables = rule.variables.of(network.members);
        const auto size = static_cast<float>(variables.size());
        if (rule.kind == Network::Kind::apart) {
            cells_[variables[0]] += size / 20;
        } else if (rule.kind != Network::Kind::crossing) {
            for (const int variable : variables) {
                cells_[variable] += (rule.is_implied ? 1.5F : 3.0F) / size;
            }
        }
    }
}

void Weights::blame_rule(const Network& network, const Network::Rule& rule, Mask digits,
                         const Mask* node) noexcept {
    const std::span<const std::uint16_t> variables = rule.variables.of(network.members);
    const auto is_open = [&](int variable) { return (node[variable] & (node[variable] - 1)) != 0; };
    const float share = step_ / static_cast<float>(std::max<std::ptrdiff_t>(
                                    1, std::ranges::count_if(variables, is_open)));
    for (const int variable : variables) {
        cells_[variable] += share * static_cast<float>(is_open(variable));
    }
    if (rule.kind == Network::Kind::house) {
        const float each = step_ / static_cast<float>(core::count_bits(digits));
        for (const int digit : Digits::from_bits(digits)) {
            digits_[digit - 1] += each;
        }
    }
}

void Weights::age() noexcept {
    constexpr float largest_step = 0x1p60F;
    step_ += step_ / dead_ends_remembered;
    if (step_ > largest_step) {
        step_ = 1;
        const auto fade = [](float weight) { return std::max(weight / largest_step, 0x1p-20F); };
        std::ranges::transform(cells_, cells_.begin(), fade);
        std::ranges::transform(digits_, digits_.begin(), fade);
    }
}

void Weights::write(int side, Preferences& preferences) const noexcept {
    const std::span cells = std::span(cells_).first(std::size_t{1} * side * side);
    const int top = level_of(std::ranges::max(cells));
    for (int cell = 0; const float weight : cells) {
        const int level = std::max(0, Preferences::highest_level + level_of(weight) - top);
        preferences.scores[cell] = static_cast<std::int16_t>(level << 8 | cell);
        ++cell;
    }
    // A digit is hot if it takes more than its share of the dead ends in houses, and those are a
    // fair part of all. Such puzzles turn on where a few digits go.
    const float all = std::accumulate(digits_.begin(), digits_.end(), 0.0F) +
                      std::accumulate(cells.begin(), cells.end(), 0.0F) / 32;
    std::array<float, largest_variant_side> rest = digits_;
    for (preferences.hot_digit_count = 0;
         preferences.hot_digit_count < preferences.hot_digits.size();
         ++preferences.hot_digit_count) {
        const auto digit = static_cast<int>(std::ranges::max_element(rest) - rest.begin());
        const int bonus =
            2 *
            (level_of(std::exchange(rest[digit], 0.0F) * static_cast<float>(side)) - level_of(all));
        if (bonus < 0) {
            break;
        }
        preferences.hot_digits[preferences.hot_digit_count] = {
            only(digit + 1),
            static_cast<std::int16_t>(std::min(bonus, Preferences::highest_bonus) * 256)};
    }
}

}  // namespace gridwright::sudoku::search
