#include "nonogram/logic/chain.hpp"

#include <algorithm>
#include <utility>

#include "nonogram/logic/arrangements.hpp"
#include "nonogram/logic/techniques.hpp"

namespace gridwright::nonogram {
namespace {

/// Makes deductions on a copy of a sheet, breadth first, and keeps a log of them.
class Trace {
public:
    Trace(const Sheet& sheet, const core::Deadline& deadline)
        : start_(&sheet), sheet_(sheet), deadline_(&deadline) {}

    /// Returns whether the last finding decided a cell. If not, nothing more follows.
    bool run_to_placement(Technique hardest) {
        LineQueue lines(sheet_.line_count());
        for (lines.push_all(); !lines.empty() && !deadline_->passed();) {
            const int line = lines.pop();
            while (const std::optional<Finding> finding = next_in(line, hardest)) {
                apply(line, *finding, lines);
                if (decides_a_cell(*finding)) {
                    return true;
                }
            }
        }
        return false;
    }

    /// The chain to the first placement of the last finding.
    std::optional<Chain> to_placement() && {
        needed_.assign(sheet_.cells().size(), 0);
        need_first_placement();
        return with_certain_links(std::nullopt);
    }

    /// Nothing more may follow from line logic.
    std::optional<Chain> to_contradiction(const Attack& attack) && {
        needed_.assign(sheet_.cells().size(), 0);
        std::optional<Refutation> refutation = refute(attack);
        return refutation ? with_certain_links(std::move(refutation)) : std::nullopt;
    }

private:
    struct Loss {
        int position;
        Values lost;
    };
    /// With the technique `contradiction`, an assumption or the end of a failed one.
    struct Entry {
        int line;
        Technique technique;
        std::vector<Loss> losses;
    };

    std::optional<Chain> with_certain_links(std::optional<Refutation> refutation) {
        std::optional<std::vector<Link>> certain = prune_back_to(0);
        return certain ? std::optional(Chain{std::move(*certain), std::move(refutation)})
                       : std::nullopt;
    }

    /// Leaves the sheet and the log as they were, with the losses that it rests on marked needed.
    std::optional<Refutation> refute(const Attack& attack) {
        const std::size_t assumed_at = log_.size();
        std::optional<int> broken_line =
            run_to_contradiction(attack.assumption.place, only(attack.assumption.value));
        for (const Assumption failed : attack.inner) {
            if (!broken_line && !deadline_->passed()) {
                broken_line = run_to_contradiction(failed.place, ~only(failed.value));
            }
        }
        if (!broken_line) {
            return std::nullopt;
        }
        need_causes(*broken_line, is_broken);
        std::optional<std::vector<Link>> links = prune_back_to(assumed_at + 1);
        if (!links) {
            return std::nullopt;
        }
        undo_last();
        return Refutation{attack.assumption, std::move(*links), *broken_line};
    }

    /// Keeps a cell to these values, and returns the line that breaks, if one does.
    std::optional<int> run_to_contradiction(std::size_t place, Values kept) {
        const Mark cell = sheet_.mark_at(place, 0);
        LineQueue lines(sheet_.line_count());
        lines.push(cell.y);
        std::optional<Finding> finding =
            Finding{Technique::contradiction, {{cell.x, sheet_.cells()[place] & kept}}};
        for (int line = cell.y; !deadline_->passed();
             finding = next_in(line, Technique::line_argument)) {
            if (!finding && lines.empty()) {
                break;
            }
            if (!finding) {
                line = lines.pop();
                continue;
            }
            apply(line, *finding, lines);
            for (const Cut cut : finding->cuts) {
                if (const int other = sheet_.crossing(line, cut.position);
                    is_broken(sheet_.line(other))) {
                    return other;
                }
            }
        }
        return std::nullopt;
    }

    /// Undoes the log down to this size, and returns the entries that are needed, in their order.
    std::optional<std::vector<Link>> prune_back_to(std::size_t size) {
        std::vector<Link> links;
        while (log_.size() > size) {
            const Technique technique = log_.back().technique;
            Link link = undo_last();
            if (link.cuts.empty()) {
                continue;
            }
            if (deadline_->passed() || !justify(link, technique)) {
                return std::nullopt;
            }
            links.push_back(std::move(link));
        }
        std::ranges::reverse(links);
        return links;
    }

    /// Marks what a link rests on. Returns false if the deadline passes.
    bool justify(Link& link, Technique technique) {
        if (technique != Technique::contradiction) {
            need_causes(link.line, [&](const LineState& line) {
                return finding_for(line, link.cuts, technique).has_value();
            });
            return true;
        }
        const Cut cut = link.cuts.front();
        std::optional<Refutation> inner =
            refute({{sheet_.place_of(link.line, cut.position), lowest_value(~cut.kept)}});
        if (inner) {
            link.refutation = std::make_shared<Refutation>(std::move(*inner));
        }
        return link.refutation != nullptr;
    }

