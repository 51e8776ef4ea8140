#include "commands/sudoku/session.hpp"
#include "gridwright/sudoku/transformation.hpp"

namespace gridwright::commands {
namespace {

void write_shuffled(const SudokuItem& item, std::uint64_t seed) {
    if (item.rejects_clash()) {
        return;
    }
    const auto transformation =
        sudoku::Transformation::random(seed, item.chunk.puzzles_before + item.index);
    const sudoku::Grid equivalent = transformation.apply(item.grid());
    if (item.writer != nullptr) {
        item.write(equivalent);
    } else if (item.in(Form::json)) {
        io::JsonLine json = item.start_json();
        json.add("equivalent", equivalent.to_string());
        json.add("transformation", transformation.to_string()).close();
    } else {
        item.draw("shuffled", item.drawing().of(equivalent));
    }
    item.count();
}

int shuffle_sudoku(const Settings& settings) {
    SudokuSession session(settings);
    const std::uint64_t seed = session.choose_seed();
    return for_each_sudoku(session, {.grids_only = "shuffle"},
                           [&](const SudokuItem& item) { write_shuffled(item, seed); });
}

}  // namespace

Command sudoku_shuffle(Settings& settings) {
    return {
        .options = {no_rules_option("shuffle")},
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_output_formats(),
        .timeout_help = "Has no effect: no puzzle takes long",
        .seed_help = usual_seed_help,
        .examples = {"sudoku shuffle puzzle.sdk", "sudoku shuffle --seed 7 puzzles.txt"},
        .run = [&settings] { return shuffle_sudoku(settings); },
    };
}

}  // namespace gridwright::commands
