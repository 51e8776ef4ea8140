#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "books/layout.hpp"
#include "core/random.hpp"
#include "nonogram/print/figure.hpp"
#include "sudoku/print/figure.hpp"

namespace gridwright::draw {
namespace {

constexpr double slack = 1e-6;

/// Where a layout put a figure.
struct Placed {
    int number;
    Box box;
    bool readable;
};

/// Has the measures of `figure`, draws nothing, and notes its place.
Figure watched(Figure figure, int number, std::vector<Placed>& placed) {
    figure.draw = [=, &placed](Scene&, Box box, double cell) {
        EXPECT_GE(box.width + slack, figure.size_at(cell).width);
        EXPECT_GE(box.height + slack, figure.size_at(cell).height);
        placed.push_back({number, box, cell >= figure.cells.least});
    };
    return figure;
}

Figure sudoku_figure(int side) {
    return figure_of(sudoku::Worksheet(sudoku::Puzzle(sudoku::Shape::of_side(side))));
}

Figure nonogram_figure(int width, int height, int colours = 1) {
    return figure_of(chart_of(nonogram::Nonogram::random(width, height, {.colours = colours})));
}

/// Many have the same grid, as in a real book.
Figure any_figure(core::Rng& rng) {
    if (rng.chance(0.3)) {
        return sudoku_figure(std::array{4, 6, 9, 16, 25}[rng.below(5)]);
    }
    const int width = std::array{1, 10, 10, 25, 70}[rng.below(5)];
    return nonogram_figure(width, rng.chance(0.7) ? 10 : 1 + rng.below(50), 1 + 2 * rng.below(3));
}

std::string any_words(core::Rng& rng, int most) {
    std::string text;
    for (int left = rng.chance(0.5) ? rng.below(most) : rng.below(3); left > 0; --left) {
        text += std::array{"a ", "Wimmelbild ", "数独", "[r1c1, r2c2] ", "\n  "}[rng.below(5)];
    }
    return text;
}

std::vector<Box> boxes_of_text(const Scene& scene) {
    std::vector<Box> boxes;
    for (const Scene::Item& item : scene.items()) {
        const auto* texts = std::get_if<Texts>(&item);
        for (std::size_t index = 0; texts != nullptr && index < texts->labels.size(); ++index) {
            const auto& [place, text] = texts->labels[index];
            const double width = text_width(text, texts->font);
            const double height = capital_height * texts->font.size;
            const double before = static_cast<int>(texts->font.anchor) * width / 2;
            boxes.push_back(texts->font.is_turned
                                ? Box{place.x - height, place.y + before - width, height, width}
                                : Box{place.x - before, place.y - height, width, height});
        }
    }
    return boxes;
}

bool is_turned(const Scene& scene) {
    return std::ranges::any_of(scene.items(), [](const Scene::Item& item) {
        const auto* texts = std::get_if<Texts>(&item);
        return texts != nullptr && texts->font.is_turned;
    });
}

Document pages_of(Book book, const Paper& paper, int per_page) {
    book.sections = {{book.puzzles.size(), per_page}};
    return lay_out(std::move(book), paper).document;
}

void expect_apart_and_within(const std::vector<Box>& boxes, Box room) {
    for (const Box& box : boxes) {
        ASSERT_TRUE(box.x >= room.x && box.right() <= room.right() && box.y >= room.y &&
                    box.bottom() <= room.bottom())
            << "clipped at " << box.x << ", " << box.y;
        for (const Box* other = boxes.data(); other != &box; ++other) {
            ASSERT_TRUE(box.right() <= other->x + slack || other->right() <= box.x + slack ||
                        box.bottom() <= other->y + slack || other->bottom() <= box.y + slack)
                << "overlap at " << box.x << ", " << box.y;
        }
    }
}

/// Draws all pages, and returns the number of figures on each.
std::vector<std::size_t> expect_clean_pages(const Document& document,
                                            const std::vector<Placed>& placed, double margin) {
    std::vector<std::size_t> counts;
    for (const auto& page : document.pages) {
        const std::size_t first = placed.size();
        const Scene scene = page();
        std::vector<Box> boxes = boxes_of_text(scene);
        for (std::size_t index = first; index < placed.size(); ++index) {
            EXPECT_EQ(placed[index].number, index);
            const Box box = placed[index].box;
            boxes.push_back(is_turned(scene) ? Box{box.y, scene.size().height - box.right(),
                                                   box.height, box.width}
                                             : box);
        }
        expect_apart_and_within(boxes,
                                Box{0, 0, scene.size().width, scene.size().height}.inset(margin));
        counts.push_back(placed.size() - first);
    }
    return counts;
}

bool warns(const Document& document, std::string_view words) {
    return std::ranges::any_of(document.warnings, [&](const std::string& warning) {
        return warning.find(words) != std::string::npos;
    });
}

Book book_of(const std::vector<Figure>& figures, std::vector<Placed>& placed) {
    Book book = {"Title"};
    for (int number = 0; const Figure& figure : figures) {
        book.puzzles.push_back({number + 1U, watched(figure, number, placed)});
        ++number;
    }
    return book;
}

TEST(BookLayout, ShowsEachFigureOnceWithNothingClippedOrOverlapping) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        core::Rng rng(seed);
        std::vector<Placed> placed;
        Book book = {any_words(rng, 60)};
        const int puzzles = rng.below(9);
        const int count = puzzles + rng.below(9);
        for (int number = 0; number < count; ++number) {
            const Verdict verdict = {rng.chance(0.8) ? "Medium" : "Several solutions", 2, 5};
            (number < puzzles ? book.puzzles : book.answers)
                .push_back({1 + rng.next() % (seed % 5 == 0 ? 999'999'999 : 200),
                            watched(any_figure(rng), number, placed), any_words(rng, 30), verdict,
                            any_words(rng, 30)});
        }
        const Document document =
            pages_of(book, papers[rng.below(3)], std::array{0, 1, 2, 4, 6}[rng.below(5)]);
        expect_clean_pages(document, placed, 7 * millimetre);
        EXPECT_EQ(placed.size(), count);
        EXPECT_NE(warns(document, "hard to read"), std::ranges::all_of(placed, &Placed::readable));
    }
}

