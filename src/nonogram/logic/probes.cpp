#include "nonogram/logic/probes.hpp"

#include <algorithm>
#include <utility>

namespace gridwright::nonogram {
namespace {

/// Up to `most` items, in the order of their scores.
template <class Score, class Item>
std::vector<Item> lowest_scored(std::vector<std::pair<Score, Item>> scored, std::size_t most) {
    std::ranges::stable_sort(scored, {}, &std::pair<Score, Item>::first);
    std::vector<Item> items;
    for (auto& [score, item] : std::span(scored).first(std::min(most, scored.size()))) {
        items.push_back(std::move(item));
    }
    return items;
}

}  // namespace

Probes::Probes(const Sheet& sheet, const core::Deadline& deadline)
    : network_(Network::of(sheet.picture())), narrower_(network_, deadline), deadline_(&deadline) {
    for (const CellId cell : network_.open_cells()) {
        narrower_.restrict({cell, sheet.cells()[network_.places[cell]]});
    }
    narrower_.disturb_all();
}

Outcome Probes::settle() {
    const Outcome outcome = narrower_.settle();
    narrower_.start_trail();
    return outcome;
}

Outcome Probes::exhaust() {
    const auto cells = network_.open_cells();
    for (std::size_t next = 0, quiet = 0; quiet <= cells.size() && open_count() > 0;
         ++next, ++quiet) {
        const CellId cell = cells[static_cast<std::ptrdiff_t>(next % cells.size())];
        for (Values rest = narrower_.values(cell);
             !is_single(narrower_.values(cell)) && rest != 0;) {
            const Value value = lowest_value(rest);
            Outcome outcome = attempt({cell, only(value)}).outcome;
            if (outcome == Outcome::contradiction) {
                narrower_.restrict({cell, ~only(value)});
                outcome = narrower_.settle();
                quiet = 0;
                passes_.resize(next / cells.size() + 1);
                ++passes_.back();
            }
            if (outcome != Outcome::consistent) {
                return outcome;
            }
            rest &= narrower_.values(cell) & ~only(value);
        }
    }
    return Outcome::consistent;
}

std::optional<std::vector<Attack>> Probes::failures(std::size_t most) {
    std::vector<std::pair<std::uint64_t, Attack>> found;
    for (const Guess guess : guesses()) {
        const Trial trial = attempt({guess.cell, only(guess.value)});
        if (trial.outcome == Outcome::stopped) {
            return std::nullopt;
        }
        if (trial.outcome == Outcome::contradiction) {
            found.push_back({trial.lines, {assumption_of(guess)}});
        }
    }
    return lowest_scored(std::move(found), most);
}

std::vector<Attack> Probes::nested_failures(const Nonogram& solution, std::size_t most) {
    constexpr std::uint64_t lines_to_narrow = 1'000'000;
    const std::vector<Guess> wrong = promising_wrong_guesses(solution);
    const std::uint64_t last_line = narrower_.lines_narrowed() + lines_to_narrow;
    std::vector<Attack> found;
    for (const Guess guess : wrong) {
        if (deadline_->passed() || found.size() == most || narrower_.lines_narrowed() > last_line) {
            break;
        }
        if (std::optional<Attack> attack = attack_on(guess, last_line)) {
            found.push_back(std::move(*attack));
        }
    }
    return found;
}

std::optional<Assumption> Probes::best_opening(const Nonogram& solution) {
    std::optional<Assumption> best;
    std::size_t fewest = narrower_.open_count();
    for (const CellId cell : network_.open_cells()) {
        const std::size_t place = network_.places[cell];
        const auto value = static_cast<Value>(solution.cells()[place]);
        const Trial trial = attempt({cell, only(value)});
        if (trial.outcome == Outcome::stopped) {
            return std::nullopt;
        }
        if (trial.open_count < fewest) {
            fewest = trial.open_count;
            best = {place, value};
        }
    }
    return best;
}

void Probes::copy_to(Sheet& sheet) const noexcept {
    for (const CellId cell : network_.open_cells()) {
        sheet.set(network_.places[cell], narrower_.values(cell));
    }
}

Probes::Trial Probes::attempt(Restriction restriction, int sweeps) {
    const std::size_t trail_size = narrower_.trail_size();
    const std::uint64_t lines = narrower_.lines_narrowed();
    narrower_.restrict(restriction);
    Outcome outcome = Outcome::consistent;
    for (; sweeps > 0 && outcome == Outcome::consistent && !narrower_.is_settled(); --sweeps) {
        outcome = narrower_.sweep();
    }
    const Trial trial{outcome, narrower_.lines_narrowed() - lines, narrower_.open_count()};
    narrower_.undo(trail_size);
    return trial;
}

std::vector<Probes::Guess> Probes::guesses() const {
    std::vector<Guess> guesses;
    for (const CellId cell : network_.open_cells()) {
        const Values values = narrower_.values(cell);
        for (Values rest = is_single(values) ? 0 : values; rest != 0; rest &= rest - 1) {
            guesses.push_back({cell, lowest_value(rest)});
        }
    }
    return guesses;
}

/// First those whose opposites decide most, as those are most worth an argument.
std::vector<Probes::Guess> Probes::promising_wrong_guesses(const Nonogram& solution) {
    std::vector<std::pair<std::size_t, Guess>> scored;
    for (const auto [cell, value] : guesses()) {
        if (solution.cells()[network_.places[cell]] != static_cast<Cell>(value)) {
            scored.push_back({attempt({cell, ~only(value)}).open_count, {cell, value}});
        }
    }
    return lowest_scored(std::move(scored), SIZE_MAX);
}

/// It gives up once the narrower's count of lines passes `last_line`.
std::optional<Attack> Probes::attack_on(Guess outer, std::uint64_t last_line) {
    constexpr std::size_t most_inner = 6;
    const std::size_t trail_size = narrower_.trail_size();
    Attack attack{assumption_of(outer)};
    narrower_.restrict({outer.cell, only(outer.value)});
    Outcome outcome = narrower_.settle();
    while (outcome == Outcome::consistent && attack.inner.size() < most_inner) {
        const std::optional<Guess> inner = best_quick_failure(last_line);
        if (!inner) {
            break;
        }
        attack.inner.push_back(assumption_of(*inner));
        narrower_.restrict({inner->cell, ~only(inner->value)});
        outcome = narrower_.settle();
    }
    narrower_.undo(trail_size);
    return outcome == Outcome::contradiction ? std::optional(std::move(attack)) : std::nullopt;
}

/// Of the guesses that fail within a few sweeps, the soonest whose opposite fails too, or else the
/// one whose opposite decides most.
std::optional<Probes::Guess> Probes::best_quick_failure(std::uint64_t last_line) {
    constexpr int sweeps = 4;
    std::optional<Guess> best;
    std::pair<std::size_t, std::uint64_t> least;
    for (const Guess guess : guesses()) {
        const Trial trial = attempt({guess.cell, only(guess.value)}, sweeps);
        if (trial.outcome == Outcome::stopped || narrower_.lines_narrowed() > last_line) {
            return std::nullopt;
        }
        if (trial.outcome == Outcome::contradiction) {
            const Trial opposite = attempt({guess.cell, ~only(guess.value)});
            const std::pair<std::size_t, std::uint64_t> left(
                opposite.outcome == Outcome::contradiction ? 0 : opposite.open_count,
                trial.lines + opposite.lines);
            if (!best || left < least) {
                best = guess;
                least = left;
            }
        }
    }
    return best;
}

}  // namespace gridwright::nonogram
