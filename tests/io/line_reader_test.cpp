#include "io/line_reader.hpp"

#include <gtest/gtest.h>

#include "gridwright/error.hpp"
#include "support/scripted_source.hpp"

namespace gridwright::io {
namespace {

using Lines = std::vector<std::string>;
using namespace std::string_literals;

Lines lines_of(const std::string& text, std::size_t bytes_per_read = 4096,
               const std::string& encoding = "") {
    LineReader reader(testing::in_pieces(text, bytes_per_read), "f", encoding);
    Lines lines;
    while (const auto line = reader.next()) {
        lines.emplace_back(*line);
        EXPECT_EQ(reader.line_number(), lines.size());
    }
    return lines;
}

std::string refusal_of(const std::string& text, std::size_t bytes_per_read = 4096,
                       const std::string& encoding = "") {
    try {
        lines_of(text, bytes_per_read, encoding);
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

template <class Text>
std::string bytes_of(const Text& text, bool big_endian) {
    std::string bytes;
    for (const auto unit : text) {
        for (std::size_t index = 0; index < sizeof unit; ++index) {
            bytes +=
                static_cast<char>(unit >> (8 * (big_endian ? sizeof unit - 1 - index : index)));
        }
    }
    return bytes;
}

TEST(LineReader, TakesEveryLineEndWhereverReadsBreak) {
    const std::string wide(37, 'w');
    for (std::size_t piece = 1; piece < 60; ++piece) {
        EXPECT_EQ(lines_of("\xEF\xBB\xBFone\r\n\r\n" + wide + "\rthree\n\nlast", piece),
                  (Lines{"one", "", wide, "three", "", "last"}));
    }
    EXPECT_EQ(lines_of(""), Lines{});
    EXPECT_EQ(lines_of("\n"), Lines{""});
}

TEST(LineReader, NeverWaitsPastTheLineItReturns) {
    LineReader reader(testing::open_pipe_with("one\rhalf"), "f");
    EXPECT_TRUE(reader.ready());
    EXPECT_EQ(reader.next(), "one");
    EXPECT_FALSE(reader.ready());
}

TEST(LineReader, CountsLinesParsedInPlace) {
    LineReader reader(open_text("a\r\nb\nc\r\nd\n"), "f");
    EXPECT_EQ(reader.next(), "a");
    EXPECT_EQ(reader.buffered(), "b\nc\r\nd\n");
    reader.skip(4, 2);
    EXPECT_EQ(reader.next(), "d");
    EXPECT_EQ(reader.line_number(), 4U);
}

TEST(LineReader, LimitsTheLengthOfALine) {
    const std::string longest(LineReader::max_line_bytes, 'a');
    LineReader reader(open_text(longest + '\n' + longest + "a\n"), "f");
    EXPECT_EQ(reader.next()->size(), longest.size());
    EXPECT_THROW(reader.next(), Error);
}

TEST(LineReader, DecodesWideTextByItsMark) {
    for (const bool big_endian : {false, true}) {
        for (const std::string& bytes : {bytes_of(u"\uFEFFab é\r\n│😀"s, big_endian),
                                         bytes_of(U"\uFEFFab é\r\n│😀"s, big_endian)}) {
            for (const std::size_t piece : {1, 3, 4096}) {
                EXPECT_EQ(lines_of(bytes, piece), (Lines{"ab é", "│😀"}));
                EXPECT_EQ(lines_of(bytes, piece, "koi8-r"), (Lines{"ab é", "│😀"}));
            }
        }
    }
}

TEST(LineReader, DecodesWhatIsNamedOrDeclaredAndGuessesNothing) {
    const std::string declaration = "<?xml version='1.0'\n encoding = 'windows-1252'?>";
    for (const std::size_t piece : {1, 3, 4096}) {
        EXPECT_EQ(lines_of("Bob\x92s", piece), Lines{"Bob\x92s"});
        EXPECT_EQ(lines_of("Bob\x92s", piece, "windows-1252"), Lines{"Bob’s"});
        EXPECT_EQ(lines_of("\xEF\xBB\xBF’", piece, "windows-1252"), Lines{"’"});
        EXPECT_EQ(lines_of(bytes_of(u"é\n2"s, false), piece, "utf-16le"), (Lines{"é", "2"}));
        EXPECT_EQ(lines_of(declaration + "\nBob\x92s", piece).back(), "Bob’s");
        EXPECT_EQ(lines_of(declaration + "\n\xE9", piece, "windows-1251").back(), "й");
        EXPECT_EQ(lines_of("<?xml encoding=\"utf-16\"?>\né", piece).back(), "é");
    }
    EXPECT_EQ(lines_of(std::string(20'000, '\x80'), 4096, "cp1252").at(0).size(), 60'000U);
}

TEST(LineReader, SaysWhereTextLeavesItsEncoding) {
    for (const std::size_t piece : {1, 4096}) {
        EXPECT_EQ(refusal_of(bytes_of(std::u16string{0xFEFF, '\n', 0xD800, 'a'}, false), piece),
                  "f:2: this is not UTF-16LE text");
        EXPECT_EQ(refusal_of("a\nb\n\x83", piece, "shift_jis"), "f:3: this is not shift_jis text");
        EXPECT_TRUE(refusal_of("<?xml encoding='elvish'?>", piece)
                        .starts_with("f: unknown encoding 'elvish'"));
    }
}

TEST(LineReader, GivesAPackedBitmapByteForByte) {
    std::string raster = "\r\n\0\0\1\2\r"s;
    raster.resize(5007);
    for (const std::size_t piece : {1, 4096}) {
        LineReader reader(testing::in_pieces("P4\n8 5007\r" + raster, piece), "f");
        EXPECT_TRUE(reader.peek(2).starts_with("P4"));
        EXPECT_EQ(reader.take(11), "P4\n8 5007\r\r");
        EXPECT_EQ(reader.take(9000), raster.substr(1));
        EXPECT_EQ(reader.take(1), "");
    }
}

TEST(LineReader, RefusesWhatIsNotText) {
    for (const std::size_t piece : {1, 4096}) {
        EXPECT_TRUE(refusal_of("BZh9 data", piece).starts_with("f: the file is compressed"));
        EXPECT_TRUE(refusal_of("\177ELF\2\1\1\0\0\0\0\0"s, piece).starts_with("f: this is binary"));
        EXPECT_TRUE(refusal_of(bytes_of(u"5\n"s, false), piece).ends_with("--encoding utf-16le"));
        EXPECT_EQ(refusal_of("one odd \0 byte"s, piece), "accepted");
    }
}

}  // namespace
}  // namespace gridwright::io
