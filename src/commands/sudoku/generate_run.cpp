#include "commands/sudoku/generate_run.hpp"

#include <optional>
#include <string>

#include "commands/caption.hpp"
#include "commands/json.hpp"
#include "commands/pages.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/reasoning.hpp"
#include "core/deadline.hpp"
#include "gridwright/command.hpp"
#include "sudoku/generate/generation.hpp"
#include "sudoku/graded/target.hpp"

namespace gridwright::commands {
namespace {

using sudoku::graded::is_graded;

/// Only 9x9 puzzles that were made for their difficulty are shown with it.
std::optional<sudoku::Rating> rating_of(const sudoku::Grid& puzzle,
                                        const sudoku::GenerateOptions& options) {
    return is_graded(options) ? std::optional(sudoku::rate(puzzle)) : std::nullopt;
}
std::optional<sudoku::Rating> rating_of(const sudoku::Puzzle& /*puzzle*/,
                                        const sudoku::GenerateOptions& /*options*/) {
    return std::nullopt;
}

std::string why_no_more(const Order& order, std::uint64_t made) {
    const auto& [shape, count, options] = order;
    if (made > 0 && shape.side() < 9 && sudoku::may_repeat(shape, count, options)) {
        return "too few different ones exist, or the rest are very rare. Try a larger size or "
               "fewer conditions.";
    }
    return "nothing came of " + counted(options.patience.value(), "attempt") + " in a row. Widen " +
           (is_graded(options) ? "the difficulty or " : "") + "--clues, or raise --patience.";
}

Conclusion print_as_made(Session& session, const Order& order) {
    sudoku::GenerateOptions options = order.options;
    const core::Deadline deadline(options.limits);
    Report report;
    options.progress = [&](std::uint64_t done, std::uint64_t total) {
        report.share_done = static_cast<double>(done) / static_cast<double>(total);
        session.publish(report);
        report.clear();
    };
    std::uint64_t number = 0;
    const SudokuPrinter printer(session);
    const auto write = [&](const auto& made) {
        write_generated(printer, options, ++number, made, report);
    };
    if (order.shape == sudoku::Shape()) {
        sudoku::generate(order.count, options, write);
    } else {
        sudoku::generate(order.shape, order.count, options, write);
    }
    session.publish(report);
    return conclude_generating(session, order, deadline.passed());
}

}  // namespace

int run_generator(Session& session, const Order& order) {
    return session.run_search([&] { return print_as_made(session, order); });
}

template <class Board>
void write_generated(const SudokuPrinter& printer, const sudoku::GenerateOptions& options,
                     std::uint64_t number, const sudoku::BasicGenerated<Board>& made,
                     Report& report) {
    printer.begin_result(report);
    ++report.tally.puzzles;
    if (printer.file_format() != nullptr) {
        printer.write(made.puzzle, report);
        return;
    }
    if (printer.writes_pictures()) {
        add_to_book(
            "", sudoku::GeneratedPuzzle{sudoku::Puzzle(made.puzzle), sudoku::Puzzle(made.solution)},
            printer.pages(), {}, report);
        return;
    }
    const std::string source =
        "seed " + std::to_string(options.seed) + ", puzzle " + std::to_string(number);
    const std::optional<sudoku::Rating> rating = rating_of(made.puzzle, options);
    if (printer.writes_json()) {
        report.text +=
            to_json({sudoku::Puzzle(made.puzzle), sudoku::Puzzle(made.solution)}, rating, source) +
            '\n';
    } else {
        report.text +=
            caption(printer.terminal(), source + ": " + counted(made.puzzle.given_count(), "clue") +
                                            (rating ? ", " + describe(*rating) : ""));
        report.text += SudokuDrawing{printer.terminal()}.of(made.puzzle);
    }
}

template void write_generated(const SudokuPrinter&, const sudoku::GenerateOptions&, std::uint64_t,
                              const sudoku::Generated&, Report&);
template void write_generated(const SudokuPrinter&, const sudoku::GenerateOptions&, std::uint64_t,
                              const sudoku::GeneratedPuzzle&, Report&);

Conclusion conclude_generating(Session& session, const Order& order, bool timed_out) {
    const std::uint64_t count = order.count;
    const Tally& tally = session.tally();
    if (session.stopping() || tally.puzzles == count) {
        const bool worth_a_summary = !session.stopping() && count > 1;
        return {exit_success,
                worth_a_summary ? tally.summary(session.console().seconds_elapsed()) : ""};
    }
    const std::string made = std::to_string(tally.puzzles) + " of " + counted(count, "puzzle");
    return {.exit_status = exit_unsolved,
            .message = timed_out
                           ? "Time ran out after " + made + "."
                           : "Gave up after " + made + ": " + why_no_more(order, tally.puzzles),
            .keep_output = tally.puzzles > 0};
}

}  // namespace gridwright::commands
