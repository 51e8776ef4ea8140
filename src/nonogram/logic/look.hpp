#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "nonogram/logic/reading.hpp"

namespace gridwright::nonogram {

/// What a technique works with on one line. It offers its findings, and returns true once one is
/// accepted.
class Look {
public:
    Look(const LineState& state, const std::function<bool(const Finding&)>& wants)
        : line(state), reading(state), wants_(wants) {}

    [[nodiscard]] std::optional<Finding> take() noexcept { return std::move(accepted_); }

    [[nodiscard]] int run_count() const noexcept { return static_cast<int>(line.runs.size()); }

    /// The shortest and the longest of a colour's runs whose windows meet these cells.
    [[nodiscard]] std::pair<int, int> lengths_near(Stretch cells, Value value) const noexcept {
        std::pair lengths{max_side + 1, 0};
        for (int run = 0; run < run_count() && reading.runs()[run].first < cells.end; ++run) {
            if (line.runs[run].value == value && reading.window_of(run).meets(cells)) {
                lengths = {std::min<int>(lengths.first, line.runs[run].length),
                           std::max<int>(lengths.second, line.runs[run].length)};
            }
        }
        return lengths;
    }

    template <class Visit>
    bool for_blocks(Visit visit) {
        for (int index = 0; index < std::ssize(reading.blocks()); ++index) {
            if (visit(reading.blocks()[index], index)) {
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
        const Block& block = reading.blocks()[index];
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
    Reading reading;

private:
    const std::function<bool(const Finding&)>& wants_;
    std::optional<Finding> accepted_;
};

}  // namespace gridwright::nonogram
