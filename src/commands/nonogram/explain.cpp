#include "commands/commands.hpp"
#include "commands/frame.hpp"
#include "commands/nonogram/drawing.hpp"
#include "commands/nonogram/painter.hpp"
#include "commands/nonogram/reasoning.hpp"
#include "commands/page_options.hpp"
#include "commands/pages.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Cell;
using nonogram::Deduction;
using nonogram::Nonogram;

/// A row, or a column on its side, with the cells that differ from `before` marked.
std::string draw_line(const Terminal& terminal, const Painter& painter, std::span<const Cell> cells,
                      std::span<const Cell> before) {
    const int width = 2 * std::ssize(cells) + 2 <= terminal.columns ? 2 : 1;
    std::string text(frame_bar(terminal));
    for (std::size_t position = 0; position < cells.size(); ++position) {
        text += painter.shown(
            painter.cell(cells[position], cells[position] != before[position], width));
    }
    return text.append(frame_bar(terminal)) + '\n';
}

/// A step within one line draws that line, and any other the whole board.
std::string draw_explanation(const Terminal& terminal, const Nonogram& puzzle,
                             std::span<const Deduction> steps) {
    const Painter painter(terminal, puzzle);
    Nonogram board = nonogram::showing_givens(puzzle);
    std::string text = draw_nonogram(terminal, board) + reading_guide(terminal, puzzle);
    for (int number = 0; const Deduction& step : steps) {
        text += step_paragraph(terminal, step, ++number);
        if (step.technique < nonogram::Technique::contradiction) {
            const std::vector<Cell> before = board.line(step.axis, step.index);
            place(step.placements, board);
            text += draw_line(terminal, painter, board.line(step.axis, step.index), before);
        } else {
            const Nonogram before = board;
            place(step.placements, board);
            text += draw_changes(terminal, board, before);
        }
    }
    return text + '\n' + draw_nonogram(terminal, board);
}

void explain_nonogram(const NonogramSession& session, const NonogramItem& item, Report& report) {
    const auto found = nonogram::explain(item.puzzle, {.limits = session.limits()});
    const auto& [rating, steps] = found;
    if (session.prints("line") && item.number > 1) {
        report.text += '\n';
    }
    if (!admit(session, item, rating.status, report)) {
        return;
    }
    const std::string level(to_string(rating.level.value()));
    if (session.prints("line")) {
        for (int number = 0; const Deduction& step : steps) {
            report.text += std::to_string(++number) + ". " + step_line(step) + '\n';
        }
        report.text += steps.empty() ? "The board is solved.\n" : "";
    } else if (session.prints("json")) {
        report.text += to_json(item.puzzle, found, {item.source}) + '\n';
    } else if (session.prints_pictures()) {
        add_steps_to_book(session.settings().pages, report,
                          [&](books::Book& book) { book.add_explanation(item.puzzle, found); });
    } else {
        session.print_caption(item.source, item.puzzle, level, report);
        report.text += draw_explanation(session.terminal(), item.puzzle, steps);
    }
}

class NonogramExplain final : public Command {
public:
    Syntax syntax() override {
        return {.input_formats = nonogram_input_formats(),
                .output_formats = with_picture_formats(nonogram_reasoning_formats(
                    "a line for each step, and an empty one between puzzles")),
                .pictures = Pictures::steps,
                .examples = {"nonogram explain picture.non",
                             "nonogram explain --to drawn picture.non | less",
                             "nonogram explain picture.non -o steps.pdf"}};
    }

    int run(const Settings& settings) override {
        NonogramSession session(settings);
        return for_each_nonogram(session, [&](const NonogramItem& item, Report& report) {
            explain_nonogram(session, item, report);
        });
    }
};

}  // namespace

std::unique_ptr<Command> nonogram_explain() {
    return std::make_unique<NonogramExplain>();
}

}  // namespace gridwright::commands
