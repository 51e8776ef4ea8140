#include "nonogram/line/line_solver.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "nonogram/twins.hpp"

namespace gridwright::nonogram {
namespace {

/// A line with storage of its own, which takes and gives cells as text.
class TextLine {
public:
    TextLine(const Clue& clue, int length)
        : windows_(clue.size()),
          fill_(words_for(length)),
          empty_(fill_),
          changed_(fill_),
          line_{clue, windows_, length, fill_.data(), empty_.data(), changed_.data()} {
        open_line(line_);
    }

    void decide(int cell, char value) {
        if (value != '?') {
            clear_bit(value == '#' ? line_.may_empty : line_.may_fill, cell + 1);
            set_bit(line_.changed, cell + 1);
        }
    }

    std::optional<std::string> narrow(LineSolver& solver, bool tighten) const {
        if (!solver.narrow(line_, tighten)) {
            return std::nullopt;
        }
        std::string text;
        for (int bit = 1; bit <= line_.length; ++bit) {
            text += "!.#?"[(has_bit(line_.may_fill, bit) ? 2 : 0) +
                           (has_bit(line_.may_empty, bit) ? 1 : 0)];
        }
        return text;
    }

private:
    std::vector<Window> windows_;
    std::vector<Word> fill_;
    std::vector<Word> empty_;
    std::vector<Word> changed_;
    Line line_;
};

std::optional<std::string> narrow(const Clue& clue, const std::string& cells) {
    TextLine line(clue, static_cast<int>(cells.size()));
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        line.decide(cell, cells[cell]);
    }
    LineSolver solver;
    return line.narrow(solver, true);
}

/// Runs and gaps of up to `longest` cells.
std::string random_picture(core::Rng& rng, int length, int longest) {
    const int longest_gap = 1 + rng.below(longest);
    std::string picture(rng.below(2), '.');
    while (std::ssize(picture) < length) {
        picture.append(1 + rng.below(longest), '#').append(1 + rng.below(longest_gap), '.');
    }
    return picture.substr(0, length);
}

Clue clue_of(const std::string& picture) {
    return Nonogram::from_picture({picture}).clues(Axis::row)[0];
}

char flipped(char value) {
    return value == '#' ? '.' : '#';
}

/// Some of the picture's cells, now and then with a wrong one.
std::string random_glimpse(core::Rng& rng, std::string picture) {
    const double hidden = rng.below(11) / 10.0;
    for (char& cell : picture) {
        cell = rng.chance(hidden) ? '?' : cell;
    }
    if (rng.chance(0.3)) {
        char& cell = picture[rng.below(static_cast<int>(picture.size()))];
        cell = flipped(cell);
    }
    return picture;
}

TEST(LineSolver, FindsOverlapsGapsAndContradictions) {
    EXPECT_EQ(narrow({3}, "????"), "?##?");
    EXPECT_EQ(narrow({1, 2}, "????"), "#.##");
    EXPECT_EQ(narrow({}, "???"), "...");
    EXPECT_EQ(narrow({1, 1}, "??#??"), "?.#.?");
    EXPECT_EQ(narrow({2}, "#?#"), std::nullopt);
    EXPECT_EQ(narrow({1000}, std::string(1000, '?')), std::string(1000, '#'));
    EXPECT_EQ(narrow({}, std::string(1000, '?')), std::string(1000, '.'));
    EXPECT_EQ(narrow({}, std::string(999, '?').append("#")), std::nullopt);
}

TEST(LineSolver, AgreesWithListingEveryArrangement) {
    for (std::uint64_t seed = 0; seed < 4000; ++seed) {
        core::Rng rng(seed);
        const std::string picture = random_picture(rng, 1 + rng.below(18), 1 + rng.below(6));
        const Clue clue = clue_of(picture);
        const std::string cells = random_glimpse(rng, picture);
        const std::optional<std::string> listed = narrow_by_listing(clue, cells);
        ASSERT_EQ(narrow(clue, cells), listed) << "seed " << seed;
        ASSERT_EQ(narrow_by_table(clue, cells), listed) << "seed " << seed;
    }
}

TEST(LineSolver, AgreesWithTheTableAroundWordBoundaries) {
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        core::Rng rng(seed);
        const int length = 64 * (1 + rng.below(3)) - 4 + rng.below(7);
        const std::string picture = random_picture(rng, length, 1 << rng.below(8));
        const Clue clue = clue_of(picture);
        const std::string cells = random_glimpse(rng, picture);
        ASSERT_EQ(narrow(clue, cells), narrow_by_table(clue, cells)) << "seed " << seed;
    }
}

/// Reveals a picture bit by bit, so that windows shrink and the line falls into segments.
void reveal(LineSolver& solver, core::Rng& rng, int length, int longest) {
    const std::string picture = random_picture(rng, length, longest);
    const Clue clue = clue_of(picture);
    TextLine line(clue, length);
    std::optional<std::string> cells = std::string(length, '?');
    for (int step = 0; cells && cells->find('?') != std::string::npos; ++step) {
        const double share = 0.02 * (step + 1);
        for (int cell = 0; cell < length; ++cell) {
            if ((*cells)[cell] == '?' && rng.chance(share)) {
                (*cells)[cell] = rng.below(length) == 0 ? flipped(picture[cell]) : picture[cell];
                line.decide(cell, (*cells)[cell]);
            }
        }
        cells = narrow_by_table(clue, *cells);
        ASSERT_EQ(line.narrow(solver, rng.chance(0.8)), cells) << "step " << step;
    }
}

TEST(LineSolver, StaysExactAsALongLineFills) {
    LineSolver solver;  // shared, so that stale scratch space would show
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        core::Rng rng(seed);
        const bool is_longest = seed < 3;
        reveal(solver, rng, is_longest ? max_side : 63 + rng.below(250),
               1 << (is_longest ? 3 * seed + 3 : rng.below(7)));
    }
}

}  // namespace
}  // namespace gridwright::nonogram
