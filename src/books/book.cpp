#include <algorithm>
#include <iterator>

#include "books/cairo/writer.hpp"
#include "books/contents.hpp"
#include "books/layout.hpp"
#include "books/page_options.hpp"
#include "core/deadline.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "draw/svg.hpp"

namespace gridwright::books {
namespace {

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

draw::Document pages_of(draw::Book book, const draw::Paper& paper, const PageOptions& options) {
    for (std::vector<draw::Panel>* const panels : {&book.puzzles, &book.answers}) {
        for (draw::Panel& panel : *panels) {
            panel.figure = with_least_type(std::move(panel.figure), paper.least_type);
        }
    }
    book.sections = {{book.puzzles.size(), options.per_page.value_or(0)}};
    book.answers_per_page = answers_per_page(options);
    return draw::lay_out(std::move(book), paper).document;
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

void stop_drawing_at(const core::Deadline& deadline, draw::Document& document) {
    for (auto& page : document.pages) {
        page = [&deadline, draw_page = std::move(page)] {
            return deadline.passed() ? throw LimitHit() : draw_page();
        };
    }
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
            book.answers.push_back({number, std::move(*shown.answer), shown.answer_title});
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
        paper ? pages_of(std::move(book), *paper, options) : pictures_of(std::move(book), options);
    std::vector<draw::Walkthrough> all = walkthroughs;
    std::ranges::move(paper ? lesson_pages(lessons, options) : lesson_pictures(lessons, options),
                      std::back_inserter(all));
    for (std::uint64_t number = 0; const draw::Walkthrough& walkthrough : all) {
        require_legible(++number, walkthrough.steps.front().figure, paper);
    }
    draw::add_walkthroughs(all, paper, options.title, document);
    if (paper) {
        draw::add_gutters(document, *paper);
    }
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
    stop_drawing_at(deadline, document);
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
                              options.per_page.value_or(0), answers_per_page(options));
}

}  // namespace gridwright::books
