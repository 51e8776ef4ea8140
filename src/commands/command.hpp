#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/book.hpp"
#include "gridwright/command.hpp"

namespace gridwright::commands {

class JobHook;

/// What a command can draw.
enum class Pictures : std::uint8_t { none, steps, lessons, book, book_with_candidates };

/// Hints, explanations and lessons that wait for their turn, so that no step is worked out twice.
struct WaitingSteps {
    std::mutex mutex;
    std::vector<books::Book> parts;
};

/// The arguments for PDF, SVG and PNG.
struct PageSettings : books::PageOptions {
    /// The name of one of these options, if any was given.
    std::string last_given = {};
    books::Format format = books::Format::pdf;
    /// What the results are turned into at the end. With `none`, they stay lines of text.
    Pictures drawn = Pictures::none;
    std::shared_ptr<WaitingSteps> steps = {};
};

constexpr bool is_picture_format(std::string_view name) noexcept {
    return name == "pdf" || name == "svg" || name == "png";
}

/// The values of the options that commands share, and the caller's side of a run.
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
    /// Empty if the results go to the listener.
    std::string output;
    /// 0 means one for each core.
    unsigned threads = 0;
    std::optional<std::uint64_t> seed;
    std::optional<std::chrono::duration<double>> timeout;
    /// A player's board or grid, or the name of its file.
    std::optional<std::string> state;
    /// The boxes, alphabet and rules of the Sudoku that are read.
    sudoku::ReadOptions reading;
    /// `--append`: each result goes after its puzzle's line or row.
    bool appends = false;
    PageSettings pages;

    // These outlive the run.
    const Request* request = nullptr;
    const Listener* listener = nullptr;
    /// The session leaves its tally and seed here.
    Outcome* outcome = nullptr;
    /// Set while a job runs the command.
    JobHook* job = nullptr;
    std::stop_token stop;
};

inline constexpr std::string_view usual_seed_help =
    "Seed the random choices (default: a fresh seed)";

/// What a command takes and does. The options that all commands share are added from this.
struct Command {
    /// They store their values in the settings, or in something that `run` keeps alive.
    std::vector<Option> options = {};
    /// Empty if the command reads no puzzles.
    std::vector<Choice> input_formats = {};
    /// The first is the default for a pipe or a file. A terminal gets `drawn`.
    std::vector<Choice> output_formats = {};
    /// Whether the default is rather the format that the first input's name stands for.
    bool keeps_format = false;
    /// Unless `none`, it also writes `pdf`, `svg` and `png`.
    Pictures pictures = Pictures::none;
    std::string_view timeout_help = "Give up on a puzzle after this long";
    /// Empty if it makes no random choice, and so has no `--seed`.
    std::string_view seed_help = {};
    /// Whether it has `--encoding`; by default, if it has input formats.
    std::optional<bool> reads_text = {};
    /// Each without the leading `gridwright`.
    std::vector<std::string_view> examples = {};
    /// Called once the options have their values. Returns the exit status.
    std::function<int()> run;
};

/// `info` must be one of `all_commands()`. The command refers to `settings`.
Command make_command(const CommandInfo& info, Settings& settings);

/// As `run`, for the command that a job is about, once `adjust` has seen its settings.
Outcome run_in_job(const Request& request, const Listener& listener, const std::stop_token& stop,
                   JobHook& job, const std::function<void(Settings&)>& adjust);

}  // namespace gridwright::commands
