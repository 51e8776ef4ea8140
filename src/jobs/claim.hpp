#pragma once

#include <filesystem>
#include <optional>

#include "jobs/descriptor.hpp"
#include "jobs/range.hpp"

namespace gridwright::jobs {

/// The right to run a job, or one part of it, for as long as this object or its process lives.
/// Different parts may run side by side, but none beside a run of the whole.
class Claim {
public:
    /// Throws Error if another run has it.
    Claim(const std::filesystem::path& folder, std::optional<Range> part);

private:
    Descriptor file_;
};

}  // namespace gridwright::jobs
