#pragma once

#include <cstddef>
#include <cstdint>

#include "jobs/outcome.hpp"

namespace gridwright::jobs {

/// How long a range should take.
struct Stride {
    /// Below this, handing it out costs too large a share.
    Seconds shortest;
    /// Above this, too much is lost with a worker.
    Seconds longest;
};

/// Sizes ranges by the speed of the latest ones: short at first, since the speed is not known and
/// the job may be small, and short at the end, so that all workers finish together.
class Pace {
public:
    explicit Pace(Stride stride) noexcept : stride_(stride) {}

    void record(std::uint64_t units, Seconds time) noexcept;

    struct Portion {
        /// At least 1.
        std::uint64_t units;
        /// Where the worker should break off, if the units turn out slower than the last.
        Seconds budget;
    };
    /// `units_left` are still to be handed out, to `slots` workers.
    [[nodiscard]] Portion next(double units_left, std::size_t slots) const noexcept;

private:
    Stride stride_;
    /// Sums over the finished ranges, in which earlier ones count for less.
    double recent_units_ = 0;
    Seconds recent_time_ = {};
    double most_units_ = 0;
};

}  // namespace gridwright::jobs
