#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "commands/job_role.hpp"
#include "jobs/archive.hpp"

namespace gridwright::commands {

/// How far some of a job's units have got.
class Standing {
public:
    /// The archive must outlive it.
    Standing(jobs::Archive& archive, jobs::Range scope, Cut& cut);

    /// Takes in what the archive has gained.
    void update();
    /// Goes on as if the unit had no results, so that a run ends although it failed.
    void pass_over(std::uint64_t unit);

    /// Whether the units left cannot matter, because earlier ones gave all that was asked for.
    [[nodiscard]] bool has_enough() const { return watch_ && watch_->satisfied(); }
    /// The scope, or after that the part of it that mattered.
    [[nodiscard]] jobs::Range needed() const;
    [[nodiscard]] std::uint64_t done() const { return archive_.done().count(needed()); }
    [[nodiscard]] std::vector<jobs::Range> missing() const {
        return archive_.done().gaps(needed());
    }
    [[nodiscard]] std::vector<jobs::Failure> failures() const;
    /// A guess at the end of `needed()`, when the job is whole.
    [[nodiscard]] double horizon() const;
    /// From 0 to 1, by that guess.
    [[nodiscard]] double share() const;
    /// Such as "3:7, 20:50 and 2 more ranges".
    [[nodiscard]] std::string list_missing() const;

private:
    jobs::Archive& archive_;
    jobs::Range scope_;
    std::unique_ptr<jobs::Stage> watch_;
    /// The first unit that the watch has not seen.
    std::uint64_t next_;
    jobs::RangeSet passed_over_;
};

}  // namespace gridwright::commands
