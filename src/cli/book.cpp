// The command `book`: arguments in, a call of `publish`, words out.

#include "gridwright/book.hpp"

#include <algorithm>
#include <iterator>

#include "cli/program.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace gridwright::cli {
namespace {

class BookCommand final : public OwnCommand {
    Usage usage() override {
        std::vector<Option> options = {
            {"-o,--output", "FILE",
             "Write this PDF, and its list beside it (default: the plan's name)",
             [this](const std::string& path) { options_.output = path; }},
            commands::exclude_option("Use no puzzle of this list of an earlier book", exclude_)};
        std::ranges::move(commands::resource_options(options_.threads, options_.limits,
                                                     "Give up on the book after this long"),
                          std::back_inserter(options));
        return {.options = std::move(options),
                .operands = "FILE.toml",
                .examples = {"book examples/books/large-print.toml -o paperback.pdf",
                             "book volume-2.toml --exclude volume-1.jsonl"}};
    }

    int run(const std::vector<std::string>& operands, const commands::Listener& listener,
            const std::stop_token& stop) override {
        if (operands.size() != 1) {
            throw UsageError(operands.empty()
                                 ? "the book's plan, a TOML file, is missing"
                                 : core::format("unexpected argument '{}'", operands[1]));
        }
        options_.exclude = {exclude_.begin(), exclude_.end()};
        options_.limits.stop = stop;
        options_.on_files_pending = listener.on_files_pending;
        const books::Printout printout = books::publish(operands.front(), options_);
        if (!printout.finished && stop.stop_requested()) {
            return commands::exit_interrupted;
        }
        if (!printout.finished) {
            throw commands::OutOfTime(
                "time ran out, and no file was changed; allow more with --timeout");
        }
        const auto say = [&](const std::string& line) {
            listener.on_messages(commands::Terminal().safe(line) + '\n');
        };
        std::ranges::for_each(printout.warnings, say);
        const std::size_t between = printout.paths.size() - 2;
        say(core::format("Wrote {}{} and {}.", printout.paths.front().string(),
                         between > 0 ? ", " + core::counted(between, "more file") : "",
                         printout.paths.back().string()));
        return commands::exit_success;
    }

    books::PublishOptions options_ = {.threads = 0};
    std::vector<std::string> exclude_;
};

}  // namespace

ProgramCommand book_command() {
    return {{"book", "", "Make a whole book, ready to print, from a short plan"},
            []() -> std::unique_ptr<OwnCommand> { return std::make_unique<BookCommand>(); }};
}

}  // namespace gridwright::cli
