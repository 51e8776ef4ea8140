#include "cli/dispatch.hpp"

#include <algorithm>
#include <span>

#include "cli/arguments.hpp"
#include "cli/help.hpp"
#include "cli/job/work.hpp"
#include "cli/reference/reference.hpp"
#include "cli/standard_streams.hpp"
#include "cli/suggest.hpp"
#include "commands/commands.hpp"
#include "commands/exit_status.hpp"
#include "commands/options.hpp"
#include "commands/output_format.hpp"
#include "commands/page_options.hpp"
#include "commands/terminal.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "gridwright/version.hpp"

namespace gridwright::commands {
namespace {

using Arguments = std::span<const std::string>;

int print(const std::string& text) {
    write_standard_output(text);
    return exit_success;
}

int usage_error(const std::string& message, const std::string& command) {
    write_standard_error("gridwright: " + printable(message) + "\nTry 'gridwright " + command +
                         (command.empty() ? "" : " ") + "--help'.\n");
    return exit_failure;
}

std::string full_name(const CommandEntry& entry) {
    return std::string(entry.puzzle) + ' ' + std::string(entry.name);
}

bool has_option(Arguments arguments, std::string_view name) {
    const auto end = std::ranges::find(arguments, "--");
    return std::find(arguments.begin(), end, name) != end;
}

bool asks_for_help(Arguments arguments) {
    return has_option(arguments, "--help") || has_option(arguments, "-h");
}

bool resembles(const std::string& typed, std::string_view name) {
    return nearest_name(typed, std::vector{std::string(name)}).has_value();
}

/// The commands that the first two words may have meant, in either order or with one left out.
std::string suggestions(const std::string& first, const std::string& second) {
    std::string both;
    std::string name_alone;
    for (const CommandEntry& entry : commands) {
        const std::string quoted = std::string("'").append(full_name(entry)).append("'");
        if ((resembles(first, entry.puzzle) && resembles(second, entry.name)) ||
            (resembles(second, entry.puzzle) && resembles(first, entry.name))) {
            both += (both.empty() ? "" : " or ") + quoted;
        } else if (resembles(first, entry.name)) {
            name_alone += (name_alone.empty() ? "" : " or ") + quoted;
        }
    }
    return both.empty() ? name_alone : both;
}

int unknown_command(Arguments arguments) {
    const std::string& first = arguments[0];
    const std::string second = arguments.size() > 1 ? arguments[1] : "";
    std::vector<std::string> first_words;
    for (const Option& option : program_options()) {
        first_words.push_back(option.names.substr(option.names.rfind(',') + 1));
    }
    std::string choices;
    for (const CommandEntry& entry : commands) {
        first_words.emplace_back(entry.puzzle);
        if (entry.puzzle == first) {
            choices += (choices.empty() ? "" : ", ") + std::string(entry.name);
        }
    }
    std::string message = "unknown command '" + first + (choices.empty() ? "" : ' ' + second) + "'";
    if (const std::string meant = suggestions(first, second); !meant.empty()) {
        message += "; did you mean " + meant + "?";
    } else if (!choices.empty()) {
        message = (second.empty() ? "a command is missing" : message) + "; '" + first + "' has " +
                  choices;
    } else if (const std::string hint = did_you_mean(first, first_words); !hint.empty()) {
        message += hint;
    } else if (first.starts_with('-')) {
        message = "options such as '" + first + "' go after the command";
    }
    return usage_error(message, choices.empty() ? "" : first);
}

int print_completion(const std::string& name) {
    for (const Shell& shell : shells) {
        if (shell.name == name) {
            return print(shell.completion(make_catalogue()));
        }
    }
    const std::string names = joined(shells, ", ", [](const Shell& shell) { return shell.name; });
    return usage_error("--completion: expected one of " + names + ", not '" + name + "'", "");
}

void fill_in_defaults(Settings& settings, const Syntax& syntax) {
    if (!syntax.operands.empty()) {
        return;
    }
    if (syntax.input_formats.empty() && !settings.inputs.empty()) {
        throw UsageError("unexpected argument '" + settings.inputs.front() + "'");
    }
    if (!syntax.input_formats.empty() && settings.inputs.empty()) {
        settings.inputs = {"-"};
    }
    choose_output_format(settings, syntax);
    settle_pictures(settings, syntax);
}

/// The command's own options, which also note in `settings` each file that they may read.
std::vector<Option> own_options(const Syntax& syntax, Settings& settings) {
    std::vector<Option> options = syntax.options;
    for (Option& option : options) {
        const std::string& value = option.value_name;
        if (value == "FILE" || value == "GRID" || value == "MASK" || value == "PUZZLE") {
            option.set = [&settings, set = option.set](const std::string& text) {
                settings.option_inputs.push_back(text);
                set(text);
            };
        }
    }
    return options;
}

int run_command(const CommandEntry& entry, Arguments arguments, JobRole* job = nullptr,
                const std::function<void(Settings&)>& adjust = {}) {
    const std::unique_ptr<Command> command = entry.make();
    const Syntax syntax = command->syntax();
    Settings settings;
    settings.job = job;
    std::vector<Option> options = own_options(syntax, settings);
    std::ranges::move(shared_options(syntax, settings), std::back_inserter(options));
    if (asks_for_help(arguments)) {
        return print(command_help(entry, syntax, options));
    }
    try {
        settings.inputs = parse_arguments(arguments, options);
        fill_in_defaults(settings, syntax);
        if (adjust) {
            adjust(settings);
        }
        return command->run(settings);
    } catch (const UsageError& error) {
        return usage_error(error.what(), full_name(entry));
    }
}

}  // namespace

int dispatch(std::vector<std::string> arguments) {
    if (arguments.empty()) {
        write_standard_error(overview_help(""));
        return exit_failure;
    }
    if (arguments[0] == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
    }
    if (has_option(arguments, "--version")) {
        return print("gridwright " + std::string(version()) +
                     " (kernel: " + std::string(sudoku::kernel_name()) + ")\n");
    }
    if (asks_for_help(Arguments(arguments).first(1))) {
        return print(overview_help(""));
    }
    if (arguments[0] == "--manual") {
        return print(manual_page(make_catalogue()));
    }
    if (arguments[0] == "--completion") {
        return print_completion(arguments.size() > 1 ? arguments[1] : "");
    }
    if (arguments[0].starts_with("--completion=")) {
        return print_completion(arguments[0].substr(arguments[0].find('=') + 1));
    }
    if (arguments == std::vector<std::string>{"job", "work"}) {
        return work_for_job();
    }
    for (const CommandEntry& entry : commands) {
        if (arguments.size() < 2 || arguments[0] != entry.puzzle) {
            continue;
        }
        if (arguments[1] == entry.name) {
            return run_command(entry, Arguments(arguments).subspan(2));
        }
        if (asks_for_help(Arguments(arguments).first(2))) {
            return print(overview_help(entry.puzzle));
        }
    }
    return unknown_command(arguments);
}

int dispatch_in_job(const std::vector<std::string>& arguments, JobRole& job,
                    const std::function<void(Settings&)>& adjust) {
    for (const CommandEntry& entry : commands) {
        if (arguments.at(0) != entry.puzzle || arguments.at(1) != entry.name) {
            continue;
        }
        if (!entry.makes_jobs) {
            throw UsageError("a job can be made of find, count, generate, solve or rate, not '" +
                             full_name(entry) + "'");
        }
        return run_command(entry, Arguments(arguments).subspan(2), &job, adjust);
    }
    return unknown_command(arguments);
}

}  // namespace gridwright::commands
