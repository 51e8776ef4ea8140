#include "commands/reasoning.hpp"
#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

/// The one grid that `--state` holds or names the file of. Its digits may clash.
sudoku::Grid read_state(const Settings& settings) {
    try {
        Input input =
            open_input(*settings.state, settings, settings.stop, sudoku::is_one_line_puzzle);
        const sudoku::ReadOptions options = {.encoding = encoding_of(input, settings)};
        const auto refusal = [](const sudoku::Puzzle& puzzle) {
            return "expected a plain 9x9 puzzle, not " + sudoku::kind_name(puzzle);
        };
        sudoku::StreamReader reader(std::move(input), options, {refusal});
        std::optional<sudoku::Grid> state;
        for (sudoku::Chunk chunk; reader.read(chunk, 2);) {
            chunk.for_each(
                [&](std::size_t index) {
                    state = !state ? chunk.grids()[index]
                                   : throw Error(chunk.name(), chunk.line(index),
                                                 "there is more than one puzzle");
                },
                [](const Error& error) { throw error; });
        }
        return state.value_or(sudoku::Grid());
    } catch (const Error& error) {
        throw UsageError(core::format("--state: {}", error.what()));
    }
}

HintWords words_of(const sudoku::Hint& hint, HintDetail detail) {
    if (!hint.steps.empty()) {
        return words_for(hint.steps, hint.steps.front(), detail);
    }
    std::vector<std::string> wrong;
    wrong.reserve(hint.mistakes.size());
    for (const auto& [cell, digit] : hint.mistakes) {
        wrong.push_back(core::format("{} in r{}c{}", digit, cell.row() + 1, cell.column() + 1));
    }
    return {wrong.empty() ? "The grid is solved."
                          : core::format("Wrong digit{}: {}.", wrong.size() == 1 ? "" : "s",
                                         core::joined(wrong, ", "))};
}

void hint_at_sudoku(const SudokuItem& item, const sudoku::Grid& state, HintDetail detail) {
    const sudoku::Hint hint = sudoku::hint(item.grid(), state, {.limits = item.session.limits()});
    if (!is_rated(item, hint.status)) {
        return;
    }
    sudoku::Grid filled = item.grid();
    for (int index = 0; index < sudoku::cell_count; ++index) {
        if (const int digit = state.digits()[index]; digit != 0) {
            filled.put(sudoku::Cell::at(index), digit);
        }
    }
    const HintWords words = words_of(hint, detail);
    const auto drawing = [&] {
        return words.shows_steps ? draw_steps(item.terminal(), filled, hint.steps)
                                 : draw_remark(item.terminal(), filled, hint.mistakes, words.text);
    };
    write_hint(item, hint, words, drawing, [&](books::Book& book, const std::string& text) {
        book.add_hint(item.grid(), filled, hint, text);
    });
}

int hint_at_each_sudoku(const Settings& settings, HintDetail detail) {
    const sudoku::Grid state = settings.state ? read_state(settings) : sudoku::Grid();
    SudokuSession session(settings);
    return for_each_grid(session, "hint",
                         [&](const SudokuItem& item) { hint_at_sudoku(item, state, detail); });
}

}  // namespace

Command sudoku_hint(Settings& settings) {
    const auto detail = std::make_shared<HintDetail>(HintDetail::step);
    return {
        .options = {text_option("--state", "GRID",
                                "The digits filled in so far: a grid, or its file", settings.state),
                    hint_detail_option(*detail), no_rules_option("hint")},
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_reasoning_formats("the hint in words"),
        .pictures = Pictures::steps,
        .examples = {"sudoku hint puzzle.sdk", "sudoku hint puzzle.sdk --state mine.txt",
                     "sudoku hint puzzle.sdk --state mine.txt --detail nudge",
                     "sudoku hint puzzle.sdk -o hint.png"},
        .run = [&settings, detail] { return hint_at_each_sudoku(settings, *detail); },
    };
}

}  // namespace gridwright::commands
