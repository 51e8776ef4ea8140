#include "nonogram/solve/clause_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "nonogram/network/narrower.hpp"

namespace gridwright::nonogram {

std::uint64_t Encoding::size_for(const Network& region) noexcept {
    std::uint64_t size = 0;
    for (const Values values : region.values) {
        // A cell of many values costs mostly by the pairs of them that it excludes.
        const std::uint64_t count = std::popcount(values);
        size += count * count / 4;
    }
    for (const Run& run : region.runs) {
        size += run.last - run.first + run.length / 4;
    }
    return size;
}

Encoding::Encoding(const Network& region) : network_(&region) {}

std::optional<sat::Formula> Encoding::write(const core::Deadline& deadline) {
    sat::Formula formula;
    cells_.assign(network_->values.size() * network_->value_count, sat::never);
    meanings_.assign(1, {});
    starts_.clear();
    first_starts_.clear();
    for (CellId cell = 0; cell < network_->values.size(); ++cell) {
        write_cell(formula, cell);
    }
    const Narrower lines(*network_, deadline);
    ColourLineSolver places;
    core::Pacer pacer(deadline);
    for (std::size_t index = 0; index < network_->strips.size(); ++index) {
        const Strip& strip = network_->strips[index];
        if (pacer.passed(std::int64_t{strip.length} * strip.run_count)) {
            return std::nullopt;
        }
        static_cast<void>(places.solve(lines.line_of(index)));
        write_starts(formula, strip, places);
        for (std::size_t run = 0; run < strip.run_count; ++run) {
            write_gap(formula, strip, run);
            write_run(formula, strip, run);
        }
        write_gap(formula, strip, strip.run_count);
    }
    return formula;
}

std::optional<Restriction> Encoding::meaning_of(sat::Literal literal) const noexcept {
    if (literal.variable() == 0 || literal.variable() >= meanings_.size()) {
        return std::nullopt;
    }
    const Restriction meaning = meanings_[literal.variable()];
    const bool positive = literal == sat::Literal::of(literal.variable());
    return Restriction{meaning.cell, positive ? meaning.values : ~meaning.values};
}

/// A cell of two values takes one variable. With more, each has its own and exactly one holds.
void Encoding::write_cell(sat::Formula& formula, CellId cell) {
    const Values values = network_->values[cell];
    sat::Literal* literals = &cells_[std::size_t{cell} * network_->value_count];
    const auto add_variable = [&](Value value) {
        meanings_.push_back({cell, only(value)});
        return literals[value] = formula.add_variable();
    };
    if (std::popcount(values) <= 2) {
        literals[lowest_value(values)] =
            is_single(values) ? sat::always : ~add_variable(highest_value(values));
        return;
    }
    std::vector<sat::Literal> any;
    for (Values rest = values; rest != 0; rest &= rest - 1) {
        const sat::Literal literal = add_variable(lowest_value(rest));
        for (const sat::Literal other : any) {
            formula.add({~other, ~literal});
        }
        any.push_back(literal);
    }
    formula.add(any);
}

/// A position at which a run cannot start shares the variable of the position before it.
void Encoding::write_starts(sat::Formula& formula, const Strip& strip,
                            const ColourLineSolver& places) {
    const std::span<const Run> runs = network_->runs_of(strip);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        first_starts_.push_back(static_cast<std::uint32_t>(starts_.size()));
        sat::Literal literal = sat::never;
        for (int position = runs[run].first; position < runs[run].last; ++position) {
            if (places.can_start(run, position)) {
                const sat::Literal before = std::exchange(literal, formula.add_variable());
                formula.add({~before, literal});
            }
            starts_.push_back(literal);
        }
    }
}

/// A run leaves room for the one before it, and colours the cells that it covers.
void Encoding::write_run(sat::Formula& formula, const Strip& strip, std::size_t index) const {
    const std::span<const Run> runs = network_->runs_of(strip);
    const std::span<const CellId> cells = network_->cells_of(strip);
    const std::size_t id = strip.first_run + index;
    const Run& run = runs[index];
    const int lead = index == 0 ? 0 : runs[index - 1].length + gap_after(runs, index - 1);
    for (int position = run.first; position < run.last + run.length; ++position) {
        const sat::Literal started = started_by(id, position);
        if (index > 0 && started != started_by(id, position - 1)) {
            formula.add({~started, started_by(id - 1, position - lead)});
        }
        if (const sat::Literal ended = started_by(id, position - run.length); ended != started) {
            formula.add({~started, ended, holds(cells[position], run.value)});
        }
    }
}

