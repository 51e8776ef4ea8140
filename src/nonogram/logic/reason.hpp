#pragma once

#include <functional>
#include <string>
#include <vector>

#include "nonogram/logic/phrases.hpp"
#include "nonogram/logic/reading.hpp"

namespace gridwright::nonogram {

/// The runs between the nearest finished ones on either side of some cells.
struct Company {
    int first_run = 0;
    int end_run = 0;
};

inline Company company_of(const Reading& reading, Stretch cells) noexcept {
    Company company{0, static_cast<int>(reading.runs().size())};
    for (int run = 0; run < company.end_run; ++run) {
        if (reading.is_finished(run) && reading.window_of(run).end <= cells.begin) {
            company.first_run = run + 1;
        } else if (reading.is_finished(run) && reading.window_of(run).begin >= cells.end) {
            company.end_run = run;
        }
    }
    return company;
}

inline Stretch span_of(const Finding& finding) noexcept {
    return {finding.cuts.front().position, finding.cuts.back().position + 1};
}

/// One finding, and the sentences that the reasons of several techniques share.
struct Reason {
    Reason(const LinePhrases& phrases, const LineState& state, const Finding& found)
        : say(phrases),
          line(state),
          finding(found),
          reading(state),
          company(company_of(reading, span_of(found))) {}

    [[nodiscard]] const Block& block() const noexcept { return reading.blocks()[finding.block]; }

    [[nodiscard]] int length_of(int run) const noexcept { return line.runs[run].length; }

    [[nodiscard]] std::string cells_at(int run, int start) const {
        return cells_of({start, start + length_of(run)});
    }

    /// A run as the subject of a sentence on where it fits.
    [[nodiscard]] std::string among_others(int run) const {
        const bool is_alone = company.end_run - company.first_run == 1;
        return is_alone ? capitalised(say.run(run))
                        : "Leaving room for the other runs, " + say.run(run);
    }

    [[nodiscard]] std::string finished_runs() const {
        std::vector<std::string> parts;
        for (const int run : {company.first_run - 1, company.end_run}) {
            if (run >= 0 && run < std::ssize(line.runs)) {
                parts.push_back(say.run(run) + " is finished in " +
                                cells_of(reading.window_of(run)));
            }
        }
        return parts.empty() ? "" : capitalised(listed(parts)) + ". ";
    }

    /// In brackets, what keeps each rival of the finding's colour from covering these cells. Of the
    /// rivals that lie wholly to one side, the nearest speaks for all.
    [[nodiscard]] std::string not_others(Stretch cells,
                                         const std::function<bool(int)>& is_rival) const {
        std::string before;
        std::string after;
        std::vector<std::string> parts;
        for (int run = company.first_run; run < company.end_run && after.empty(); ++run) {
            const Stretch window = reading.window_of(run);
            if (line.runs[run].value != finding.value || !is_rival(run)) {
                continue;
            }
            if (window.end < cells.end && window.begin <= cells.begin) {
                before = say.run(run) + " must end by cell " + std::to_string(window.end);
            } else if (window.begin > cells.begin) {
                after =
                    say.run(run) + " cannot start before cell " + std::to_string(window.begin + 1);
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
            return line.runs[run].value == filled.value && reading.starts_over(run, filled.cells);
        };
        std::vector<std::string> owners;
        for (int run = 0; run < std::ssize(line.runs); ++run) {
            if (is_owner(run)) {
                owners.push_back(say.run(run));
            }
        }
        return capitalised(cells_of(filled.cells)) + " can only belong to " + listed(owners, "or") +
               not_others(filled.cells, std::not_fn(is_owner)) + '.';
    }

    [[nodiscard]] std::string of_colour() const {
        return say.value(1) == "filled" ? "" : " of " + say.value(finding.value);
    }

    const LinePhrases& say;
    const LineState& line;
    const Finding& finding;
    Reading reading;
    Company company;
};

}  // namespace gridwright::nonogram
