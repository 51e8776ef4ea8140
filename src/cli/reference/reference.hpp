#pragma once

#include <array>
#include <string>
#include <string_view>

#include "cli/reference/catalogue.hpp"

namespace gridwright::commands {

/// gridwright(1), in roff.
std::string manual_page(const Catalogue& catalogue);

// Scripts that make a shell complete commands, options, formats and files.

std::string bash_completion(const Catalogue& catalogue);
std::string zsh_completion(const Catalogue& catalogue);
std::string fish_completion(const Catalogue& catalogue);

struct Shell {
    std::string_view name;
    std::string_view usage;
    std::string (*completion)(const Catalogue&);
};

inline constexpr auto shells = std::to_array<Shell>({
    {"bash", "Source it from ~/.bashrc", bash_completion},
    {"zsh", "Save it as _gridwright in a folder of $fpath", zsh_completion},
    {"fish", "Save it as ~/.config/fish/completions/gridwright.fish", fish_completion},
});

}  // namespace gridwright::commands
