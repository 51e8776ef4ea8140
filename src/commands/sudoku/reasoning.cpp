#include "commands/sudoku/reasoning.hpp"

#include "commands/advice.hpp"
#include "commands/caption.hpp"
#include "commands/pages.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "sudoku/clash.hpp"

namespace gridwright::commands {
namespace {

void write_reasoning(const SudokuPrinter& printer, const SudokuChunk& chunk, std::size_t index,
                     const Reasoning& reasoning, Report& report) {
    report.tally.count(reasoning.status);
    printer.begin_result(report);
    const bool answered = reasoning.status == Status::unique;
    if (printer.writes_json()) {
        report.text += chunk.json_line(index, reasoning.json);
    } else if (printer.writes_pictures()) {
        if (answered) {
            add_steps_to_book(printer.pages(), report, reasoning.picture);
        }
    } else if (answered) {
        report.text += printer.writes_lines()
                           ? reasoning.plain()
                           : reasoning.drawn(printer.terminal(), chunk.source(index));
    } else if (printer.writes_lines()) {
        printer.write(reasoning.status, report);
    } else {
        report.text += caption(printer.terminal(), chunk.source(index) + ": " +
                                                       std::string(to_string(reasoning.status)));
    }
    if (!answered) {
        report.say(why_unrated(chunk.source(index), reasoning.status));
    }
}

}  // namespace

std::vector<FormatName> reasoning_formats(std::string_view line_summary) {
    return {{"line", line_summary},
            {"json", "one JSON object a line"},
            {"drawn", "words and framed grids, for a terminal"}};
}

int reason_about_each(const Settings& settings, std::string_view command,
                      std::string_view separator,
                      const std::function<Reasoning(const sudoku::Grid&, const Limits&)>& reason) {
    Session session(settings, separator);
    const SudokuPrinter printer(session, separator);
    const Limits limits = session.limits();
    const auto answer = [&](const SudokuChunk& chunk, std::size_t index, Report& report) {
        if (sudoku::find_clash(chunk.batch.grids[index])) {
            printer.reject_clash(chunk, index, report);
            return;
        }
        try {
            const Reasoning reasoning = reason(chunk.batch.grids[index], limits);
            if (!printer.stops_at(reasoning.status, report)) {
                write_reasoning(printer, chunk, index, reasoning, report);
            }
        } catch (const Error& error) {
            printer.reject(chunk, {chunk.batch.places[index].line, error.cause()},
                           chunk.spell(index), report);
        }
    };
    // One puzzle can take a million times as long as the next.
    const Intake intake = {.chunk_size = 1, .grids_only = command};
    return for_each_sudoku(session, intake, [&](const SudokuChunk& chunk, Report& report) {
        printer.for_each(chunk, report, [&](std::size_t index) { answer(chunk, index, report); });
    });
}

std::string step_line(const sudoku::Deduction& step) {
    return title_of(step) + ": " + on_one_line(step.text);
}

}  // namespace gridwright::commands
