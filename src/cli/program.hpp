#pragma once

// What the files of the program share.

#include <exception>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/command.hpp"

namespace gridwright::cli {

using commands::Choice;
using commands::Option;
using commands::Usage;
using commands::UsageError;

// streams.cpp

/// Whoever read standard output has gone, as `head` does when it has enough.
class ClosedPipe : public std::exception {};

/// If a standard stream is closed, fills its place with a descriptor on which every use fails.
/// Otherwise the next file opened would get its number, and with it the messages.
void reserve_standard_descriptors();
/// Throws ClosedPipe, or Error for any other failure.
void write_standard_output(std::string_view text);
/// Ignores failure, since there is nowhere left to report it.
void write_standard_error(std::string_view text) noexcept;
/// Writes results to standard output and messages to standard error, where a terminal also gets a
/// progress bar.
commands::Listener standard_listener();

// signals.cpp

/// As shells report a process that the signal ended: 130 for Ctrl-C.
constexpr int exit_for_signal(int signal) noexcept {
    return 128 + signal;
}
/// From the first call on, SIGINT, SIGTERM and SIGHUP request this stop. If the process is still
/// there a little later, as when nobody reads its output, it is ended by force. Make that call
/// before any other thread starts.
std::stop_token stop_on_signals();
/// The signal that came, or 0.
int signal_received() noexcept;
/// Puts off a forced end, because files are yet to be put in place or removed.
void allow_time_to_save() noexcept;

// book.cpp and job.cpp

/// A command of the program's own, beside those of the library.
class OwnCommand {
public:
    virtual ~OwnCommand() = default;

    /// Its options may store their values in the command.
    virtual Usage usage() = 0;
    /// Returns the exit status.
    virtual int run(const std::vector<std::string>& operands, const commands::Listener& listener,
                    const std::stop_token& stop) = 0;
};

struct ProgramCommand {
    commands::CommandInfo info;
    /// Null for a command of the library.
    std::unique_ptr<OwnCommand> (*make)() = nullptr;

    [[nodiscard]] Usage usage() const { return make != nullptr ? make()->usage() : usage_of(info); }
};

/// `book`, which has no verb.
ProgramCommand book_command();
std::span<const ProgramCommand> job_commands();
/// `job work`, which only a job's coordinator runs.
int work_for_job();

// help.cpp

inline constexpr std::string_view exit_statuses =
    "0 all went well; 1 a puzzle had no solution or several, or was left\n"
    "unfinished; 2 bad input or usage, or a failed write; 130 interrupted.\n";

/// The commands whose first word is `group`, or all of them.
std::vector<ProgramCommand> program_commands(std::string_view group = {});
/// Their first words.
std::vector<std::string> command_groups();
/// The options that need no command.
std::vector<Option> program_options();

std::string overview_help(std::string_view group);
std::string command_help(const ProgramCommand& command);

// manual.cpp and completions.cpp

/// gridwright(1), in roff.
std::string manual_page();
/// A script that makes a shell complete commands, options, their values and files. Throws
/// UsageError for an unknown shell.
std::string completion_script(std::string_view shell);

/// `text`, with a backslash before each of the characters in `special`.
std::string escaped(std::string_view text, std::string_view special);

}  // namespace gridwright::cli
