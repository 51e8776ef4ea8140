#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/reasoning.hpp"
#include "core/format.hpp"

namespace gridwright::commands {
namespace {

Reasoning rate_puzzle(const sudoku::Grid& puzzle, const Limits& limits) {
    const sudoku::Rating rating = sudoku::rate(puzzle, {.limits = limits});
    const std::string scale =
        core::format("ED={:.1f}/{:.1f}/{:.1f}", rating.rating, rating.pearl, rating.diamond);
    return {.status = rating.status,
            .json = [=](const sudoku::JsonOptions& form) { return to_json(rating, form); },
            .plain = [=] { return puzzle.to_string() + ' ' + scale + '\n'; },
            .drawn =
                [=](const Terminal& terminal, const std::string& source) {
                    return caption(terminal, source + ": " + describe(rating) + "; " + scale);
                }};
}

class SudokuRate final : public Command {
public:
    Syntax syntax() override {
        return {
            .input_formats = sudoku_input_formats(),
            .output_formats = reasoning_formats("the puzzle, then ED=ER/EP/ED"),
            .examples = {"sudoku rate puzzles.txt", "sudoku rate --to json --timeout 60 hard.txt"},
        };
    }

    int run(const Settings& settings) override {
        return reason_about_each(settings, "rate", "", rate_puzzle);
    }
};

}  // namespace

std::unique_ptr<Command> sudoku_rate() {
    return std::make_unique<SudokuRate>();
}

}  // namespace gridwright::commands
