#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "core/text.hpp"
#include "draw/signs.hpp"
#include "gridwright/nonogram/svg.hpp"
#include "gridwright/sudoku/lessons.hpp"
#include "gridwright/sudoku/svg.hpp"
#include "sudoku/print/chain_links.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright {
namespace {

using nonogram::Nonogram;
using sudoku::Grid;

/// An SVG, as a reader of XML finds it.
class Drawing {
public:
    explicit Drawing(const std::string& svg) { EXPECT_TRUE(xml_.load_string(svg.c_str())); }

    [[nodiscard]] pugi::xpath_node_set all(const std::string& path) const {
        return xml_.select_nodes(path.c_str());
    }

    /// The texts of the groups that meet an XPath condition, from the top left.
    [[nodiscard]] std::string text(const std::string& condition = "true()") const {
        std::multimap<std::pair<double, double>, std::string> in_order;
        for (const pugi::xpath_node& found : all("//g[" + condition + "]/text")) {
            const pugi::xml_node node = found.node();
            in_order.insert({{node.attribute("y").as_double(), node.attribute("x").as_double()},
                             node.child_value()});
        }
        std::string joined;
        for (const auto& [place, words] : in_order) {
            joined += words;
        }
        return joined;
    }

    [[nodiscard]] std::string text_in(draw::Rgb colour) const {
        return text(std::string("@fill='").append(core::hex_of(colour)) + "'");
    }

