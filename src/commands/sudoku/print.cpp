#include "commands/sudoku/session.hpp"

namespace gridwright::commands {
namespace {

void print_sudoku(const SudokuItem& item) {
    if (item.rejects_clash()) {
        return;
    }
    const sudoku::Entry entry = {item.puzzle(), item.chunk.details(item.index), item.alphabet()};
    if (const Status status = add_to_book(item, entry, {.limits = item.session.limits()});
        !item.stops_at(status)) {
        item.note_prose(status);
        item.count(status);
    }
}

}  // namespace

Command sudoku_print(Settings& settings) {
    return {
        .options = with_reading_options({}, settings),
        .input_formats = sudoku_input_formats(),
        .pictures = Pictures::book_with_candidates,
        .examples = {"sudoku print puzzles.txt -o book.pdf",
                     "sudoku print puzzles.txt --title 'Rainy days' --paper a5 -o book.pdf",
                     "sudoku print puzzle.sdk --candidates -o puzzle.svg"},
        .run =
            [&settings] {
                SudokuSession session(settings);
                return for_each_sudoku(session, {.chunk_size = 16, .wants_details = true},
                                       print_sudoku);
            },
    };
}

}  // namespace gridwright::commands
