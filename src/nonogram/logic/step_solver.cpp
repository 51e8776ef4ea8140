#include "nonogram/logic/step_solver.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/format.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/logic/phrases.hpp"
#include "nonogram/logic/refutation_text.hpp"
#include "nonogram/logic/techniques.hpp"

namespace gridwright::nonogram {
namespace {

constexpr std::size_t chains_to_compare = 24;
/// A player could not keep track of a nested argument that is longer.
constexpr std::size_t longest_nested_argument = 50;

void add_premises(const Sheet& sheet, int line, Stretch cells, std::vector<Mark>& premises) {
    for (int position = cells.begin; position < cells.end; ++position) {
        const std::size_t place = sheet.place_of(line, position);
        if (is_single(sheet.cells()[place])) {
            premises.push_back(sheet.mark_at(place, lowest_value(sheet.cells()[place])));
        }
    }
}

std::string nudge_to(Mark cell) {
    return "No line decides a cell alone. Try a value in " + place_name(cell) + '.';
}

std::vector<Deduction> alone(Deduction step) {
    std::vector<Deduction> steps;
    steps.push_back(std::move(step));
    return steps;
}

}  // namespace

StepSolver::StepSolver(const Nonogram& state, const Nonogram& solution, StepOrder order,
                       const core::Deadline& deadline)
    : sheet_(state),
      solution_(&solution),
      order_(order),
      deadline_(&deadline),
      findings_(sheet_.line_count()),
      changed_(sheet_.line_count()) {
    changed_.push_all();
}

std::vector<Deduction> StepSolver::next() {
    if (deadline_->passed()) {
        return {};
    }
    Steps steps = order_ == StepOrder::sweeps ? step_of_a_sweep() : step_in_a_line();
    if (!steps.empty() || deadline_->passed()) {
        return steps;
    }
    return step_by_assuming();
}

void StepSolver::look_at(int line, Technique hardest) {
    findings_[line] = find_in(sheet_.line(line), hardest, [&](const Finding& finding) {
        return order_ == StepOrder::sweeps || decides_a_cell(finding);
    });
}

/// Returns false if the deadline passes.
bool StepSolver::look_at_changed_lines() {
    while (!changed_.empty() && !deadline_->passed()) {
        look_at(changed_.pop(), Technique::line_argument);
    }
    return changed_.empty();
}

/// Of equally easy findings, the one that does most.
std::optional<int> StepSolver::easiest_line() const {
    const auto rank = [](const std::optional<Finding>& finding) {
        return finding ? std::pair(finding->technique, -std::ssize(finding->cuts))
                       : std::pair(Technique::search, std::ptrdiff_t{0});
    };
    const auto best = std::ranges::min_element(findings_, {}, rank);
    return *best ? std::optional(static_cast<int>(best - findings_.begin())) : std::nullopt;
}

/// In colour, ruling colours out may open an easier way than any that shows yet.
StepSolver::Steps StepSolver::step_in_a_line() {
    if (!look_at_changed_lines()) {
        return {};
    }
    const std::optional<int> line = easiest_line();
    const std::optional<Finding> finding = line ? findings_[*line] : std::nullopt;
    for (const Technique hardest :
         {hardest_of(Level::easy), last_pattern, Technique::line_argument}) {
        if (finding && finding->technique <= hardest) {
            return alone(take(*line, *finding));
        }
        if (!sheet_.puzzle().palette().empty()) {
            if (const std::optional<Chain> chain =
                    chain_to_placement(sheet_, hardest, *deadline_)) {
                return follow(chain->certain);
            }
        }
    }
    return {};
}

StepSolver::Steps StepSolver::step_of_a_sweep() {
    std::optional<int> line = easiest_line();
    if (!line || findings_[*line]->technique > hardest_of_sweep_) {
        line = look_at_changed_lines() ? easiest_line() : std::nullopt;
        if (!line) {
            return {};
        }
        hardest_of_sweep_ = hardest_of(level_of(findings_[*line]->technique));
    }
    const Finding finding = std::move(*findings_[*line]);
    Steps steps = alone(take(*line, finding));
    look_at(*line, hardest_of_sweep_);
    return steps;
}

StepSolver::Steps StepSolver::step_by_assuming() {
    Probes probes(sheet_, *deadline_);
    const auto failures =
        probes.settle() == Outcome::consistent ? probes.failures(chains_to_compare) : std::nullopt;
    if (!failures) {
        return {};
    }
    if (failures->empty()) {
        return step_by_searching(probes);
    }
    const std::optional<Chain> chain = chain_to_contradiction(sheet_, *failures, *deadline_);
    return chain ? follow_to_refutation(*chain, Technique::contradiction) : Steps();
}

StepSolver::Steps StepSolver::step_by_searching(Probes& probes) {
    const std::vector<Attack> attacks = probes.nested_failures(*solution_, chains_to_compare);
    const std::optional<Chain> chain = chain_to_contradiction(sheet_, attacks, *deadline_);
    if (chain && chain->refutation->length() <= longest_nested_argument) {
        return follow_to_refutation(*chain, Technique::search);
    }
    const std::optional<Assumption> opening = probes.best_opening(*solution_);
    return opening && !deadline_->passed() ? alone(take_opening(*opening)) : Steps();
}

/// A step may do more than its link asks, and so leave a later link nothing to do.
StepSolver::Steps StepSolver::follow(std::span<const Link> links) {
    Steps steps;
    for (const Link& link : links) {
        const LineState line = sheet_.line(link.line);
        const auto is_made = [&](Cut cut) { return (line.at(cut.position) & ~cut.kept) == 0; };
        if (!std::ranges::all_of(link.cuts, is_made)) {
            steps.push_back(
                take(link.line, finding_for(line, link.cuts, Technique::line_argument).value()));
        }
    }
    return steps;
}

StepSolver::Steps StepSolver::follow_to_refutation(const Chain& chain, Technique technique) {
    Steps steps = follow(chain.certain);
    steps.push_back(take_refutation(chain.refutation.value(), technique));
    return steps;
}

Deduction StepSolver::take(int line, const Finding& finding) {
    Deduction step{.technique = finding.technique,
                   .axis = sheet_.axis_of(line),
                   .index = sheet_.index_of(line),
                   .nudge = core::format("Look at {} {}.", name_of(sheet_.axis_of(line)),
                                         sheet_.index_of(line) + 1),
                   .text = words_for_finding(sheet_, line, finding, false)};
    add_premises(sheet_, line, scope_of(sheet_.line(line), finding), step.premises);
    for (const Cut cut : finding.cuts) {
        conclude(step, sheet_.place_of(line, cut.position), cut.kept);
    }
    return step;
}

Deduction StepSolver::take_refutation(const Refutation& refutation, Technique technique) {
    const auto [place, value] = refutation.assumption;
    const int line = refutation.broken_line;
    ToldRefutation told = words_for_refutation(sheet_, refutation);
    Deduction step{.technique = technique,
                   .axis = sheet_.axis_of(line),
                   .index = sheet_.index_of(line),
                   .supposed = std::move(told.supposed),
                   .nudge = nudge_to(sheet_.mark_at(place, value)),
                   .text = std::move(told.text)};
    add_premises(sheet_, line, {0, sheet_.line(line).length()}, step.premises);
    conclude(step, place, sheet_.cells()[place] & ~only(value));
    return step;
}

Deduction StepSolver::take_opening(Assumption opening) {
    const Mark cell = sheet_.mark_at(opening.place, opening.value);
    Deduction step{
        .technique = Technique::search,
        .index = cell.y,
        .nudge = nudge_to(cell),
        .text = core::format("No line decides a cell, and no single assumption leads to a "
                             "contradiction. Only by trying assumptions within assumptions "
                             "does it turn out that the cell in {} is {}.",
                             place_name(cell), name_of(sheet_.puzzle(), opening.value))};
    conclude(step, opening.place, only(opening.value));
    return step;
}

void StepSolver::conclude(Deduction& step, std::size_t place, Values kept) {
    if (is_single(kept)) {
        step.placements.push_back(sheet_.mark_at(place, lowest_value(kept)));
    }
    for (Values lost = is_single(kept) ? 0 : sheet_.cells()[place] & ~kept; lost != 0;
         lost &= lost - 1) {
        step.eliminations.push_back(sheet_.mark_at(place, lowest_value(lost)));
    }
    sheet_.set(place, kept);
    const Mark cell = sheet_.mark_at(place, 0);
    for (const int line : {cell.y, sheet_.crossing(cell.y, cell.x)}) {
        findings_[line].reset();
        changed_.push(line);
    }
}

}  // namespace gridwright::nonogram
