#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <new>

#include "cli/program.hpp"
#include "core/format.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "gridwright/version.hpp"

namespace gridwright::cli {
namespace {

using Words = std::span<const std::string>;

/// Each chunk allocates and frees a few hundred kilobytes. By default glibc hands these back to the
/// kernel every time, and the page faults cost more than easy puzzles do.
void keep_freed_memory() {
#ifdef M_TRIM_THRESHOLD
    ::mallopt(M_MMAP_THRESHOLD, 4 << 20);  // NOLINT(concurrency-mt-unsafe): there is one thread
    ::mallopt(M_TRIM_THRESHOLD, 8 << 20);  // NOLINT(concurrency-mt-unsafe)
#endif
}

/// A page of a book that stays open has no name, so nothing is left of it if the process is killed.
void allow_many_open_files() {
    if (rlimit limit = {}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

int print(const std::string& text) {
    write_standard_output(text);
    return commands::exit_success;
}

void complain(std::string_view message) {
    write_standard_error(core::format("gridwright: {}\n", commands::Terminal().safe(message)));
}

bool has_option(Words words, std::string_view name) {
    const auto end = std::ranges::find(words, "--");
    return std::find(words.begin(), end, name) != end;
}

bool asks_for_help(Words words) {
    return has_option(words, "--help") || has_option(words, "-h");
}

/// The commands that the first two words may have meant, in either order or with one left out.
std::string suggestions(const std::string& first, const std::string& second) {
    const auto resembles = [](const std::string& typed, std::string_view name) {
        return core::nearest_name(typed, std::vector{std::string(name)}).has_value();
    };
    std::vector<std::string> both;
    std::vector<std::string> verb_alone;
    for (const auto& [info, make] : program_commands()) {
        if ((resembles(first, info.puzzle) && resembles(second, info.verb)) ||
            (resembles(second, info.puzzle) && resembles(first, info.verb))) {
            both.push_back(info.name());
        } else if (resembles(first, info.verb)) {
            verb_alone.push_back(info.name());
        }
    }
    return core::joined(both.empty() ? verb_alone : both, "' or '");
}

std::string why_unknown(const std::string& first, const std::string& second) {
    std::vector<std::string> verbs;
    for (const ProgramCommand& command : program_commands(first)) {
        verbs.emplace_back(command.info.verb);
    }
    std::string message = verbs.empty() ? core::format("unknown command '{}'", first)
                                        : core::format("unknown command '{} {}'", first, second);
    if (const std::string meant = suggestions(first, second); !meant.empty()) {
        return core::format("{}; did you mean '{}'?", message, meant);
    }
    if (!verbs.empty()) {
        return core::format("{}; '{}' has {}", second.empty() ? "a command is missing" : message,
                            first, core::joined(verbs, ", "));
    }
    std::vector<std::string> first_words = command_groups();
    for (const Option& option : program_options()) {
        first_words.push_back(option.spellings().back());
    }
    const std::string hint = core::did_you_mean(first, first_words);
    return hint.empty() && first.starts_with('-')
               ? core::format("options such as '{}' go after the command", first)
               : message + hint;
}

int run_command(const ProgramCommand& command, Words words) {
    const std::stop_token stop = stop_on_signals();
    const commands::Listener listener = standard_listener();
    if (command.make == nullptr) {
        return commands::run(commands::parse(words), listener, stop).exit_status;
    }
    const std::unique_ptr<OwnCommand> own = command.make();
    return own->run(
        read_options(words.subspan(command.info.verb.empty() ? 1 : 2), own->usage().options),
        listener, stop);
}

/// `topic` follows the words that were understood, for a pointer to their help.
int dispatch(std::vector<std::string> words, std::string& topic) {
    if (words.empty()) {
        write_standard_error(overview_help(""));
        return commands::exit_failure;
    }
    if (words[0] == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    const std::string first = words[0];
    const std::string second = words.size() > 1 ? words[1] : "";
    if (has_option(words, "--version")) {
        return print(
            core::format("gridwright {} (kernel: {})\n", version(), sudoku::kernel_name()));
    }
    if (asks_for_help({&first, 1})) {
        return print(overview_help(""));
    }
    if (first == "--manual") {
        return print(manual_page());
    }
    if (first == "--completion" || first.starts_with("--completion=")) {
        return print(completion_script(
            first == "--completion" ? second : first.substr(first.find('=') + 1)));
    }
    if (words == std::vector<std::string>{"job", "work"}) {
        return work_for_job();
    }
    if (const auto dashes = std::ranges::find(words, "--");
        first == "job" && second == "plan" && dashes != words.end() &&
        asks_for_help({dashes + 1, words.end()})) {
        return dispatch({dashes + 1, words.end()}, topic);
    }
    for (const ProgramCommand& command : program_commands(first)) {
        topic = first + ' ';
        const bool has_verb = !command.info.verb.empty();
        if (has_verb && asks_for_help({&second, 1})) {
            return print(overview_help(first));
        }
        if (!has_verb || command.info.verb == second) {
            topic = command.info.name() + ' ';
            return asks_for_help(words) ? print(command_help(command))
                                        : run_command(command, words);
        }
    }
    throw UsageError(why_unknown(first, second));
}

int run_program(std::vector<std::string> words) {
    std::string topic;
    try {
        reserve_standard_descriptors();
        const int status = dispatch(std::move(words), topic);
        return status == commands::exit_interrupted ? exit_for_signal(signal_received()) : status;
    } catch (const ClosedPipe&) {
        return exit_for_signal(SIGPIPE);
    } catch (const commands::OutOfTime& error) {
        complain(error.cause());
        return commands::exit_unsolved;
    } catch (const UsageError& error) {
        complain(error.what());
        write_standard_error(core::format("Try 'gridwright {}--help'.\n", topic));
    } catch (const std::bad_alloc&) {
        write_standard_error("gridwright: out of memory\n");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    // A signal looks like the end of an input, which may well make that a bad one.
    return signal_received() != 0 ? exit_for_signal(signal_received()) : commands::exit_failure;
}

}  // namespace
}  // namespace gridwright::cli

int main(int argc, char** argv) {
    gridwright::cli::keep_freed_memory();
    gridwright::cli::allow_many_open_files();
    // The write then fails instead, and is reported.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return gridwright::cli::run_program({argv + (argc > 0 ? 1 : 0), argv + argc});
}
