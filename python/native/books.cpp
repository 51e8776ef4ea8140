#include "call.hpp"
#include "core/format.hpp"
#include "gridwright/book.hpp"
#include "sudoku_steps.hpp"

namespace gridwright::python {
namespace {

using books::Book;

Book new_book(const std::string& title, const std::optional<std::string>& paper,
              std::optional<int> per_page, std::optional<std::uint64_t> first_number,
              bool no_answers, bool only_answers, bool no_levels, bool candidates, int dpi,
              const std::string& gutter, std::optional<int> answers_per_page,
              std::uint64_t first_page, bool large_print, bool titles) {
    books::PageOptions options = {title,
                                  {},
                                  per_page,
                                  first_number,
                                  no_answers,
                                  only_answers,
                                  no_levels,
                                  candidates,
                                  dpi,
                                  {},
                                  books::parse_length(gutter),
                                  answers_per_page,
                                  first_page,
                                  large_print,
                                  titles};
    if (paper) {
        options.set_paper(*paper);
    }
    return Book(options);
}

books::Format picture_format(std::string_view name) {
    if (const std::optional<books::Format> format = books::format_named(name)) {
        return *format;
    }
    throw Error(core::format("a book can be pdf, svg or png, not '{}'", name));
}

template <class Item>
Status add_to_book(Book& book, const Item& item, const std::optional<std::string>& caption,
                   Call& call) {
    return call.run(books::AddOptions{caption},
                    [&book, item](const auto& options) { return book.add(item, options); });
}

void add_sudoku_hint(Book& book, const sudoku::Puzzle& puzzle, const sudoku::State& state,
                     sudoku::Hint hint, const std::string& words, sudoku::Alphabet alphabet) {
    fit(hint.mistakes, puzzle.side());
    fit(hint.steps, puzzle.side());
    book.add_hint(puzzle, state, hint, words, alphabet);
}

void add_sudoku_explanation(Book& book, const sudoku::Puzzle& puzzle,
                            sudoku::Explanation explanation, sudoku::Alphabet alphabet) {
    fit(explanation.steps, puzzle.side());
    book.add_explanation(puzzle, explanation, alphabet);
}

void add_sudoku_lesson(Book& book, sudoku::Lesson lesson) {
    fit(lesson.step, lesson.puzzle.side());
    book.add_lesson(lesson);
}

/// Whether it finished, and its warnings.
using PrintReport = std::pair<bool, std::vector<std::string>>;

std::pair<std::vector<nb::bytes>, PrintReport> render_book(const Book& book, std::string_view name,
                                                           Call& call) {
    books::Printout printout;
    call.watch([&] { printout = book.render(picture_format(name), call.limits()); });
    std::vector<nb::bytes> files;
    files.reserve(printout.files.size());
    for (const std::string& file : printout.files) {
        files.emplace_back(file.data(), file.size());
    }
    return {files, {printout.finished, printout.warnings}};
}

std::pair<std::vector<std::filesystem::path>, PrintReport> save_book(
    const Book& book, const std::filesystem::path& path, const std::optional<std::string>& name,
    Call& call) {
    const books::Printout printout =
        call.run(books::SaveOptions{name ? std::optional(picture_format(*name)) : std::nullopt},
                 [&](const auto& options) { return book.save(path, options); });
    return {printout.paths, {printout.finished, printout.warnings}};
}

std::pair<std::vector<std::filesystem::path>, PrintReport> publish_book(
    const std::filesystem::path& plan, const std::optional<std::filesystem::path>& output,
    const std::vector<std::filesystem::path>& exclude, Call& call) {
    call.run_only_once();
    const books::Printout printout =
        call.run(books::PublishOptions{output, exclude},
                 [&](const auto& options) { return books::publish(plan, options); });
    return {printout.paths, {printout.finished, printout.warnings}};
}

}  // namespace

void bind_books(nb::module_& module) {
    module.def("publish_book", publish_book);
    nb::class_<Book>(module, "Book")
        .def_static("make", new_book)
        .def("add", add_to_book<sudoku::Entry>)
        .def("add", add_to_book<nonogram::Nonogram>)
        .def("add_hint", add_sudoku_hint)
        .def("add_explanation", add_sudoku_explanation)
        .def("add_lesson", add_sudoku_lesson)
        .def("render", render_book)
        .def("save", save_book);
}

}  // namespace gridwright::python
