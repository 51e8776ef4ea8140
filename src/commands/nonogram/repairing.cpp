#include "commands/nonogram/repairing.hpp"

#include <algorithm>
#include <utility>

#include "commands/nonogram/drawing.hpp"
#include "commands/nonogram/puzzle_options.hpp"
#include "commands/options.hpp"
#include "gridwright/nonogram/json.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Repair;

/// Such as "3 of 900 cells changed (0.3%): row 2 column 5 filled, ...".
std::string changes_in_words(const Repair& repair) {
    constexpr std::size_t most_listed = 40;
    const bool reveals = !repair.revealed.empty();
    const std::vector<nonogram::Mark>& marks = reveals ? repair.revealed : repair.edits;
    if (marks.empty()) {
        return "fair as it is";
    }
    const std::size_t cells = repair.puzzle->cells().size();
    const std::size_t tenths = (1000 * marks.size() + cells / 2) / cells;
    std::string text = std::to_string(marks.size()) + " of " + counted(cells, "cell");
    text.append(reveals ? " revealed (" : " changed (").append(std::to_string(tenths / 10));
    text.append(".").append(std::to_string(tenths % 10)) += "%)";
    const nonogram::Symbols symbol_of(repair.puzzle->palette());
    for (std::size_t index = 0; index < std::min(marks.size(), most_listed); ++index) {
        const nonogram::Mark mark = marks[index];
        text.append(index == 0 ? ": row " : "; row ").append(std::to_string(mark.y + 1));
        text.append(", column ").append(std::to_string(mark.x + 1));
        if (mark.cell == nonogram::Cell::empty) {
            text += reveals ? " empty" : " emptied";
        } else if (repair.puzzle->palette().empty()) {
            text += " filled";
        } else {
            text.append(" in colour ") += symbol_of(mark.cell);
        }
    }
    return text += marks.size() > most_listed ? "; ... (--to json lists all)" : "";
}

std::string reason_for(Status status, bool has_timeout) {
    if (status == Status::none) {
        return "the clues have no solution, so there is no picture to repair";
    }
    return has_timeout ? "time ran out before the puzzle was fair; allow more, or try --reveal"
                       : "no fair puzzle was found; try --reveal or a higher --level";
}

}  // namespace

std::vector<Option> Repairing::options() {
    return {{"--level", "NAME", "At most easy, medium, hard or expert (default: medium)",
             [this](const std::string& text) { options_.level = parse_nonogram_level(text); }},
            flag("--reveal", "Keep the picture, and reveal a few starting cells", options_.reveal)};
}

void Repairing::start(NonogramSession& session, nonogram::Nonogram sample) {
    if (options_.reveal) {
        sample.set_givens(sample.cells());
    }
    require_format_holds(session.file_format(), sample);
    options_.seed = session.choose_seed();
    options_.limits = session.limits();
    if (session.console().terminal().present || session.prints("drawn")) {
        preview_ = session.console().terminal();
    }
}

void Repairing::answer(const NonogramSession& session, const std::string& source,
                       std::uint64_t number, const nonogram::Nonogram& puzzle,
                       std::vector<std::uint8_t> firmness, Report& report) const {
    nonogram::RepairOptions options = options_;
    options.firmness = std::move(firmness);
    const Repair repair = nonogram::repair(puzzle, options);
    if (session.stopping()) {
        report.cut_short = true;
        return;
    }
    if (preview_ && !repair.edits.empty()) {
        report.draw(draw_before_and_after(*preview_, *repair.original, *repair.puzzle));
    } else if (preview_ && !repair.revealed.empty()) {
        report.draw(draw_nonogram(*preview_, repair.puzzle->emptied()));
    }
    if (session.prints("json")) {
        report.text += to_json(repair, {source}) + '\n';
    } else if (repair.puzzle) {
        if (!session.print_puzzle(source, *repair.puzzle, number, report)) {
            return;
        }
    } else if (session.prints("drawn")) {
        session.print_caption(source, puzzle, repair.status, report);
    }
    report.say(source + ": " +
               (repair.puzzle ? changes_in_words(repair)
                              : reason_for(repair.status, options.limits.timeout.has_value())));
    if (repair.puzzle && !repair.finished) {
        report.say(source + ": note: it is fair, but more time may find fewer changes");
    }
    report.tally.count(repair.status);
}

}  // namespace gridwright::commands
