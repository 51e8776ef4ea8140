#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "commands/page_settings.hpp"
#include "gridwright/command.hpp"

namespace gridwright::commands {

class JobHook;

/// The arguments that all commands share.
struct Settings {
    /// Files, `-` or puzzles. Never empty for a command that reads.
    std::vector<std::string> inputs;
    /// The values of its own options that may name files to read, such as that of `--state`.
    std::vector<std::string> option_inputs;
    /// One of the command's input formats, or empty to detect it.
    std::string from;
    /// That of input with no byte-order mark, or empty for UTF-8.
    std::string encoding;
    /// One of the command's output formats.
    std::string to;
    /// Empty for standard output.
    std::string output;
    /// 0 means one for each core.
    unsigned threads = 0;
    std::optional<std::uint64_t> seed;
    std::optional<std::chrono::duration<double>> timeout;
    PageSettings pages;
    /// Set while a `job` command runs this one.
    JobHook* job = nullptr;

    // The caller's side, which outlives the run.
    const Request* request = nullptr;
    const Listener* listener = nullptr;
    std::stop_token stop;
    /// The session leaves its tally and seed here.
    Outcome* outcome = nullptr;
};

}  // namespace gridwright::commands