TEST(BookLayout, PutsAsManyOnAPageAsAskedAndCentresThem) {
    for (const Paper& paper : papers) {
        for (const int per_page : {1, 2, 4, 6}) {
            std::vector<Placed> placed;
            const Document document =
                pages_of(book_of(std::vector(12, sudoku_figure(9)), placed), paper, per_page);
            EXPECT_EQ(expect_clean_pages(document, placed, 7 * millimetre),
                      std::vector<std::size_t>(12 / per_page, per_page));
            EXPECT_NEAR(placed.front().box.x, paper.size.width - placed.back().box.right(), slack);
            EXPECT_TRUE(document.warnings.empty());
        }
    }
}

TEST(BookLayout, GivesALargePuzzleAPageOfItsOwnAndTurnsAWideOne) {
    const Figure small = nonogram_figure(5, 5);
    std::vector<Placed> placed;
    const Document document = pages_of(
        book_of({small, small, nonogram_figure(70, 10), small, small, small, small}, placed),
        papers[0], 4);
    EXPECT_EQ(expect_clean_pages(document, placed, 7 * millimetre),
              (std::vector<std::size_t>{2, 1, 4}));
    EXPECT_EQ(document.warnings, std::vector<std::string>{
                                     "Puzzle 3 is too large for 4 to a page, and got more room."});
    EXPECT_EQ(document.pages[1]().size(), papers[0].size);
    EXPECT_TRUE(is_turned(document.pages[1]()));
}

TEST(LessonLayout, ShowsEachStepOnceWithNothingClippedOrOverlapping) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        core::Rng rng(seed);
        std::vector<Placed> placed;
        const KeyEntry sign = {"What this sign means", [](Scene&, const Lattice&) {}};
        Walkthrough walkthrough = {.subject = "Hint", .key = Key(rng.below(6), sign)};
        for (int number = 0, count = 1 + rng.below(6); number < count; ++number) {
            walkthrough.steps.push_back(
                {"A heading", any_words(rng, 400), watched(any_figure(rng), number, placed)});
        }
        const auto paper = seed % 4 < 3 ? std::optional(papers[seed % 4]) : std::nullopt;
        Document document = {any_words(rng, 60)};
        add_walkthroughs({walkthrough}, paper, document.title, document);
        expect_clean_pages(document, placed, paper ? 7 * millimetre : 8);
        EXPECT_EQ(placed.size(), walkthrough.steps.size());
        EXPECT_NE(warns(document, "hard to read"), std::ranges::all_of(placed, &Placed::readable));
    }
}

TEST(LessonLayout, GivesLongWordsTheWholeWidthOfLaterPages) {
    std::string text;
    for (int count = 0; count < 3000; ++count) {
        text += "word ";
    }
    const Walkthrough walkthrough = {.steps = {{"A heading", text, sudoku_figure(9)}}};
    Document document = {"Usual"};
    add_walkthroughs({walkthrough}, papers[0], "", document);
    ASSERT_GT(document.pages.size(), 1U);
    const Scene second = document.pages[1]();
    EXPECT_GT(std::ranges::max(boxes_of_text(second), {}, &Box::width).width,
              0.7 * second.size().width);
    std::ptrdiff_t words = 0;
    for (const auto& page : document.pages) {
        const Scene scene = page();
        for (const Scene::Item& item : scene.items()) {
            if (const auto* texts = std::get_if<Texts>(&item)) {
                for (const auto& [place, line] : texts->labels) {
                    words += std::ranges::count(line, 'w');
                }
            }
        }
    }
    EXPECT_EQ(words, 3000);
}

TEST(NonogramFigure, KeepsItsCluesAndLegendApartAndWithinItsBox) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        core::Rng rng(seed);
        const nonogram::RandomOptions options = {
            .seed = seed, .fill = 0.33 * (1 + rng.below(3)), .colours = 1 + 5 * rng.below(6)};
        const auto puzzle =
            nonogram::Nonogram::random(1 + rng.below(14), 1 + rng.below(14), options);
        nonogram::Chart chart = chart_of(puzzle.emptied());
        chart.numbered = rng.chance(0.5);
        const Scene scene = picture_of(figure_of(chart), any_words(rng, 20));
        expect_apart_and_within(boxes_of_text(scene),
                                Box{0, 0, scene.size().width, scene.size().height}.inset(6));
    }
}

}  // namespace
}  // namespace gridwright::draw