    static bool is_broken(const LineState& line) { return !Arrangements(line).exist(); }

    [[nodiscard]] std::optional<Finding> next_in(int line, Technique hardest) const {
        return find_in(sheet_.line(line), hardest, [](const Finding&) { return true; });
    }

    void apply(int line, const Finding& finding, LineQueue& lines) {
        Entry& entry = log_.emplace_back(Entry{line, finding.technique, {}});
        for (const Cut cut : finding.cuts) {
            const std::size_t place = sheet_.place_of(line, cut.position);
            entry.losses.push_back({cut.position, sheet_.cells()[place] & ~cut.kept});
            sheet_.set(place, cut.kept);
            lines.push(sheet_.crossing(line, cut.position));
        }
    }

    /// Returns the part of the entry that is needed.
    Link undo_last() {
        Link link{log_.back().line, {}};
        for (const Loss loss : log_.back().losses) {
            const std::size_t place = sheet_.place_of(link.line, loss.position);
            sheet_.set(place, sheet_.cells()[place] | loss.lost);
            if (const Values wanted = needed_[place] & loss.lost; wanted != 0) {
                link.cuts.push_back({loss.position, ~wanted});
            }
            needed_[place] &= ~loss.lost;  // another inner assumption may lose them too
        }
        log_.pop_back();
        return link;
    }

    void need_first_placement() {
        for (const Loss loss : log_.back().losses) {
            const std::size_t place = sheet_.place_of(log_.back().line, loss.position);
            if (is_single(sheet_.cells()[place])) {
                needed_[place] = ~sheet_.cells()[place];
                return;
            }
        }
    }

    /// Gives the line's cells their lost values back, one at a time, unless `holds` then fails.
    template <class Holds>
    void need_causes(int line, Holds holds) {
        LineState state = sheet_.line(line);
        for (int position = 0; position < state.length(); ++position) {
            const std::size_t place = sheet_.place_of(line, position);
            Values& cell = state.cells[position];
            for (Values rest = start_->cells()[place] & ~cell & ~needed_[place]; rest != 0;
                 rest &= rest - 1) {
                const Values value = only(lowest_value(rest));
                cell |= value;
                if (!holds(state)) {
                    cell &= ~value;
                    needed_[place] |= value;
                }
            }
        }
    }

    const Sheet* start_;
    Sheet sheet_;
    const core::Deadline* deadline_;
    std::vector<Entry> log_;
    std::vector<Values> needed_;  // by place, the values whose loss the goal depends on
};

}  // namespace

std::size_t Refutation::length() const noexcept {
    std::size_t length = 0;
    for (const Link& link : links) {
        length += link.refutation ? 2 + link.refutation->length() : 1;
    }
    return length;
}

std::optional<Chain> chain_to_placement(const Sheet& sheet, Technique hardest,
                                        const core::Deadline& deadline) {
    Trace trace(sheet, deadline);
    return trace.run_to_placement(hardest) ? std::move(trace).to_placement() : std::nullopt;
}

std::optional<Chain> chain_to_contradiction(const Sheet& sheet, std::span<const Attack> attacks,
                                            const core::Deadline& deadline) {
    Trace settled(sheet, deadline);
    settled.run_to_placement(Technique::line_argument);
    std::optional<Chain> best;
    for (const Attack& attack : attacks) {
        std::optional<Chain> chain = Trace(settled).to_contradiction(attack);
        if (!chain) {
            return std::nullopt;
        }
        if (!best || chain->refutation->length() < best->refutation->length()) {
            best = std::move(chain);
        }
    }
    return best;
}

std::optional<Finding> finding_for(const LineState& line, std::span<const Cut> cuts,
                                   Technique hardest) {
    const auto is_enough = [&](const Finding& finding) {
        return std::ranges::all_of(cuts, [&](Cut wanted) {
            const auto made = std::ranges::find(finding.cuts, wanted.position, &Cut::position);
            const Values left = made == finding.cuts.end() ? line.at(wanted.position) : made->kept;
            return (left & ~wanted.kept) == 0;
        });
    };
    std::optional<Finding> finding = find_in(line, std::min(hardest, last_pattern), is_enough);
    if (!finding && hardest > last_pattern) {
        finding = {Technique::line_argument, Arrangements(line).cuts()};
        if (!is_enough(*finding)) {
            return std::nullopt;
        }
        keep_only(*finding, cuts);
    }
    return finding;
}

void keep_only(Finding& finding, std::span<const Cut> cuts) {
    std::erase_if(finding.cuts, [&](Cut cut) {
        return std::ranges::find(cuts, cut.position, &Cut::position) == cuts.end();
    });
}

}  // namespace gridwright::nonogram
