#include "nonogram/logic/techniques.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "nonogram/logic/arrangements.hpp"
#include "nonogram/logic/packing.hpp"
#include "nonogram/logic/phrases.hpp"

// Each technique is a function that finds it and one that tells it, and a row in the table below.

namespace gridwright::nonogram {
namespace {

/// What a technique works with on one line. It offers its findings, and returns true once one is
/// accepted.
class LineScan {
public:
    LineScan(const LineState& state, const std::function<bool(const Finding&)>& wants)
        : line(state), packing(state), wants_(wants) {}

    [[nodiscard]] std::optional<Finding> take() noexcept { return std::move(accepted_); }

    [[nodiscard]] int run_count() const noexcept { return static_cast<int>(line.runs.size()); }

    /// The shortest and the longest of a colour's runs whose windows meet these cells.
    [[nodiscard]] std::pair<int, int> lengths_near(Stretch cells, Value value) const noexcept {
        std::pair lengths{max_side + 1, 0};
        for (int run = 0; run < run_count() && packing.runs()[run].first < cells.end; ++run) {
            if (line.runs[run].value == value && packing.window_of(run).meets(cells)) {
                lengths = {std::min<int>(lengths.first, line.runs[run].length),
                           std::max<int>(lengths.second, line.runs[run].length)};
            }
        }
        return lengths;
    }

    template <class Visit>
    bool for_blocks(Visit visit) {
        for (int index = 0; index < std::ssize(packing.blocks()); ++index) {
            if (visit(packing.blocks()[index], index)) {
                return true;
            }
        }
        return false;
    }

    /// Each colour that an undecided cell may have.
    template <class Visit>
    bool for_colours(Visit visit) {
        Values colours = 0;
        for (const Values values : line.cells) {
            colours |= is_single(values) ? 0 : values & ~only(0);
        }
        for (; colours != 0; colours &= colours - 1) {
            if (visit(lowest_value(colours))) {
                return true;
            }
        }
        return false;
    }

    /// Each longest stretch of cells for which `holds`.
    template <class Holds, class Visit>
    bool for_stretches(Holds holds, Visit visit) {
        for (int end = 0; end < line.length(); ++end) {
            const int begin = end;
            while (end < line.length() && holds(end)) {
                ++end;
            }
            if (end > begin && visit(Stretch{begin, end})) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] Finding about(Technique technique, int index, Stretch cells) const {
        const Block& block = packing.blocks()[index];
        return {technique, {}, block.value, block.owner, index, cells};
    }

    void cut(Finding& finding, Stretch cells, Values kept) const {
        for (int at = cells.begin; at < cells.end; ++at) {
            if ((line.at(at) & ~kept) != 0) {
                finding.cuts.push_back({at, line.at(at) & kept});
            }
        }
    }

    /// These give the finding's cells its colour, and take that from them.
    bool fill(Finding finding) {
        cut(finding, finding.cells, only(finding.value));
        return offer(std::move(finding));
    }

    bool clear(Finding finding) {
        cut(finding, finding.cells, ~only(finding.value));
        return offer(std::move(finding));
    }

    bool offer(Finding finding) {
        if (!finding.cuts.empty() && wants_(finding)) {
            accepted_ = std::move(finding);
        }
        return accepted_.has_value();
    }

    const LineState& line;
    Packing packing;

private:
    const std::function<bool(const Finding&)>& wants_;
    std::optional<Finding> accepted_;
};

/// The runs between the nearest finished ones on either side of some cells.
struct RunRange {
    int first_run = 0;
    int end_run = 0;
};

RunRange runs_near(const Packing& packing, Stretch cells) noexcept {
    RunRange nearby{0, static_cast<int>(packing.runs().size())};
    for (int run = 0; run < nearby.end_run; ++run) {
        if (packing.is_finished(run) && packing.window_of(run).end <= cells.begin) {
            nearby.first_run = run + 1;
        } else if (packing.is_finished(run) && packing.window_of(run).begin >= cells.end) {
            nearby.end_run = run;
        }
    }
    return nearby;
}

Stretch span_of(const Finding& finding) noexcept {
    return {finding.cuts.front().position, finding.cuts.back().position + 1};
}

/// One finding, and the sentences that the reasons of several techniques share.
struct Reason {
    Reason(const LinePhrases& phrases, const LineState& state, const Finding& found)
        : say(phrases),
          line(state),
          finding(found),
          packing(state),
          nearby(runs_near(packing, span_of(found))) {}

