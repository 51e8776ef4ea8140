#pragma once

/// Every verb of the `gridwright` command, as a call. This is the target `gridwright::commands`.
/// A run prints nothing itself. If its option `threads` is 1, only `on_overdue` starts a thread.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"

namespace gridwright::commands {

/// A mistake in a request: an unknown command or option, a bad value, or options that conflict.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The time-out passed, and there is no result to show for it.
class OutOfTime : public Error {
public:
    using Error::Error;
};

inline constexpr int exit_success = 0;
/// A puzzle had no solution or several or was left unfinished, or too few were made.
inline constexpr int exit_unsolved = 1;
/// Bad input or usage, or a failed write.
inline constexpr int exit_failure = 2;
/// A stop was requested. Shells report Ctrl-C so.
inline constexpr int exit_interrupted = 130;

struct CommandInfo {
    std::string_view puzzle;
    std::string_view verb;
    std::string_view summary;
    /// Whether a job can be made of it.
    bool makes_jobs = false;

    /// Such as `sudoku solve`.
    [[nodiscard]] std::string name() const;
};

/// Every command, with those of one puzzle together.
[[nodiscard]] std::span<const CommandInfo> all_commands() noexcept;
/// Null if no command has this name.
[[nodiscard]] const CommandInfo* find_command(std::string_view name);

/// One of the values that an option takes, such as a format.
struct Choice {
    std::string_view name;
    std::string_view summary = {};
};

struct Option {
    enum class Kind : std::uint8_t {
        flag,
        /// One of `choices`.
        choice,
        /// The name of a file; for some options, a puzzle may stand in its place.
        file,
        /// A number, a range, a name or any other text.
        text,
    };

    /// Such as `-o,--output`.
    std::string names;
    /// What the help calls the value; empty for a flag. A `FILE`, `GRID`, `MASK` or `PUZZLE` may
    /// name a file, and the values of a `NAME,...` or a `FILE...` add up if it is repeated, with
    /// commas or line ends between them.
    std::string value_name;
    std::string help;
    /// Stores a value, or throws Error, saying what it expected. Empty in the rows of `usage_of`.
    std::function<void(const std::string& value)> set = {};
    std::vector<Choice> choices = {};

    [[nodiscard]] Kind kind() const;
    /// Each of `names`, with its dashes.
    [[nodiscard]] std::vector<std::string> spellings() const;
    /// Its name in a Request: the first long spelling without its dashes, such as `output`.
    [[nodiscard]] std::string key() const;
};

/// What a command takes. Help, the manual page and completions are all written from this.
struct Usage {
    std::vector<Option> options = {};
    /// What follows the options, such as `[FILE...]`; empty if nothing may.
    std::string_view operands = {};
    /// Empty if it reads no puzzles.
    std::vector<Choice> input_formats = {};
    /// The first is the default, but a terminal gets `drawn`.
    std::vector<Choice> output_formats = {};
    /// Each without the leading `gridwright`.
    std::vector<std::string_view> examples = {};
};

[[nodiscard]] Usage usage_of(const CommandInfo& command);

struct Request {
    /// Such as `sudoku solve`.
    std::string command;
    /// By any of their names without the dashes, in which `_` may stand for `-`. A flag's value is
    /// empty, `true` or `false`. With `output`, the results go to that file, which is replaced
    /// atomically at the end.
    std::map<std::string, std::string> options = {};
    /// Names of files, `-` for standard input, or one-line puzzles. None means `-`.
    std::vector<std::string> inputs = {};
    /// The bytes of files, pictures too, by name. They hide any real file of that name, or for `-`
    /// standard input, wherever an input or an option names one.
    std::map<std::string, std::string> files = {};
    /// If false, only `files` can be read, and no file can be written.
    bool uses_disk = true;
};

/// The request for what follows `gridwright` on a command line, such as
/// `{"sudoku", "generate", "-n", "2"}`. Throws UsageError; but only `run` looks at the values.
[[nodiscard]] Request parse(std::span<const std::string> words);

/// For a program with commands of its own: gives each of `options` that the words name its last
/// value, and returns the other words. Throws UsageError.
std::vector<std::string> read_options(std::span<const std::string> words,
                                      std::span<const Option> options);

/// Options for such a command: `--threads` and `--timeout`, and `--exclude`.
[[nodiscard]] std::vector<Option> resource_options(unsigned& threads, Limits& limits,
                                                   std::string timeout_help);
[[nodiscard]] Option exclude_option(std::string help, std::vector<std::string>& files);

/// What a stream can show. The defaults are those of a file.
struct Terminal {
    bool present = false;
    /// Whether it obeys control sequences.
    bool redraws = false;
    bool colour = false;
    /// Whether it takes any 24-bit colour, and not only 256 of them.
    bool true_colour = false;
    bool unicode = false;
    int columns = std::numeric_limits<int>::max();

