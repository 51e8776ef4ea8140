#include <algorithm>

#include "cli/program.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace gridwright::cli {
namespace {

std::string table_row(std::string_view term, std::string_view meaning) {
    return core::format("  {:19}  {}\n", term, meaning);
}

std::string option_rows(const std::vector<Option>& options) {
    std::string text;
    for (const Option& option : options) {
        text += table_row(core::joined(option.spellings(), ", ") + ' ' + option.value_name,
                          option.help);
    }
    return text;
}

std::string choice_table(std::string_view heading, const std::vector<Choice>& choices) {
    std::string text = choices.empty() ? "" : core::format("\n{}:\n", heading);
    for (const Choice& choice : choices) {
        text += table_row(choice.name, choice.summary);
    }
    return text;
}

/// Fills lines of about `width` with words, each of which follows a space.
std::vector<std::string> filled_lines(const std::vector<std::string>& words, std::size_t width) {
    std::vector<std::string> lines(1);
    for (const std::string& word : words) {
        if (lines.back().size() + word.size() >= width) {
            lines.emplace_back();
        }
        lines.back().append(" ").append(word);
    }
    return lines;
}

/// For names that are too many for an option's own line, and have no summaries.
std::string choice_paragraph(std::string_view heading, const std::vector<Choice>& choices) {
    std::vector<std::string> names(choices.size());
    std::ranges::transform(choices, names.begin(), &Choice::name);
    return core::format("\n{}:\n {}\n", heading, core::joined(filled_lines(names, 95), "\n "));
}

/// The names of its commands, or the summary of a command that stands alone.
std::string group_rows(const std::string& group) {
    std::vector<std::string> words;
    for (const ProgramCommand& command : program_commands(group)) {
        words.emplace_back(command.info.verb.empty() ? command.info.summary : command.info.verb);
    }
    return core::format("  {:9}{}\n", group,
                        core::joined(filled_lines(words, 68), "\n" + std::string(11, ' ')));
}

std::string closing_of(const std::vector<std::string_view>& examples) {
    std::string text = "\nExamples:\n";
    for (const std::string_view example : examples) {
        text += core::format("  gridwright {}\n", example);
    }
    return text.append("\nExit status: ").append(exit_statuses);
}

}  // namespace

std::vector<ProgramCommand> program_commands(std::string_view group) {
    std::vector<ProgramCommand> all;
    for (const commands::CommandInfo& info : commands::all_commands()) {
        all.push_back({info});
    }
    all.push_back(book_command());
    all.insert(all.end(), job_commands().begin(), job_commands().end());
    std::erase_if(all, [&](const ProgramCommand& command) {
        return !group.empty() && command.info.puzzle != group;
    });
    return all;
}

std::vector<std::string> command_groups() {
    std::vector<std::string> groups;
    for (const ProgramCommand& command : program_commands()) {
        if (groups.empty() || groups.back() != command.info.puzzle) {
            groups.emplace_back(command.info.puzzle);
        }
    }
    return groups;
}

std::vector<Option> program_options() {
    const std::vector<Choice> shells = {
        {"bash", "Source it from ~/.bashrc"},
        {"zsh", "Save it as _gridwright in a folder of $fpath"},
        {"fish", "Save it as ~/.config/fish/completions/gridwright.fish"}};
    return {
        {"-h,--help", "", "Show this help, or after a command its own"},
        {"--version", "", "Show the version and the kernel in use"},
        {"--manual", "", "Print the manual page, for 'man -l -'"},
        {"--completion", "SHELL", "Print a completion script for bash, zsh or fish", {}, shells}};
}

std::string overview_help(std::string_view group) {
    std::string text =
        "Gridwright solves Sudoku and nonograms.\n\n"
        "Usage: gridwright COMMAND [OPTIONS] [FILE...]\n\nCommands:\n";
    if (group.empty()) {
        for (const std::string& each : command_groups()) {
            text += group_rows(each);
        }
        return text + "\nOptions:\n" + option_rows(program_options()) +
               "\nExamples:\n  gridwright sudoku solve puzzles.txt\n  gridwright nonogram --help\n";
    }
    std::vector<std::string_view> examples;
    for (const ProgramCommand& command : program_commands(group)) {
        text += table_row(command.info.name(), command.info.summary);
        examples.push_back(command.usage().examples.front());
    }
    return text + closing_of(examples);
}

std::string command_help(const ProgramCommand& command) {
    const Usage usage = command.usage();
    std::string text =
        core::format("{}.\n\nUsage: gridwright {} [OPTIONS]{}{}", command.info.summary,
                     command.info.name(), usage.operands.empty() ? "" : " ", usage.operands);
    if (!usage.input_formats.empty()) {
        text += "\n\nWith no FILE, or for -, it reads standard input.";
        text += command.info.puzzle == "sudoku" ? " A puzzle may stand for a FILE." : "";
    }
    text +=
        "\n\nOptions:\n" + option_rows(usage.options) + table_row("-h, --help", "Show this help");
    for (const Option& option : usage.options) {
        if (option.value_name.ends_with(",...")) {
            text += choice_table("Names for " + option.names, option.choices);
        } else if (option.choices.size() > 8 && option.choices[0].summary.empty()) {
            text += choice_paragraph("Names for " + option.names, option.choices);
        }
    }
    text += choice_table("Formats for --from", usage.input_formats);
    if (!usage.output_formats.empty()) {
        const std::string_view usual = usage.output_formats.front().name;
        text += choice_table(
            core::format("Formats for --to (default: {}, otherwise {})",
                         usual == "pdf" ? "by the name of the output" : "drawn on a terminal",
                         usual),
            usage.output_formats);
    }
    return text + closing_of(usage.examples);
}

std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char letter : text) {
        result.append(special.find(letter) != std::string_view::npos ? "\\" : "") += letter;
    }
    return result;
}

}  // namespace gridwright::cli
