#include "commands/sudoku/book.hpp"

#include <cmath>

#include "commands/binding.hpp"
#include "commands/options.hpp"
#include "core/deadline.hpp"
#include "core/text.hpp"
#include "sudoku/logic/ladder.hpp"
#include "sudoku/print/figure.hpp"

namespace gridwright::commands {
namespace {

/// Stops at the first step of the top level, past which a rating can take minutes.
draw::Verdict level_of_unique(const sudoku::Grid& puzzle, const Limits& limits) {
    using sudoku::Level;
    const core::Deadline deadline(limits);
    sudoku::logic::Workspace workspace;
    workspace.start(deadline);
    const auto ceiling = static_cast<int>(std::lround(10 * band_of(Level::expert).high));
    const sudoku::Rating rating = sudoku::logic::rate_unique(puzzle, workspace, {ceiling});
    if (rating.status == Status::partial) {
        return verdict_on(Level::extreme, Level::extreme);
    }
    return rating.technique ? verdict_on(sudoku::level_of(rating.rating), Level::extreme)
                            : draw::Verdict();
}

/// A file's own word for it, which has dots only if it is one of ours.
draw::Verdict level_as_stated(const std::string& word) {
    for (int index = 0; index <= static_cast<int>(sudoku::Level::extreme); ++index) {
        if (const auto level = static_cast<sudoku::Level>(index);
            to_string(level) == core::lower_case(word)) {
            return verdict_on(level, sudoku::Level::extreme);
        }
    }
    return {draw::plain_text(word)};
}

BookEntry read_sudoku_record(std::span<const std::string_view> fields, const PageSettings& pages) {
    const auto number = [&](int field) {
        return static_cast<int>(parse_integer(fields[field], 0, sudoku::max_side));
    };
    const sudoku::Shape shape(number(0), number(1));
    const auto alphabet = static_cast<sudoku::Alphabet>(number(2));
    const sudoku::Puzzle puzzle = sudoku::Puzzle::from_string(shape, fields[3]);
    sudoku::Worksheet sheet(puzzle);
    if (pages.candidates) {
        sheet.note_candidates();
    }
    BookEntry entry = {.puzzle = sudoku::figure_of(sheet, {alphabet, pages.candidates}),
                       .title = std::string(fields[5]),
                       .credit = std::string(fields[6])};
    if (!fields[4].empty()) {
        entry.answer =
            sudoku::answer_figure(puzzle, sudoku::Puzzle::from_string(shape, fields[4]), alphabet);
    }
    return entry;
}

}  // namespace

Pictures sudoku_book() {
    return {Pictures::Kind::book_with_candidates, book_binder("Sudoku", read_sudoku_record)};
}

void add_to_book(const sudoku::Puzzle& puzzle, const sudoku::PuzzleResult& result,
                 sudoku::Style style, const PageSettings& pages, const Limits& limits,
                 Report& report) {
    const bool unique = result.status == Status::unique;
    const sudoku::Details& details = *style.details;
    draw::Verdict verdict = unique ? draw::Verdict() : verdict_on(result.status);
    if (unique && !pages.no_levels) {
        verdict = level_as_stated(details.level);
        if (const auto grid = puzzle.to_grid(); grid && verdict.word.empty()) {
            verdict = level_of_unique(*grid, limits);
        }
    }
    add_book_record(
        verdict,
        {std::to_string(puzzle.shape().box_height()), std::to_string(puzzle.shape().box_width()),
         std::to_string(static_cast<int>(style.alphabet)), puzzle.to_string(),
         unique ? result.solution->to_string() : "", draw::plain_text(details.title),
         draw::plain_text(details.author)},
        report);
}

}  // namespace gridwright::commands
