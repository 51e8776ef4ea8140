#include "nonogram/generate/toughness.hpp"

#include <algorithm>
#include <vector>

#include "nonogram/network/walk.hpp"
#include "nonogram/solve/corner_swap.hpp"
#include "nonogram/solve/deducer.hpp"

namespace gridwright::nonogram {
namespace {

bool is_soon_unique(const Network& region, const Filling& solution,
                    const core::Deadline& deadline) {
    constexpr std::uint64_t dead_ends = 300;
    Walk walk(region, deadline);
    walk.follow(solution);
    return walk.next(dead_ends) == Outcome::consistent &&
           walk.next(dead_ends) == Outcome::contradiction;
}

/// Tries each wrong value once, and returns how many did not fail.
std::uint64_t try_wrong_values(Narrower& narrower, const Filling& solution) {
    std::uint64_t survivors = 0;
    for (const CellId cell : narrower.network().open_cells()) {
        for (Values rest = narrower.values(cell) & ~only(solution[cell]); rest != 0;
             rest &= narrower.values(cell) & (rest - 1)) {
            const std::size_t trail_size = narrower.trail_size();
            narrower.restrict({cell, only(lowest_value(rest))});
            const bool fails = narrower.settle() == Outcome::contradiction;
            narrower.undo(trail_size);
            survivors += fails ? 0 : 1;
            if (fails) {
                narrower.restrict({cell, ~only(lowest_value(rest))});
            }
            if (narrower.settle() == Outcome::stopped) {
                return survivors;
            }
        }
    }
    return survivors;
}

}  // namespace

std::optional<Toughness> toughness_of(const Nonogram& picture, const core::Deadline& deadline) {
    constexpr std::size_t most_open = 400;
    Deducer lines(picture, deadline);
    if (lines.apply_line_logic() != Outcome::consistent || lines.open_count() > most_open) {
        return std::nullopt;
    }
    const std::optional<Remainder> rest = lines.remainder();
    const auto has_second_solution = [&](const Network& region) {
        return swap_corners(region, region.filling_on(picture.cells()), deadline).has_value();
    };
    if (!rest || std::ranges::any_of(rest->regions, has_second_solution)) {
        return std::nullopt;
    }
    Toughness toughness;
    for (const Network& region : rest->regions) {
        const Filling solution = region.filling_on(picture.cells());
        Narrower narrower(region, deadline);
        narrower.start_trail();
        std::uint64_t score = 1;
        for (std::size_t before = SIZE_MAX;
             before != narrower.trail_size() && !deadline.passed();) {
            before = narrower.trail_size();
            score += try_wrong_values(narrower, solution);
        }
        if (narrower.open_count() > 0 && !is_soon_unique(region, solution, deadline)) {
            return std::nullopt;
        }
        toughness = {std::max(toughness.score, score),
                     toughness.resists || narrower.open_count() > 0};
    }
    return toughness;
}

}  // namespace gridwright::nonogram
