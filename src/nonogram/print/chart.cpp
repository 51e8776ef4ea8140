#include "nonogram/print/chart.hpp"

namespace gridwright::nonogram {
namespace {

std::vector<Chart::Run> runs_of(const Nonogram& puzzle, Axis axis, std::size_t index) {
    std::vector<Chart::Run> runs;
    for (const int length : puzzle.clues(axis)[index]) {
        const bool plain = puzzle.palette().empty();
        runs.push_back({length, plain ? Cell::filled : puzzle.colours(axis)[index][runs.size()]});
    }
    if (runs.empty()) {
        runs.push_back({0, Cell::empty});
    }
    return runs;
}

Chart::Clues all_runs(const Nonogram& puzzle, Axis axis) {
    Chart::Clues clues;
    while (clues.size() < puzzle.clues(axis).size()) {
        clues.push_back(runs_of(puzzle, axis, clues.size()));
    }
    return clues;
}

/// Those of `marks` that are in the step's line, as cells of row 0.
std::vector<Mark> along_line(const std::vector<Mark>& marks, const Deduction& step) {
    const bool is_row = step.axis == Axis::row;
    std::vector<Mark> moved;
    for (const Mark mark : marks) {
        if ((is_row ? mark.y : mark.x) == step.index) {
            moved.push_back({is_row ? mark.x : mark.y, 0, mark.cell});
        }
    }
    return moved;
}

}  // namespace

Chart bare_chart(const Nonogram& board) {
    Chart chart = {.width = board.width(),
                   .height = board.height(),
                   .cells = {board.cells().begin(), board.cells().end()},
                   .palette = board.palette(),
                   .shades = board.shades()};
    for (std::size_t index = 0; index < board.givens().size(); ++index) {
        if (board.givens()[index] != Cell::unknown) {
            chart.cells[index] = board.givens()[index];
        }
    }
    return chart;
}

Chart chart_of(const Nonogram& board) {
    Chart chart = bare_chart(board);
    chart.rows = all_runs(board, Axis::row);
    chart.columns = all_runs(board, Axis::column);
    return chart;
}

Chart step_chart(const Nonogram& board, const Deduction& step) {
    Chart chart = chart_of(board);
    chart.numbered = true;
    chart.step = step;
    return chart;
}

Chart line_chart(const Nonogram& board, const Deduction& step) {
    return {.width = step.axis == Axis::row ? board.width() : board.height(),
            .height = 1,
            .cells = board.line(step.axis, step.index),
            .palette = board.palette(),
            .shades = board.shades(),
            .rows = {runs_of(board, step.axis, step.index)},
            .numbered = true,
            .step = Deduction{.technique = step.technique,
                              .premises = along_line(step.premises, step),
                              .placements = along_line(step.placements, step),
                              .eliminations = along_line(step.eliminations, step)}};
}

void place(std::span<const Mark> marks, Nonogram& board) {
    for (const Mark mark : marks) {
        board.set(mark.x, mark.y, mark.cell);
    }
}

}  // namespace gridwright::nonogram
