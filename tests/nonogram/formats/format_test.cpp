#include "nonogram/formats/format.hpp"

#include <gtest/gtest.h>

#include <unistd.h>
#include "gridwright/nonogram/file.hpp"
#include "support/scratch.hpp"

#include <fstream>
#include <sstream>

#include "nonogram/formats/reading.hpp"

namespace gridwright::nonogram {
namespace {

Nonogram example() {
    Nonogram puzzle = Nonogram::from_picture({"##.#", "....", ".###"});
    puzzle.set_details({.title = "A \"B\" & C", .author = "D"});
    return puzzle;
}

TEST(Format, WritesEachFormatExactly) {
    EXPECT_EQ(info(Format::meier).write(example()), lines_of("4 3/1 /1 1 /1 /1 1 /2 1 //3 /"));
    EXPECT_EQ(info(Format::nin).write(example()), lines_of("4 3/2 1/0/3/1/1 1/1/1 1/"));
    const std::string clues = lines_of(
        "title \"A &quot;B&quot; &amp; C\"/by \"D\"/width 4/height 3//rows/2,1/0/3/"
        "/columns/1/1,1/1/1,1/");
    EXPECT_EQ(info(Format::non).write(example().emptied()), clues + "====\n");
    EXPECT_EQ(info(Format::non).write(example()), clues + "\ngoal \"110100000111\"\n====\n");
}

TEST(Format, WritesWhatOtherProgramsExpect) {
    const auto text = [](Format format) { return write_puzzle(info(format), example()); };
    EXPECT_EQ(text(Format::mk), lines_of("3 4/2 1/0/3/#/1/1 1/1/1 1/"));
    EXPECT_EQ(text(Format::cwd), lines_of("3/4/2 1/0/3//1/1 1/1/1 1/"));
    EXPECT_EQ(text(Format::g), lines_of(": rows/2 1//3/: columns/1/1 1/1/1 1/: end/"));
    EXPECT_EQ(write_puzzle(info(Format::answer), Nonogram::from_picture({"##", ".#"}), 7),
              "$7\n1\t1\n0\t1\n");
    EXPECT_EQ(text(Format::pattern), "4x3:1/1.1/1/1.1/2.1//3\n");
    EXPECT_EQ(text(Format::puzzlink), "https://puzz.link/p?nonogram/4/3/1g111g1112h3g\n");
    EXPECT_EQ(text(Format::pbm), lines_of("P1/4 3/1101/0000/0111/"));
}

/// Whatever is not `left_out` comes back.
void expect_same(const Nonogram& read, const Nonogram& written, Format format) {
    ASSERT_TRUE(same_puzzle(read, written));
    std::vector<std::string> lost;
    const auto add_if = [&](bool differs, std::string_view name) {
        lost.insert(lost.end(), differs ? 1 : 0, std::string(name));
    };
    for (const auto& [name, field] : detail_fields) {
        const std::string& value = written.details().*field;
        add_if(!value.empty() && read.details().*field != value, name);
    }
    add_if(written.is_solved() && read.rows() != written.rows(), "picture");
    add_if(showing(read, read.saved()).rows() != showing(written, written.saved()).rows(),
           "saved board");
    add_if(read.shades().ink != written.shades().ink, "ink");
    add_if(read.shades().background != written.shades().background, "background");
    EXPECT_EQ(lost, left_out(written, format));
}

void expect_stream_reads_back(const FormatInfo& format, const std::vector<Nonogram>& puzzles) {
    const std::string text = to_text(puzzles, format.format);
    const std::vector<Entry> entries = entries_of(text);
    ASSERT_EQ(entries.size(), puzzles.size()) << text;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        SCOPED_TRACE(text);
        ASSERT_TRUE(entries[index].puzzle) << entries[index].error->what();
        expect_same(*entries[index].puzzle, puzzles[index], format.format);
    }
}

class EachFormat : public ::testing::TestWithParam<std::string_view> {};

TEST_P(EachFormat, StreamsOfPuzzlesReadBack) {
    const FormatInfo& format = *find_format(GetParam());
    for (std::uint64_t seed = 0; seed < 400 && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        expect_stream_reads_back(format, sample_puzzles(format, seed, 1 + seed % 4,
                                                        seed < 200   ? 3
                                                        : seed < 390 ? 8
                                                                     : 40));
    }
    // The longest run, and the most that a line can have.
    std::vector<std::string> rows(
        2, std::string(format.format == Format::puzzlink ? 255 : max_side, '#'));
    for (std::size_t x = 1; x < rows[1].size(); x += 2) {
        rows[1][x] = '.';
    }
    if (!format.is_numbered) {
        expect_stream_reads_back(format, {Nonogram::from_picture(rows)});
    }
}

std::vector<std::string_view> written_formats() {
    std::vector<std::string_view> names;
    for (const FormatInfo& format : formats()) {
        if (format.write != nullptr && format.is_read) {
            names.push_back(format.name);
        }
    }
    return names;
}

INSTANTIATE_TEST_SUITE_P(Nonogram, EachFormat, ::testing::ValuesIn(written_formats()),
                         [](const auto& test) { return std::string(test.param); });

TEST(Format, WritesAPartlyFilledBoardAsSaved) {
    Nonogram puzzle = example().emptied();
    puzzle.set(2, 0, Cell::filled);
    const Nonogram read = Nonogram::parse(to_text({&puzzle, 1}, Format::xml));
    EXPECT_TRUE(std::ranges::equal(read.saved(), puzzle.cells()));
}

TEST(Format, RefusesToWriteAnotherPuzzle) {
    const auto refusal = [](Format format, const Nonogram& puzzle) {
        return error_of([&] { return write_puzzle(info(format), puzzle); });
    };
    EXPECT_EQ(refusal(Format::nin, Nonogram::from_picture({"ab"})),
              "the format nin holds no colours; non, xml and g do");
    EXPECT_EQ(refusal(Format::g, Nonogram::parse("1:1/1,A")),
              "the format g holds no given cells; non, xml and pattern do");
    EXPECT_EQ(refusal(Format::tournament, example()),
              "the format tournament holds only square puzzles");
    EXPECT_EQ(refusal(Format::puzzlink, Nonogram::from_picture({std::string(256, '#')})),
              "the format puzzlink holds no run of 256 or more, which puzz.link cannot read; "
              "pattern does");
    // A narrow answer would read back as a question.
    EXPECT_EQ(refusal(Format::answer, Nonogram::from_picture({"#", "."})),
              "the format answer holds only square puzzles");
    EXPECT_EQ(refusal(Format::pbm, example().emptied()),
              "the format pbm holds only a picture, so the puzzle must be solved first");
}

std::string table_row(const FormatInfo& format) {
    std::string row = "| `" + std::string(format.name) + "` |";
    std::istringstream extensions{std::string(format.extensions)};
    for (std::string extension; extensions >> extension;) {
        row += " `" + extension + '`';
    }
    row += " | " + std::string(format.summary) + " |";
    const Holds& holds = format.holds;
    for (const bool is_so : {format.write != nullptr, holds.clues, holds.picture, holds.colours,
                             holds.givens, holds.details}) {
        row += is_so ? " yes |" : " |";
    }
    return row + '\n';
}

TEST(Format, TheManualHasTheTable) {
    std::string table = "|---|\n";
    for (const FormatInfo& format : formats()) {
        EXPECT_EQ(&info(format.format), &format);
        table += table_row(format);
    }
    std::ostringstream page;
    page << std::ifstream(GRIDWRIGHT_SOURCE_DIR "/docs/nonogram-formats.md").rdbuf();
    EXPECT_NE(page.str().find(table + '\n'), std::string::npos) << table;
}

TEST(Format, SavesAndLoadsByExtension) {
    const std::filesystem::path stem =
        ::testing::TempDir() + "gridwright-nonogram-" + std::to_string(getpid());
    for (const char* extension : {".non", ".nin", ".txt", ".xml", ".pbm"}) {
        const auto path = std::filesystem::path(stem).replace_extension(extension);
        example().save(path);
        const Nonogram loaded = Nonogram::load(path);
        std::filesystem::remove(path);
        EXPECT_TRUE(same_clues(loaded, example()));
        EXPECT_EQ(loaded.details() == example().details(),
                  path.extension() != ".nin" && path.extension() != ".pbm");
    }
    EXPECT_THROW(static_cast<void>(Nonogram::load(stem)), Error);
    EXPECT_THROW(example().save(stem, Format::tournament), Error);
}

TEST(Format, ParsesExactlyOnePuzzleInAKnownFormat) {
    EXPECT_EQ(error_of([] { return Nonogram::parse(lines_of("1 1/1/1/1 1/0/0")); }),
              "line 4: expected one puzzle, but a second starts here");
    EXPECT_THROW(static_cast<void>(Nonogram::parse("1x1:1/1", {Format::xml})), Error);
}

TEST(Format, SavesAndLoadsManyPuzzlesAndThrowsAtABadOne) {
    const gridwright::testing::Scratch scratch;
    const std::vector puzzles = {example(), Nonogram::random(3, 4)};
    save_all(scratch.path("both"), puzzles, Format::xml);
    EXPECT_EQ(load_all(scratch.path("both")), puzzles);
    EXPECT_TRUE(error_of([] { return parse_all("1x1:1/1\n1x1:1/2\n"); }).starts_with("line 2: "));
}

}  // namespace
}  // namespace gridwright::nonogram