/// A cell is empty if the run before the gap has ended and the run after it has not started.
void Encoding::write_gap(sat::Formula& formula, const Strip& strip, std::size_t index) const {
    const std::span<const Run> runs = network_->runs_of(strip);
    const std::span<const CellId> cells = network_->cells_of(strip);
    const std::size_t id = strip.first_run + index;
    const bool is_first = index == 0;
    const bool is_last = index == runs.size();
    const int begin = is_first ? 0 : runs[index - 1].first + runs[index - 1].length;
    const int end = is_last ? static_cast<int>(strip.length) : runs[index].last;
    std::array<sat::Literal, 3> previous{};
    for (int position = begin; position < end; ++position) {
        const std::array clause = {
            is_first ? sat::never : ~started_by(id - 1, position - runs[index - 1].length),
            is_last ? sat::never : started_by(id, position), holds(cells[position], 0)};
        if (clause != std::exchange(previous, clause)) {
            formula.add(clause);
        }
    }
}

ClauseSearch::ClauseSearch(const Encoding& encoding, const sat::Formula& formula)
    : region_(&encoding.network()), encoding_(&encoding), solver_(formula) {}

/// Another solution moves some run, so it lacks one of the coloured cells.
void ClauseSearch::exclude(const Filling& solution) {
    literals_.clear();
    for (const CellId cell : region_->open_cells()) {
        if (solution[cell] != 0) {
            literals_.push_back(~encoding_->holds(cell, solution[cell]));
        }
    }
    solver_.add(literals_);
}

void ClauseSearch::aim_at(const Sketch& sketch) {
    for (const CellId cell : region_->open_cells()) {
        for (Values rest = region_->values[cell]; rest != 0; rest &= rest - 1) {
            const Value value = lowest_value(rest);
            solver_.prefer(encoding_->holds(cell, value).if_else_not(value == sketch.cells[cell]));
        }
    }
    for (std::size_t run = 0; run < region_->runs.size(); ++run) {
        const Run& window = region_->runs[run];
        for (int position = window.first; position < window.last; ++position) {
            solver_.prefer(
                encoding_->started_by(run, position).if_else_not(position >= sketch.starts[run]));
        }
    }
}

std::optional<ClauseSearch> ClauseSearch::split() {
    const std::optional<sat::Literal> guess = solver_.first_guess();
    if (!guess || std::ranges::count(branch_, *guess) + std::ranges::count(branch_, ~*guess) > 0) {
        return std::nullopt;
    }
    ClauseSearch other = *this;
    branch_.push_back(*guess);
    other.branch_.push_back(~*guess);
    return other;
}

std::optional<Outcome> ClauseSearch::run(std::span<const Restriction> assumed, std::uint64_t work,
                                         const core::Deadline& deadline) {
    literals_.clear();
    for (const auto [cell, values] : assumed) {
        for (Values rest = region_->values[cell] & ~values; rest != 0; rest &= rest - 1) {
            literals_.push_back(~encoding_->holds(cell, lowest_value(rest)));
        }
    }
    literals_.insert(literals_.end(), branch_.begin(), branch_.end());
    const sat::Answer answer =
        solver_.solve(deadline, {.work = work,
                                 .assumptions = literals_,
                                 .loyal = true,
                                 .fade = 0.9,
                                 .restart_gap = 20,
                                 .work_per_vivifying = 16,
                                 .minor_variables = encoding_->cell_variable_count(),
                                 .keep_best = true});
    if (answer == sat::Answer::unknown) {
        return deadline.passed() ? std::optional(Outcome::stopped) : std::nullopt;
    }
    return answer == sat::Answer::satisfiable ? Outcome::consistent : Outcome::contradiction;
}

Filling ClauseSearch::solution() const {
    Filling filling(region_->values.size());
    for (CellId cell = 0; cell < filling.size(); ++cell) {
        while (!solver_.holds(encoding_->holds(cell, filling[cell]))) {
            ++filling[cell];
        }
    }
    return filling;
}

void ClauseSearch::apply_certain(std::span<Values> values) const noexcept {
    apply(solver_.certain(), values);
}

void ClauseSearch::apply_best(std::span<Values> values, double share) const noexcept {
    const std::span<const sat::Literal> best = solver_.best();
    const std::size_t certain = std::min(best.size(), solver_.certain().size());
    const auto more = static_cast<std::size_t>(share * static_cast<double>(best.size() - certain));
    apply(best.first(certain + more), values);
}

void ClauseSearch::apply(std::span<const sat::Literal> literals,
                         std::span<Values> values) const noexcept {
    for (const sat::Literal literal : literals) {
        const std::optional<Restriction> meaning = encoding_->meaning_of(literal);
        if (meaning && (values[meaning->cell] & meaning->values) != 0) {
            values[meaning->cell] &= meaning->values;
        }
    }
}

}  // namespace gridwright::nonogram
