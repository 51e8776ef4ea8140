#include "nonogram/logic/refutation_text.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/format.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/logic/packing.hpp"
#include "nonogram/logic/phrases.hpp"
#include "nonogram/logic/techniques.hpp"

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

/// "the cell in row 1, column 2".
std::string cell_of(const Sheet& sheet, Assumption assumption) {
    return "the cell in " + place_name(sheet.mark_at(assumption.place, assumption.value));
}

/// "the cell in row 1, column 2 is filled".
std::string claim_of(const Sheet& sheet, Assumption assumption) {
    return cell_of(sheet, assumption) + " is " + name_of(sheet.puzzle(), assumption.value);
}

Values left_without(const Sheet& sheet, Assumption assumption) {
    return sheet.cells()[assumption.place] & ~only(assumption.value);
}

/// What the assumption's failure says of its cell.
std::string denial_of(const Sheet& sheet, Assumption assumption, bool supposed) {
    const Values kept = left_without(sheet, assumption);
    const char* affirms = supposed ? " would be " : " is ";
    const char* denies = supposed ? " could not be " : " is not ";
    return cell_of(sheet, assumption) + (is_single(kept) ? affirms : denies) +
           name_of(sheet.puzzle(), is_single(kept) ? lowest_value(kept) : assumption.value);
}

/// Tells what follows from one assumption, on its own copy of a sheet.
class SuppositionTeller {
public:
    SuppositionTeller(Sheet sheet, std::string indent)
        : sheet_(std::move(sheet)), indent_(std::move(indent)) {}

    /// The lines between the assumption and its denial.
    [[nodiscard]] ToldRefutation tell(const Refutation& refutation) && {
        suppose(refutation.assumption.place, only(refutation.assumption.value));
        for (const Link& link : refutation.links) {
            link.refutation ? tell_inner(*link.refutation) : tell_link(link);
        }
        add_line(words_for_broken_line(sheet_, refutation.broken_line));
        return std::move(told_);
    }

private:
    void tell_link(const Link& link) {
        Finding finding =
            finding_for(sheet_.line(link.line), link.cuts, Technique::line_argument).value();
        keep_only(finding, link.cuts);
        if (!finding.cuts.empty()) {
            add_line(words_for_finding(sheet_, link.line, finding, true));
        }
        for (const Cut cut : finding.cuts) {
            suppose(sheet_.place_of(link.line, cut.position), cut.kept);
        }
    }

    /// The words alone show the nesting, since the text may be put on one line.
    void tell_inner(const Refutation& inner) {
        add_line("Within that, suppose for a moment that " + claim_of(sheet_, inner.assumption) +
                 '.');
        told_.text += SuppositionTeller(sheet_, indent_ + "  ").tell(inner).text;
        add_line(
            "That cannot be, so take back the inner supposition and all that came of it. "
            "Under the first one, " +
            denial_of(sheet_, inner.assumption, true) + '.');
        suppose(inner.assumption.place, left_without(sheet_, inner.assumption));
    }

    void suppose(std::size_t place, Values kept) {
        sheet_.set(place, kept);
        if (is_single(kept)) {
            told_.supposed.push_back(sheet_.mark_at(place, lowest_value(kept)));
        }
    }

    void add_line(const std::string& words) { told_.text += indent_ + words + '\n'; }

    Sheet sheet_;
    std::string indent_;
    ToldRefutation told_;
};

}  // namespace

ToldRefutation words_for_refutation(const Sheet& sheet, const Refutation& refutation) {
    const bool is_nested = std::ranges::any_of(
        refutation.links, [](const Link& link) { return link.refutation != nullptr; });
    ToldRefutation told = SuppositionTeller(sheet, "  ").tell(refutation);
    told.text = core::format("Suppose that {}.\n{}That cannot be{} {}.",
                             claim_of(sheet, refutation.assumption), told.text,
                             is_nested ? " either, so the first supposition is wrong:" : ", so",
                             denial_of(sheet, refutation.assumption, false));
    return told;
}

}  // namespace gridwright::nonogram
