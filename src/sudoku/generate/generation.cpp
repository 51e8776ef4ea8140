#include "sudoku/generate/generation.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/level_defaults.hpp"
#include "sudoku/generate/orbits.hpp"
#include "sudoku/graded/target.hpp"

namespace gridwright::sudoku {

std::optional<std::uint64_t> patience_of(const GenerateOptions& options,
                                         const Rules& rules) noexcept {
    if (options.patience || options.limits.timeout) {
        return options.patience;
    }
    if (is_variant(rules, options) && rules.side() <= 9) {
        return 20'000;
    }
    if (rules.side() <= 12) {
        return rules.side() <= 9 ? 1'000'000 : 10'000;
    }
    return rules.side() <= 16 ? 1000 : 50;
}

/// Estimates the bits of choice in a puzzle: those of its grid, and of the places of its clues.
bool may_repeat(const Rules& rules, std::uint64_t count, const GenerateOptions& options) {
    if (is_variant(rules, options)) {
        return true;  // its grids may be few at any size
    }
    // There are 288 grids of side 4, 2.8e7 of side 6, 2.9e16 of side 8 and 6.7e21 of side 9.
    constexpr std::array grid_bits = {8, 0, 24, 0, 54, 72, 99};
    const int cells = rules.cell_count();
    const int orbits = static_cast<int>(orbits_of(options.symmetry, rules.side()).size());
    const int most_clues = options.max_clues.value_or(options.level ? cells / 2 : cells);
    const int blanks = is_minimal(options) ? cells : cells - most_clues;
    const int place_bits = std::min(orbits / 2, blanks * orbits / cells);
    // A filter may pass as few as one attempt in a million.
    const bool has_range = is_minimal(options) && (options.min_clues > 0 || options.max_clues);
    const bool is_filtered = has_range || graded::is_graded(options);
    return core::Repeats::may_occur(
        count, grid_bits[std::min(rules.side(), 10) - 4] + place_bits - (is_filtered ? 20 : 0));
}

Generation::Generation(const Rules& rules, std::uint64_t count, const GenerateOptions& options)
    : count_(count),
      options_(with_level_defaults(options, rules)),
      deadline_(options_.limits),
      stream_(stream_seed(options_, rules)),
      may_repeat_(may_repeat(rules, count, options_)),
      over_(count == 0) {
    // With no patience at all, a try would examine nothing, drop nothing, and never end the run.
    if (options_.patience == 0U) {
        options_.patience = 1;
    }
}

std::uint64_t Generation::hash_of(const Grid& puzzle) noexcept {
    std::uint64_t hash = 0;
    for (int cell = 0; cell < cell_count; ++cell) {
        hash = core::mix(hash, puzzle.digits()[cell]);
    }
    return hash;
}

std::uint64_t Generation::hash_of(const Puzzle& puzzle) {
    std::uint64_t hash = 0;
    for (const Digits digits : puzzle.cells()) {
        hash = core::mix(hash, digits.bits());
    }
    return puzzle.rules().is_classic() ? hash : core::mix(hash, hash_of_rules(puzzle.rules()));
}

}  // namespace gridwright::sudoku