    [[nodiscard]] const Block& block() const noexcept { return packing.blocks()[finding.block]; }

    [[nodiscard]] int length_of(int run) const noexcept { return line.runs[run].length; }

    [[nodiscard]] std::string cells_at(int run, int start) const {
        return cells_of({start, start + length_of(run)});
    }

    /// A run as the subject of a sentence on where it fits.
    [[nodiscard]] std::string among_others(int run) const {
        const bool is_alone = nearby.end_run - nearby.first_run == 1;
        return is_alone ? capitalised(say.run(run))
                        : "Leaving room for the other runs, " + say.run(run);
    }

    [[nodiscard]] std::string finished_runs() const {
        std::vector<std::string> parts;
        for (const int run : {nearby.first_run - 1, nearby.end_run}) {
            if (run >= 0 && run < std::ssize(line.runs)) {
                parts.push_back(say.run(run) + " is finished in " +
                                cells_of(packing.window_of(run)));
            }
        }
        return parts.empty() ? "" : capitalised(listed(parts)) + ". ";
    }

    /// In brackets, what keeps each other run of the finding's colour from covering these cells. Of
    /// those that lie wholly to one side, the nearest speaks for all.
    [[nodiscard]] std::string not_others(Stretch cells,
                                         const std::function<bool(int)>& is_other) const {
        std::string before;
        std::string after;
        std::vector<std::string> parts;
        for (int run = nearby.first_run; run < nearby.end_run && after.empty(); ++run) {
            const Stretch window = packing.window_of(run);
            if (line.runs[run].value != finding.value || !is_other(run)) {
                continue;
            }
            if (window.end < cells.end && window.begin <= cells.begin) {
                before = core::format("{} must end by cell {}", say.run(run), window.end);
            } else if (window.begin > cells.begin) {
                after =
                    core::format("{} cannot start before cell {}", say.run(run), window.begin + 1);
            } else {
                parts.push_back(say.run(run) + (length_of(run) < cells.size()
                                                    ? " is too short"
                                                    : " does not fit there"));
            }
        }
        parts.insert(parts.begin(), before);
        parts.push_back(after);
        std::erase(parts, "");
        return parts.empty() ? "" : " (" + listed(parts) + ')';
    }

    [[nodiscard]] std::string owners_of(const Block& filled) const {
        const auto is_owner = [&](int run) {
            return line.runs[run].value == filled.value && packing.starts_over(run, filled.cells);
        };
        std::vector<std::string> owners;
        for (int run = 0; run < std::ssize(line.runs); ++run) {
            if (is_owner(run)) {
                owners.push_back(say.run(run));
            }
        }
        return core::format("{} can only belong to {}{}.", capitalised(cells_of(filled.cells)),
                            listed(owners, "or"), not_others(filled.cells, std::not_fn(is_owner)));
    }

    [[nodiscard]] std::string of_colour() const {
        return say.value(1) == "filled" ? "" : " of " + say.value(finding.value);
    }

