#pragma once

#include <map>
#include <string>
#include <string_view>

#include "jobs/manifest.hpp"

namespace gridwright::commands {

/// All that a worker knows of its job.
struct Briefing {
    jobs::Manifest manifest;
    /// The inputs that every worker needs, by name.
    std::map<std::string, std::string> files = {};

    [[nodiscard]] std::string pack() const;
    /// Throws Error if another release packed it. Every release starts it with its version.
    [[nodiscard]] static Briefing unpack(std::string_view bytes);
};

}  // namespace gridwright::commands
