// The table of commands. Each is a function in a file of its own, declared and listed here.

#include <algorithm>
#include <array>

#include "commands/command.hpp"
#include "core/format.hpp"

namespace gridwright::commands {

Command sudoku_solve(Settings& settings);
Command sudoku_candidates(Settings& settings);
Command sudoku_count(Settings& settings);
Command sudoku_solutions(Settings& settings);
Command sudoku_find(Settings& settings);
Command sudoku_grids(Settings& settings);
Command sudoku_canon(Settings& settings);
Command sudoku_shuffle(Settings& settings);
Command sudoku_minimize(Settings& settings);
Command sudoku_diagnose(Settings& settings);
Command sudoku_rate(Settings& settings);
Command sudoku_analyze(Settings& settings);
Command sudoku_select(Settings& settings);
Command sudoku_explain(Settings& settings);
Command sudoku_hint(Settings& settings);
Command sudoku_lessons(Settings& settings);
Command sudoku_generate(Settings& settings);
Command sudoku_convert(Settings& settings);
Command sudoku_print(Settings& settings);
Command nonogram_solve(Settings& settings);
Command nonogram_count(Settings& settings);
Command nonogram_solutions(Settings& settings);
Command nonogram_rate(Settings& settings);
Command nonogram_select(Settings& settings);
Command nonogram_hint(Settings& settings);
Command nonogram_explain(Settings& settings);
Command nonogram_generate(Settings& settings);
Command nonogram_from_image(Settings& settings);
Command nonogram_repair(Settings& settings);
Command nonogram_convert(Settings& settings);
Command nonogram_print(Settings& settings);

namespace {

struct CommandRow {
    CommandInfo info;
    Command (*make)(Settings& settings);
};

constexpr auto command_rows = std::to_array<CommandRow>({
    {{"sudoku", "solve", "Solve Sudoku and prove whether each solution is unique", true},
     sudoku_solve},
    {{"sudoku", "candidates", "List the digits that each cell may take"}, sudoku_candidates},
    {{"sudoku", "count", "Count the solutions of Sudoku exactly", true}, sudoku_count},
    {{"sudoku", "solutions", "List every solution of Sudoku"}, sudoku_solutions},
    {{"sudoku", "find", "Search for 9x9 puzzles: in a grid, on a pattern, or near others", true},
     sudoku_find},
    {{"sudoku", "grids", "List or count the essentially different solved grids", true},
     sudoku_grids},
    {{"sudoku", "canon", "Give equivalent 9x9 Sudoku one form, or drop the repeats"}, sudoku_canon},
    {{"sudoku", "shuffle", "Turn each 9x9 Sudoku into a random equivalent one"}, sudoku_shuffle},
    {{"sudoku", "minimize", "Remove clues until each one left is needed"}, sudoku_minimize},
    {{"sudoku", "diagnose", "Say why a Sudoku has no solution, or how to make it unique", true},
     sudoku_diagnose},
    {{"sudoku", "rate", "Say how hard Sudoku are for a person", true}, sudoku_rate},
    {{"sudoku", "analyze", "Give the depth, backdoor, symmetry and more of 9x9 Sudoku", true},
     sudoku_analyze},
    {{"sudoku", "select", "Filter and sort a list of Sudoku, keeping its columns"}, sudoku_select},
    {{"sudoku", "explain", "Solve Sudoku step by step, in words"}, sudoku_explain},
    {{"sudoku", "hint", "Point out mistakes, or the next step"}, sudoku_hint},
    {{"sudoku", "lessons", "Make positions to practise a technique on"}, sudoku_lessons},
    {{"sudoku", "generate", "Make random Sudoku with one solution, at any difficulty", true},
     sudoku_generate},
    {{"sudoku", "convert", "Write Sudoku in another file format"}, sudoku_convert},
    {{"sudoku", "print", "Print Sudoku as a book or a picture: PDF, SVG or PNG"}, sudoku_print},
    {{"nonogram", "solve", "Solve nonograms and prove whether each solution is unique", true},
     nonogram_solve},
    {{"nonogram", "count", "Count the solutions of nonograms exactly", true}, nonogram_count},
    {{"nonogram", "solutions", "List every solution of nonograms"}, nonogram_solutions},
    {{"nonogram", "rate", "Say how hard nonograms are for a person", true}, nonogram_rate},
    {{"nonogram", "select", "Filter and sort a list of nonograms"}, nonogram_select},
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

constexpr auto command_infos = [] {
    std::array<CommandInfo, command_rows.size()> infos;
    std::ranges::transform(command_rows, infos.begin(), &CommandRow::info);
    return infos;
}();

}  // namespace

std::string CommandInfo::name() const {
    return core::format("{}{}{}", puzzle, verb.empty() ? "" : " ", verb);
}

std::span<const CommandInfo> all_commands() noexcept {
    return command_infos;
}

const CommandInfo* find_command(std::string_view name) {
    const auto found = std::ranges::find(all_commands(), name, &CommandInfo::name);
    return found != all_commands().end() ? &*found : nullptr;
}

Command make_command(const CommandInfo& info, Settings& settings) {
    return command_rows.at(&info - command_infos.data()).make(settings);
}

}  // namespace gridwright::commands