    const LinePhrases& say;
    const LineState& line;
    const Finding& finding;
    Packing packing;
    RunRange nearby;
};

using std::string;
using std::to_string;

bool find_completed_line(LineScan& scan) {
    int owed = 0;
    for (const Run& run : scan.line.runs) {
        owed += run.length;
    }
    const auto is_open = [](Values values) { return !is_single(values); };
    const auto decided_otherwise = std::ranges::count_if(scan.line.cells, is_open) +
                                   std::ranges::count(scan.line.cells, only(0));
    Finding finding{.technique = Technique::completed_line, .cells = {0, scan.line.length()}};
    for (int at = 0; owed == scan.line.length() - decided_otherwise && at < scan.line.length();
         ++at) {
        if (is_open(scan.line.cells[at])) {
            finding.cuts.push_back({at, only(0)});
        }
    }
    return scan.offer(std::move(finding));
}

string tell_completed_line(const Reason& why) {
    return why.line.runs.empty() ? "It has no run." : "It already shows all of its runs.";
}

bool fill_exactly(LineScan& scan, const Section& section) {
    Finding finding{
        .technique = Technique::exact_fit, .run = section.first_run, .cells = section.cells};
    const std::span<const Run> runs =
        scan.line.runs.subspan(section.first_run, section.end_run - section.first_run);
    int needed = 0;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        needed += runs[run].length + gap_after(runs, run);
    }
    for (int run = 0, at = section.cells.begin;
         needed == section.cells.size() && run < std::ssize(runs); ++run) {
        const int end = at + runs[run].length;
        scan.cut(finding, {at, end}, only(runs[run].value));
        at = end + gap_after(runs, run);
        scan.cut(finding, {end, at}, only(0));
    }
    return scan.offer(std::move(finding));
}

bool find_exact_fit(LineScan& scan) {
    for (int run = 0; run < scan.run_count(); ++run) {
        if (!scan.packing.is_finished(run)) {
            const Section section = scan.packing.section_of(run);
            if (fill_exactly(scan, section)) {
                return true;
            }
            run = section.end_run;
        }
    }
    return false;
}

string tell_exact_fit(const Reason& why) {
    std::vector<string> runs;
    for (int run = why.nearby.first_run; run < why.nearby.end_run; ++run) {
        runs.push_back(why.say.run(run));
    }
    const string room = ", which is all the room in " + cells_of(why.finding.cells) + '.';
    const string size =
        to_string(why.finding.cells.size()) + (why.finding.cells.size() == 1 ? " cell" : " cells");
    if (runs.size() == 1) {
        return core::format("{}{} needs {}{}", why.finished_runs(), capitalised(runs[0]), size,
                            room);
    }
    return core::format(
        "{}{}, with an empty cell between {}, need {}{}", why.finished_runs(),
        runs.size() == why.line.runs.size() ? "Its runs" : capitalised(listed(runs)),
        why.say.value(1) == "filled" ? "each two" : "each two of one colour", size, room);
}

bool find_overlap(LineScan& scan) {
    for (int index = 0; index < scan.run_count(); ++index) {
        const Run& run = scan.packing.runs()[index];
        if (scan.fill({.technique = Technique::overlap,
                       .value = run.value,
                       .run = index,
                       .cells = {run.last, run.first + run.length}})) {
            return true;
        }
    }
    return false;
}

string tell_overlap(const Reason& why) {
    const int index = why.finding.run;
    const Run& run = why.packing.runs()[index];
    const auto is_stopped_by = [&](int filled, int free) {
        return why.line.is(filled, run.value) && why.line.may_be(free, run.value);
    };
    const bool touches = is_stopped_by(run.first + run.length - 1, run.first - 1) ||
                         is_stopped_by(run.last, run.last + run.length);
    const string rule =
        why.finished_runs() +
        (touches ? "A run cannot end right beside a cell that is " + why.say.value(run.value) + ". "
                 : "");
    if (run.first == run.last) {
        return core::format("{}{} fits only in {}.", rule, why.among_others(index),
                            why.cells_at(index, run.first));
    }
    return rule + why.among_others(index) + " can go as far " + why.say.backwards() + " as " +
           why.cells_at(index, run.first) + ", and as far " + why.say.forwards() + " as " +
           why.cells_at(index, run.last) + ". Wherever it lies, it covers " +
           cells_of(why.finding.cells) + '.';
}

bool find_edge(LineScan& scan) {
    return scan.for_blocks([&](const Block& block, int index) {
        if (block.owner_count != 1) {
            return false;
        }
        const Section section = scan.packing.section_of(block.owner);
        return (block.owner == section.first_run || block.owner + 1 == section.end_run) &&
               scan.fill(scan.about(Technique::edge, index, block.sure));
    });
}

bool find_anchor(LineScan& scan) {
    return scan.for_blocks([&](const Block& block, int index) {
        return scan.fill(scan.about(Technique::anchor, index, block.sure));
    });
}

/// It also gives the reason for an edge.
string tell_anchor(const Reason& why) {
    std::vector<string> parts;
    for (int run = why.nearby.first_run; run < why.nearby.end_run; ++run) {
        const std::optional<Stretch> starts = why.packing.starts_over(run, why.block().cells);
        if (starts && why.line.runs[run].value == why.finding.value) {
            parts.push_back(
                why.say.run(run) + " would lie " +
                (starts->size() == 1
                     ? "in " + why.cells_at(run, starts->begin)
                     : core::format("as far {} as {} or as far {} as {}", why.say.backwards(),
                                    why.cells_at(run, starts->begin), why.say.forwards(),
                                    why.cells_at(run, starts->end - 1))));
        }
    }
    string text = why.finished_runs() + why.owners_of(why.block());
    for (const string& part : parts) {
        text += (&part == parts.data() ? " There, " : "; ") + part;
    }
    const bool is_placed =
        why.block().owner_count == 1 && why.block().sure.size() == why.block().longest;
    return text + (is_placed ? "." : ". That always covers " + cells_of(why.block().sure) + '.');
}

bool find_completed_run(LineScan& scan) {
    return scan.for_blocks([&](const Block& block, int index) {
        Finding finding = scan.about(Technique::completed_run, index, block.cells);
        for (const int end : {block.cells.begin - 1, block.cells.end}) {
            if (block.longest == block.cells.size()) {
                scan.cut(finding, {end, end + 1}, ~only(block.value));
            }
        }
        return scan.offer(std::move(finding));
    });
}

string tell_completed_run(const Reason& why) {
    const Stretch cells = why.block().cells;
    const string others =
        why.not_others(cells, [&](int run) { return why.length_of(run) > cells.size(); });
    const string size = to_string(cells.size());
    const auto is_longer = [&](const Run& run) {
        return run.value == why.finding.value && run.length > cells.size();
    };
    const string kind = core::format("run{} longer than {}", why.of_colour(), size);
    return core::format("{}. The run in {} is whole, and cannot go on at either end.",
                        std::ranges::none_of(why.line.runs, is_longer)
                            ? "The clue has no " + kind
                            : core::format("{}No {} can lie over {}{}", why.finished_runs(), kind,
                                           cells_of(cells), others),
                        cells_of(cells));
}

bool find_gap_too_small(LineScan& scan) {
    return scan.for_colours([&](Value value) {
        const auto is_room = [&](int at) { return scan.line.may_be(at, value); };
        return scan.for_stretches(is_room, [&](Stretch gap) {
            const int shortest = scan.lengths_near(gap, value).first;
            return shortest > gap.size() && shortest <= scan.line.length() &&
                   scan.clear(
                       {.technique = Technique::gap_too_small, .value = value, .cells = gap});
        });
    });
}

string tell_gap_too_small(const Reason& why) {
    const Stretch gap = why.finding.cells;
    return core::format(
        "{}The gap at {} has room for a run of {} at most, and each run that could get there is "
        "longer{}.",
        why.finished_runs(), cells_of(gap), gap.size(),
        why.not_others(gap, [&](int run) { return why.length_of(run) <= gap.size(); }));
}

bool find_out_of_reach(LineScan& scan) {
    return scan.for_colours([&](Value value) {
        std::vector<int> reached(scan.line.length() + 1);
        for (int run = 0; run < scan.run_count(); ++run) {
            if (scan.packing.runs()[run].value == value) {
                ++reached[scan.packing.reach_of(run).begin];
                --reached[scan.packing.reach_of(run).end];
            }
        }
        std::partial_sum(reached.begin(), reached.end(), reached.begin());
        return scan.for_stretches(
            [&](int at) { return reached[at] == 0; },
            [&](Stretch cells) {
                return scan.clear(
                    {.technique = Technique::out_of_reach, .value = value, .cells = cells});
            });
    });
}

/// How far a run gets towards the finding's cells.
string limit_of(const Reason& why, int run, bool is_before) {
    const Stretch reach = why.packing.reach_of(run);
    const string limit = is_before
                             ? " must end by cell " + to_string(reach.end) + ". "
                             : " cannot start before cell " + to_string(reach.begin + 1) + ". ";
    if (why.packing.anchor_of(run) < 0) {
        return why.among_others(run) + limit;
    }
    return core::format("{} To cover that, {}{}",
                        why.owners_of(why.packing.blocks()[why.packing.anchor_of(run)]),
                        why.say.run(run), limit);
}

string tell_out_of_reach(const Reason& why) {
    const auto has_colour = [&](const Run& run) { return run.value == why.finding.value; };
    if (std::ranges::none_of(why.line.runs, has_colour)) {
        return "It has no run of " + why.say.value(why.finding.value) + '.';
    }
    std::optional<int> before;
    std::optional<int> after;
    for (int run = why.nearby.first_run; run < why.nearby.end_run; ++run) {
        if (has_colour(why.line.runs[run])) {
            const bool is_before = why.packing.reach_of(run).end <= why.finding.cells.begin;
            before = is_before ? run : before;
            after = is_before || after ? after : run;
        }
    }
    return why.finished_runs() + (before ? limit_of(why, *before, true) : "") +
           (after ? limit_of(why, *after, false) : "") + "No run" + why.of_colour() +
           (before || after ? " can reach " : " is left for ") + cells_of(span_of(why.finding)) +
           '.';
}

bool find_join(LineScan& scan) {
    return scan.for_blocks([&](const Block& block, int index) {
        const Block& before = scan.packing.blocks()[std::max(index - 1, 0)];
        return index > 0 && block.owner_count == 1 && before.owner_count == 1 &&
               before.owner == block.owner &&
               scan.fill(scan.about(Technique::join, index, {before.cells.end, block.cells.begin}));
    });
}

string tell_join(const Reason& why) {
    return core::format("{}{} {} One run covers both, and all between them.", why.finished_runs(),
                        why.owners_of(why.packing.blocks()[why.finding.block - 1]),
                        why.owners_of(why.block()));
}

bool find_split(LineScan& scan) {
    return scan.for_blocks([&](const Block& block, int index) {
        const Block& before = scan.packing.blocks()[std::max(index - 1, 0)];
        const Stretch between{before.cells.end, block.cells.begin};
        return between.size() == 1 && before.value == block.value &&
               block.cells.end - before.cells.begin >
                   scan.lengths_near(between, block.value).second &&
               scan.clear(scan.about(Technique::split, index, between));
    });
}

string tell_split(const Reason& why) {
    const Stretch joined{why.packing.blocks()[why.finding.block - 1].cells.begin,
                         why.block().cells.end};
    return why.finished_runs() + "If " + cells_of(why.finding.cells) + " were " +
           why.say.value(why.finding.value) + ", " + cells_of(joined) + " would make a run of " +
           to_string(joined.size()) + " or more, and each run" + why.of_colour() +
           " that could get there is shorter" +
           why.not_others(why.finding.cells,
                          [&](int run) { return why.length_of(run) >= joined.size(); }) +
           '.';
}

/// A line argument that lists its arrangements has no more than this many.
constexpr std::size_t most_arrangements_told = 4;

/// With few arrangements all that they share, and otherwise one stretch of like cuts at a time.
bool find_line_argument(LineScan& scan) {
    const Arrangements arrangements(scan.line);
    const std::vector<Cut> cuts = arrangements.cuts();
    if (!cuts.empty() && !arrangements.list(most_arrangements_told).empty()) {
        return scan.offer({.technique = Technique::line_argument, .cuts = cuts});
    }
    const auto are_apart = [](Cut one, Cut next) {
        return one.position + 1 != next.position || one.kept != next.kept;
    };
    for (auto first = cuts.begin(); first != cuts.end();) {
        const auto last = std::adjacent_find(first, cuts.end(), are_apart);
        const auto end = last == cuts.end() ? last : last + 1;
        if (scan.offer({.technique = Technique::line_argument, .cuts = {first, end}})) {
            return true;
        }
        first = end;
    }
    return false;
}

std::vector<int> positions(const Reason& why) {
    std::vector<int> positions(why.finding.cuts.size());
    std::ranges::transform(why.finding.cuts, positions.begin(), &Cut::position);
    return positions;
}

string tell_line_argument(const Reason& why) {
    const Arrangements arrangements(why.line);
    std::vector<string> ways;
    for (const Arrangements::Starts& starts : arrangements.list(most_arrangements_told)) {
        ways.push_back(why.say.arrangement(starts));
    }
    if (!ways.empty()) {
        return (ways.size() == 1 ? "The only way to place its runs is "
                                 : "The only ways to place its runs are ") +
               listed(ways) + '.';
    }
    const Arrangements::Starts earliest = arrangements.earliest();
    const Arrangements::Starts latest = arrangements.latest();
    string text = core::format(
        "Keeping every decided cell, its runs can go as far {} as {} and as far {} as {}.",
        why.say.backwards(), why.say.arrangement(earliest), why.say.forwards(),
        why.say.arrangement(latest));
    std::vector<string> near;
    const Stretch cells = span_of(why.finding);
    for (int run = 0; run < std::ssize(why.line.runs); ++run) {
        if (latest[run] <= cells.begin && cells.end <= earliest[run] + why.length_of(run)) {
            return core::format("{} {} covers {} in both, and wherever it lies between.", text,
                                capitalised(why.say.run(run)), cells_of(cells));
        }
        if (cells.meets({earliest[run], latest[run] + why.length_of(run)})) {
            near.push_back(why.say.run(run) + " can start only at " +
                           any_cell_of(arrangements.starts_of(run)));
        }
    }
    if (near.empty()) {
        return core::format("{} No run passes over {} on the way.", text, cells_of(cells));
    }
    for (const string& part : near) {
        text += (&part == near.data() ? " On the way, " : "; ") + part;
    }
    return text +
           (why.finding.cuts.front().kept == only(0)
                ? ". None of those places covers " + cells_of(positions(why)) + '.'
                : ". However those are combined, they agree on " + cells_of(positions(why)) + '.');
}

struct Row {
    std::string_view name;
    Level level;
    /// Both are null for those that look at more than one line.
    bool (*find)(LineScan& scan);
    string (*tell)(const Reason& why);
    std::string_view summary;
};

/// In the order of `Technique`.
constexpr auto techniques = std::to_array<Row>({
    {"completed-line", Level::easy, find_completed_line, tell_completed_line,
     "a line that shows all of its runs is empty elsewhere"},
    {"exact-fit", Level::easy, find_exact_fit, tell_exact_fit,
     "runs that need all the room they have can lie only one way"},
    {"overlap", Level::easy, find_overlap, tell_overlap,
     "a long run covers some cells wherever it lies"},
    {"edge", Level::easy, find_edge, tell_anchor,
     "a filled cell near an end belongs to the run at that end, which must stretch on from it"},
    {"completed-run", Level::easy, find_completed_run, tell_completed_run,
     "filled cells that are a whole run have no more of it on either side"},
    {"gap-too-small", Level::easy, find_gap_too_small, tell_gap_too_small,
     "a gap that no run fits into stays empty"},
    {"out-of-reach", Level::medium, find_out_of_reach, tell_out_of_reach,
     "a cell that no run can get to is empty"},
    {"join", Level::medium, find_join, tell_join,
     "two groups of filled cells that belong to one run are joined"},
    {"split", Level::medium, find_split, tell_split,
     "a cell that would make a run too long is empty"},
    {"anchor", Level::medium, find_anchor, tell_anchor,
     "whichever run covers a filled cell also covers some of its neighbours"},
    {"line-argument", Level::medium, find_line_argument, tell_line_argument,
     "a cell on which all ways to place a line's runs agree is decided"},
    {"contradiction", Level::hard, nullptr, nullptr,
     "a value that leads, line by line, to a clue that cannot be met is wrong"},
    {"search", Level::expert, nullptr, nullptr,
     "a cell is decided by trying assumptions within assumptions"},
});

}  // namespace

std::optional<Finding> find_in(const LineState& line, Technique hardest,
                               const std::function<bool(const Finding&)>& wants) {
    return find_among(line, Technique{}, hardest, wants);
}

std::optional<Finding> find_among(const LineState& line, Technique easiest, Technique hardest,
                                  const std::function<bool(const Finding&)>& wants) {
    if (std::ranges::all_of(line.cells, is_single)) {
        return std::nullopt;
    }
    LineScan scan(line, wants);
    const auto rows = std::span(techniques).first(static_cast<std::size_t>(hardest) + 1);
    for (const Row& row : rows.subspan(static_cast<std::size_t>(easiest))) {
        if (row.find != nullptr && row.find(scan)) {
            break;
        }
    }
    return scan.take();
}

string words_for_finding(const Sheet& sheet, int line, const Finding& finding, bool supposed) {
    const LineState state = sheet.line(line);
    const LinePhrases say(sheet, line, state);
    const Row& row = techniques[static_cast<std::size_t>(finding.technique)];
    return say.introduction(supposed) + ' ' + row.tell(Reason(say, state, finding)) + ' ' +
           say.conclusion(finding, supposed);
}

Stretch scope_of(const LineState& line, const Finding& finding) {
    if (finding.technique == Technique::completed_line || finding.technique > last_pattern) {
        return {0, line.length()};
    }
    const Packing packing(line);
    const RunRange nearby = runs_near(packing, span_of(finding));
    return {nearby.first_run > 0 ? packing.window_of(nearby.first_run - 1).begin : 0,
            nearby.end_run < std::ssize(line.runs) ? packing.window_of(nearby.end_run).end
                                                   : line.length()};
}

Technique hardest_of(Level level) noexcept {
    const auto past = std::ranges::upper_bound(techniques, level, {}, &Row::level);
    return static_cast<Technique>(past - techniques.begin() - 1);
}

Level level_of(Technique technique) noexcept {
    return techniques[static_cast<std::size_t>(technique)].level;
}

bool decides_a_cell(const Finding& finding) noexcept {
    return std::ranges::any_of(finding.cuts, is_single, &Cut::kept);
}

std::string_view to_string(Technique technique) noexcept {
    return techniques[static_cast<std::size_t>(technique)].name;
}

std::string title_of(Technique technique) {
    std::string title = capitalised(std::string(to_string(technique)));
    std::ranges::replace(title, '-', ' ');
    return title;
}

std::string describe(Technique technique) {
    const std::string_view summary = techniques[static_cast<std::size_t>(technique)].summary;
    return title_of(technique).append(": ").append(summary).append(".");
}

std::string_view to_string(Level level) noexcept {
    constexpr std::array<std::string_view, 4> names = {"easy", "medium", "hard", "expert"};
    return names[static_cast<std::size_t>(level)];
}

}  // namespace gridwright::nonogram