    /// `text` in a style such as `1` for bold, if there is colour.
    [[nodiscard]] std::string styled(std::string_view style, std::string_view text) const;
    [[nodiscard]] std::string_view pick(std::string_view in_unicode,
                                        std::string_view in_ascii) const {
        return unicode ? in_unicode : in_ascii;
    }
    /// `text`, which may come from a file, with whatever is not safe to show written as `\xNN`.
    [[nodiscard]] std::string safe(std::string_view text) const;
};

/// How far a run has got. The first report comes before any work.
struct RunProgress {
    std::uint64_t done = 0;
    /// What `done` counts.
    std::string_view noun = "puzzle";
    /// From 0 to 1, if the total is known.
    std::optional<double> share = {};
    /// No more reports follow.
    bool is_last = false;
};

/// The caller's side of a run. Any function may be empty. Calls of the first three never overlap,
/// but may come from any of the run's threads; if one throws, the run ends with that exception.
struct Listener {
    /// Whole lines in input order, or the bytes of a PDF, SVG or PNG. With a `results_descriptor`,
    /// a very long line may come in parts.
    std::function<void(std::string_view text)> on_results = {};
    /// Whole lines that are safe to print: causes of errors, notes, and the closing summary.
    std::function<void(std::string_view lines)> on_messages = {};
    std::function<void(const RunProgress&)> on_progress = {};
    /// Told that from now on, a stop needs time to put files in place or to remove them.
    std::function<void()> on_files_pending = {};
    /// Told, on a thread of its own, that one page has far outlasted the time-out. A page cannot
    /// be stopped, so a program may choose to end here; no output file has a name yet.
    std::function<void(std::string_view message)> on_overdue = {};

    /// Where the results and the messages are shown.
    Terminal results_terminal = {};
    Terminal messages_terminal = {};
    /// Whether a person types standard input.
    bool input_is_terminal = false;
    /// The open file that `on_results` writes to, if any. A run refuses it as an input, and does
    /// not replace it if `output` names it.
    int results_descriptor = -1;
};

/// How a run, or a part of it, went.
struct Tally {
    /// All results, those without a status included.
    std::uint64_t puzzles = 0;
    std::array<std::uint64_t, static_cast<std::size_t>(Status::invalid) + 1> by_status = {};
    std::uint64_t unreadable_inputs = 0;
    std::uint64_t skipped_lines = 0;

    void count(Status status) noexcept {
        ++puzzles;
        ++by_status[static_cast<std::size_t>(status)];
    }
    [[nodiscard]] std::uint64_t of(Status status) const noexcept {
        return by_status[static_cast<std::size_t>(status)];
    }
    Tally& operator+=(const Tally& other) noexcept;

    [[nodiscard]] int exit_status() const noexcept;
    /// For example "12 puzzles in 0.003 s: 11 unique, 1 invalid; 2 lines skipped".
    [[nodiscard]] std::string summary(double seconds) const;
};

struct Outcome {
    /// What the command would exit with.
    int exit_status = exit_success;
    Tally tally = {};
    /// The seed that was given or chosen, if the run made random choices.
    std::optional<std::uint64_t> seed = {};
};

/// Runs a command to its end, or until a stop is requested. A bad puzzle or an unreadable input is
/// a result or a message. Throws UsageError, OutOfTime, or Error for what ends the whole run.
Outcome run(const Request& request, const Listener& listener, const std::stop_token& stop = {});

}  // namespace gridwright::commands
