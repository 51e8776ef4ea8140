#include "sudoku/search/lookahead.hpp"
#include "core/bits.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace gridwright::sudoku::search {
namespace {

constexpr std::uint32_t first_step = 1 << 10;
constexpr std::uint32_t largest_step = 1 << 20;
/// A step is this many times its growth.
constexpr std::uint32_t memory = 128;

/// About 22 in a hard 16x16 puzzle, and 40 in a 25x25 one.
constexpr std::size_t pairs_to_try(std::size_t needs) noexcept {
    return 4 + needs / 36;
}

/// Whether a need that is not met has exactly two ways.
constexpr bool is_pair(std::uint32_t ways) noexcept {
    const std::uint32_t rest = ways & (ways - 1);
    return ((rest & (rest - 1)) | (ways & met)) == 0;
}

}  // namespace

void Lookahead::start() {
    weights_.assign(cover_.need_count(), 0);
    step_ = first_step;
    pairs_.resize(cover_.need_count());
    for (std::vector<std::uint32_t>& outcome : outcomes_) {
        outcome.resize(cover_.need_count());
    }
}

void Lookahead::blame() noexcept {
    weights_[propagation_.failed_need()] += step_;
    step_ += step_ / memory;
    if (step_ > largest_step) {
        step_ /= largest_step / first_step;
        for (std::uint32_t& weight : weights_) {
            weight /= largest_step / first_step;
        }
    }
}

std::uint32_t Lookahead::narrowest(ConstNode node) const noexcept {
    const auto pair = std::ranges::find_if(node, is_pair);
    if (pair != node.end()) {
        return static_cast<std::uint32_t>(pair - node.begin());
    }
    if (std::ranges::all_of(node.first(cover_.open_cell_count()),
                            [](std::uint32_t ways) { return ways >= met; })) {
        return solved;
    }
    const auto best = std::ranges::min_element(node, {}, [](std::uint32_t ways) {
        return ways >= met ? max_side + 1 : core::count_bits(ways);
    });
    return static_cast<std::uint32_t>(best - node.begin());
}

std::optional<std::uint32_t> Lookahead::probe(Node node) {
    for (;;) {
        const std::span<const std::uint64_t> pairs = heaviest_pairs(node);
        if (pairs.empty()) {
            return narrowest(node);
        }
        std::uint32_t best = 0;
        std::uint64_t best_score = 0;
        for (const std::uint64_t key : pairs) {
            const auto need = static_cast<std::uint32_t>(key);
            const std::optional<std::uint64_t> score = node[need] < met ? try_pair(node, need) : 0;
            if (!score) {
                return std::nullopt;
            }
            if (*score > best_score) {
                best_score = *score;
                best = need;
            }
        }
        if (best_score > 0 && node[best] < met) {
            return best;
        }
    }
}

/// Heaviest first.
std::span<const std::uint64_t> Lookahead::heaviest_pairs(ConstNode node) {
    std::size_t count = 0;
    for (std::uint32_t need = 0; need < node.size(); ++need) {
        pairs_[count] = std::uint64_t{weights_[need]} << 32 | need;
        count += is_pair(node[need]) ? 1 : 0;
    }
    const std::span pairs = std::span(pairs_).first(count);
    const std::span heaviest = pairs.first(std::min(count, pairs_to_try(node.size())));
    std::ranges::nth_element(pairs, heaviest.end(), std::greater());
    std::ranges::sort(heaviest, std::greater());
    return heaviest;
}

/// The product of how many options each way drops: 0 if one fails, and nothing if both do.
std::optional<std::uint64_t> Lookahead::try_pair(Node node, std::uint32_t need) {
    const std::uint32_t ways = node[need];
    const std::array options = {cover_.option(need, ways), cover_.option(need, ways & (ways - 1))};
    std::uint64_t score = 1;
    for (std::size_t side = 0; side < 2; ++side) {
        std::ranges::copy(node, outcomes_[side].begin());
        const std::uint64_t before = propagation_.dropped();
        if (propagation_.choose(outcomes_[side], options[side])) {
            score *= propagation_.dropped() - before;
            continue;
        }
        blame();
        if (side == 1) {
            std::ranges::copy(outcomes_[0], node.begin());
        } else if (!propagation_.choose(node, options[1])) {
            blame();
            return std::nullopt;
        }
        return 0;
    }
    return keep_union(node) ? std::optional(score) : std::nullopt;
}

/// Drops the options that neither outcome has.
bool Lookahead::keep_union(Node node) {
    const auto lost = [&, first = outcomes_[0].data(), second = outcomes_[1].data()](auto need) {
        return node[need] & ~(first[need] | second[need]);
    };
    const std::size_t cells = cover_.open_cell_count();
    std::uint32_t any = 0;
    for (std::size_t need = 0; need < cells; ++need) {
        any |= lost(need);
    }
    for (std::uint32_t need = 0; any != 0 && need < cells; ++need) {
        while (const std::uint32_t ways = lost(need)) {
            if (!propagation_.drop(node, cover_.option(need, ways))) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace gridwright::sudoku::search
