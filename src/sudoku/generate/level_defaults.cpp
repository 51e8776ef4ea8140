#include "sudoku/generate/level_defaults.hpp"

#include <algorithm>
#include <array>

#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

struct LevelDefaults {
    int fewest_clues;
    int most_clues;
    /// The middle half of the level's puzzles with so many clues.
    Band effort;
    /// At any size: the share of cells that have a clue, in percent above that of a minimal puzzle.
    int extra_clues;
};

constexpr std::array<LevelDefaults, level_count> level_defaults = {{
    {35, 38, {2.4, 3.7}, 14},
    {29, 32, {11, 19}, 6},
    {26, 29, {44, 77}, 2},
    {24, 27, {130, 390}, 0},
    {23, 26, {720, 1250}, 0},
}};

/// In percent of a classic puzzle's givens. A killer has none. Above `easy`, neither a small grid
/// nor one with clues is hard enough unless it has as few as it can.
int share_of_givens(const GenerateOptions& options, const Rules& rules) {
    const bool is_easy = options.level == Level::easy;
    const int beside_clues = is_easy ? 50 : 0;
    int share = has_clues(rules) ? beside_clues : rules.is_classic() ? 100 : 80;
    for (const std::string& name : options.rules) {
        const Variant& variant = variant_named(name);
        const bool adds_clues =
            variant.needs_clues() ? variant.propose != nullptr : has_clues(Rules().with(name));
        share = std::min(share, variant.ease != nullptr ? 0 : adds_clues ? beside_clues : 80);
    }
    return is_easy || rules.side() >= 9 ? share : 0;
}

}  // namespace

GenerateOptions with_level_defaults(GenerateOptions options, const Rules& rules) {
    if (!options.level || is_minimal(options) || options.min_clues > 0 || options.max_clues) {
        return options;
    }
    const LevelDefaults& defaults = level_defaults[static_cast<std::size_t>(*options.level)];
    if (rules.is_classic_9x9() && options.rules.empty()) {
        options.min_clues = defaults.fewest_clues;
        options.max_clues = defaults.most_clues;
        options.effort =
            options.technique ? options.effort : options.effort.value_or(defaults.effort);
    } else if (defaults.extra_clues > 0) {
        // A minimal puzzle has clues in about 27% of its cells at 4x4, and 42% at 25x25.
        const int percent = 24 + (3 * rules.side() + 2) / 4 + defaults.extra_clues;
        options.min_clues =
            (rules.cell_count() * percent * share_of_givens(options, rules) + 5000) / 10000;
    }
    return options;
}

bool takes_middle_effort(const GenerateOptions& options, const Rules& rules) noexcept {
    // A large grid has so many steps that its effort varies little.
    return options.level && options.level < Level::extreme && !is_minimal(options) &&
           !options.max_clues && !options.technique && !options.effort && rules.side() <= 12;
}

}  // namespace gridwright::sudoku
