#include "sudoku/formats/clean_lines.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "sudoku/formats/notations.hpp"
#include "sudoku/formats/reading.hpp"
#include "support/scripted_source.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::sudoku {
namespace {

std::string_view one_of(core::Rng& rng, std::initializer_list<std::string_view> choices) {
    return choices.begin()[rng.below(static_cast<int>(choices.size()))];
}

/// A puzzle line that is clean or nearly so, without its end.
std::string random_line(core::Rng& rng) {
    std::string cells;
    for (int left = rng.chance(0.9) ? cell_count : 79 + rng.below(5); left > 0; --left) {
        cells += "....00123456789"[rng.below(15)];
    }
    if (rng.chance(0.2)) {
        cells[rng.below(79)] = one_of(rng, {"/", ":", "x", " ", ",", "#", "a", "\xB0"})[0];
    }
    return std::string(one_of(rng, {"", "", "", "17 ", "00c0ffee12ab\t", " ", "#"})) + cells +
           std::string(one_of(rng, {"", "", " ED=7.2/1.2/1.2", ",3", "\t# 1.5", ";", "#x",
                                    " a b c d e f g h i j k l"}));
}

TEST(Cells, EveryByteInEveryPlaceIsReadAsItsTwinReadsIt) {
    for (int place = 0; place < cell_count; ++place) {
        for (int byte = 0; byte < 256; ++byte) {
            std::string text = testing::unique_puzzle;
            text[place] = static_cast<char>(byte);
            Grid grid;
            ASSERT_EQ(parse_cells(text.data(), grid), byte == '.' || (byte >= '0' && byte <= '9'));
            text[place] = byte > '0' && byte <= '9' ? text[place] : '.';
            ASSERT_EQ(grid.to_string(), text);
            std::string printed(cell_count, ' ');
            print_cells(grid, printed.data());
            ASSERT_EQ(printed, text);
        }
    }
}

TEST(CleanLines, AgreeWithTheGeneralReaderOfALine) {
    int taken = 0;
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        core::Rng rng(seed);
        const std::string line = random_line(rng);
        io::LineReader lines(
            io::open_text(line + std::string(one_of(rng, {"\n", "\r\n", "\r"})) + "next"), "f");
        ASSERT_TRUE(lines.ready());
        Batch batch;
        take_clean_lines(lines, batch, 5, Clean::any);
        ASSERT_EQ(lines.next(), batch.grids.empty() ? line : "next") << "seed " << seed;
        if (!batch.grids.empty()) {
            const Parsed twin = read_line(plain_line(line), {}, false).value();
            ASSERT_EQ(twin.fault, "") << "seed " << seed;
            ASSERT_EQ(twin.puzzle, Puzzle(batch.grids[0])) << "seed " << seed;
            ++taken;
        }
    }
    EXPECT_GT(taken, 1000);
}

TEST(CleanLines, AFileReadsTheSameWhereverItsReadsBreak) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        core::Rng rng(seed);
        std::string text;
        for (int line = 0; line < 100; ++line) {
            text.append(random_line(rng)).append(one_of(rng, {"\n", "\r\n", "\r", "\n\n"}));
        }
        const Reading whole = read_all(text);
        EXPECT_GT(whole.size(), 60U);
        EXPECT_EQ(read_all(testing::in_pieces(text, 1)), whole) << "seed " << seed;
        EXPECT_EQ(read_all(testing::in_pieces(text, 80 + seed)), whole) << "seed " << seed;
    }
}

TEST(CleanMarks, AgreeWithTheSlowPath) {
    int clean = 0;
    for (int seed = 0; seed < 100; ++seed) {
        core::Rng rng(seed);
        std::string line;
        const double share = 0.1 * (1 + seed % 10);
        for (int place = 0; place < 729; ++place) {
            line += rng.chance(share) ? "123456789"[place % 9] : '.';
        }
        if (seed % 3 == 0) {
            line[rng.below(729)] = one_of(rng, {"0", "5", "x"})[0];
        }
        clean += read_all(line).at(0).find(':') == std::string::npos ? 1 : 0;
        // The space keeps the second line off the fast path.
        EXPECT_EQ(read_all(line + '\n'), read_all(line + " \n")) << seed;
    }
    EXPECT_GT(clean, 50);
}

}  // namespace
}  // namespace gridwright::sudoku
