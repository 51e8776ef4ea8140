#include "cli/help.hpp"

#include <algorithm>

#include "cli/commands.hpp"

namespace gridwright::cli {
namespace {

constexpr std::string_view exit_statuses =
    "\nExit status: 0 all went well; 1 a puzzle had no solution or several, or was left\n"
    "unfinished; 2 bad input or usage, or a failed write; 130 interrupted.\n";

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
    text += table_row("-h, --help", "Show this help, or after a command its own");
    text += table_row("--version", "Show the version and the kernel in use");
    return text + "\nExamples:\n" + examples + std::string(exit_statuses);
}

std::string command_help(const CommandEntry& entry, const Syntax& syntax,
                         const std::vector<Option>& options) {
    std::string text = std::string(entry.summary) + ".\n\nUsage: gridwright ";
    text += std::string(entry.puzzle) + ' ' + std::string(entry.name) + " [OPTIONS]";
    if (!syntax.operands.empty()) {
        text.append(" ").append(syntax.operands);
    } else if (!syntax.input_formats.empty()) {
        text += " [FILE...]\n\nWith no FILE, or for -, it reads standard input.";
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
    return text + std::string(exit_statuses);
}

}  // namespace gridwright::cli
