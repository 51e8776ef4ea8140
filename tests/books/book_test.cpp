#include "gridwright/book.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "gridwright/nonogram.hpp"
#include "gridwright/sudoku.hpp"
#include "support/scratch.hpp"

namespace gridwright::books {
namespace {

using testing::read_file;
using testing::Scratch;

const sudoku::Grid example = sudoku::Grid::load(GRIDWRIGHT_SOURCE_DIR "/examples/puzzle.sdk");
const nonogram::Nonogram house =
    nonogram::Nonogram::load(GRIDWRIGHT_SOURCE_DIR "/examples/house.non");

bool shows(const std::string& page, const std::string& words) {
    return page.find('>' + words + '<') != std::string::npos;
}

Book one_to_a_page(int count) {
    Book book({.per_page = 1, .no_answers = true});
    for (const auto& made : sudoku::generate(sudoku::Shape(2, 2), count)) {
        book.add(made);
    }
    return book;
}

TEST(Book, HasPuzzlesOfBothKindsThenAnswersThenSteps) {
    Book book({.first_number = 41});
    book.add_hint(example, {}, sudoku::hint(example));
    EXPECT_EQ(book.add(sudoku::Puzzle(example), {.caption = "Monday"}), Status::unique);
    EXPECT_EQ(book.add(house, {.caption = "Tues\tday"}), Status::unique);
    const Printout printout = book.render(Format::svg);
    ASSERT_EQ(printout.files.size(), 3U);
    for (const char* words : {"Puzzles", "41", "Monday", "42", "Tues day"}) {
        EXPECT_TRUE(shows(printout.files[0], words)) << words;
    }
    EXPECT_TRUE(shows(printout.files[1], "Answers"));
    EXPECT_TRUE(shows(printout.files[2], "Hint"));
}

TEST(Book, HasLessonsAndThenTheirAnswers) {
    const auto made = sudoku::lessons({}, 2, {.technique = sudoku::Technique::skyscraper});
    const auto pages_with = [&](const PageOptions& options) {
        Book book(options);
        std::ranges::for_each(made, std::bind_front(&Book::add_lesson, &book));
        return book.render(Format::svg).files;
    };
    const std::vector<std::string> pages = pages_with({.first_number = 7});
    ASSERT_EQ(pages.size(), 2U);
    EXPECT_TRUE(shows(pages[0], "Lesson 8"));
    EXPECT_EQ(pages[0].find("Eureka"), std::string::npos);
    for (const char* words : {"Answers", "8. Skyscraper", "If not this, then that"}) {
        EXPECT_TRUE(shows(pages[1], words)) << words;
    }
    EXPECT_EQ(pages_with({.no_answers = true}).size(), 1U);
    EXPECT_TRUE(
        shows(pages_with({.paper = Paper::none, .only_answers = true}).at(1), "Skyscraper"));
}

TEST(Book, ShowsTheLevelAndTheStepsOfAVariant) {
    const auto made = sudoku::generate(sudoku::Shape(2, 3), 1,
                                       {.level = sudoku::Level::medium, .rules = {"killer"}})
                          .at(0);
    Book book({.no_answers = true});
    book.add(made);
    book.add_hint(made.puzzle, {}, sudoku::hint(made.puzzle));
    book.add_explanation(made.puzzle, sudoku::explain(made.puzzle));
    const std::vector<std::string> pages = book.render(Format::svg).files;
    EXPECT_TRUE(shows(pages.at(0), "Medium"));
    EXPECT_TRUE(shows(pages.at(1), "Hint"));
    EXPECT_TRUE(shows(pages.back(), "Step by step"));
}

TEST(Book, SaysWhichPuzzlesHaveNoAnswer) {
    Book book({.paper = Paper::a5});
    EXPECT_EQ(book.add(sudoku::Puzzle()), Status::multiple);
    const Printout printout = book.render(Format::svg);
    ASSERT_EQ(printout.files.size(), 1U);
    EXPECT_TRUE(shows(printout.files[0], "Several solutions"));
}

TEST(Book, DrawsASinglePuzzleAsToSvgDoes) {
    const auto variant =
        sudoku::generate(sudoku::Shape(2, 3), 1, {.rules = {"jigsaw", "diagonal"}});
    for (const sudoku::Puzzle& puzzle : {sudoku::Puzzle(example), variant.at(0).puzzle}) {
        Book book;
        EXPECT_EQ(book.add(puzzle), Status::unique);
        EXPECT_EQ(book.render(Format::svg).files, std::vector{to_svg(puzzle)});
    }
}

TEST(Book, IsTheSameFromPartsAndFromRecords) {
    Book whole;
    Book joined;
    Book stored;
    auto puzzles = sudoku::generate(sudoku::Shape(3, 2), 2);
    puzzles.push_back(sudoku::generate(sudoku::Rules::of_side(5), 1, {.rules = {"jigsaw"}}).at(0));
    for (const auto& made : puzzles) {
        whole.add(made.puzzle);
        Book part;
        part.add(made);
        stored.add_records(part.records());
        joined.append(std::move(part));
    }
    EXPECT_EQ(joined.render(Format::svg).files, whole.render(Format::svg).files);
    EXPECT_EQ(stored.render(Format::svg).files, whole.render(Format::svg).files);
}

TEST(Book, RefusesBadOptionsRecordsAndSteps) {
    EXPECT_THROW(Book({.per_page = 3}), Error);
    EXPECT_THROW(Book({.paper = Paper::none, .first_number = 2}), Error);
    EXPECT_THROW(Book({.no_answers = true, .only_answers = true}), Error);
    EXPECT_THROW(Book({.dpi = 0}), Error);
    for (const char* line :
         {"\n", "easy\t1\t5\t", "easy\t1\t5\t2\t2\t", "\t0\t0\t2\t2\t9\t\t\t\t\t"}) {
        Book book;
        book.add_records(line);
        EXPECT_THROW(static_cast<void>(book.render(Format::svg)), Error) << line;
    }
    EXPECT_THROW(Book().add_hint(house, {.mistakes = {{.x = 999}}}), Error);
    EXPECT_THROW(Book().add_hint(example, {}, {Status::unique, {{sudoku::Cell::at(0), 10}}, {}}),
                 Error);
}

TEST(Book, RendersOnePdfOrAPngForEachPage) {
    const Book book = one_to_a_page(2);
    const Printout pdf = book.render(Format::pdf);
    ASSERT_EQ(pdf.files.size(), 1U);
    EXPECT_TRUE(pdf.files[0].starts_with("%PDF") && pdf.files[0].ends_with("%%EOF\n"));
    const Printout png = book.render(Format::png);
    ASSERT_EQ(png.files.size(), 2U);
    EXPECT_TRUE(png.files[1].starts_with("\x89PNG"));
}

TEST(Book, ReplacesAndRemovesOnlyItsOwnPages) {
    const Scratch folder;
    const std::string path = folder.path("book.svg");
    EXPECT_EQ(one_to_a_page(4).save(path).paths.back(), folder.path("book-4.svg"));
    folder.write("book-4.svg", "edited");
    one_to_a_page(2).save(path);
    EXPECT_EQ(folder.names(), (std::set<std::string>{"book.svg", "book-2.svg", "book-4.svg"}));

    folder.write("book.svg", "kept");
    EXPECT_THROW(one_to_a_page(4).save(path), Error);
    EXPECT_THROW(one_to_a_page(2).save(path, {.inputs = {folder.path("book-2.svg")}}), Error);
    EXPECT_EQ(read_file(path), "kept");
    EXPECT_EQ(read_file(folder.path("book-4.svg")), "edited");
}

TEST(Book, WritesNothingIfStoppedEmptyOrMisnamed) {
    const Scratch folder;
    std::stop_source stop;
    stop.request_stop();
    const SaveOptions stopped = {.limits = {.stop = stop.get_token()}};
    EXPECT_FALSE(one_to_a_page(2).save(folder.path("book.svg"), stopped).finished);
    EXPECT_THROW(Book().save(folder.path("book.svg")), Error);
    EXPECT_THROW(one_to_a_page(1).save(folder.path("book.txt")), Error);
    EXPECT_TRUE(folder.names().empty());
}

}  // namespace
}  // namespace gridwright::books
