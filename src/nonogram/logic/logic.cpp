#include "gridwright/nonogram/logic.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/deadline.hpp"
#include "core/format.hpp"
#include "gridwright/nonogram/solve.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/logic/chain.hpp"
#include "nonogram/logic/packing.hpp"
#include "nonogram/logic/phrases.hpp"
#include "nonogram/logic/probes.hpp"
#include "nonogram/logic/sheet.hpp"
#include "nonogram/logic/techniques.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::nonogram {
namespace {

std::string why_broken(const LinePhrases& say, const LineState& line) {
    for (int begin = 0, end = 1; begin < line.length(); begin = end++) {
        const Value value = lowest_value(line.at(begin));
        if (value == 0 || !is_single(line.at(begin))) {
            continue;
        }
        while (line.is(end, value)) {
            ++end;
        }
        const bool is_closed = !line.may_be(begin - 1, value) && !line.may_be(end, value);
        const auto can_be_it = [&](const Run& run) {
            return run.value == value &&
                   (is_closed ? run.length == end - begin : run.length >= end - begin);
        };
        if (std::ranges::none_of(line.runs, can_be_it)) {
            return core::format("{} would be a run of {}{}, and the clue has no such run.",
                                capitalised(cells_of({begin, end})), end - begin,
                                is_closed ? "" : " or more");
        }
    }
    const Packing packing(line);
    if (const std::optional<int> run = packing.run_without_room()) {
        if (*run == 0) {
            return "There would be no room for " + say.run(0) + '.';
        }
        const Run& before = packing.runs()[*run - 1];
        return core::format(
            "With its runs packed {}, {} would end at cell {}, which leaves no room for {}{}.",
            say.towards_start(), say.run(*run - 1), before.first + before.length, say.run(*run),
            packing.is_finished(*run) ? " in " + cells_of(packing.window_of(*run)) : "");
    }
    for (const Block& block : packing.blocks()) {
        if (block.owner_count == 0) {
            return "With room for its runs in their order, none could lie over " +
                   cells_of(block.cells) + '.';
        }
    }
    return "Its runs could not be placed so as to cover every cell that is " +
           std::string(say.value(1) == "filled" ? "filled." : "coloured.");
}

/// Why a line would have no arrangement.
std::string words_for_broken_line(const Sheet& sheet, int line) {
    const LineState state = sheet.line(line);
    const LinePhrases say(sheet, line, state);
    return say.introduction(true) + ' ' + why_broken(say, state);
}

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

/// Solves a puzzle as a person would, each time by the easiest technique that decides a cell.
class StepSolver {
public:
    /// The state's cells must agree with the puzzle's only solution. All three must outlive it.
    StepSolver(const Nonogram& state, const Nonogram& solution, const core::Deadline& deadline)
        : sheet_(state),
          solution_(&solution),
          deadline_(&deadline),
          findings_(sheet_.line_count()),
          changed_(sheet_.line_count()) {
        changed_.push_all();
    }

    [[nodiscard]] bool is_done() const noexcept { return sheet_.open_count() == 0; }

