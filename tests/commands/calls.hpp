#pragma once

#include <string>

#include "gridwright/command.hpp"

namespace gridwright::commands {

/// All that a run told its listener.
struct Heard {
    std::string results;
    std::string messages;
    Outcome outcome;
};

inline Heard hear(const Request& request) {
    Heard heard;
    heard.outcome = run(request, {[&](std::string_view text) { heard.results += text; },
                                  [&](std::string_view lines) { heard.messages += lines; }});
    return heard;
}

/// Empty if the request has no mistake.
inline std::string usage_error(const Request& request) {
    try {
        run(request, {});
    } catch (const UsageError& error) {
        return error.what();
    }
    return {};
}

}  // namespace gridwright::commands
