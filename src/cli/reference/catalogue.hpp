#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "commands/command.hpp"

// The commands' own option tables, as the plain data that the manual and the completions share.

namespace gridwright::commands {

struct OptionFacts {
    /// With their dashes.
    std::vector<std::string> names;
    /// Empty for a flag.
    std::string value_name;
    std::string help;
    /// The values of `--from`, `--to` and `--completion`.
    std::vector<FormatName> formats = {};

    /// Whether the value is, or may be, a file's name.
    [[nodiscard]] bool takes_file() const;
    /// The names of the formats, with spaces between them.
    [[nodiscard]] std::string choices() const;
};

struct CommandFacts {
    std::string name;
    std::string summary;
    /// Such as `[FILE...]`; empty if it takes only options.
    std::string operands;
    std::vector<OptionFacts> options;
    std::vector<std::string> examples;
};

/// The commands that share a first word.
struct GroupFacts {
    std::string name;
    std::vector<CommandFacts> commands = {};
};

struct Catalogue {
    /// Those that need no command.
    std::vector<OptionFacts> options = {};
    std::vector<GroupFacts> groups = {};
};

Catalogue make_catalogue();

/// `text(item)` for each item, with `separator` between them.
template <class Items, class Text>
std::string joined(const Items& items, std::string_view separator, Text text) {
    std::string all;
    for (std::string_view before; const auto& item : items) {
        all.append(before).append(text(item));
        before = separator;
    }
    return all;
}

template <class Items>
std::string joined(const Items& items, std::string_view separator) {
    return joined(items, separator, [](const std::string& item) { return item; });
}

/// `text`, with a backslash before each of the characters in `special`.
std::string escaped(std::string_view text, std::string_view special);

}  // namespace gridwright::commands
