#pragma once

#include <span>

#include "jobs/workers.hpp"

namespace gridwright::jobs {

/// The job, as its coordinator sees it.
class CoordinatedJob {
public:
    virtual ~CoordinatedJob() = default;

    /// The input of these units, which come in rising order. It may shorten the range to bound
    /// memory, but not to nothing.
    virtual std::string load(Range& range) = 0;
    virtual void record(std::span<const UnitResults> finished) = 0;
    virtual void give_up(const Failure& failure) = 0;
    /// Whether to end the run now, whatever is left.
    [[nodiscard]] virtual bool is_over() = 0;
    /// A guess at the first unit that will not be needed.
    [[nodiscard]] virtual double expected_end() const = 0;
};

/// Has the workers run the units of `todo`, which is in rising order. A range that fails is tried
/// again in halves, and a single unit three times in all.
void coordinate(const std::vector<Range>& todo, CoordinatedJob& job, Workers& workers);

}  // namespace gridwright::jobs
