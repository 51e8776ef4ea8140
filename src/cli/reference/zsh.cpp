#include "cli/reference/reference.hpp"

namespace gridwright::commands {
namespace {

constexpr std::string_view zsh_opening = R"(#compdef gridwright

local -a offers
local dashes=${words[(i)--]}
if [[ ${words[2,3]} == 'job plan' ]] && ((dashes < CURRENT)); then
    shift $((dashes - 1)) words
    ((CURRENT -= dashes - 1))
fi
local -a before=(${words[2,CURRENT-1]})

case ${before[1,2]} in
)";

std::string zsh_word(std::string_view text) {
    return '"' + escaped(text, "\"$`\\") + '"';
}

/// One specification for `_arguments` a name, each on a line of its own.
std::string zsh_option(const OptionFacts& option) {
    std::string value;
    if (!option.value_name.empty()) {
        const std::string action = option.takes_file()      ? "_files"
                                   : option.formats.empty() ? " "
                                                            : '(' + option.choices() + ')';
        value = ':' + escaped(option.value_name, ":") + ':' + action;
    }
    return joined(option.names, "", [&](const std::string& name) {
        const char* const link = value.empty() ? "" : name.starts_with("--") ? "=" : "+";
        return std::string(" \\\n            ") +
               zsh_word(name + link + '[' + escaped(option.help, "[]:") + ']' + value);
    });
}

std::string zsh_command(const GroupFacts& group, const CommandFacts& command) {
    const char* const operands = command.operands.empty()              ? ""
                                 : command.operands.starts_with("DIR") ? " '1:folder:_files -/'"
                                                                       : " '*:file:_files'";
    return std::string("    '") + group.name + ' ' + command.name +
           "')\n        shift 2 words\n        ((CURRENT -= 2))\n        _arguments --help" +
           operands + joined(command.options, "", zsh_option) + "\n        ;;\n";
}

}  // namespace

std::string zsh_completion(const Catalogue& catalogue) {
    std::string script(zsh_opening);
    script.append("    '' | -*)\n        _arguments '1:command:(");
    script += joined(catalogue.groups, " ", [](const GroupFacts& group) { return group.name; });
    script.append(")'").append(joined(catalogue.options, "", zsh_option)).append("\n        ;;\n");
    for (const GroupFacts& group : catalogue.groups) {
        script.append("    ").append(group.name).append(")\n        offers=(\n");
        for (const CommandFacts& command : group.commands) {
            script.append(12, ' ').append(zsh_word(command.name + ':' + command.summary)) += '\n';
        }
        script += "        )\n        _describe command offers\n        ;;\n";
        for (const CommandFacts& command : group.commands) {
            script += zsh_command(group, command);
        }
    }
    return script + "esac\n";
}

}  // namespace gridwright::commands
