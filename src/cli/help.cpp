#include "cli/help.hpp"

#include <algorithm>

#include "commands/commands.hpp"

namespace gridwright::commands {
namespace {

std::string with_exit_statuses(std::string text) {
    return text.append("\nExit status: ").append(exit_statuses);
}

std::string table_row(std::string term, std::string_view meaning) {
    constexpr std::size_t term_width = 19;
    term.resize(std::max(term.size(), term_width), ' ');
    return "  " + term + "  " + std::string(meaning) + '\n';
}

std::string option_row(const Option& option) {
    std::string term = option.names;
    if (const std::size_t comma = term.find(','); comma != std::string::npos) {
        term.insert(comma + 1, 1, ' ');
    }
    return table_row(term + ' ' + option.value_name, option.help);
}

std::string format_table(const std::string& heading, const std::vector<FormatName>& formats) {
    std::string text = formats.empty() ? "" : '\n' + heading + '\n';
    for (const FormatName& format : formats) {
        text += table_row(std::string(format.name), format.summary);
    }
    return text;
}

std::string example_row(std::string_view example) {
    return "  gridwright " + std::string(example) + '\n';
}

}  // namespace

std::vector<Option> program_options() {
    return {{"-h,--help", "", "Show this help, or after a command its own", {}},
            {"--version", "", "Show the version and the kernel in use", {}},
            {"--manual", "", "Print the manual page, for 'man -l -'", {}},
            {"--completion", "SHELL", "Print a completion script for bash, zsh or fish", {}}};
}

std::string_view operands_of(const Syntax& syntax) {
    return syntax.operands.empty() && !syntax.input_formats.empty() ? "[FILE...]" : syntax.operands;
}

std::string overview_help(std::string_view puzzle) {
    std::string text =
        "Gridwright solves Sudoku and nonograms.\n\n"
        "Usage: gridwright COMMAND [OPTIONS] [FILE...]\n\nCommands:\n";
    std::string examples;
    for (const CommandEntry& entry : commands) {
        if (puzzle.empty() || entry.puzzle == puzzle) {
            text +=
                table_row(std::string(entry.puzzle) + ' ' + std::string(entry.name), entry.summary);
            examples += example_row(entry.make()->syntax().examples.front());
        }
    }
    text += "\nOptions:\n";
    for (const Option& option : program_options()) {
        text += option_row(option);
    }
    return with_exit_statuses(text + "\nExamples:\n" + examples);
}

std::string command_help(const CommandEntry& entry, const Syntax& syntax,
                         const std::vector<Option>& options) {
    std::string text = std::string(entry.summary) + ".\n\nUsage: gridwright ";
    text += std::string(entry.puzzle) + ' ' + std::string(entry.name) + " [OPTIONS]";
    if (const std::string_view operands = operands_of(syntax); !operands.empty()) {
        text.append(" ").append(operands);
    }
    if (!syntax.input_formats.empty()) {
        text += "\n\nWith no FILE, or for -, it reads standard input.";
        text += entry.puzzle == "sudoku" ? " A puzzle may stand for a FILE." : "";
    }
    text += "\n\nOptions:\n";
    for (const Option& option : options) {
        text += option_row(option);
    }
    text += table_row("-h, --help", "Show this help");
    text += format_table("Formats for --from:", syntax.input_formats);
    if (!syntax.output_formats.empty()) {
        const std::string usual(syntax.output_formats.front().name);
        const std::string unless =
            is_picture_format(usual) ? "by the name of the output" : "drawn on a terminal";
        text += format_table("Formats for --to (default: " + unless + ", otherwise " + usual + "):",
                             syntax.output_formats);
    }
    text += "\nExamples:\n";
    for (const std::string_view example : syntax.examples) {
        text += example_row(example);
    }
    return with_exit_statuses(text);
}

}  // namespace gridwright::commands
