// From words to a request, and from a request to its command.

#include <algorithm>

#include "commands/options.hpp"
#include "commands/output.hpp"
#include "core/format.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"

namespace gridwright::commands {
namespace {

/// By the option's place in its table.
using Values = std::map<std::size_t, std::string>;

const CommandInfo& command_named(const std::string& name) {
    std::vector<std::string> names;
    for (const CommandInfo& info : all_commands()) {
        if (names.emplace_back(info.name()) == name) {
            return info;
        }
    }
    throw UsageError(core::format("unknown command '{}'{}", name, core::did_you_mean(name, names)));
}

/// A command with all its options, which refer to `settings`.
struct Invocation {
    explicit Invocation(const std::string& name)
        : command(make_command(command_named(name), settings)),
          own_options(command.options.size()) {
        add_shared_options(command, settings);
    }

    Settings settings;
    Command command;
    std::size_t own_options;
};

std::size_t place_of(const std::string& spelling, std::span<const Option> options) {
    // Only the program has `--help`.
    std::vector<std::string> known(spelling == "--help" ? 0 : 1, "--help");
    for (std::size_t place = 0; place < options.size(); ++place) {
        if (std::ranges::count(options[place].spellings(), spelling) > 0) {
            return place;
        }
        known.push_back(options[place].spellings().back());
    }
    throw UsageError(
        core::format("unknown option '{}'{}", spelling, core::did_you_mean(spelling, known)));
}

/// A Sudoku may start with a dash for a blank.
bool is_operand(const std::string& word) {
    return !word.starts_with('-') || word == "-" || core::is_digit(word[1]) ||
           (word.size() > 40 && word.find_first_not_of("-0123456789") > 20);
}

/// Takes `--name value`, `--name=value`, `-n value` and `-nvalue`. After `--` all are operands.
Values split(std::span<const std::string> words, std::span<const Option> options,
             std::vector<std::string>& operands) {
    Values values;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            operands.insert(operands.end(), word + 1, words.end());
            break;
        }
        if (is_operand(*word)) {
            operands.push_back(*word);
            continue;
        }
        const bool is_long = word->starts_with("--");
        const std::string spelling = word->substr(0, is_long ? word->find('=') : 2);
        const std::size_t place = place_of(spelling, options);
        const std::string& value_name = options[place].value_name;
        std::string value;
        if (word->size() > spelling.size()) {
            value = word->substr(spelling.size() + (is_long ? 1 : 0));
        } else if (!value_name.empty()) {
            if (++word == words.end()) {
                throw UsageError(core::format("{} needs a value: {}", spelling, value_name));
            }
            value = *word;
        }
        std::string& kept = values[place];
        const char separator = value_name.ends_with(",...") ? ',' : '\n';
        kept = value_name.ends_with("...") && !kept.empty()
                   ? core::format("{}{}{}", kept, separator, value)
                   : value;
    }
    return values;
}

void set_values(const Values& values, std::span<const Option> options) {
    for (const auto& [place, value] : values) {
        const Option& option = options[place];
        const bool is_flag = option.kind() == Option::Kind::flag;
        try {
            if (is_flag && !value.empty() && value != "true" && value != "false") {
                throw UsageError(core::format("expected no value, not '{}'", value));
            }
            if (!is_flag || value != "false") {
                option.set(value);
            }
        } catch (const Error& error) {
            throw UsageError(core::format("{}: {}", option.spellings().back(), error.what()));
        }
    }
}

Outcome run_request(const Request& request, const Listener& listener, const std::stop_token& stop,
                    JobHook* job, const std::function<void(Settings&)>& adjust) {
    Invocation call(request.command);
    Outcome outcome;
    Settings& settings = call.settings;
    settings.job = job;
    settings.request = &request;
    settings.listener = &listener;
    settings.stop = stop;
    settings.outcome = &outcome;

    Values values;
    for (auto [key, value] : request.options) {
        std::string spelling = (key.size() == 1 ? "-" : "--") + key;
        std::ranges::replace(spelling, '_', '-');
        const std::size_t place = place_of(spelling, call.command.options);
        if (place < call.own_options && call.command.options[place].kind() == Option::Kind::file) {
            std::ranges::move(lines_of(value), std::back_inserter(settings.option_inputs));
        }
        values[place] = std::move(value);
    }
    set_values(values, call.command.options);

    const bool reads = !call.command.input_formats.empty();
    if (!reads && !request.inputs.empty()) {
        throw UsageError(core::format("unexpected argument '{}'", request.inputs.front()));
    }
    settings.inputs =
        reads && request.inputs.empty() ? std::vector<std::string>{"-"} : request.inputs;
    choose_output_format(settings, call.command);
    settle_pages(settings, call.command.pictures);
    if (adjust) {
        adjust(settings);
    }
    outcome.exit_status = call.command.run();
    return outcome;
}

}  // namespace

Usage usage_of(const CommandInfo& command) {
    Invocation call(command.name());
    for (Option& option : call.command.options) {
        option.set = nullptr;
    }
    const Command& own = call.command;
    return {own.options, own.input_formats.empty() ? "" : "[FILE...]", own.input_formats,
            own.output_formats, own.examples};
}

Request parse(std::span<const std::string> words) {
    if (words.size() < 2) {
        throw UsageError("expected a command, such as 'sudoku solve'");
    }
    Request request = {core::format("{} {}", words[0], words[1])};
    const Invocation call(request.command);
    for (auto& [place, value] : split(words.subspan(2), call.command.options, request.inputs)) {
        request.options[call.command.options[place].key()] = std::move(value);
    }
    return request;
}

std::vector<std::string> read_options(std::span<const std::string> words,
                                      std::span<const Option> options) {
    std::vector<std::string> operands;
    set_values(split(words, options, operands), options);
    return operands;
}

Outcome run(const Request& request, const Listener& listener, const std::stop_token& stop) {
    return run_request(request, listener, stop, nullptr, {});
}

Outcome run_in_job(const Request& request, const Listener& listener, const std::stop_token& stop,
                   JobHook& job, const std::function<void(Settings&)>& adjust) {
    if (!command_named(request.command).makes_jobs) {
        throw UsageError(
            core::format("a job can be made of find, count, generate, solve or rate, not '{}'",
                         request.command));
    }
    return run_request(request, listener, stop, &job, adjust);
}

}  // namespace gridwright::commands
