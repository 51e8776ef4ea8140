#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "io/byte_source.hpp"
#include "jobs/manifest.hpp"
#include "jobs/outcome.hpp"

namespace gridwright::commands {

class Session;

/// A command's work as numbered units, whose results depend on nothing but the command, its inputs
/// and their number. A change to those results needs a row in migration.cpp.
class Cut {
public:
    /// Gives a stage all the records of a job that it wants.
    using Replay = std::function<void(jobs::Stage&)>;

    virtual ~Cut() = default;

    /// Reads all the input. Throws Error if no job can be made of it.
    virtual jobs::Layout survey() = 0;
    /// As `jobs::Docket::load`.
    virtual std::string load(jobs::Layout /*layout*/, jobs::Range& /*range*/) { return {}; }
    /// Runs the units in order on this thread, until the yield has enough or the session stops.
    virtual void run(jobs::Layout layout, const jobs::Assignment& assignment,
                     jobs::Yield& yield) = 0;
    /// The record without what may be worded differently, for comparing it with another.
    [[nodiscard]] virtual std::string answer_in(std::string_view record) const {
        return std::string(record);
    }
    /// For a command that may not need all its units, a stage that prints nothing. It starts at
    /// unit `first`: if those from there on satisfy it, so do those from 0 to the same end.
    virtual std::unique_ptr<jobs::Stage> watch(std::uint64_t /*first*/) { return nullptr; }
    /// Prints the results as the plain command would, and returns its exit status.
    virtual int merge(const Replay& replay) = 0;
};

/// What a `job` command does with the command that it is about. That one reads its options and
/// starts as usual, but gets its files from the role, and then hands over its work as a Cut.
class JobRole {
public:
    virtual ~JobRole() = default;

    /// Whether the argument names an input, as opposed to being a puzzle itself.
    [[nodiscard]] virtual bool has_file(const std::string& argument) const = 0;
    virtual std::unique_ptr<io::ByteSource> open(const std::string& argument) = 0;
    /// Returns the exit status.
    virtual int take_over(Session& session, Cut& cut) = 0;
};

/// Throws UsageError if the session has a time-out, which for its command would end the whole run.
void refuse_timeout(const Session& session);

}  // namespace gridwright::commands
