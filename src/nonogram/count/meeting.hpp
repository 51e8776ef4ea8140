#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/deadline.hpp"
#include "nonogram/count/steps.hpp"
#include "nonogram/network/network.hpp"

namespace gridwright::nonogram {

/// Counts a narrow region by filling rows from the top and from the bottom until the two meet. All
/// that matters of the rows so far is the state of each column, so fillings that agree in those are
/// counted as one.
class Meeting {
public:
    /// The states of all columns, and the number of ways to reach them.
    struct Tally {
        std::uint64_t states = 0;
        std::uint64_t ways = 0;
    };
    /// An open cell as one end reads it.
    struct Crossing {
        const Steps::State* along_row;
        const Steps::State* along_column;
        /// Where its column's state lies among all.
        int shift;
        std::uint64_t mask;
    };

    /// Whether the states of its columns fit in a word.
    [[nodiscard]] static bool can_take(const Network& region) noexcept;

    /// The network must be one of `regions_of` that it can take.
    explicit Meeting(const Network& region);
    Meeting(const Meeting&) = delete;
    Meeting& operator=(const Meeting&) = delete;

    /// Gives nothing if a row leaves more tallies than this, a number overflows, or the deadline
    /// passes. A later call goes on from the rows that were done.
    [[nodiscard]] std::optional<std::uint64_t> count(std::size_t most_tallies, core::Pacer& pacer);

private:
    struct End {
        /// By strip.
        std::vector<Steps> steps;
        /// By strip of a row.
        std::vector<std::vector<Crossing>> rows;
        std::vector<Tally> tallies = {{.ways = 1}};
    };

    [[nodiscard]] std::optional<std::uint64_t> join(core::Pacer& pacer);

    std::uint32_t value_count_;
    /// The top and the bottom.
    std::array<End, 2> ends_;
    /// The rows between them.
    std::size_t first_row_ = 0;
    std::size_t end_row_ = 0;
    /// The lowest bit of each column's state.
    std::uint64_t gap_bits_ = 0;
};

}  // namespace gridwright::nonogram
