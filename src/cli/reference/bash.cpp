#include "cli/reference/reference.hpp"

namespace gridwright::commands {
namespace {

constexpr std::string_view bash_opening = R"(_gridwright() {
    local words=("${COMP_WORDS[@]:1:COMP_CWORD-1}") current=$2 previous=$3
    local offers='' options='' fallback=''
    # Bash cuts --to=json into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current != = ]] || current=''
    if [[ "${words[*]} " == 'job plan '*'-- '* ]]; then
        while ((${#words[@]} > 0)) && [[ ${words[0]} != -- ]]; do
            words=("${words[@]:1}")
        done
        words=("${words[@]:1}")
    fi
    case ${words[*]:0:2} in
)";

constexpr std::string_view bash_closing = R"(    esac
    if [[ -n $options && ($current == -* || -z $fallback) ]]; then
        offers=$options fallback=''
    fi
    [[ -z $fallback ]] || compopt -o "$fallback"
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
}

complete -F _gridwright gridwright
)";

std::string bash_names(const std::vector<OptionFacts>& options) {
    return joined(options, " ",
                  [](const OptionFacts& option) { return joined(option.names, " "); });
}

std::string bash_value(const OptionFacts& option) {
    if (option.value_name.empty()) {
        return "";
    }
    const std::string action =
        option.takes_file() ? "fallback=default" : std::string("offers='") + option.choices() + "'";
    return std::string(16, ' ') + joined(option.names, " | ") + ") " + action + " ;;\n";
}

std::string bash_command(const GroupFacts& group, const CommandFacts& command) {
    const char* const fallback = command.operands.empty()              ? ""
                                 : command.operands.starts_with("DIR") ? " fallback=dirnames"
                                                                       : " fallback=default";
    return std::string("        '") + group.name + ' ' + command.name +
           "')\n            case $previous in\n" + joined(command.options, "", bash_value) +
           "                *) options='" + bash_names(command.options) + " --help'" + fallback +
           " ;;\n            esac\n            ;;\n";
}

}  // namespace

std::string bash_completion(const Catalogue& catalogue) {
    const auto name_of = [](const auto& named) { return named.name; };
    std::string script(bash_opening);
    script.append("        '') offers='").append(joined(catalogue.groups, " ", name_of));
    script.append("'; [[ $current != -* ]] || offers='").append(bash_names(catalogue.options));
    script += "' ;;\n";
    for (const OptionFacts& option : catalogue.options) {
        script += bash_value(option).erase(0, 8);
    }
    for (const GroupFacts& group : catalogue.groups) {
        script.append("        ").append(group.name).append(") offers='");
        script.append(joined(group.commands, " ", name_of)).append("' ;;\n");
        for (const CommandFacts& command : group.commands) {
            script += bash_command(group, command);
        }
    }
    return script.append(bash_closing);
}

}  // namespace gridwright::commands
