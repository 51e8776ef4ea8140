#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nonogram/line/colour_line.hpp"
#include "nonogram/logic/line_state.hpp"

namespace gridwright::nonogram {

/// The clue of a line of a picture, in the forms that the line solvers take.
struct LineClue {
    std::vector<Run> runs;
    std::vector<int> lengths;

    void read(std::span<const Cell> cells);
};

/// What a player can tell from one line: all that follows, or what the easy techniques show.
class LineRule {
public:
    LineRule(int value_count, bool is_easy) : value_count_(value_count), is_easy_(is_easy) {}

    /// Narrows the masks of a line that has an arrangement, which are laid out as in ColourLine.
    /// Returns the work done, in steps of about a nanosecond.
    std::int64_t narrow(const LineClue& clue, int length, std::span<Word> masks);

private:
    std::int64_t narrow_easily(const LineClue& clue, int length, std::span<Word> masks);

    int value_count_;
    bool is_easy_;
    ColourLineSolver solver_;
    LineState state_;
};

/// The values that a line's masks, each of `words` words, allow at a position.
inline Values values_at(std::span<const Word> masks, std::size_t words, int position) noexcept {
    Values values = 0;
    for (int value = 0; value * words < masks.size(); ++value) {
        values |= has_bit(&masks[value * words], position) ? only(value) : 0;
    }
    return values;
}

}  // namespace gridwright::nonogram
