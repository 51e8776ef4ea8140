#include "sudoku/generate/attempts.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "core/format.hpp"
#include "core/random.hpp"
#include "sudoku/generate/level_defaults.hpp"
#include "sudoku/generate/queries.hpp"
#include "sudoku/generate/random_grid.hpp"
#include "sudoku/generate/thinning.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {

void check_common_options(const GenerateOptions& options, int cells) {
    if (options.ladder && !options.technique) {
        throw Error("a ladder goes with a technique");
    }
    const int least = options.min_clues;
    const int most = options.max_clues.value_or(cells);
    if (least < 0 || least > most || most > cells) {
        throw Error(
            core::format("expected a range of clues from low to high within 0:{}, not {}:{}", cells,
                         least, most));
    }
}

void check_clue_range(const GenerateOptions& options) {
    check_common_options(options, cell_count);
    const int most = options.max_clues.value_or(cell_count);
    if (most < fewest_clues) {
        throw Error("no puzzle with fewer than 17 clues has exactly one solution");
    }
    const int lowest = std::max(options.min_clues, fewest_clues);
    if (options.symmetry == Symmetry::quarter_turn && lowest % 4 >= 2 && most / 4 == lowest / 4) {
        throw Error(
            "with a quarter turn, the number of clues is a multiple of 4 or one more than that");
    }
}

namespace {

std::uint64_t mix_all(std::uint64_t hash, const auto& values) {
    for (const auto value : values) {
        hash = core::mix(hash, value);
    }
    return core::mix(hash, values.size());
}

}  // namespace

std::uint64_t hash_of_rules(const Rules& rules) {
    std::uint64_t hash = mix_all(rules.side(), rules.regions());
    for (const auto& [kind, cells, values] : rules.constraints()) {
        hash = mix_all(mix_all(mix_all(hash, kind), cells), values);
    }
    return hash;
}

std::uint64_t stream_seed(const GenerateOptions& options, const Rules& rules) {
    const auto number = [](auto choice) { return choice ? 1 + static_cast<int>(*choice) : 0; };
    const Band band = options.rating.value_or(Band{-1, -1});
    std::uint64_t seed =
        rules.is_classic() ? options.seed : core::mix(options.seed, hash_of_rules(rules));
    for (const std::string& name : std::set(options.rules.begin(), options.rules.end())) {
        seed = mix_all(seed, name);
    }
    if (options.effort) {
        seed = core::mix(seed, options.effort->low, options.effort->high);
    }
    if (options.ladder) {
        seed = core::mix(seed, *options.ladder);
    }
    const Shape boxes = rules.boxes().value_or(Shape());
    return core::mix(seed, boxes.box_height(), boxes.box_width(), options.symmetry,
                     options.min_clues, options.max_clues.value_or(rules.cell_count()),
                     is_minimal(options), band.low, band.high, number(options.level),
                     number(options.technique));
}

int draw_floor(const GenerateOptions& options, core::Rng& rng, int cells) {
    const int choices = options.max_clues.value_or(cells) - options.min_clues + 1;
    if (is_minimal(options)) {
        return 0;
    }
    return options.min_clues + (options.level && !options.max_clues ? 0 : rng.below(choices));
}

std::uint64_t make_attempts(std::uint64_t stream, std::uint64_t first,
                            std::span<std::optional<Generated>> results,
                            const GenerateOptions& options, const Kernel& kernel) {
    const std::vector<Orbit> orbits = orbits_of(options.symmetry);
    const int most_clues = options.max_clues.value_or(cell_count);
    std::vector<Orbit> order;
    const auto start = [&](std::size_t index, std::optional<Thinning>& thinning) {
        core::Rng rng = core::Rng::for_item(stream, first + index);
        const Grid solution = random_grid(rng);
        order = orbits;
        rng.shuffle(order);
        thinning.emplace(solution, order, draw_floor(options, rng), kernel);
    };
    const auto finish = [&](std::size_t index, const Thinning& thinning) {
        const int clues = thinning.clue_count();
        if (clues >= options.min_clues && clues <= most_clues) {
            results[index] = {.puzzle = thinning.puzzle(), .solution = thinning.start()};
        }
    };
    std::ranges::fill(results, std::nullopt);
    return run_sequences<Thinning>(results.size(), start, finish, kernel);
}

}  // namespace gridwright::sudoku
