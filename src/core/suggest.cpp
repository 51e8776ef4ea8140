#include "core/suggest.hpp"

#include <algorithm>
#include <vector>

namespace gridwright::core {
namespace {

/// How many letters must be added, removed, changed or swapped with a neighbour. Case is free.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    const auto same = [&](std::size_t i, std::size_t j) {
        return (from[i - 1] | 0x20) == (to[j - 1] | 0x20);
    };
    std::vector cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    for (std::size_t i = 0; i <= from.size(); ++i) {
        for (std::size_t j = 0; j <= to.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost.back().back();
}

std::string_view without_dashes(std::string_view name) {
    return name.substr(std::min(name.find_first_not_of('-'), name.size()));
}

}  // namespace

std::optional<std::string> nearest_name(std::string_view typed,
                                        std::span<const std::string> names) {
    typed = without_dashes(typed).substr(0, 40);
    std::optional<std::string> nearest;
    std::size_t least = 2 + typed.size() / 6;
    for (const std::string& full_name : names) {
        const std::string_view name = without_dashes(full_name);
        const bool shortened = typed.size() >= 3 && name.starts_with(typed) && name != typed;
        const std::size_t distance = shortened ? 1 : edit_distance(typed, name);
        if (distance < least && distance < name.size()) {
            nearest = full_name;
            least = distance;
        }
    }
    return nearest;
}

std::string did_you_mean(std::string_view typed, std::span<const std::string> names) {
    const auto nearest = nearest_name(typed, names);
    return nearest ? "; did you mean '" + *nearest + "'?" : "";
}

}  // namespace gridwright::core
