#pragma once

#include <bit>
#include <cstdint>
#include <unordered_set>

namespace gridwright::core {

/// Tells which puzzles of a random stream came before, and when no new ones are left. It keeps
/// hashes: two that clash cost a puzzle its turn, but never let a repeat through.
class Repeats {
public:
    /// Whether `count` puzzles, drawn from 2^`bits` equally likely ones, hold a repeat in more than
    /// one run of a million. Other runs need no check, and so no memory.
    [[nodiscard]] static constexpr bool may_occur(std::uint64_t count, double bits) noexcept {
        const int pair_bits = 2 * static_cast<int>(std::bit_width(count)) - 1;
        return count > 1 && pair_bits + 20 > bits;
    }

    bool is_new(std::uint64_t hash) {
        const bool added = seen_.insert(hash).second;
        in_a_row_ = added ? 0 : in_a_row_ + 1;
        return added;
    }

    /// The repeats since the last new puzzle.
    [[nodiscard]] std::uint64_t in_a_row() const noexcept { return in_a_row_; }
    /// One more puzzle, as likely as those that came, would by now have come 50 times.
    [[nodiscard]] bool have_run_dry() const noexcept {
        return in_a_row_ >= 1000 + 50 * std::uint64_t{seen_.size()};
    }

private:
    std::unordered_set<std::uint64_t> seen_;
    std::uint64_t in_a_row_ = 0;
};

}  // namespace gridwright::core
