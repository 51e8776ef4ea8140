#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "commands/settings.hpp"
#include "gridwright/command.hpp"

namespace gridwright::commands {

using FormatName = Choice;

inline constexpr std::string_view usual_seed_help =
    "Seed the random choices (default: a fresh seed)";

/// What a command takes. The options that all commands share are added from this.
struct Syntax {
    std::vector<Option> options = {};
    /// Such as `DIR`, for a command that takes neither puzzles nor the shared options.
    std::string_view operands = {};
    /// Empty if the command reads no puzzles.
    std::vector<FormatName> input_formats = {};
    /// The first is the default for a pipe or a file. A terminal gets `drawn`.
    std::vector<FormatName> output_formats = {};
    /// For a command that has the picture formats.
    Pictures pictures = {};
    std::string_view timeout_help = "Give up on a puzzle after this long";
    /// Empty if it makes no random choice, and so has no `--seed`.
    std::string_view seed_help = {};
    /// Whether it has `--encoding`; by default, if it has input formats.
    std::optional<bool> reads_text = {};
    /// Each without the leading `gridwright`.
    std::vector<std::string_view> examples = {};
};

class Command {
public:
    virtual ~Command() = default;

    /// The options may store their values in the command.
    virtual Syntax syntax() = 0;
    /// Returns the exit status.
    virtual int run(const Settings& settings) = 0;
};

}  // namespace gridwright::commands
