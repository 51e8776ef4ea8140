#include <gtest/gtest.h>

#include "gridwright/nonogram.hpp"

namespace gridwright::nonogram {
namespace {

TEST(NonogramJson, StatesThePuzzleUnlessToldNotToAndReadsBack) {
    const Nonogram puzzle = Nonogram::from_picture({"##", "#."}).emptied();
    const std::string text = to_json(puzzle, solve(puzzle));
    EXPECT_EQ(text, R"({"status":"unique","width":2,"height":2,"rows":[[2],[1]],)"
                    R"("columns":[[2],[1]],"solution":["##","#."]})");
    EXPECT_EQ(Nonogram::parse(text).to_string(), "##/#.");
    EXPECT_EQ(to_json(puzzle, count(puzzle), {"a.non", false}),
              R"({"source":"a.non","status":"unique","count":"1"})");
}

TEST(NonogramJson, GivesTheLineOrTheTriedCellAsFocus) {
    const Nonogram puzzle = Nonogram::from_picture({"###", "#.."});
    const auto json = [&](const Deduction& step) {
        return to_json(puzzle, Hint{Status::unique, {}, {step}}, {.wording = true});
    };
    EXPECT_TRUE(json({.axis = Axis::column, .index = 2})
                    .ends_with(R"("focus":[{"row":1,"column":3,"height":2,"width":1}]}]})"));
    EXPECT_TRUE(json({.technique = Technique::contradiction, .supposed = {{2, 1}}})
                    .ends_with(R"("focus":[{"row":2,"column":3,"height":1,"width":1}]}]})"));
}

}  // namespace
}  // namespace gridwright::nonogram
