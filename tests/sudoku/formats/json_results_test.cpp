#include <gtest/gtest.h>
#include <map>

#include "gridwright/sudoku.hpp"
#include "io/json.hpp"

namespace gridwright::sudoku {
namespace {

TEST(SudokuJson, PutsThePuzzleBetweenStatusAndResultAndReadsBack) {
    const Entry entry = {Puzzle::parse("1.34341221434321"), {.title = "Small"}};
    const std::string text = to_json(solve(entry.puzzle), {"a.txt:1", to_json(entry)});
    EXPECT_EQ(text, R"({"source":"a.txt:1","status":"unique","puzzle":"1.34341221434321",)"
                    R"("box":"2x2","title":"Small","solution":"1234341221434321"})");
    EXPECT_EQ(parse_all(text).at(0).puzzle, entry.puzzle);
    EXPECT_EQ(to_json(count(Puzzle(Shape(2, 2)), {.limit = 5})),
              R"({"status":"multiple","count":">=5"})");
    EXPECT_EQ(to_json(rate(Grid())), R"({"status":"multiple"})");
}

TEST(SudokuJson, GivesTheFocusThatTheNudgeNames) {
    const Grid puzzle = generate(1, {.level = Level::expert}).at(0).puzzle;
    const auto json = io::read_json(to_json(explain(puzzle), {.wording = true}), 1).value;
    ASSERT_GT(json->find("steps")->items.size(), 40U);
    for (const io::Json& step : json->find("steps")->items) {
        const io::Json& area = step.find("focus")->items.at(0);
        const std::string row = area.find("row")->text;
        const std::string column = area.find("column")->text;
        const std::string size = area.find("height")->text + area.find("width")->text;
        const std::map<std::string, std::string> names = {{"11", ('r' + row + 'c').append(column)},
                                                          {"19", ' ' + row},
                                                          {"91", ' ' + column},
                                                          {"33", "box"}};
        const std::string nudge = step.find("nudge")->text;
        EXPECT_NE(nudge.find(names.at(size)), std::string::npos) << nudge;
    }
}

}  // namespace
}  // namespace gridwright::sudoku
