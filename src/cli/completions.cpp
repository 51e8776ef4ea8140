#include "cli/program.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace gridwright::cli {
namespace {

using Kind = Option::Kind;

std::string choices_of(const Option& option) {
    std::vector<std::string> names;
    names.reserve(option.choices.size());
    for (const Choice& choice : option.choices) {
        names.emplace_back(choice.name);
    }
    return core::joined(names, " ");
}

/// One of three texts, for a command that takes no operands, a folder, or files.
std::string_view by_operands(const Usage& usage, std::string_view none, std::string_view folder,
                             std::string_view files) {
    return usage.operands.empty() ? none : usage.operands.starts_with("DIR") ? folder : files;
}

/// For `case` in bash and zsh, on the first two words.
std::string pattern_of(const ProgramCommand& command) {
    const std::string name = command.info.name();
    return command.info.verb.empty() ? core::format("{0} | '{0} '*", name)
                                     : core::format("'{}'", name);
}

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

std::string bash_names(const std::vector<Option>& options) {
    std::vector<std::string> names;
    names.reserve(options.size());
    for (const Option& option : options) {
        names.push_back(core::joined(option.spellings(), " "));
    }
    return core::joined(names, " ");
}

std::string bash_values(const std::vector<Option>& options, int indent) {
    std::string cases;
    for (const Option& option : options) {
        if (option.kind() != Kind::flag) {
            cases += core::format(
                "{:{}}{}) {} ;;\n", "", indent, core::joined(option.spellings(), " | "),
                option.kind() == Kind::file ? "fallback=default"
                                            : core::format("offers='{}'", choices_of(option)));
        }
    }
    return cases;
}

std::string bash_completion() {
    std::string script =
        core::format("{}        '') offers='{}'; [[ $current != -* ]] || offers='{}' ;;\n{}",
                     bash_opening, core::joined(command_groups(), " "),
                     bash_names(program_options()), bash_values(program_options(), 8));
    for (const std::string& group : command_groups()) {
        std::vector<std::string> verbs;
        std::string cases;
        for (const ProgramCommand& command : program_commands(group)) {
            const Usage usage = command.usage();
            verbs.emplace_back(command.info.verb);
            cases += core::format(
                "        {})\n            case $previous in\n{}"
                "                *) options='{} --help'{} ;;\n            esac\n            ;;\n",
                pattern_of(command), bash_values(usage.options, 16), bash_names(usage.options),
                by_operands(usage, "", " fallback=dirnames", " fallback=default"));
        }
        script += cases + (verbs.front().empty() ? ""
                                                 : core::format("        {}) offers='{}' ;;\n",
                                                                group, core::joined(verbs, " ")));
    }
    return script.append(bash_closing);
}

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
    return core::format("\"{}\"", escaped(text, "\"$`\\"));
}

/// One specification for `_arguments` a name, each on a line of its own.
std::string zsh_options(const std::vector<Option>& options) {
    std::string text;
    for (const Option& option : options) {
        const std::string action = option.kind() == Kind::file ? "_files"
                                   : option.kind() == Kind::text
                                       ? " "
                                       : core::format("({})", choices_of(option));
        const std::string value =
            option.kind() == Kind::flag
                ? ""
                : core::format(":{}:{}", escaped(option.value_name, ":"), action);
        for (const std::string& name : option.spellings()) {
            const char* const link = value.empty() ? "" : name.starts_with("--") ? "=" : "+";
            text +=
                " \\\n            " + zsh_word(core::format("{}{}[{}]{}", name, link,
                                                            escaped(option.help, "[]:"), value));
        }
    }
    return text;
}

std::string zsh_completion() {
    std::string script = core::format(
        "{}    '' | -*)\n        _arguments '1:command:({})'{}\n        ;;\n", zsh_opening,
        core::joined(command_groups(), " "), zsh_options(program_options()));
    for (const std::string& group : command_groups()) {
        std::string offers;
        std::string cases;
        for (const ProgramCommand& command : program_commands(group)) {
            const Usage usage = command.usage();
            offers += core::format(
                "            {}\n",
                zsh_word(core::format("{}:{}", command.info.verb, command.info.summary)));
            cases += core::format(
                "    {0})\n        shift {1} words\n        ((CURRENT -= {1}))\n"
                "        _arguments --help{2}{3}\n        ;;\n",
                pattern_of(command), command.info.verb.empty() ? 1 : 2,
                by_operands(usage, "", " '1:folder:_files -/'", " '*:file:_files'"),
                zsh_options(usage.options));
        }
        // The first case that fits is taken, so a command with no verb offers none.
        script += core::format(
            "{}    {})\n        offers=(\n{}        )\n        _describe command offers\n        "
            ";;\n",
            cases, group, offers);
    }
    return script + "esac\n";
}

constexpr std::string_view fish_opening =
    R"(# Whether the words so far name just this command, group or nothing.
function __gridwright_at
    set -l words (commandline -opc)[2..]
    string match -q -- '-*' "$words[1]"; and set words
    test "$words[1]" = book; and set words book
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
    return core::format("'{}'", escaped(text, "'\\"));
}

/// The start of a rule that applies after `words`.
std::string fish_rule(const std::string& words) {
    return core::format("complete -c gridwright -n '__gridwright_at{}{}'", words.empty() ? "" : " ",
                        words);
}

std::string fish_options(const std::string& rule, const std::vector<Option>& options) {
    std::string text;
    for (const Option& option : options) {
        text += rule;
        for (const std::string& name : option.spellings()) {
            text += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
        }
        text += option.kind() == Kind::flag ? "" : option.kind() == Kind::file ? " -r -F" : " -x";
        text += option.choices.empty() ? "" : " -a " + fish_word(choices_of(option));
        text += core::format(" -d {}\n", fish_word(option.help));
    }
    return text;
}

std::string fish_completion() {
    std::string script = std::string(fish_opening) + fish_options(fish_rule(""), program_options());
    for (const std::string& group : command_groups()) {
        script += core::format("{} -f -a {}\n", fish_rule(""), group);
        for (const ProgramCommand& command : program_commands(group)) {
            const Usage usage = command.usage();
            const std::string rule = fish_rule(command.info.name());
            if (!command.info.verb.empty()) {
                script += core::format("{} -f -a {} -d {}\n", fish_rule(group), command.info.verb,
                                       fish_word(command.info.summary));
            }
            script += core::format("{0} {1}\n{0} -l help\n{2}", rule,
                                   by_operands(usage, "-f", "-F", "-F"),
                                   fish_options(rule, usage.options));
        }
    }
    return script;
}

}  // namespace

std::string completion_script(std::string_view shell) {
    if (shell != "bash" && shell != "zsh" && shell != "fish") {
        throw UsageError(
            core::format("--completion: expected one of bash, zsh, fish, not '{}'", shell));
    }
    return shell == "bash"  ? bash_completion()
           : shell == "zsh" ? zsh_completion()
                            : fish_completion();
}

}  // namespace gridwright::cli
