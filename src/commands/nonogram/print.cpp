#include "commands/nonogram/session.hpp"

namespace gridwright::commands {
namespace {

void print_nonogram(const NonogramItem& item) {
    const Status status =
        add_to_book(item, item.puzzle, {.threads = item.threads, .limits = item.session.limits()});
    if (!item.stops_at(status)) {
        item.count(status);
    }
}

}  // namespace

Command nonogram_print(Settings& settings) {
    return {
        .input_formats = nonogram_input_formats(),
        .pictures = Pictures::book,
        .examples = {"nonogram print *.non -o book.pdf",
                     "nonogram print puzzles.xml --per-page 2 --paper letter -o book.pdf",
                     "nonogram print picture.non --only-answers -o picture.png"},
        .run = [&settings] { return for_each_nonogram(settings, print_nonogram); },
    };
}

}  // namespace gridwright::commands
