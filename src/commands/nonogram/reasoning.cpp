#include "commands/nonogram/reasoning.hpp"

#include "commands/advice.hpp"
#include "commands/nonogram/painter.hpp"
#include "nonogram/logic/techniques.hpp"

namespace gridwright::commands {

using nonogram::Deduction;
using nonogram::Mark;
using nonogram::Nonogram;

std::vector<FormatName> nonogram_reasoning_formats(std::string_view line_summary) {
    return {{"line", line_summary},
            {"json", "one JSON object a line"},
            {"drawn", "words and pictures, for a terminal"}};
}

bool admit(const NonogramSession& session, const NonogramItem& item, Status status,
           Report& report) {
    report.cut_short = status == Status::unknown && session.stopping();
    if (report.cut_short) {
        return false;
    }
    report.tally.count(status);
    if (status == Status::unique) {
        return true;
    }
    if (session.prints("line")) {
        report.text.append(to_string(status)) += '\n';
    } else if (session.prints("json")) {
        report.text += to_json(item.puzzle, status, {item.source}) + '\n';
    } else if (session.prints("drawn")) {
        session.print_caption(item.source, item.puzzle, status, report);
    }
    report.say(why_unrated(item.source, status));
    return false;
}

std::string step_line(const Deduction& step) {
    return nonogram::title_of(step.technique) + ": " + on_one_line(step.text);
}

std::string step_paragraph(const Terminal& terminal, const Deduction& step, int number) {
    const std::string title =
        (number > 0 ? std::to_string(number) + ". " : "") + nonogram::title_of(step.technique);
    return '\n' + terminal.styled(style::bold, title) + '\n' + fit_lines(terminal, step.text);
}

std::string reading_guide(const Terminal& terminal, const Nonogram& puzzle) {
    return fit_lines(
               terminal,
               std::string(
                   "Cells count from the left of a row and the top of a column. In a line, ") +
                   (puzzle.palette().empty() ? "# is filled" : "a letter is a colour") +
                   ", . is empty and ? is undecided. The pictures mark a step's new cells:") +
           Painter(terminal, puzzle).key_to_differences() + '\n';
}

}  // namespace gridwright::commands
