#include "cli/reference/reference.hpp"

namespace gridwright::commands {
namespace {

constexpr std::string_view fish_opening =
    R"(# Whether the words so far name just this command, group or nothing.
function __gridwright_at
    set -l words (commandline -opc)[2..]
    string match -q -- '-*' "$words[1]"; and set words
    test "$words[1..2]" = "$argv"
end

# What follows the dashes of `job plan` is completed as a line of its own.
function __gridwright_planned
    set -l words (commandline -opc)
    set -l dashes (contains -i -- -- $words); or return
    set -e words[1..$dashes]
    set words (string escape -- $words)
    set -l current (commandline -ct)
    complete -C "gridwright $words $current"
end
complete -c gridwright -n '__gridwright_at job plan' -a '(__gridwright_planned)'

)";

std::string fish_word(std::string_view text) {
    return '\'' + escaped(text, "'\\") + '\'';
}

/// The start of a rule that applies after `words`.
std::string fish_rule(const std::string& words) {
    return std::string("complete -c gridwright -n '__gridwright_at") + words + '\'';
}

std::string fish_options(const std::string& rule, const std::vector<OptionFacts>& options) {
    return joined(options, "", [&](const OptionFacts& option) {
        std::string line = rule;
        for (const std::string& name : option.names) {
            line.append(name.starts_with("--") ? " -l " : " -s ");
            line.append(name.substr(name.find_first_not_of('-')));
        }
        if (!option.value_name.empty()) {
            line += option.takes_file() ? " -r -F" : " -x";
        }
        if (!option.formats.empty()) {
            line.append(" -a ").append(fish_word(option.choices()));
        }
        return line + " -d " + fish_word(option.help) + '\n';
    });
}

}  // namespace

std::string fish_completion(const Catalogue& catalogue) {
    std::string script(fish_opening);
    script += fish_options(fish_rule(""), catalogue.options);
    for (const GroupFacts& group : catalogue.groups) {
        script.append(fish_rule("")).append(" -f -a ").append(group.name) += '\n';
        for (const CommandFacts& command : group.commands) {
            script.append(fish_rule(' ' + group.name)).append(" -f -a ").append(command.name);
            script.append(" -d ").append(fish_word(command.summary)) += '\n';
            const std::string rule = fish_rule(' ' + group.name + ' ' + command.name);
            script.append(rule).append(command.operands.empty() ? " -f\n" : " -F\n");
            script.append(rule).append(" -l help\n").append(fish_options(rule, command.options));
        }
    }
    return script;
}

}  // namespace gridwright::commands
