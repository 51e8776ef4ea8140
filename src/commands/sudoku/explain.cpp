#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/page_options.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/reasoning.hpp"
#include "commands/sudoku/step_drawing.hpp"

namespace gridwright::commands {
namespace {

std::string list_steps(const std::vector<sudoku::Deduction>& steps) {
    std::string text;
    for (int number = 0; const sudoku::Deduction& step : steps) {
        text += std::to_string(++number) + ". " + step_line(step) + '\n';
    }
    return steps.empty() ? "The grid is solved.\n" : text;
}

Reasoning explain_puzzle(const sudoku::Grid& puzzle, const Limits& limits) {
    const auto found =
        std::make_shared<const sudoku::Explanation>(sudoku::explain(puzzle, {.limits = limits}));
    return {.status = found->rating.status,
            .json = [=](const sudoku::JsonOptions& form) { return to_json(*found, form); },
            .plain = [=] { return list_steps(found->steps); },
            .drawn =
                [=](const Terminal& terminal, const std::string& source) {
                    return caption(terminal, source + ": " + describe(found->rating)) +
                           draw_steps(terminal, puzzle, found->steps);
                },
            .picture = [=](books::Book& book) { book.add_explanation(puzzle, *found); }};
}

class SudokuExplain final : public Command {
public:
    Syntax syntax() override {
        return {
            .input_formats = sudoku_input_formats(),
            .output_formats = with_picture_formats(
                reasoning_formats("a line for each step, and an empty one between puzzles")),
            .pictures = Pictures::steps,
            .examples = {"sudoku explain puzzle.sdk", "sudoku explain --to drawn puzzle.sdk | less",
                         "sudoku explain puzzle.sdk -o steps.pdf"},
        };
    }

    int run(const Settings& settings) override {
        return reason_about_each(settings, "explain", settings.to == "json" ? "" : "\n",
                                 explain_puzzle);
    }
};

}  // namespace

std::unique_ptr<Command> sudoku_explain() {
    return std::make_unique<SudokuExplain>();
}

}  // namespace gridwright::commands
