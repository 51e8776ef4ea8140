#include "sudoku/classic/count/splits.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku::counting {
namespace {

constexpr int triad_count = 84;

bool is_one_digit(unsigned digits) noexcept {
    return digits != 0 && (digits & (digits - 1)) == 0;
}

bool deals_cross(Deal a, Deal b) noexcept {
    // The third line of each takes what the other two leave.
    return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int pair) {
        return is_one_digit(digits_in_line(a, pair / 2) & digits_in_line(b, pair % 2));
    });
}

class Tables {
public:
    Tables() {
        std::vector<unsigned> triads;
        for (unsigned digits = 0; digits <= all_digits; ++digits) {
            if (std::popcount(digits) == 3) {
                rank_[digits] = static_cast<std::uint8_t>(triads.size());
                triads.push_back(digits);
            }
        }
        for (const unsigned first : triads) {
            for (const unsigned second : triads) {
                const unsigned third = all_digits ^ first ^ second;
                if ((first & second) == 0 && first < second && second < third) {
                    add_split({first, second, third});
                }
            }
        }
    }

    [[nodiscard]] Split split_of(Deal deal) const noexcept {
        return splits_[rank_[digits_in_line(deal, 0)]][rank_[digits_in_line(deal, 1)]];
    }

    /// Six for each split, side by side.
    std::vector<Deal> deals;
    std::array<std::vector<Split>, split_count> crossing;

private:
    void add_split(std::array<unsigned, 3> lines) {
        const auto split = static_cast<Split>(deals.size() / 6);
        do {
            deals.push_back(lines[0] | lines[1] << 9 | lines[2] << 18);
            splits_[rank_[lines[0]]][rank_[lines[1]]] = split;
        } while (std::ranges::next_permutation(lines).found);
        for (Split other = 0; other < split; ++other) {
            if (deals_cross(deals.back(), deals[std::size_t{6} * other])) {
                crossing[split].push_back(other);
                crossing[other].push_back(split);
            }
        }
    }

    /// Numbers the sets of three digits.
    std::array<std::uint8_t, all_digits + 1> rank_{};
    /// By the ranks of a deal's first two lines.
    std::array<std::array<Split, triad_count>, triad_count> splits_{};
};

const Tables& tables() {
    // Never destroyed, since a thread may still be counting while the program exits.
    static const Tables& instance = *new Tables();
    return instance;
}

}  // namespace

std::span<const Deal> all_deals() {
    return tables().deals;
}

Split split_of(Deal deal) {
    return tables().split_of(deal);
}

std::span<const Split> splits_crossing(Split split) {
    return tables().crossing[split];
}

}  // namespace gridwright::sudoku::counting
