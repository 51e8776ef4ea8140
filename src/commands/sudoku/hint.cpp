#include "commands/advice.hpp"
#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/page_options.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/reasoning.hpp"
#include "commands/sudoku/step_drawing.hpp"
#include "sudoku/clash.hpp"

namespace gridwright::commands {
namespace {

/// A hint, cut down to the detail that was asked for.
struct Advice {
    sudoku::Hint hint;
    HintDetail detail;
    /// The state, with all the givens.
    sudoku::Grid filled;

    [[nodiscard]] bool shows_steps() const {
        return detail == HintDetail::step && !hint.steps.empty();
    }

    [[nodiscard]] std::string mistakes_text() const {
        std::string text = hint.mistakes.size() == 1 ? "Wrong digit:" : "Wrong digits:";
        for (const sudoku::Candidate& mistake : hint.mistakes) {
            text += ' ' + std::to_string(mistake.digit) + " in " + sudoku::cell_name(mistake.cell);
            text += &mistake == &hint.mistakes.back() ? '.' : ',';
        }
        return text;
    }

    [[nodiscard]] std::string text() const {
        if (hint.steps.empty()) {
            return hint.mistakes.empty() ? "The grid is solved." : mistakes_text();
        }
        const sudoku::Deduction& next = hint.steps[0];
        if (detail != HintDetail::step) {
            return detail == HintDetail::nudge ? next.nudge
                                               : describe(next.technique) + ' ' + next.nudge;
        }
        std::string line;
        for (const sudoku::Deduction& step : hint.steps) {
            line.append(line.empty() ? "" : " ").append(step_line(step));
        }
        return line;
    }

    [[nodiscard]] std::string json(const sudoku::JsonOptions& form) const {
        if (shows_steps() || hint.steps.empty() || hint.status != Status::unique) {
            return to_json(hint, form);
        }
        return partial_hint_json(to_json(sudoku::Result{hint.status}, form), detail,
                                 to_string(hint.steps[0].technique), text());
    }

    [[nodiscard]] std::string draw(const Terminal& terminal, const std::string& source) const {
        return caption(terminal, source + ": hint") +
               (shows_steps() ? draw_steps(terminal, filled, hint.steps)
                              : draw_remark(terminal, filled, hint.mistakes, text()));
    }
};

class SudokuHint final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = {{"--state", "GRID", "The digits filled in so far: a grid, or its file",
                         [this](const std::string& text) { state_argument_ = text; }},
                        hint_detail_option(detail_)},
            .input_formats = sudoku_input_formats(),
            .output_formats = with_picture_formats(reasoning_formats("the hint in words")),
            .pictures = Pictures::steps,
            .examples = {"sudoku hint puzzle.sdk", "sudoku hint puzzle.sdk --state mine.txt",
                         "sudoku hint puzzle.sdk --state mine.txt --detail nudge",
                         "sudoku hint puzzle.sdk -o hint.png"},
        };
    }

    int run(const Settings& settings) override {
        if (state_argument_) {
            try {
                state_ = grid_argument(*state_argument_, settings);
            } catch (const UsageError& error) {
                throw UsageError("--state: " + error.cause());
            }
        }
        return reason_about_each(settings, "hint", SudokuPrinter::separator(settings.to),
                                 [&](const sudoku::Grid& puzzle, const Limits& limits) {
                                     return advise(puzzle, limits);
                                 });
    }

private:
    [[nodiscard]] Reasoning advise(const sudoku::Grid& puzzle, const Limits& limits) const {
        Advice advice = {sudoku::hint(puzzle, state_, {.limits = limits}), detail_, puzzle};
        for (int index = 0; index < sudoku::cell_count; ++index) {
            if (const int digit = state_.digits()[index]; digit != 0) {
                advice.filled.put(sudoku::Cell::at(index), digit);
            }
        }
        return {.status = advice.hint.status,
                .json = [=](const sudoku::JsonOptions& form) { return advice.json(form); },
                .plain = [=] { return advice.text() + '\n'; },
                .drawn = [=](const Terminal& terminal,
                             const std::string& source) { return advice.draw(terminal, source); },
                .picture =
                    [=](books::Book& book) {
                        book.add_hint(puzzle, advice.filled, advice.hint,
                                      advice.shows_steps() ? "" : advice.text());
                    }};
    }

    std::optional<std::string> state_argument_;
    sudoku::Grid state_;
    HintDetail detail_ = HintDetail::step;
};

}  // namespace

std::unique_ptr<Command> sudoku_hint() {
    return std::make_unique<SudokuHint>();
}

}  // namespace gridwright::commands
