#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "gridwright/status.hpp"

namespace gridwright::commands {

/// How a run, or a part of it, went.
struct Tally {
    /// All results, those without a status included.
    std::uint64_t puzzles = 0;
    std::array<std::uint64_t, static_cast<std::size_t>(Status::invalid) + 1> by_status = {};
    std::uint64_t unreadable_inputs = 0;
    std::uint64_t skipped_lines = 0;

    void count(Status status) noexcept {
        ++puzzles;
        ++by_status[static_cast<std::size_t>(status)];
    }
    [[nodiscard]] std::uint64_t of(Status status) const noexcept {
        return by_status[static_cast<std::size_t>(status)];
    }
    Tally& operator+=(const Tally& other) noexcept;

    [[nodiscard]] int exit_status() const noexcept;
    /// For example "12 puzzles in 0.003 s: 11 unique, 1 invalid; 2 lines skipped".
    [[nodiscard]] std::string summary(double seconds) const;
};

}  // namespace gridwright::commands
