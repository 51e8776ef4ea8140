#include "commands/commands.hpp"
#include "commands/nonogram/each_puzzle.hpp"
#include "commands/page_options.hpp"
#include "commands/pages.hpp"

namespace gridwright::commands {
namespace {

class NonogramPrint final : public Command {
public:
    Syntax syntax() override {
        return {
            .input_formats = nonogram_input_formats(),
            .output_formats = with_picture_formats(),
            .pictures = Pictures::book,
            .examples = {"nonogram print *.non -o book.pdf",
                         "nonogram print puzzles.xml --per-page 2 --paper letter -o book.pdf",
                         "nonogram print picture.non --only-answers -o picture.png"},
        };
    }

    int run(const Settings& settings) override {
        NonogramSession session(settings);
        return for_each_nonogram(session, [&](const NonogramItem& item, Report& report) {
            const Status status =
                add_to_book(item.source, item.puzzle, settings.pages,
                            {.threads = item.threads, .limits = session.limits()}, report);
            report.cut_short = status == Status::unknown && session.stopping();
            if (!report.cut_short) {
                report.tally.count(status);
            }
        });
    }
};

}  // namespace

std::unique_ptr<Command> nonogram_print() {
    return std::make_unique<NonogramPrint>();
}

}  // namespace gridwright::commands
