#include "cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "cli/suggest.hpp"

namespace gridwright::commands {
namespace {

/// Put before an argument that CLI11 would misread: a Sudoku that starts with a dash for a blank,
/// or anything in brackets, which it splits at commas. No real argument can hold it.
constexpr char operand_mark = '\0';

std::string with_operand_mark(const std::string& argument) {
    const bool is_puzzle = argument.starts_with('-') && argument.size() > 40 &&
                           argument.find_first_not_of("-0123456789") > 20;
    return is_puzzle || argument.starts_with('[') ? operand_mark + argument : argument;
}

std::string without_operand_mark(std::string argument) {
    std::erase(argument, operand_mark);
    return argument;
}

void declare(CLI::App& parser, const Option& option) {
    if (option.value_name.empty()) {
        parser.add_flag_callback(option.names, [&option] { option.set(""); })
            ->disable_flag_override();
        return;
    }
    CLI::Option* const declared =
        parser.add_option(option.names, [&option](const CLI::results_t& values) {
            try {
                option.set(without_operand_mark(values.back()));
            } catch (const UsageError& error) {
                throw UsageError(option.names.substr(option.names.rfind(',') + 1) + ": " +
                                 error.what());
            }
            return true;
        });
    declared->type_name(option.value_name)->take_last();
}

void reject_unknown_options(const CLI::App& parser) {
    std::vector<std::string> names = {"--help"};
    for (const CLI::Option* option : parser.get_options()) {
        if (option->nonpositional()) {
            names.push_back(option->get_name());
        }
    }
    for (const std::string& extra : parser.remaining()) {
        if (extra != "--") {
            const std::string name = extra.substr(0, extra.find('='));
            throw UsageError("unknown option '" + name + "'" + did_you_mean(name, names));
        }
    }
}

}  // namespace

std::vector<std::string> parse_arguments(std::span<const std::string> arguments,
                                         const std::vector<Option>& options) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    for (const Option& option : options) {
        declare(parser, option);
    }
    CLI::Option* const operand =
        parser.add_option("FILE")->expected(0, -1)->allow_extra_args()->take_all();
    std::vector<std::string> reversed(arguments.size());
    std::ranges::transform(arguments, reversed.rbegin(), with_operand_mark);
    try {
        parser.parse(reversed);
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    reject_unknown_options(parser);
    std::vector<std::string> operands = operand->results();
    std::ranges::transform(operands, operands.begin(), without_operand_mark);
    return operands;
}

}  // namespace gridwright::commands
