#include "draw/text.hpp"

#include <gtest/gtest.h>

namespace gridwright::draw {
namespace {

using TextLines = std::vector<std::string>;

TEST(DrawText, AnyBytesBecomeOneLineOfUtf8) {
    EXPECT_EQ(plain_text(" a\t\r\n\x1b b\u2028c\uFFFF "), "a b c");
    EXPECT_EQ(plain_text("caf\xe9 数独"), "caf\uFFFD 数独");
}

TEST(DrawText, WrapsAtSpacesAndElseBetweenCharacters) {
    const Font font = {.size = 10};
    EXPECT_DOUBLE_EQ(text_width("12 3", font), 3 * 5.56 + 2.78);
    EXPECT_EQ(wrap("12 3 45 678901", font, 20), (TextLines{"12 3", "45", "678", "901"}));
    EXPECT_EQ(wrap("1-234", font, 20), (TextLines{"1-", "234"}));
    EXPECT_EQ(wrap("数独数", font, 20), (TextLines{"数独", "数"}));
    EXPECT_EQ(wrap("e\u0301e", font, 1), (TextLines{"e\u0301", "e"}));
}

TEST(DrawText, ShrinksBeforeItCuts) {
    const Paragraph shrunk = fit_paragraph("Twenty puzzles", {.size = 20}, {100, 26});
    EXPECT_EQ(shrunk.lines, TextLines{"Twenty puzzles"});
    EXPECT_LT(shrunk.font.size, 20);
    const Paragraph cut = fit_paragraph(std::string(900, 'W'), {.size = 20}, {100, 26});
    EXPECT_TRUE(cut.lines.back().ends_with("W…"));
    EXPECT_LE(cut.height(), 26);
    EXPECT_LE(text_width(cut.lines.back(), cut.font), 100);
}

}  // namespace
}  // namespace gridwright::draw
