// A puzzle's way into a book: it is solved, rated and kept as a record, and drawn from that.

#include <algorithm>
#include <charconv>

#include "books/contents.hpp"
#include "core/deadline.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "gridwright/nonogram/solve.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "nonogram/formats/format.hpp"
#include "nonogram/print/figure.hpp"
#include "sudoku/logic/grade.hpp"
#include "sudoku/print/figure.hpp"

namespace gridwright::books {
namespace {

using Fields = std::span<const std::string_view>;

constexpr std::string_view caption_field = "caption";

draw::Verdict verdict_on(Status status) {
    return {status == Status::multiple ? "several solutions"
            : status == Status::none   ? "no solution"
                                       : "not checked"};
}

template <class Level>
draw::Verdict verdict_on(Level level, Level hardest) {
    return {std::string(to_string(level)), static_cast<int>(level) + 1,
            static_cast<int>(hardest) + 1};
}

std::string record_of(const auto& puzzle, Status status, const PageOptions& pages,
                      const Limits& limits, std::string_view fields) {
    const draw::Verdict verdict = status != Status::unique ? verdict_on(status)
                                  : pages.no_levels        ? draw::Verdict()
                                                           : level_of_unique(puzzle, limits);
    std::string record =
        core::format("{}\t{}\t{}\t{}\t", verdict.word, verdict.rank, verdict.ranks, fields);
    std::ranges::replace(record, '\n', '\t');
    return record + '\n';
}

std::string sudoku_record(const sudoku::Entry& entry, const sudoku::PuzzleResult& result,
                          const PageOptions& pages, const AddOptions& options) {
    const sudoku::Rules& rules = entry.puzzle.rules();
    const std::string rule_fields =
        rules.is_classic()
            ? core::format("{}\t{}", rules.boxes()->box_height(), rules.boxes()->box_width())
            : rules.to_string() + '\t';
    return record_of(
        entry, result.status, pages, options.limits,
        core::format("{}\t{}\t{}\t{}\t{}\t{}", rule_fields, static_cast<int>(entry.alphabet),
                     entry.puzzle.to_string(),
                     result.status == Status::unique ? result.solution->to_string() : "",
                     draw::plain_text(options.caption.value_or(entry.details.title)),
                     draw::plain_text(entry.details.author)));
}

Error malformed_record() {
    return Error("a line is not the record of a puzzle in a book");
}

int number_in(std::string_view field, int most) {
    int number = -1;
    std::from_chars(field.data(), field.data() + field.size(), number);
    return number >= 0 && number <= most ? number : throw malformed_record();
}

DrawnPuzzle read_sudoku(Fields fields, const PageOptions& pages) {
    constexpr std::size_t field_count = 7;
    if (fields.size() != field_count) {
        throw malformed_record();
    }
    const auto rules = sudoku::Rules::from_string(
        core::format("{}{}{}", fields[0], fields[1].empty() ? "" : "x", fields[1]));
    const auto alphabet = static_cast<sudoku::Alphabet>(
        number_in(fields[2], static_cast<int>(sudoku::Alphabet::numbers)));
    return drawn({sudoku::Puzzle::from_string(rules, fields[3]),
                  {.title = std::string(fields[5]), .author = std::string(fields[6])},
                  alphabet},
                 fields[4].empty() ? std::nullopt
                                   : std::optional(sudoku::Puzzle::from_string(rules, fields[4])),
                 {.candidates = pages.candidates});
}

/// Most licences ask for these beside the puzzle.
std::string credit_of(const nonogram::Details& details) {
    const bool named_anyway = details.copyright.find(details.author) != std::string::npos;
    std::string line = named_anyway ? "" : details.author;
    for (const std::string& part : {details.copyright, details.licence}) {
        line.append(line.empty() || part.empty() ? "" : " · ").append(part);
    }
    return line;
}

DrawnPuzzle read_nonogram(Fields lines, const PageOptions& pages) {
    const bool has_caption = lines.front() == caption_field;
    std::string text;
    for (const std::string_view line : lines.subspan(has_caption ? 1 : 0)) {
        text.append(line) += '\n';
    }
    return drawn(nonogram::Nonogram::parse(text, {nonogram::Format::non}),
                 has_caption || pages.titles);
}

}  // namespace

/// Rating stops at the first step of the top level, past which it can take minutes.
draw::Verdict level_of_unique(const sudoku::Entry& entry, const Limits& limits) {
    using sudoku::Level;
    for (int index = 0; index <= static_cast<int>(Level::extreme); ++index) {
        if (const auto level = static_cast<Level>(index);
            to_string(level) == core::lower_case(entry.details.level)) {
            return verdict_on(level, Level::extreme);
        }
    }
    const std::string stated = draw::plain_text(entry.details.level);
    if (!stated.empty()) {
        return {stated};
    }
    const std::optional<Level> level =
        sudoku::logic::level_of_unique(entry.puzzle, core::Deadline(limits));
    return level ? verdict_on(*level, Level::extreme) : draw::Verdict();
}

draw::Verdict level_of_unique(const nonogram::Nonogram& puzzle, const Limits& limits) {
    const std::optional<nonogram::Level> level = nonogram::rate(puzzle, {.limits = limits}).level;
    return level ? verdict_on(*level, nonogram::Level::expert) : draw::Verdict();
}

DrawnPuzzle drawn(const sudoku::Entry& entry, const std::optional<sudoku::Puzzle>& solution,
                  sudoku::View view) {
    sudoku::Worksheet sheet(entry.puzzle);
    if (view.candidates) {
        sheet.note_candidates();
    }
    view.alphabet = entry.alphabet;
    return {true,
            {.number = 0,
             .figure = sudoku::figure_of(sheet, view),
             .title = entry.details.title,
             .credit = entry.details.author},
            solution ? std::optional(sudoku::answer_figure(entry.puzzle, *solution, entry.alphabet))
                     : std::nullopt,
            entry.details.title};
}

DrawnPuzzle drawn(const nonogram::Nonogram& puzzle, bool shows_title) {
    const nonogram::Details& details = puzzle.details();
    return {false,
            {.number = 0,
             .figure = unsolved_figure(puzzle),
             .title = shows_title ? details.title : "",
             .credit = credit_of(details)},
            puzzle.is_solved() ? std::optional(figure_of(bare_chart(puzzle))) : std::nullopt,
            details.title};
}

Status Book::add(const sudoku::Entry& entry, const AddOptions& options) {
    const sudoku::PuzzleResult result = sudoku::solve(entry.puzzle, {.limits = options.limits});
    contents_->records += sudoku_record(entry, result, contents_->options, options);
    return result.status;
}

Status Book::add(const sudoku::Puzzle& puzzle, const AddOptions& options) {
    return add(sudoku::Entry{puzzle}, options);
}

Status Book::add(const sudoku::GeneratedPuzzle& made, const AddOptions& options) {
    contents_->records +=
        sudoku_record({made.puzzle}, {Status::unique, made.solution}, contents_->options, options);
    return Status::unique;
}

Status Book::add(const nonogram::Nonogram& puzzle, const AddOptions& options) {
    const nonogram::Result result =
        nonogram::solve(puzzle, {.threads = options.threads, .limits = options.limits});
    nonogram::Nonogram kept = result.status == Status::unique ? *result.solution : puzzle.emptied();
    kept.set_givens(puzzle.givens());
    if (options.caption) {
        nonogram::Details details = kept.details();
        details.title = draw::plain_text(*options.caption);
        kept.set_details(details);
    }
    contents_->records += record_of(puzzle, result.status, contents_->options, options.limits,
                                    (options.caption ? core::format("{}\t", caption_field) : "") +
                                        write_puzzle(info(nonogram::Format::non), kept));
    return result.status;
}

DrawnPuzzle read_record(std::string_view record, const PageOptions& options) {
    constexpr std::size_t verdict_fields = 3;
    constexpr int most_ranks = 9;
    const std::vector<std::string_view> fields = parts_ended_by('\t', record);
    if (fields.size() <= verdict_fields) {
        throw malformed_record();
    }
    const Fields rest = Fields(fields).subspan(verdict_fields);
    const bool is_sudoku = !rest[0].empty() && (core::is_digit(rest[0][0]) || rest[0][0] == '{');
    DrawnPuzzle shown = is_sudoku ? read_sudoku(rest, options) : read_nonogram(rest, options);
    shown.puzzle.verdict = {core::capitalised(std::string(fields[0])),
                            number_in(fields[1], most_ranks), number_in(fields[2], most_ranks)};
    return shown;
}

draw::Figure unsolved_figure(const nonogram::Nonogram& puzzle) {
    return figure_of(chart_of(puzzle.emptied()));
}

std::vector<std::string_view> parts_ended_by(char end, std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t length = 0; (length = text.find(end)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, length));
        text.remove_prefix(length + 1);
    }
    return parts;
}

}  // namespace gridwright::books