    /// Adds steps until one decides a cell. Returns false if the deadline passes first.
    [[nodiscard]] bool advance(std::vector<Deduction>& steps) {
        for (const std::size_t open = sheet_.open_count(); sheet_.open_count() == open;) {
            if (deadline_->passed() || !(step_in_a_line(steps) || step_by_assuming(steps))) {
                return false;
            }
        }
        return true;
    }

private:
    /// Of equally easy findings, the one that does most.
    [[nodiscard]] std::optional<int> easiest_line() {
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
    [[nodiscard]] bool step_in_a_line(std::vector<Deduction>& steps) {
        const std::optional<int> line = easiest_line();
        if (!changed_.empty()) {
            return false;  // the deadline passed
        }
        const std::optional<Finding> finding = line ? findings_[*line] : std::nullopt;
        for (const Technique hardest :
             {hardest_of(Level::easy), last_pattern, Technique::line_argument}) {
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

    [[nodiscard]] bool step_by_assuming(std::vector<Deduction>& steps) {
        constexpr std::size_t chains_to_compare = 24;
        Probes probes(sheet_, *deadline_);
        const auto failures = probes.settle() == Outcome::consistent
                                  ? probes.failures(chains_to_compare)
                                  : std::nullopt;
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
    void follow(std::span<const Link> links, std::vector<Deduction>& steps) {
        for (const Link& link : links) {
            const LineState line = sheet_.line(link.line);
            const auto is_made = [&](Cut cut) { return (line.at(cut.position) & ~cut.kept) == 0; };
            if (!std::ranges::all_of(link.cuts, is_made)) {
                steps.push_back(take(
                    link.line, finding_for(line, link.cuts, Technique::line_argument).value()));
            }
        }
    }

    [[nodiscard]] Deduction take(int line, const Finding& finding) {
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

    [[nodiscard]] Deduction take_contradiction(Assumption assumption, const Chain& chain) {
        const Mark cell = sheet_.mark_at(assumption.place, assumption.value);
        const std::string value = name_of(sheet_.puzzle(), assumption.value);
        Deduction step{
            .technique = Technique::contradiction,
            .axis = sheet_.axis_of(chain.broken_line),
            .index = sheet_.index_of(chain.broken_line),
            .supposed = {cell},
            .nudge = nudge_to(cell),
            .text = core::format("Suppose that the cell in {} is {}.\n", place_name(cell), value)};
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
        step.text += core::format(
            "  {}\nThat cannot be, so the cell in {} is {}.",
            words_for_broken_line(supposed, chain.broken_line), place_name(cell),
            is_single(kept) ? name_of(sheet_.puzzle(), lowest_value(kept)) : "not " + value);
        add_premises(sheet_, chain.broken_line, {0, sheet_.line(chain.broken_line).length()},
                     step.premises);
        conclude(step, assumption.place, kept);
        return step;
    }

    [[nodiscard]] Deduction take_search(Assumption opening) {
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

    void conclude(Deduction& step, std::size_t place, Values kept) {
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

    Sheet sheet_;
    const Nonogram* solution_;
    const core::Deadline* deadline_;
    /// By line, its easiest finding that decides a cell, unless the line is in `changed_`.
    std::vector<std::optional<Finding>> findings_;
    LineQueue changed_;
};

/// The state's cells that differ from decided ones of `right`.
std::vector<Mark> differences(const Nonogram& state, std::span<const Cell> right) {
    std::vector<Mark> marks;
    for (int place = 0; place < std::ssize(right); ++place) {
        const Cell cell = state.cells()[place];
        if (cell != Cell::unknown && right[place] != Cell::unknown && cell != right[place]) {
            marks.push_back({place % state.width(), place / state.width(), cell});
        }
    }
    return marks;
}

/// The puzzle with the state's cells and its own givens on its board.
Nonogram with_state(const Nonogram& puzzle, std::span<const Cell> state) {
    Nonogram board = showing_givens(puzzle);
    if (!state.empty() && state.size() != board.cells().size()) {
        throw Error(core::format("the state has {} cells, but the puzzle has {}", state.size(),
                                 board.cells().size()));
    }
    if (const std::vector<Mark> changed = differences(board, state); !changed.empty()) {
        throw Error("the state changes the given cell in " + place_name(changed.front()));
    }
    for (int place = 0; place < std::ssize(state); ++place) {
        if (state[place] != Cell::unknown) {
            board.set(place % board.width(), place / board.width(), state[place]);
        }
    }
    return board;
}

}  // namespace

Rating rate(const Nonogram& puzzle, const RateOptions& options) {
    const core::Deadline deadline(options.limits);
    if (const Status status = solve(puzzle, {.limits = options.limits}).status;
        status != Status::unique) {
        return {status};
    }
    const Nonogram start = showing_givens(puzzle);
    Sheet sheet(start);
    const std::optional<Level> level = grade(sheet, Level::expert, deadline);
    return {level ? Status::unique : Status::unknown, level};
}

Explanation explain(const Nonogram& puzzle, const ExplainOptions& options) {
    const core::Deadline deadline(options.limits);
    const Result result = solve(puzzle, {.limits = options.limits});
    if (result.status != Status::unique) {
        return {{result.status}};
    }
    Explanation explanation;
    const Nonogram start = showing_givens(puzzle);
    for (StepSolver solver(start, *result.solution, deadline); !solver.is_done();) {
        if (!solver.advance(explanation.steps)) {
            return explanation;
        }
    }
    Level level = Level::easy;
    for (const Deduction& step : explanation.steps) {
        level = std::max(level, level_of(step.technique));
    }
    explanation.rating = {Status::unique, level};
    return explanation;
}

Hint hint(const Nonogram& puzzle, std::span<const Cell> state, const ExplainOptions& options) {
    const Nonogram start = with_state(puzzle, state);
    const core::Deadline deadline(options.limits);
    const Result result = solve(puzzle, {.limits = options.limits});
    if (result.status != Status::unique) {
        return {result.status};
    }
    Hint hint{Status::unique, differences(start, result.solution->cells())};
    if (!hint.mistakes.empty()) {
        return hint;
    }
    StepSolver solver(start, *result.solution, deadline);
    return solver.is_done() || solver.advance(hint.steps) ? hint : Hint{};
}

}  // namespace gridwright::nonogram
