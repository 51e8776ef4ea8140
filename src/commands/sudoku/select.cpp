#include "gridwright/sudoku/select.hpp"
#include "commands/records.hpp"
#include "commands/sudoku/reading.hpp"

namespace gridwright::commands {
namespace {

struct SudokuSelection {
    sudoku::Criteria criteria;
    std::vector<std::string> exclude;
};

sudoku::Selector selector_for(SudokuSession& session, const SudokuSelection& own) {
    sudoku::Selector selector = as_usage([&] { return sudoku::Selector(own.criteria); });
    for (const std::string& file : own.exclude) {
        for (SudokuCursor cursor(session, {file}, {.is_copied = false, .heeds_from = false});
             cursor.next();) {
            const std::optional<Error> error =
                cursor.error() ? cursor.error() : cursor.chunk().clash(cursor.index());
            if (error) {
                throw Error(*error);
            }
            selector.exclude(cursor.chunk().puzzle(cursor.index()));
        }
    }
    return selector;
}

/// Returns the header of its table.
std::string write_selected(const SudokuItem& item) {
    if (item.in(Form::line)) {
        return item.write_record();
    }
    item.write_copy(item.puzzle());
    return {};
}

int select_sudoku(const Settings& settings, const SudokuSelection& own) {
    SudokuSession session(settings);
    RecordStage stage(session, own.criteria.list);
    const sudoku::Selector selector = selector_for(session, own);
    // Above the level expert, one rating can take a million times as long as the next.
    const auto& [level, rating, technique, list] = own.criteria;
    const bool is_quick =
        rating  ? rating->high <= band_of(sudoku::Level::expert).high
        : level ? level != sudoku::Level::extreme
                : !technique && list.sort != SortKey::rating && list.sort != SortKey::effort;
    const Intake intake = {.chunk_size = is_quick ? 256U : 1U, .wants_lines = true};
    return stage.conclude(for_each_sudoku(session, intake, [&](const SudokuItem& item) {
        try {
            if (!item.rejects_unfit(item.puzzle())) {
                add_record(item, selector.examine(item.puzzle(), session.limits()),
                           [&] { return write_selected(item); });
            }
        } catch (const Error& error) {
            item.reject_puzzle(item.chunk.clash(item.index).value_or(error));
        }
    }));
}

}  // namespace

Command sudoku_select(Settings& settings) {
    const auto own = std::make_shared<SudokuSelection>();
    sudoku::Criteria& criteria = own->criteria;
    std::vector<Option> options = {
        enum_option("--level", "easy, medium, hard, expert or extreme", criteria.level,
                    sudoku::level_count),
        rating_option(criteria.rating),
        enum_option("--technique", "Needed for the hardest step; with --level or --rating, for any",
                    criteria.technique, sudoku::technique_count)};
    std::ranges::move(list_options(criteria.list, own->exclude), std::back_inserter(options));
    return {
        .options = with_reading_options(std::move(options), settings),
        .input_formats = sudoku_input_formats(),
        .output_formats = sudoku_output_formats(),
        .keeps_format = true,
        .examples = {"sudoku select --rating :4.4 --clues 22:26 puzzles.csv",
                     "sudoku select --unique --exclude published.txt new.txt",
                     "sudoku select --sort rating --reverse --limit 10 puzzles.txt"},
        .run = [&settings, own] { return select_sudoku(settings, *own); },
    };
}

}  // namespace gridwright::commands
