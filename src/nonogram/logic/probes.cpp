#include "nonogram/logic/probes.hpp"

#include <algorithm>
#include <utility>

#include "nonogram/logic/techniques.hpp"

namespace gridwright::nonogram {

Probes::Probes(const Sheet& sheet, const core::Deadline& deadline)
    : network_(Network::of(sheet.picture())), narrower_(network_, deadline) {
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
            Outcome outcome = attempt(cell, value).outcome;
            if (outcome == Outcome::contradiction) {
                narrower_.restrict({cell, ~only(value)});
                outcome = narrower_.settle();
                quiet = 0;
            }
            if (outcome != Outcome::consistent) {
                return outcome;
            }
            rest &= narrower_.values(cell) & ~only(value);
        }
    }
    return Outcome::consistent;
}

std::optional<std::vector<Assumption>> Probes::failures(std::size_t most) {
    std::vector<std::pair<std::uint64_t, Assumption>> found;
    for (const CellId cell : network_.open_cells()) {
        const Values values = narrower_.values(cell);
        for (Values rest = is_single(values) ? 0 : values; rest != 0; rest &= rest - 1) {
            const Trial trial = attempt(cell, lowest_value(rest));
            if (trial.outcome == Outcome::stopped) {
                return std::nullopt;
            }
            if (trial.outcome == Outcome::contradiction) {
                found.push_back({trial.lines, {network_.places[cell], lowest_value(rest)}});
            }
        }
    }
    std::ranges::stable_sort(found, {}, [](const auto& failure) { return failure.first; });
    std::vector<Assumption> soonest;
    for (const auto& failure : std::span(found).first(std::min(most, found.size()))) {
        soonest.push_back(failure.second);
    }
    return soonest;
}

std::optional<Assumption> Probes::best_opening(const Nonogram& solution) {
    std::optional<Assumption> best;
    std::size_t fewest = narrower_.open_count();
    for (const CellId cell : network_.open_cells()) {
        const std::size_t place = network_.places[cell];
        const auto value = static_cast<Value>(solution.cells()[place]);
        const Trial trial = attempt(cell, value);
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

Probes::Trial Probes::attempt(CellId cell, Value value) {
    const std::size_t trail_size = narrower_.trail_size();
    const std::uint64_t lines = narrower_.lines_narrowed();
    narrower_.restrict({cell, only(value)});
    const Outcome outcome = narrower_.settle();
    const Trial trial{outcome, narrower_.lines_narrowed() - lines, narrower_.open_count()};
    narrower_.undo(trail_size);
    return trial;
}

namespace {

/// Returns false if the deadline passed.
bool apply_easy_techniques(Sheet& sheet, const core::Deadline& deadline) {
    core::Pacer pacer(deadline);
    LineQueue lines(sheet.line_count());
    for (lines.push_all(); !lines.empty();) {
        const int line = lines.pop();
        const LineState state = sheet.line(line);
        if (pacer.passed(state.length() * (std::ssize(state.runs) + 10))) {
            return false;
        }
        find_in(state, hardest_of(Level::easy), [&](const Finding& finding) {
            for (const Cut cut : finding.cuts) {
                const std::size_t place = sheet.place_of(line, cut.position);
                sheet.set(place, sheet.cells()[place] & cut.kept);
                lines.push(sheet.crossing(line, cut.position));
            }
            lines.push(line);
            return false;
        });
    }
    return true;
}

}  // namespace

std::optional<Level> grade(Sheet& sheet, Level hardest, const core::Deadline& deadline) {
    if (!apply_easy_techniques(sheet, deadline)) {
        return std::nullopt;
    }
    if (sheet.open_count() == 0 || hardest == Level::easy) {
        return sheet.open_count() == 0 ? Level::easy : Level::medium;
    }
    Probes probes(sheet, deadline);
    Outcome outcome = probes.settle();
    Level level = probes.open_count() == 0 ? Level::medium : Level::hard;
    if (outcome == Outcome::consistent && level == Level::hard && hardest >= Level::hard) {
        outcome = probes.exhaust();
        level = probes.open_count() == 0 ? Level::hard : Level::expert;
    }
    probes.copy_to(sheet);
    return outcome == Outcome::stopped ? std::nullopt : std::optional(level);
}

}  // namespace gridwright::nonogram
