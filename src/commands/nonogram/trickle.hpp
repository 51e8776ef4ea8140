#pragma once

#include <chrono>
#include <cstdint>

#include "commands/nonogram/session.hpp"

namespace gridwright::commands {

/// Prints a long or slow result while it grows. The item must outlive it.
class Trickle {
public:
    explicit Trickle(const NonogramItem& item) : item_(&item) {}

    /// Call it after each part of the result. Returns false if the run is stopping.
    [[nodiscard]] bool print_if_due() {
        constexpr std::size_t most_bytes_held = std::size_t{1} << 17;
        constexpr std::chrono::milliseconds longest_wait(200);
        // The run's first puzzle waits for no other, and its next part may be long in coming.
        const bool is_awaited = ++parts_ < 100 && item_->number == 1;
        if (!is_awaited && item_->report.text.size() < most_bytes_held &&
            Clock::now() < printed_at_ + longest_wait) {
            return true;
        }
        const bool goes_on = item_->session.flush(item_->report, 0);
        printed_at_ = Clock::now();
        return goes_on;
    }

private:
    using Clock = std::chrono::steady_clock;

    const NonogramItem* item_;
    std::uint64_t parts_ = 0;
    Clock::time_point printed_at_ = Clock::now();
};

}  // namespace gridwright::commands
