#include "nonogram/logic/tutor.hpp"

#include <algorithm>
#include <utility>

#include "nonogram/clues.hpp"
#include "nonogram/logic/broken_line.hpp"
#include "nonogram/logic/phrases.hpp"
#include "nonogram/logic/reasons.hpp"
#include "nonogram/logic/techniques.hpp"
#include "nonogram/place_name.hpp"

namespace gridwright::nonogram {
namespace {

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

}  // namespace

Tutor::Tutor(const Nonogram& state, const Nonogram& solution, const core::Deadline& deadline)
    : sheet_(state),
      solution_(&solution),
      deadline_(&deadline),
      findings_(sheet_.line_count()),
      changed_(sheet_.line_count()) {
    changed_.push_all();
}

bool Tutor::advance(std::vector<Deduction>& steps) {
    for (const std::size_t open = sheet_.open_count(); sheet_.open_count() == open;) {
        if (deadline_->passed() || !(step_in_a_line(steps) || step_by_assuming(steps))) {
            return false;
        }
    }
    return true;
}

/// Of equally easy findings, the one that does most.
std::optional<int> Tutor::easiest_line() {
    while (!changed_.empty() && !deadline_->passed()) {
        const int line = changed_.pop();
        findings_[line] = find_in(sheet_.line(line), Technique::line_argument, decides_a_cell);
    }
    const auto rank = [](const std::optional<Finding>& finding) {
        return finding ? std::pair(finding->technique, -std::ssize(finding->cuts))
                       : std::pair(Technique::search, std::ptrdiff_t{0});
    };
    const auto best = std::ranges::min_element(findings_, {}, rank);
    return *best ? std::optional(static_cast<int>(best - findings_.begin())) : std::nullopt;
}

/// In colour, ruling colours out may open an easier way than any that shows yet.
bool Tutor::step_in_a_line(std::vector<Deduction>& steps) {
    const std::optional<int> line = easiest_line();
    if (!changed_.empty()) {
        return false;  // the deadline passed
    }
    const std::optional<Finding> finding = line ? findings_[*line] : std::nullopt;
    for (const Technique hardest : {last_easy, last_pattern, Technique::line_argument}) {
        if (finding && finding->technique <= hardest) {
            steps.push_back(take(*line, *finding));
            return true;
        }
        if (!sheet_.puzzle().palette().empty()) {
            if (const std::optional<Chain> chain =
                    chain_to_placement(sheet_, hardest, *deadline_)) {
                follow(chain->certain, steps);
                return true;
            }
        }
    }
    return false;
}

bool Tutor::step_by_assuming(std::vector<Deduction>& steps) {
    constexpr std::size_t chains_to_compare = 24;
    Probes probes(sheet_, *deadline_);
    const auto failures =
        probes.settle() == Outcome::consistent ? probes.failures(chains_to_compare) : std::nullopt;
    if (!failures) {
        return false;
    }
    if (failures->empty()) {
        const std::optional<Assumption> opening = probes.best_opening(*solution_);
        if (opening) {
            steps.push_back(take_search(*opening));
        }
        return opening.has_value();
    }
    const auto shortest = chain_to_contradiction(sheet_, *failures, *deadline_);
    if (shortest) {
        follow(shortest->second.certain, steps);
        steps.push_back(take_contradiction(shortest->first, shortest->second));
    }
    return shortest.has_value();
}

/// A step may do more than its link asks, and so leave a later link nothing to do.
void Tutor::follow(std::span<const Link> links, std::vector<Deduction>& steps) {
    for (const Link& link : links) {
        const LineState line = sheet_.line(link.line);
        const auto is_made = [&](Cut cut) { return (line.at(cut.position) & ~cut.kept) == 0; };
        if (!std::ranges::all_of(link.cuts, is_made)) {
            steps.push_back(
                take(link.line, finding_for(line, link.cuts, Technique::line_argument).value()));
        }
    }
}

Deduction Tutor::take(int line, const Finding& finding) {
    Deduction step{.technique = finding.technique,
                   .axis = sheet_.axis_of(line),
                   .index = sheet_.index_of(line),
                   .nudge = "Look at " + name_of(sheet_.axis_of(line)) + ' ' +
                            std::to_string(sheet_.index_of(line) + 1) + '.',
                   .text = words_for_finding(sheet_, line, finding, false)};
    add_premises(sheet_, line, scope_of(sheet_.line(line), finding), step.premises);
    for (const Cut cut : finding.cuts) {
        conclude(step, sheet_.place_of(line, cut.position), cut.kept);
    }
    return step;
}

Deduction Tutor::take_contradiction(Assumption assumption, const Chain& chain) {
    const Mark cell = sheet_.mark_at(assumption.place, assumption.value);
    const std::string value = name_of(sheet_.puzzle(), assumption.value);
    Deduction step{.technique = Technique::contradiction,
                   .axis = sheet_.axis_of(chain.broken_line),
                   .index = sheet_.index_of(chain.broken_line),
                   .supposed = {cell},
                   .nudge = nudge_to(cell),
                   .text = "Suppose that the cell in " + place_name(cell) + " is " + value + ".\n"};
    Sheet supposed = sheet_;
    supposed.set(assumption.place, only(assumption.value));
    for (const Link& link : chain.supposed) {
        std::optional<Finding> finding =
            finding_for(supposed.line(link.line), link.cuts, Technique::line_argument);
        keep_only(finding.value(), link.cuts);
        if (finding->cuts.empty()) {
            continue;
        }
        step.text += "  " + words_for_finding(supposed, link.line, *finding, true) + '\n';
        for (const Cut cut : finding->cuts) {
            const std::size_t place = supposed.place_of(link.line, cut.position);
            supposed.set(place, cut.kept);
            if (is_single(cut.kept)) {
                step.supposed.push_back(supposed.mark_at(place, lowest_value(cut.kept)));
            }
        }
    }
    const Values kept = sheet_.cells()[assumption.place] & ~only(assumption.value);
    step.text += "  " + words_for_broken_line(supposed, chain.broken_line) +
                 "\nThat cannot be, so the cell in " + place_name(cell) + " is " +
                 (is_single(kept) ? name_of(sheet_.puzzle(), lowest_value(kept)) : "not " + value) +
                 '.';
    add_premises(sheet_, chain.broken_line, {0, sheet_.line(chain.broken_line).length()},
                 step.premises);
    conclude(step, assumption.place, kept);
    return step;
}

Deduction Tutor::take_search(Assumption opening) {
    const Mark cell = sheet_.mark_at(opening.place, opening.value);
    Deduction step{
        .technique = Technique::search,
        .index = cell.y,
        .nudge = nudge_to(cell),
        .text =
            "No line decides a cell, and no single assumption leads to a contradiction. "
            "Only by trying assumptions within assumptions does it turn out that the cell in " +
            place_name(cell) + " is " + name_of(sheet_.puzzle(), opening.value) + '.'};
    conclude(step, opening.place, only(opening.value));
    return step;
}

void Tutor::conclude(Deduction& step, std::size_t place, Values kept) {
    if (is_single(kept)) {
        step.placements.push_back(sheet_.mark_at(place, lowest_value(kept)));
    }
    for (Values lost = is_single(kept) ? 0 : sheet_.cells()[place] & ~kept; lost != 0;
         lost &= lost - 1) {
        step.eliminations.push_back(sheet_.mark_at(place, lowest_value(lost)));
    }
    sheet_.set(place, kept);
    const Mark cell = sheet_.mark_at(place, 0);
    changed_.push(cell.y);
    changed_.push(sheet_.crossing(cell.y, cell.x));
}

}  // namespace gridwright::nonogram
