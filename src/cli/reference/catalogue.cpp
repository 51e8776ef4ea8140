#include "cli/reference/catalogue.hpp"

#include <sstream>

#include "cli/help.hpp"
#include "cli/reference/reference.hpp"
#include "commands/commands.hpp"
#include "commands/options.hpp"

namespace gridwright::commands {
namespace {

OptionFacts facts_of(const Option& option, const Syntax& syntax) {
    OptionFacts facts = {{}, option.value_name, option.help};
    std::istringstream names(option.names);
    for (std::string name; std::getline(names, name, ',');) {
        facts.names.push_back(name);
    }
    if (option.names == "--from") {
        facts.formats = syntax.input_formats;
    } else if (option.names == "--to") {
        facts.formats = syntax.output_formats;
    } else if (option.names == "--completion") {
        for (const Shell& shell : shells) {
            facts.formats.push_back({shell.name, shell.usage});
        }
    }
    return facts;
}

CommandFacts facts_of(const CommandEntry& entry) {
    const std::unique_ptr<Command> command = entry.make();
    const Syntax syntax = command->syntax();
    Settings unused;
    std::vector<OptionFacts> options;
    for (const std::vector<Option>& table : {syntax.options, shared_options(syntax, unused)}) {
        for (const Option& option : table) {
            options.push_back(facts_of(option, syntax));
        }
    }
    return {std::string(entry.name),
            std::string(entry.summary),
            std::string(operands_of(syntax)),
            std::move(options),
            {syntax.examples.begin(), syntax.examples.end()}};
}

}  // namespace

bool OptionFacts::takes_file() const {
    return value_name == "FILE" || value_name == "GRID" || value_name == "PUZZLE" ||
           value_name == "MASK";
}

std::string OptionFacts::choices() const {
    return joined(formats, " ", [](const FormatName& format) { return format.name; });
}

Catalogue make_catalogue() {
    Catalogue catalogue;
    for (const Option& option : program_options()) {
        catalogue.options.push_back(facts_of(option, {}));
    }
    for (const CommandEntry& entry : commands) {
        if (catalogue.groups.empty() || catalogue.groups.back().name != entry.puzzle) {
            catalogue.groups.push_back({std::string(entry.puzzle)});
        }
        catalogue.groups.back().commands.push_back(facts_of(entry));
    }
    return catalogue;
}

std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) {
            result += '\\';
        }
        result += letter;
    }
    return result;
}

}  // namespace gridwright::commands
