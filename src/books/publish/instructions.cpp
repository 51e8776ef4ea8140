#include "books/publish/instructions.hpp"

#include <algorithm>

#include "books/contents.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "gridwright/sudoku/generate.hpp"
#include "nonogram/print/figure.hpp"

namespace gridwright::books {
namespace {

/// A 4x4 puzzle of these variants and its answer, if one is soon made.
std::vector<draw::Figure> sudoku_example(const std::vector<std::string>& variants) {
    try {
        const auto made = sudoku::generate(
            sudoku::Shape(2, 2), 1,
            {.seed = 1, .level = sudoku::Level::easy, .patience = 200, .rules = variants});
        if (made.empty()) {
            return {};
        }
        const auto& [puzzle, solution] = made.front();
        const sudoku::View view = {.tells_rules = false};
        return {figure_of(sudoku::Worksheet(puzzle), view),
                figure_of(sudoku::Worksheet(puzzle, sudoku::State::of(solution)), view)};
    } catch (const Error&) {
        return {};  // such puzzles cannot be generated, or not so small
    }
}

std::string heading_of(const SolvedSudoku& solved) {
    const sudoku::Rules& rules = solved.entry.puzzle.rules();
    const std::string size = rules.side() == 9 ? "" : core::format(", {0}×{0}", rules.side());
    return core::capitalised(core::format("{}{}Sudoku{}", core::joined(rules.names(), ", "),
                                          rules.is_classic() ? "" : " ", size));
}

draw::Instructions instructions_for(const SolvedSudoku& solved) {
    const sudoku::Rules& rules = solved.entry.puzzle.rules();
    std::string text =
        core::format("Fill the grid so that each {} holds {} once.",
                     rules.regions().empty() ? "row and each column"
                     : rules.boxes()         ? "row, each column and each box with a heavy border"
                                     : "row, each column and each region with a heavy border",
                     rules.side() <= 9 ? core::format("every digit from 1 to {}", rules.side())
                                       : core::format("each of the {} symbols", rules.side()));
    for (const sudoku::RuleSentence& sentence : rules.sentences()) {
        text += sentence.name == "jigsaw" ? "" : ' ' + sentence.text;
    }
    if (rules.is_classic()) {
        text +=
            "\nTo start, take a digit that is given often, and look for a box in which only one "
            "cell is left for it. "
            "Then look for cells in which only one digit fits. Every puzzle has one solution.";
    }
    return {heading_of(solved), text, sudoku_example(rules.names()),
            "A small one with the digits 1 to 4, and its answer"};
}

std::string heading_of(const nonogram::Nonogram& picture) {
    return picture.palette().empty() ? "Nonograms" : "Colour nonograms";
}

draw::Instructions instructions_for(const nonogram::Nonogram& picture) {
    using nonogram::Nonogram;
    const bool is_plain = picture.palette().empty();
    const Nonogram example =
        is_plain ? Nonogram::from_picture({".#.#.", "#####", "#####", ".###.", "..#.."})
                 : Nonogram::from_picture({"..a..", ".aaa.", "aaaaa", "bb.bb", "bb.bb"},
                                          {{'a', 0xC62828}, {'b', 0xF2C14E}});
    const char* const plain_rules =
        "Shade some of the cells. The numbers beside a row, or above a column, are the lengths of "
        "its runs of shaded cells, in their order. At least one empty cell lies between two runs.\n"
        "Start with the longest runs: wherever such a run lies, it covers the middle of its line. "
        "Put a dot in each cell that must stay empty. Every puzzle has one solution.";
    const char* const colour_rules =
        "Colour some of the cells. The numbers beside a row, or above a column, are the lengths of "
        "its runs, in their order, and each shows its colour and that colour's letter. Two runs of "
        "one colour have at least one empty cell between them. Runs of different colours may "
        "touch.";
    return {heading_of(picture),
            is_plain ? plain_rules : colour_rules,
            {unsolved_figure(example), figure_of(chart_of(example))}};
}

}  // namespace

void add_instructions(const Solved& puzzle, double least_type,
                      std::vector<draw::Instructions>& all) {
    const std::string heading =
        std::visit([](const auto& each) { return heading_of(each); }, puzzle);
    if (std::ranges::count(all, heading, &draw::Instructions::heading) == 0) {
        all.push_back(std::visit([](const auto& each) { return instructions_for(each); }, puzzle));
        for (draw::Figure& figure : all.back().example) {
            figure = with_least_type(std::move(figure), least_type);
        }
    }
}

}  // namespace gridwright::books
