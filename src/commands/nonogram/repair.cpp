#include <algorithm>

#include "commands/nonogram/repair.hpp"

namespace gridwright::commands {
namespace {

/// Such as "3 of 900 cells changed (0.3%): row 2, column 5 filled; ...".
std::string changes_in_words(const nonogram::Repair& repair) {
    constexpr std::size_t most_listed = 40;
    const bool reveals = !repair.revealed.empty();
    const std::span marks = reveals ? repair.revealed : repair.edits;
    if (marks.empty()) {
        return "fair as it is";
    }
    std::vector<std::string> changes;
    for (const auto& [x, y, cell] : marks.first(std::min(marks.size(), most_listed))) {
        const std::string value = name_of_value(cell, *repair.puzzle);
        changes.push_back(core::format("row {}, column {} {}{}", y + 1, x + 1,
                                       value.starts_with("colour") ? "in " : "",
                                       value == "empty" && !reveals ? "emptied" : value));
    }
    const std::size_t cells = repair.puzzle->cells().size();
    const std::size_t tenths = (1000 * marks.size() + cells / 2) / cells;
    return core::format("{} of {} {} ({}.{}%): {}{}", marks.size(), counted(cells, "cell"),
                        reveals ? "revealed" : "changed", tenths / 10, tenths % 10,
                        core::joined(changes, "; "),
                        marks.size() > most_listed ? "; ... (--to json lists all)" : "");
}

std::string reason_for(Status status, bool has_timeout) {
    if (status == Status::none) {
        return "the clues have no solution, so there is no picture to repair";
    }
    return has_timeout ? "time ran out before the puzzle was fair; allow more, or try --reveal"
                       : "no fair puzzle was found; try --reveal or a higher --level";
}

/// The picture before and after goes with the messages, for a person who is looking.
void draw_preview(const NonogramItem& item, const nonogram::Repair& repair) {
    const Terminal& terminal = item.session.console().terminal();
    if (!terminal.present && !item.in(Form::drawn)) {
        return;
    }
    if (!repair.edits.empty()) {
        item.report.draw(draw_before_and_after(terminal, *repair.original, *repair.puzzle));
    } else if (!repair.revealed.empty()) {
        item.report.draw(draw_nonogram(terminal, repair.puzzle->emptied()));
    }
}

int repair_nonograms(const Settings& settings, nonogram::RepairOptions& options) {
    NonogramSession session(settings);
    start_repairs(session, options, nonogram::Nonogram::random(1, 1));
    return for_each_nonogram(session,
                             [&](const NonogramItem& item) { write_repaired(item, options); });
}

}  // namespace

std::vector<Option> repair_options(nonogram::RepairOptions& target) {
    return {enum_option("--level", "At most easy, medium, hard or expert (default: medium)",
                        target.level, nonogram::level_count),
            flag("--reveal", "Keep the picture, and reveal a few starting cells", target.reveal)};
}

void start_repairs(NonogramSession& session, nonogram::RepairOptions& options,
                   nonogram::Nonogram sample) {
    if (options.reveal) {
        sample.set_givens(sample.cells());
    }
    session.require_format_holds(sample);
    options.seed = session.choose_seed();
    options.limits = session.limits();
}

void write_repaired(const NonogramItem& item, const nonogram::RepairOptions& options) {
    const nonogram::Repair repair = nonogram::repair(item.puzzle, options);
    // Any result may be the worse for a stop.
    if (item.stops_at(Status::unknown)) {
        return;
    }
    draw_preview(item, repair);
    if (item.in(Form::json)) {
        item.write_line(to_json(repair, {item.source()}));
    } else if (!repair.puzzle) {
        item.write_status(repair.status);
    } else if (!item.write(*repair.puzzle)) {
        return;
    }
    item.say(repair.puzzle ? changes_in_words(repair)
                           : reason_for(repair.status, options.limits.timeout.has_value()));
    if (repair.puzzle && !repair.finished) {
        item.say("note: it is fair, but more time may find fewer changes");
    }
    item.count(repair.status);
}

Command nonogram_repair(Settings& settings) {
    const auto options = std::make_shared<nonogram::RepairOptions>();
    return {
        .options = repair_options(*options),
        .input_formats = nonogram_input_formats(),
        .output_formats = nonogram_output_formats(),
        .pictures = Pictures::book,
        .timeout_help = "Stop improving a puzzle after this long",
        .seed_help = usual_seed_help,
        .examples = {"nonogram repair ambiguous.non -o fair.non",
                     "nonogram repair --reveal --level easy drawing.txt"},
        .run = [&settings, options] { return repair_nonograms(settings, *options); },
    };
}

}  // namespace gridwright::commands
