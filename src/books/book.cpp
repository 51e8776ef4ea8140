#include <algorithm>
#include <array>
#include <iterator>

#include "books/cairo/writer.hpp"
#include "books/contents.hpp"
#include "books/layout.hpp"
#include "core/deadline.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "draw/svg.hpp"

namespace gridwright::books {
namespace {

class LimitHit : public std::exception {};

template <class Enum>
std::optional<Enum> named(std::string_view name, std::initializer_list<std::string_view> names) {
    const auto* const found = std::ranges::find(names, core::lower_case(name));
    return found != names.end() ? std::optional(static_cast<Enum>(found - names.begin()))
                                : std::nullopt;
}

void check(const PageOptions& options) {
    if (std::ranges::count(std::array{1, 2, 4, 6}, options.per_page.value_or(1)) == 0) {
        throw Error("per_page must be 1, 2, 4 or 6");
    }
    if (options.dpi < 24 || options.dpi > 1200) {
        throw Error("dpi must be from 24 to 1200");
    }
    if (options.paper == Paper::none && (options.per_page || options.first_number)) {
        throw Error("per_page and first_number need a paper");
    }
    if (options.only_answers && (options.no_answers || options.candidates)) {
        throw Error("only_answers cannot be used with no_answers or candidates");
    }
}

/// None for pictures with no page around them.
std::optional<draw::Paper> paper_for(const PageOptions& options, Format format, bool is_single) {
    const bool wants_page =
        !is_single || format == Format::pdf || options.per_page || options.first_number;
    const Paper paper = options.paper.value_or(wants_page ? Paper::a4 : Paper::none);
    return paper != Paper::none ? std::optional(draw::papers.at(static_cast<std::size_t>(paper)))
                                : std::nullopt;
}

void require_legible(std::uint64_t number, const draw::Figure& figure,
                     const std::optional<draw::Paper>& paper) {
    if (const std::string reason = draw::why_illegible(figure, paper); !reason.empty()) {
        throw Error(core::format("puzzle {}", number), 0, reason);
    }
}

draw::Document pictures_of(draw::Book book, const PageOptions& options) {
    draw::Document document = {book.title};
    for (draw::Panel& panel : options.only_answers ? book.answers : book.puzzles) {
        document.pages.emplace_back([figure = std::move(panel.figure), title = options.title] {
            return draw::picture_of(figure, title);
        });
    }
    return document;
}

void write_pages(const draw::Document& document, Format format, int dpi, const PageSink& sink,
                 std::vector<std::string>& warnings) {
    const auto write = [&](std::string_view bytes) { sink(bytes, document.pages.size()); };
    if (format == Format::svg) {
        for (const auto& page : document.pages) {
            write(draw::to_svg(page(), document.title));
        }
        return;
    }
    draw::cairo::Writer cairo;
    if (format == Format::pdf) {
        cairo.write_pdf(document, write);
    } else {
        for (const auto& page : document.pages) {
            write(cairo.to_png(page(), dpi));
        }
    }
    std::ranges::copy(cairo.warnings(), std::back_inserter(warnings));
}

}  // namespace

std::optional<Format> format_named(std::string_view name) {
    return named<Format>(name, {"pdf", "svg", "png"});
}

std::optional<Paper> paper_named(std::string_view name) {
    return named<Paper>(name, {"a4", "letter", "a5", "none"});
}

void require_support(Format format) {
    if (format != Format::svg) {
        const draw::cairo::Writer loaded;
    }
}

draw::Document Book::Contents::lay_out(Format format) const {
    const std::vector<std::string_view> lines = parts_ended_by('\n', records);
    const std::size_t count = lines.size() + walkthroughs.size() + lessons.size();
    const std::optional<draw::Paper> paper =
        paper_for(options, format, count == 1 && !has_explanation);
    bool has_sudoku = has_sudoku_steps;
    bool has_nonograms = has_nonogram_steps;
    draw::Book book = {options.title};
    for (std::uint64_t number = options.first_number.value_or(1); const auto line : lines) {
        DrawnPuzzle shown = read_record(line, options);
        (shown.is_sudoku ? has_sudoku : has_nonograms) = true;
        shown.puzzle.number = number;
        if (shown.answer && !options.no_answers) {
            book.answers.push_back({number, std::move(*shown.answer), shown.puzzle.title});
        }
        if (!options.only_answers) {
            require_legible(number, shown.puzzle.figure, paper);
            book.puzzles.push_back(std::move(shown.puzzle));
        }
        ++number;
    }
    if (draw::plain_text(book.title).empty()) {
        const char* const nonograms = lines.empty() ? "Nonogram" : "Nonograms";
        book.title = has_sudoku == has_nonograms ? "Puzzles" : has_sudoku ? "Sudoku" : nonograms;
    }
    draw::Document document =
        paper ? draw::lay_out(std::move(book), *paper, options.per_page.value_or(0))
              : pictures_of(std::move(book), options);
    std::vector<draw::Walkthrough> all = walkthroughs;
    std::ranges::move(paper ? lesson_pages(lessons, options) : lesson_pictures(lessons, options),
                      std::back_inserter(all));
    for (std::uint64_t number = 0; const draw::Walkthrough& walkthrough : all) {
        require_legible(++number, walkthrough.steps.front().figure, paper);
    }
    draw::add_walkthroughs(all, paper, options.title, document);
    return document;
}

Book::Book(PageOptions options)
    : contents_(std::make_unique<Contents>(Contents{std::move(options)})) {
    check(contents_->options);
}

Book::Book(Book&& other) noexcept = default;
Book& Book::operator=(Book&& other) noexcept = default;
Book::~Book() = default;

void Book::append(Book part) {
    Contents& added = *part.contents_;
    contents_->records += added.records;
    std::ranges::move(added.walkthroughs, std::back_inserter(contents_->walkthroughs));
    std::ranges::move(added.lessons, std::back_inserter(contents_->lessons));
    contents_->has_sudoku_steps |= added.has_sudoku_steps;
    contents_->has_nonogram_steps |= added.has_nonogram_steps;
    contents_->has_explanation |= added.has_explanation;
}

const std::string& Book::records() const noexcept {
    return contents_->records;
}

void Book::add_records(std::string_view lines) {
    contents_->records.append(lines).append(lines.empty() || lines.ends_with('\n') ? "" : "\n");
}

Printout Book::render(Format format, const PageSink& sink, const Limits& limits) const {
    const core::Deadline deadline(limits);
    draw::Document document = contents_->lay_out(format);
    for (auto& page : document.pages) {
        page = [&, draw_page = std::move(page)] {
            return deadline.passed() ? throw LimitHit() : draw_page();
        };
    }
    Printout printout = {.finished = true, .warnings = document.warnings};
    try {
        if (!document.pages.empty()) {
            write_pages(document, format, contents_->options.dpi, sink, printout.warnings);
        }
    } catch (const LimitHit&) {
        return {};
    }
    return printout;
}

Printout Book::render(Format format, const Limits& limits) const {
    std::vector<std::string> files;
    const auto keep = [&](std::string_view bytes, std::uint64_t /*page_count*/) {
        (format == Format::pdf && !files.empty() ? files.back() : files.emplace_back()) += bytes;
    };
    Printout printout = render(format, keep, limits);
    if (printout.finished) {
        printout.files = std::move(files);
    }
    return printout;
}

Printout Book::save(const std::filesystem::path& path, const SaveOptions& options) const {
    BookFiles files(path, options);
    Printout printout =
        render(files.format(), std::bind_front(&BookFiles::write, &files), options.limits);
    if (printout.finished) {
        printout.paths = files.commit();
    }
    return printout;
}

std::optional<std::string> why_illegible(const nonogram::Nonogram& puzzle,
                                         const PageOptions& options, Format format, bool is_alone) {
    if (options.only_answers) {
        return std::nullopt;
    }
    std::string reason =
        draw::why_illegible(unsolved_figure(puzzle), paper_for(options, format, is_alone));
    return reason.empty() ? std::nullopt : std::optional(std::move(reason));
}

std::uint64_t fewest_pages(std::uint64_t puzzles, const PageOptions& options, Format format) {
    if (!paper_for(options, format, puzzles == 1)) {
        return puzzles;
    }
    return draw::fewest_pages(options.only_answers ? 0 : puzzles, options.no_answers ? 0 : puzzles,
                              options.per_page.value_or(0));
}

}  // namespace gridwright::books
