#include "commands/nonogram/book.hpp"

#include "commands/binding.hpp"
#include "nonogram/formats/format.hpp"
#include "nonogram/print/figure.hpp"

namespace gridwright::commands {
namespace {

/// Most licences ask for these beside the puzzle.
std::string credit_of(const nonogram::Details& details) {
    const bool named_anyway = details.copyright.find(details.author) != std::string::npos;
    std::string line = named_anyway ? "" : details.author;
    for (const std::string& part : {details.copyright, details.licence}) {
        line.append(line.empty() || part.empty() ? "" : " · ").append(part);
    }
    return line;
}

/// The fields are the lines of a `.non` file, which has a goal only if that is the one solution.
BookEntry read_nonogram_record(std::span<const std::string_view> fields,
                               const PageSettings& /*pages*/) {
    std::string text;
    for (const std::string_view line : fields) {
        text.append(line) += '\n';
    }
    const nonogram::Nonogram puzzle = nonogram::Nonogram::parse(text, {nonogram::Format::non});
    BookEntry entry = {.puzzle = figure_of(chart_of(puzzle.emptied())),
                       .title = puzzle.details().title,
                       .credit = credit_of(puzzle.details())};
    if (puzzle.is_solved()) {
        entry.answer = figure_of(bare_chart(puzzle));
    }
    return entry;
}

draw::Verdict level_of_unique(const nonogram::Nonogram& puzzle, const Limits& limits) {
    const std::optional<nonogram::Level> level = nonogram::rate(puzzle, {.limits = limits}).level;
    return level ? verdict_on(*level, nonogram::Level::expert) : draw::Verdict();
}

}  // namespace

Pictures nonogram_book() {
    return {Pictures::Kind::book, book_binder("Nonograms", read_nonogram_record)};
}

std::string why_not_drawn(const nonogram::Nonogram& puzzle, const PageSettings& pages,
                          bool is_first) {
    if (pages.only_answers) {
        return {};
    }
    return draw::why_illegible(figure_of(chart_of(puzzle.emptied())), pages.paper_for(is_first));
}

Status add_to_book(const std::string& source, const nonogram::Nonogram& puzzle,
                   const PageSettings& pages, const nonogram::SolveOptions& options,
                   Report& report) {
    const nonogram::Result result = nonogram::solve(puzzle, options);
    const bool unique = result.status == Status::unique;
    const draw::Verdict verdict = !unique           ? verdict_on(result.status)
                                  : pages.no_levels ? draw::Verdict()
                                                    : level_of_unique(puzzle, options.limits);
    nonogram::Nonogram shown = unique ? *result.solution : puzzle.emptied();
    shown.set_givens(puzzle.givens());
    add_book_record(verdict, {write_puzzle(info(nonogram::Format::non), shown)}, report);
    if (!unique && !options.limits.stop.stop_requested()) {
        report.say(why_no_answer(source, result.status));
    }
    return result.status;
}

}  // namespace gridwright::commands
