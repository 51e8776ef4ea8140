#pragma once

#include <array>
#include <memory>

#include "commands/command.hpp"

namespace gridwright::commands {

std::unique_ptr<Command> sudoku_solve();
std::unique_ptr<Command> sudoku_candidates();
std::unique_ptr<Command> sudoku_count();
std::unique_ptr<Command> sudoku_solutions();
std::unique_ptr<Command> sudoku_find();
std::unique_ptr<Command> sudoku_canon();
std::unique_ptr<Command> sudoku_shuffle();
std::unique_ptr<Command> sudoku_minimize();
std::unique_ptr<Command> sudoku_rate();
std::unique_ptr<Command> sudoku_explain();
std::unique_ptr<Command> sudoku_hint();
std::unique_ptr<Command> sudoku_generate();
std::unique_ptr<Command> sudoku_convert();
std::unique_ptr<Command> sudoku_print();
std::unique_ptr<Command> nonogram_solve();
std::unique_ptr<Command> nonogram_count();
std::unique_ptr<Command> nonogram_solutions();
std::unique_ptr<Command> nonogram_rate();
std::unique_ptr<Command> nonogram_hint();
std::unique_ptr<Command> nonogram_explain();
std::unique_ptr<Command> nonogram_generate();
std::unique_ptr<Command> nonogram_from_image();
std::unique_ptr<Command> nonogram_repair();
std::unique_ptr<Command> nonogram_convert();
std::unique_ptr<Command> nonogram_print();

struct CommandRow {
    CommandInfo info;
    std::unique_ptr<Command> (*make)();
};

/// A new command is a file of its own and a row here.
inline constexpr auto command_rows = std::to_array<CommandRow>({
    {{"sudoku", "solve", "Solve Sudoku and prove whether each solution is unique", true},
     sudoku_solve},
    {{"sudoku", "candidates", "List the digits that each cell may take"}, sudoku_candidates},
    {{"sudoku", "count", "Count the solutions of Sudoku exactly", true}, sudoku_count},
    {{"sudoku", "solutions", "List every solution of Sudoku"}, sudoku_solutions},
    {{"sudoku", "find", "Search for 9x9 puzzles: in a grid, on a pattern, or near others", true},
     sudoku_find},
    {{"sudoku", "canon", "Give equivalent 9x9 Sudoku one form, or drop the repeats"}, sudoku_canon},
    {{"sudoku", "shuffle", "Turn each 9x9 Sudoku into a random equivalent one"}, sudoku_shuffle},
    {{"sudoku", "minimize", "Remove clues until each one left is needed"}, sudoku_minimize},
    {{"sudoku", "rate", "Say how hard 9x9 Sudoku are for a person", true}, sudoku_rate},
    {{"sudoku", "explain", "Solve 9x9 Sudoku step by step, in words"}, sudoku_explain},
    {{"sudoku", "hint", "Point out wrong digits, or the way to the next one"}, sudoku_hint},
    {{"sudoku", "generate", "Make random Sudoku with one solution, at any difficulty", true},
     sudoku_generate},
    {{"sudoku", "convert", "Write Sudoku in another file format"}, sudoku_convert},
    {{"sudoku", "print", "Print Sudoku as a book or a picture: PDF, SVG or PNG"}, sudoku_print},
    {{"nonogram", "solve", "Solve nonograms and prove whether each solution is unique", true},
     nonogram_solve},
    {{"nonogram", "count", "Count the solutions of nonograms exactly", true}, nonogram_count},
    {{"nonogram", "solutions", "List every solution of nonograms"}, nonogram_solutions},
    {{"nonogram", "rate", "Say how hard nonograms are for a person", true}, nonogram_rate},
    {{"nonogram", "hint", "Point out a mistake, or the next step"}, nonogram_hint},
    {{"nonogram", "explain", "Solve nonograms step by step, in words"}, nonogram_explain},
    {{"nonogram", "generate", "Make nonograms with one solution, at a chosen level", true},
     nonogram_generate},
    {{"nonogram", "from-image", "Turn a picture into a nonogram that needs no guessing"},
     nonogram_from_image},
    {{"nonogram", "repair", "Change or reveal a few cells, so that none needs a guess"},
     nonogram_repair},
    {{"nonogram", "convert", "Write nonograms in another format"}, nonogram_convert},
    {{"nonogram", "print", "Print nonograms as a book or a picture: PDF, SVG or PNG"},
     nonogram_print},
});

}  // namespace gridwright::commands
