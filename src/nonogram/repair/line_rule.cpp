#include "nonogram/repair/line_rule.hpp"

#include <algorithm>
#include <cassert>

#include "nonogram/line/short_line.hpp"
#include "nonogram/logic/techniques.hpp"

namespace gridwright::nonogram {

void LineClue::read(std::span<const Cell> cells) {
    runs.clear();
    lengths.clear();
    for (std::size_t start = 0, end = 0; start < cells.size(); start = end) {
        while (end < cells.size() && cells[end] == cells[start]) {
            ++end;
        }
        if (cells[start] != Cell::empty) {
            lengths.push_back(static_cast<int>(end - start));
            runs.push_back(
                {static_cast<std::uint16_t>(end - start), static_cast<Value>(cells[start])});
        }
    }
}

std::int64_t LineRule::narrow(const LineClue& clue, int length, std::span<Word> masks) {
    if (is_easy_) {
        return narrow_easily(clue, length, masks);
    }
    if (value_count_ == 2 && length <= max_short_line) {
        Word& filled = masks[words_for(length)];
        Word may_empty = masks[0] << 1 | 1 | bit_in_word(length + 1);
        Word may_fill = filled << 1;
        [[maybe_unused]] const bool possible =
            narrow_short_line(clue.lengths, length, may_fill, may_empty);
        assert(possible);
        masks[0] &= may_empty >> 1;
        filled = may_fill >> 1;
        return 60 + 12 * std::ssize(clue.runs);
    }
    [[maybe_unused]] const bool possible = solver_.solve({clue.runs, length, masks});
    assert(possible);
    std::ranges::copy(solver_.masks(), masks.begin());
    return 100 + 4 * length + 30 * std::ssize(clue.runs) * (words_for(length) - 1);
}

std::int64_t LineRule::narrow_easily(const LineClue& clue, int length, std::span<Word> masks) {
    const std::size_t words = words_for(length);
    state_.runs = clue.runs;
    state_.cells.resize(length);
    std::int64_t work = 0;
    for (bool found = true; found;) {
        for (int position = 0; position < length; ++position) {
            state_.cells[position] = values_at(masks, words, position);
        }
        found = false;
        find_in(state_, last_easy, [&](const Finding& finding) {
            for (const Cut cut : finding.cuts) {
                for (Values gone = state_.cells[cut.position] & ~cut.kept; gone != 0;
                     gone &= gone - 1) {
                    clear_bit(&masks[lowest_value(gone) * words], cut.position);
                }
            }
            found = true;
            return false;
        });
        work += 500 + (std::ssize(clue.runs) + value_count_) * length * 8;
    }
    return work;
}

}  // namespace gridwright::nonogram
