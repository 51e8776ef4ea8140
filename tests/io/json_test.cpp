#include "io/json.hpp"

#include <gtest/gtest.h>

namespace gridwright::io {
namespace {

TEST(Json, KeepsOrderAndLinesAndTakesNoLineTooMany) {
    const std::vector<std::string> lines = {R"( "b": [1, 5E+00, 0.5], // note)",
                                            R"( "a": null, "a": "\u00e9"} [2])", "never asked for"};
    std::size_t taken = 0;
    const JsonReading reading =
        read_json("{", 7, [&] { return std::string_view(lines.at(taken++)); });
    ASSERT_TRUE(reading.value) << reading.error;
    EXPECT_EQ(taken, 2U);
    EXPECT_EQ(reading.line, 9U);
    EXPECT_EQ(reading.rest, " [2]");
    const Json& list = reading.value->items.front();
    EXPECT_EQ(list.key, "b");
    EXPECT_EQ(list.line, 8U);
    EXPECT_EQ(list.items.at(1).text, "5");
    EXPECT_EQ(list.items.at(2).text, "0.5");
    EXPECT_EQ(reading.value->find("a")->text, "é");
    EXPECT_EQ(reading.value->find("c"), nullptr);
}

TEST(Json, KeepsEveryDigitOfALongNumber) {
    const std::string digits(81, '7');
    EXPECT_EQ(read_json('[' + digits + ']', 1).value->items.at(0).text, digits);
}

TEST(Json, MarksBytesThatAreNotUtf8) {
    const JsonReading reading = read_json("[\"Bob\x92s\"]", 1);
    EXPECT_FALSE(reading.is_utf8);
    EXPECT_EQ(reading.value->items.at(0).text, "Bob\uFFFDs");
}

TEST(Json, SaysWhatIsWrong) {
    EXPECT_EQ(read_json("[1, 2", 1).error, "malformed JSON: unexpected end of input; expected ']'");
    EXPECT_EQ(read_json("[1, \x1B]", 1).error, "malformed JSON: invalid literal");
    EXPECT_EQ(read_json(std::string(65, '['), 1).error,
              "the JSON is nested deeper than the limit of 64");
    EXPECT_TRUE(read_json(std::string(64, '[') + std::string(64, ']'), 1).value);
}

}  // namespace
}  // namespace gridwright::io
