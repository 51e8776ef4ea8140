#include "books/publish/plan.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <utility>

#include "books/cairo/writer.hpp"
#include "books/page_options.hpp"
#include "books/publish/table.hpp"
#include "core/format.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "io/byte_source.hpp"

namespace gridwright::books {
namespace {

template <class Enum>
Table::Names names_of(int count) {
    Table::Names names(count);
    for (int index = 0; index < count; ++index) {
        names[index] = to_string(static_cast<Enum>(index));
    }
    return names;
}

int small_number(const Table& table, std::string_view key, int least, int most, int usual) {
    return static_cast<int>(table.number(key, least, most).value_or(usual));
}

/// `20` or `20x15`.
std::pair<int, int> sides_in(std::string_view text) {
    std::array<int, 2> sides = {};
    const char* const end = text.data() + text.size();
    const char* next = std::from_chars(text.data(), text.data() + text.size(), sides[0]).ptr;
    sides[1] = sides[0];
    next = next + 1 < end && *next == 'x' ? std::from_chars(next + 1, end, sides[1]).ptr : next;
    if (next != end || text.empty()) {
        throw Error(core::format("expected a size such as 9 or \"20x15\", not '{}'", text));
    }
    return {sides[0], sides[1]};
}

void refuse(const Table& table, std::initializer_list<std::string_view> keys,
            std::string_view cause) {
    for (const std::string_view key : keys) {
        if (table.has(key)) {
            throw table.error(key, cause);
        }
    }
}

void read_sudoku_keys(const Table& table, SectionPlan& section) {
    refuse(table, {"colours", "titles"}, "this is for nonograms, so add puzzle = \"nonogram\"");
    section.levels = table.choices("level", names_of<sudoku::Level>(sudoku::level_count));
    section.candidates = table.flag("candidates").value_or(false);
    table.check("size", [&] {
        const auto [width, height] = sides_in(table.text("size").value_or("9"));
        if (width != height) {
            throw Error("a Sudoku is square");
        }
        section.rules = sudoku::Rules::of_side(width);
    });
    if (const std::optional<int> index =
            table.choice("symmetry", names_of<sudoku::Symmetry>(sudoku::symmetry_count))) {
        section.symmetry = static_cast<sudoku::Symmetry>(*index);
    }
    Table::Names variants;
    for (const sudoku::VariantInfo& variant : sudoku::variants()) {
        if (variant.is_generated) {
            variants.emplace_back(variant.name);
        }
    }
    for (const int index : table.choices("rules", variants)) {
        section.variants.push_back(variants[index]);
    }
    if (!section.rules.boxes() && std::ranges::count(section.variants, "jigsaw") == 0) {
        throw table.error("size", "a prime has no boxes, so add rules = \"jigsaw\"");
    }
    // A run for no puzzles only checks its options.
    sudoku::GenerateOptions options = {.symmetry = section.symmetry, .rules = section.variants};
    const auto try_out = [&] { static_cast<void>(sudoku::generate(section.rules, 0, options)); };
    table.check("rules", try_out);
    for (const int level : section.levels) {
        options.level = static_cast<sudoku::Level>(level);
        table.check("level", try_out);
    }
}

void read_nonogram_keys(const Table& table, SectionPlan& section) {
    refuse(table, {"rules", "symmetry", "candidates"}, "this is for Sudoku");
    section.levels = table.choices("level", names_of<nonogram::Level>(nonogram::level_count));
    section.colours = small_number(table, "colours", 1, nonogram::max_colours, 1);
    section.titles = table.flag("titles").value_or(false);
    table.check("size", [&] {
        std::tie(section.width, section.height) = sides_in(table.text("size").value_or("15"));
        static_cast<void>(nonogram::Nonogram::random(section.width, section.height));
    });
}

SectionPlan read_section(const Table& table) {
    SectionPlan section = {
        .line = table.line(),
        .title = table.text("title").value_or(""),
        .text = table.text("text").value_or(""),
        .is_sudoku = table.choice("puzzle", {"sudoku", "nonogram"}).value_or(0) == 0,
        .files = table.files("files"),
        .count = table.number("count", 1, most_puzzles_in_a_book),
        .labels = table.texts("label"),
        .per_page = small_number(table, "per_page", 1, 6, 0)};
    if (section.per_page != 0) {
        table.check("per_page", [&] { check({.per_page = section.per_page}); });
    }
    if (!section.files.empty()) {
        refuse(table, {"size", "level", "rules", "symmetry", "colours"},
               "this is for generated puzzles; those of files can have a label");
    } else if (!section.count) {
        throw table.error("count", "a section needs the number of puzzles to generate, or files");
    }
    section.is_sudoku ? read_sudoku_keys(table, section) : read_nonogram_keys(table, section);
    if (section.labels.size() > 1 && section.files.empty() &&
        section.labels.size() != section.levels.size()) {
        throw table.error("label", "expected one label, or one for each level of the list");
    }
    return section;
}

void read_page(const Table& table, Plan& plan) {
    PageOptions& pages = plan.pages;
    table.check("paper", [&] { pages.set_paper(table.text("paper").value_or("a4")); });
    if (pages.paper == Paper::none) {
        throw table.error("paper", "a book needs one; [files] gives pictures with no page");
    }
    table.check("gutter", [&] {
        pages.gutter = parse_length(table.text("gutter").value_or("0"));
        check(pages);
    });
    plan.has_gutter = table.has("gutter");
    plan.is_bound = table.flag("bound").value_or(true);
    plan.bookmarks = table.flag("bookmarks").value_or(true);
    pages.large_print = table.flag("large_print").value_or(false);
    pages.first_page = small_number(table, "first_page", 1, 1'000'000, 1);
}

void read_fonts(const Table& table, draw::Typefaces& faces) {
    faces.text = table.text("text").value_or("");
    faces.digits = table.text("digits").value_or("");
    for (const char* const key : {"text", "digits"}) {
        if (const std::optional<std::string> family = table.text(key)) {
            table.check(key, [&] { const draw::cairo::Writer loaded({*family}); });
        }
    }
}

void read_front(const Table& table, Plan& plan) {
    plan.front.title_page = table.flag("title_page").value_or(plan.is_bound);
    plan.front.copyright = table.text("copyright").value_or("");
    plan.front.contents = table.flag("contents").value_or(plan.is_bound);
    plan.front.introduction = table.text("introduction").value_or("");
    plan.how_to_play = table.flag("how_to_play").value_or(plan.is_bound);
}

void read_answers(const Table& table, PageOptions& pages) {
    pages.no_answers = !table.flag("print").value_or(true);
    if (table.has("per_page")) {
        pages.answers_per_page = small_number(table, "per_page", 1, 12, 0);
        table.check("per_page", [&] { check(pages); });
    }
}

FilesPlan read_files(const Table& table) {
    FilesPlan files = {.puzzle = table.text("puzzle").value_or(""),
                       .answer = table.text("answer").value_or(""),
                       .days_apart = small_number(table, "days_apart", 1, 366, 1)};
    if (const std::optional<toml::date> date = table.date("first_date")) {
        files.first_date = std::chrono::year(date->year) / date->month / date->day;
    }
    if (files.puzzle.empty() && files.answer.empty()) {
        throw table.error("puzzle",
                          "expected a name for the files, such as \"puzzle-{number}.pdf\"");
    }
    for (const char* const key : {"puzzle", "answer"}) {
        if (const std::optional<std::string> pattern = table.text(key)) {
            table.check(key, [&] { static_cast<void>(files.name(*pattern, 0, 1, 1)); });
        }
    }
    return files;
}

/// For the first `count` puzzles. Any later clash shows when the files are written.
void require_distinct_names(const Table& table, const FilesPlan& files, std::size_t count) {
    std::set<std::string> names;
    for (const char* const key : {"puzzle", "answer"}) {
        const std::optional<std::string> pattern = table.text(key);
        for (std::size_t index = 0; pattern && index < count; ++index) {
            if (!names.insert(files.name(*pattern, index, index, count)).second) {
                throw table.error(key,
                                  "two files would have this name; put {number} or {date} in it, "
                                  "and give puzzles and answers different names");
            }
        }
    }
}

toml::table parse_plan(const std::filesystem::path& path) {
    constexpr std::uintmax_t most_bytes = 1 << 20;
    if (std::error_code absent; std::filesystem::file_size(path, absent) > most_bytes && !absent) {
        throw Error(path.string(), 0, "a book's plan may have 1 MB at most");
    }
    try {
        return toml::parse(io::read_all(*io::open_file(path)));
    } catch (const toml::parse_error& error) {
        throw Error(path.string(), error.source().begin.line, std::string(error.description()));
    }
}

}  // namespace

std::string FilesPlan::date(std::size_t index) const {
    if (!first_date) {
        return {};
    }
    const std::chrono::year_month_day day = *first_date + std::chrono::days(index * days_apart);
    return core::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()),
                        static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

std::string FilesPlan::name(std::string pattern, std::size_t index, std::uint64_t number,
                            std::uint64_t last_number) const {
    constexpr std::array weekdays = {"sunday",   "monday", "tuesday", "wednesday",
                                     "thursday", "friday", "saturday"};
    const auto fill_in = [&](std::string_view field, std::string_view value) {
        for (std::size_t place = 0; (place = pattern.find(field)) != std::string::npos;) {
            pattern.replace(place, field.size(), value);
        }
    };
    fill_in("{number}", core::format("{:0{}}", number, std::to_string(last_number).size()));
    if (first_date) {
        const std::chrono::weekday day(*first_date + std::chrono::days(index * days_apart));
        fill_in("{date}", date(index));
        fill_in("{weekday}", weekdays.at(day.c_encoding()));
    }
    if (pattern.find_first_of("{}") != std::string::npos) {
        throw Error("a name may hold {number}, and with a first_date also {date} and {weekday}");
    }
    if (!pattern.ends_with(".pdf") && !pattern.ends_with(".svg")) {
        throw Error("the name must end in .pdf or .svg");
    }
    return pattern;
}

Plan read_plan(const std::filesystem::path& path) {
    const toml::table parsed = parse_plan(path);
    const Table top(parsed, path.string(),
                    {"title", "subtitle", "author", "seed", "first_number", "exclude", "page",
                     "fonts", "front", "answers", "files", "section"});
    Plan plan = {.file = path.string(),
                 .pages = {.title = top.text("title").value_or("Puzzles"),
                           .first_number = top.number("first_number", 0, 999'999'999)},
                 .seed = static_cast<std::uint64_t>(top.number("seed", 0, INT64_MAX).value_or(0)),
                 .front = {.subtitle = top.text("subtitle").value_or(""),
                           .author = top.text("author").value_or("")},
                 .exclude = top.files("exclude")};
    read_page(
        top.table("page", {"paper", "gutter", "large_print", "bound", "first_page", "bookmarks"}),
        plan);
    read_fonts(top.table("fonts", {"text", "digits"}), plan.faces);
    read_front(
        top.table("front", {"title_page", "copyright", "contents", "introduction", "how_to_play"}),
        plan);
    read_answers(top.table("answers", {"print", "per_page"}), plan.pages);
    const Table files = top.table("files", {"puzzle", "answer", "first_date", "days_apart"});
    if (top.has("files")) {
        plan.files = read_files(files);
    }
    for (const Table& table : top.tables(
             "section", {"title", "text", "puzzle", "files", "count", "level", "label", "per_page",
                         "size", "rules", "symmetry", "candidates", "colours", "titles"})) {
        plan.stated_count += plan.sections.emplace_back(read_section(table)).count.value_or(0);
        if (plan.stated_count > most_puzzles_in_a_book) {
            throw table.error("count",
                              core::format("a book may have {} puzzles", most_puzzles_in_a_book));
        }
    }
    if (plan.files) {
        require_distinct_names(files, *plan.files, plan.stated_count);
    }
    return plan;
}

}  // namespace gridwright::books
