#include "nonogram/logic/techniques.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "core/random.hpp"
#include "nonogram/twins.hpp"

namespace gridwright::nonogram {
namespace {

/// The words of a technique's first finding in a row, after those that introduce the row.
std::string first_words(const std::string& picture, const std::string& state, Technique technique) {
    Nonogram board = Nonogram::from_picture({picture});
    for (int x = 0; x < board.width(); ++x) {
        board.set(x, 0, state[x] == '?' ? Cell::unknown : board.get(x, 0));
    }
    const Sheet sheet(board);
    const std::optional<Finding> finding =
        find_in(sheet.line(0), technique, [](auto&) { return true; });
    if (!finding || finding->technique != technique) {
        return "another technique";
    }
    const std::string words = words_for_finding(sheet, 0, *finding, false);
    return words.substr(
        words.find(state.find_first_not_of('?') == std::string::npos ? "s. " : "]. ") + 3);
}

TEST(Techniques, GiveTheirReasons) {
    using enum Technique;
    EXPECT_EQ(first_words("..##.", "??##?", completed_line),
              "It already shows all of its runs. So cells 1, 2 and 5 are empty.");
    EXPECT_EQ(
        first_words("##.#", "????", exact_fit),
        "Its runs, with an empty cell between each two, need 4 cells, which is all the room in "
        "cells 1 to 4. So cells 1, 2 and 4 are filled, and cell 3 is empty.");
    EXPECT_EQ(
        first_words("###..", "?????", overlap),
        "The 3 can go as far left as cells 1 to 3, and as far right as cells 3 to 5. Wherever "
        "it lies, it covers cell 3. So cell 3 is filled.");
    EXPECT_EQ(
        first_words("###....#..", "?#????????", edge),
        "Cell 2 can only belong to the 3 (the 1 cannot start before cell 5). There, the 3 would "
        "lie as far left as cells 1 to 3 or as far right as cells 2 to 4. That always covers "
        "cells 2 and 3. So cell 3 is filled.");
    EXPECT_EQ(first_words("...#...#.", "???#?????", completed_run),
              "The clue has no run longer than 1. The run in cell 4 is whole, and cannot go on at "
              "either end. So cells 3 and 5 are empty.");
    EXPECT_EQ(
        first_words("##.......", "???.?.???", gap_too_small),
        "The gap at cell 5 has room for a run of 1 at most, and each run that could get there "
        "is longer. So cell 5 is empty.");
    EXPECT_EQ(
        first_words("...##....", "???#?????", out_of_reach),
        "Cell 4 can only belong to the 2. To cover that, the 2 cannot start before cell 3. No "
        "run can reach cells 1 and 2. So cells 1 and 2 are empty.");
}

/// Part of a random arrangement is shown, and some values that it does not have are ruled out.
LineState random_line(core::Rng& rng, std::vector<Run>& runs) {
    const int colours = rng.chance(0.6) ? 1 : 2;
    const double shown = 0.1 * rng.below(6);
    LineState line{{}, std::vector<Values>(4 + rng.below(13))};
    Value value = 0;
    for (Values& cell : line.cells) {
        const Value before = std::exchange(
            value, rng.chance(0.5) ? value : static_cast<Value>(rng.below(colours + 1)));
        if (value != 0 && value != before) {
            runs.push_back({.value = value});
        }
        if (value != 0) {
            ++runs.back().length;
        }
        const Values all = only(colours + 1) - 1;
        cell = only(value) |
               (rng.chance(shown) ? 0 : all & ~(rng.chance(0.1) ? only(rng.below(3)) : 0));
    }
    line.runs = runs;
    return line;
}

TEST(Techniques, RuleOutOnlyWhatNoArrangementHasAndTogetherAllOfIt) {
    std::set<Technique> seen;
    for (std::uint64_t seed = 0; seed < 4000; ++seed) {
        core::Rng rng(seed);
        std::vector<nonogram::Run> runs;
        const LineState line = random_line(rng, runs);
        std::vector<Values> used(line.cells.size());
        for (const Filling& cells : arrangements(runs, line.cells.size())) {
            const auto is_allowed = [&](int at) { return line.may_be(at, cells[at]); };
            const bool fits = std::ranges::all_of(std::views::iota(0, line.length()), is_allowed);
            for (int at = 0; fits && at < line.length(); ++at) {
                used[at] |= only(cells[at]);
            }
        }
        std::vector<Values> left = line.cells;
        find_in(line, Technique::line_argument, [&](const Finding& finding) {
            seen.insert(finding.technique);
            for (const Cut cut : finding.cuts) {
                left[cut.position] &= cut.kept;
            }
            return false;
        });
        ASSERT_EQ(left, used) << "seed " << seed;
    }
    EXPECT_EQ(seen.size(), static_cast<std::size_t>(Technique::line_argument) + 1);
}

}  // namespace
}  // namespace gridwright::nonogram