    /// How many straight lines have this colour.
    [[nodiscard]] std::ptrdiff_t lines_in(draw::Rgb colour) const {
        std::ptrdiff_t count = 0;
        const std::string path = std::string("//path[@stroke='").append(core::hex_of(colour));
        for (const pugi::xpath_node& found : all(path + "']/@d")) {
            count += std::ranges::count(std::string_view(found.attribute().value()), 'L');
        }
        return count;
    }

private:
    pugi::xml_document xml_;
};

std::string without_blanks(std::string line) {
    std::erase(line, '.');
    return line;
}

const Grid sample_grid = Grid::parse(testing::unique_puzzle);

TEST(SudokuSvg, ShowsGivensBoldAndTheStateLighter) {
    const std::string givens = without_blanks(testing::unique_puzzle);
    EXPECT_EQ(Drawing(to_svg(sample_grid)).text(), givens);
    const Drawing solved(
        to_svg(sample_grid, {.state = sudoku::Puzzle(Grid::parse(testing::unique_solution))}));
    EXPECT_EQ(solved.text(), testing::unique_solution);
    EXPECT_EQ(solved.text("@font-weight='bold'"), givens);
}

TEST(SudokuSvg, RulesTheBoxesAndNotesTheCandidatesOfAnyShape) {
    sudoku::Puzzle puzzle(sudoku::Shape(2, 3));
    puzzle.put(0, 0, 6);
    const Drawing drawing(to_svg(puzzle, {.candidates = true}));
    EXPECT_EQ(drawing.lines_in(draw::black), 4 + 3);
    const std::string marks = drawing.text("not(@font-weight)");
    EXPECT_EQ(std::ranges::count(marks, '1'), 35);
    EXPECT_EQ(std::ranges::count(marks, '6'), 35 - 5 - 5 - 2);
}

TEST(SudokuSvg, MarksWhatTheLastStepPlacesAndRulesOut) {
    const Grid hard = Grid::parse(
        ".9......47..1....25...27....5.2...81..1.....5....3..2...69.4...9.53..6..43....8..");
    for (const Grid& puzzle : {sample_grid, hard}) {
        sudoku::SvgOptions options;
        for (const sudoku::Deduction& step : explain(puzzle).steps) {
            options.steps.push_back(step);
            const Drawing drawing(to_svg(puzzle, options));
            EXPECT_EQ(drawing.text_in(draw::conclusion_ink),
                      step.placements.empty() ? "" : std::to_string(step.placements[0].digit));
            EXPECT_EQ(drawing.text_in(draw::denial_ink).size(), step.eliminations.size());
            EXPECT_EQ(drawing.lines_in(draw::denial_ink), step.eliminations.size());
        }
        EXPECT_FALSE(options.steps.empty());
    }
}

TEST(SudokuSvg, DrawsAStrongLinkWholeAndAWeakOneInDashes) {
    const auto lines_of = [](bool is_strong) {
        sudoku::Deduction step = hint(sample_grid).steps.at(0);
        step.links = {{{{{0, 0}, 2}}, {{{0, 6}, 2}}, is_strong}};
        return Drawing(to_svg(sample_grid, {.steps = {step}})).lines_in(sudoku::link_ink);
    };
    EXPECT_GT(lines_of(false), 20);
    EXPECT_GT(2 * lines_of(true), 3 * lines_of(false));
}

TEST(SudokuSvg, ShowsTheMarksOfAStateAndTheOnesThatAreMissing) {
    const sudoku::Puzzle puzzle(sample_grid);
    const auto state = sudoku::State::parse(R"({"marks":{"r1c1":"5"}})");
    const Drawing drawing(to_svg(puzzle, state, {.mistakes = hint(puzzle, state).mistakes}));
    EXPECT_EQ(drawing.text("not(@font-weight)"), "5");
    EXPECT_EQ(drawing.text_in(draw::denial_ink), "2");
    EXPECT_EQ(drawing.lines_in(draw::denial_ink), 0);
}

TEST(SudokuSvg, MarksAStepOfAVariantOfAnotherSize) {
    const sudoku::Lesson lesson =
        lessons(sudoku::Shape(2, 3), 1,
                {.technique = sudoku::Technique::cage_combinations, .rules = {"killer"}})
            .at(0);
    const Drawing drawing(to_svg(lesson.puzzle, lesson.state, {.steps = {lesson.step}}));
    EXPECT_EQ(drawing.text_in(draw::denial_ink).size(), lesson.step.eliminations.size());
}

TEST(SudokuSvg, RefusesWhatDoesNotFitThePuzzle) {
    const sudoku::Puzzle small(sudoku::Shape(2, 2));
    EXPECT_THROW((void)to_svg(sample_grid, {.state = small}), Error);
    EXPECT_THROW((void)to_svg(small, {.steps = hint(sample_grid).steps}), Error);
    EXPECT_THROW((void)to_svg(sample_grid, {.mistakes = {{{0, 0}, 10}}}), Error);
    sudoku::Deduction step = hint(sample_grid).steps.at(0);
    step.links = {{{}, step.placements, true}};
    EXPECT_THROW((void)to_svg(sample_grid, {.steps = {step}}), Error);
}

TEST(Svg, ATitleStaysText) {
    const std::string title = "</text><script>&amp; ]]> \"数独\"";
    const Drawing drawing(to_svg(Grid(), {.title = title + '\1'}));
    EXPECT_EQ(drawing.text(), title);
    EXPECT_EQ(drawing.all("/svg/title").first().node().child_value(), title);
    EXPECT_TRUE(drawing.all("//script").empty());
}

TEST(NonogramSvg, ShowsTheCluesWithEveryFifthLineHeavier) {
    const Nonogram solved =
        Nonogram::from_picture({"############", "##.#........", "............"});
    const Drawing puzzle(to_svg(solved.emptied()));
    EXPECT_EQ(puzzle.text(),
              "221211111111"
              "12"
              "21"
              "0");
    EXPECT_EQ(puzzle.lines_in(draw::black), 2 + 2 * 4);
    const std::string filled = "//path[@fill='#000000']";
    EXPECT_TRUE(puzzle.all(filled).empty());
    const Drawing answer(to_svg(solved, {.clues = false}));
    EXPECT_EQ(answer.text(), "");
    EXPECT_EQ(answer.all(filled).size(), 1);
}

TEST(NonogramSvg, AColourClueHasItsLetterInInkThatShowsInGrey) {
    const Nonogram puzzle =
        Nonogram::from_picture({"nny"}, {{'n', 0x000080}, {'y', 0xFFFF00}}).emptied();
    const Drawing drawing(to_svg(puzzle));
    EXPECT_EQ(drawing.text_in(draw::white),
              "1n1n"
              "2n"
              "n");
    EXPECT_EQ(drawing.text_in(draw::black),
              "1y"
              "1y"
              "y");
}

TEST(NonogramSvg, FramesWhatTheLastStepDecidesAndRefusesAStrayOne) {
    const Nonogram puzzle = Nonogram::from_picture({"####.", "#..#.", "#####"}).emptied();
    nonogram::SvgOptions options;
    for (const nonogram::Deduction& step : explain(puzzle).steps) {
        options.steps.push_back(step);
        EXPECT_EQ(Drawing(to_svg(puzzle, options)).lines_in(draw::conclusion_ink),
                  4 * step.placements.size());
    }
    EXPECT_THROW((void)to_svg(Nonogram::from_picture({"#"}), options), Error);
    EXPECT_THROW((void)to_svg(puzzle, {.mistakes = {{5, 0}}}), Error);
}

}  // namespace
}  // namespace gridwright
