#include "jobs/pace.hpp"

#include <algorithm>

namespace gridwright::jobs {

void Pace::record(std::uint64_t units, Seconds time) noexcept {
    constexpr double memory = 0.8;
    recent_units_ = memory * recent_units_ + static_cast<double>(units);
    recent_time_ = memory * recent_time_ + std::max(time, Seconds(1e-6));
    most_units_ = std::max(most_units_, static_cast<double>(units));
}

Pace::Portion Pace::next(double units_left, std::size_t slots) const noexcept {
    constexpr double growth = 4;
    constexpr double shares_per_slot = 3;
    constexpr double overrun = 1.5;
    if (recent_units_ == 0) {
        return {1, stride_.shortest};
    }
    const Seconds per_unit = recent_time_ / recent_units_;
    const Seconds fair_share =
        per_unit * units_left / (shares_per_slot * static_cast<double>(slots));
    const Seconds wanted = std::clamp(std::min(fair_share, per_unit * growth * most_units_),
                                      stride_.shortest, stride_.longest);
    const double units = std::clamp(std::min(wanted / per_unit, growth * most_units_), 1.0, 0x1p62);
    return {static_cast<std::uint64_t>(units), overrun * wanted};
}

}  // namespace gridwright::jobs
