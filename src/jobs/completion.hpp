#pragma once

#include "jobs/finished_work.hpp"
#include "jobs/task.hpp"

namespace gridwright::jobs {

/// How far some of a job's units have got.
class Completion {
public:
    /// The finished work must outlive it.
    Completion(FinishedWork& finished, Range scope, Task& task);

    /// Takes in what has been finished since.
    void update();
    /// Goes on as if the unit had no results, so that a run ends although it failed.
    void pass_over(std::uint64_t unit);

    /// Whether the units left cannot matter, because earlier ones gave all that was asked for.
    [[nodiscard]] bool has_enough() const { return watch_ && watch_->satisfied(); }
    /// The scope, or after that the part of it that mattered.
    [[nodiscard]] Range needed() const;
    [[nodiscard]] std::uint64_t done() const { return finished_.done().count(needed()); }
    [[nodiscard]] std::vector<Range> missing() const { return finished_.done().gaps(needed()); }
    /// A guess at the end of `needed()`, when the job is whole.
    [[nodiscard]] double expected_end() const;
    /// From 0 to 1, by that guess.
    [[nodiscard]] double share() const;
    [[nodiscard]] JobStatus status(const Manifest& manifest) const;

private:
    FinishedWork& finished_;
    Range scope_;
    std::unique_ptr<RecordSink> watch_;
    /// The first unit that the watch has not seen.
    std::uint64_t next_;
    RangeSet passed_over_;
};

/// The first few, as in "3:7, 20:50 and 2 more ranges".
[[nodiscard]] std::string listed(const std::vector<Range>& ranges);

}  // namespace gridwright::jobs
