#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nonogram/line/colour_line.hpp"
#include "nonogram/logic/line_state.hpp"
#include "nonogram/logic/sheet.hpp"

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

/// What the cell at a place of a picture is to be.
struct Change {
    int place;
    Cell cell;
    bool is_given;
};

/// Line logic on a picture that keeps changing, clues and all. It logs one whole solve, and after a
/// change repeats only the steps of the log that the change reaches.
class IncrementalLogic {
public:
    /// The board of `picture` must be solved. With `is_easy`, only the easy techniques are used.
    IncrementalLogic(const Nonogram& picture, bool is_easy);

    [[nodiscard]] Change at(int place) const noexcept {
        return {place, cells_[place], is_given_[place] != 0};
    }
    /// Returns what undoes it. All that is known is out of date until the next solve.
    Change set(Change change);
    /// With the picture on its board, and its givens.
    [[nodiscard]] Nonogram puzzle() const;

    /// Applies line logic from the start, and logs it.
    void solve();
    /// The same result as `solve`, sooner if few cells have changed since then.
    void resolve();
    /// Calls `solve` if the log has cost more by its age than a new one would, and else `resolve`.
    void refresh();

    /// Makes a change, and goes on from what was known before it. That is quick but hopeful: some
    /// of it may have followed from the old clues alone.
    Change assume(Change change);
    /// How much `assume` would lower the doubt. Nothing changes.
    [[nodiscard]] int hoped_gain(Change change);

    /// The wrong values that line logic has not ruled out, of all cells together.
    [[nodiscard]] int doubt() const noexcept { return doubt_; }
    [[nodiscard]] Values values(int place) const noexcept;
    /// Appends the places of the undecided cells.
    void list_open(std::vector<int>& places);
    /// All work so far, in steps of about a nanosecond.
    [[nodiscard]] std::int64_t work() const noexcept { return work_; }

private:
    /// A narrowing that ruled something out. Its masks before and after are in `logged_masks_`.
    struct Step {
        int line;
        std::size_t offset;
    };
    struct Bit {
        int line;
        int value;
        int position;
    };

    [[nodiscard]] int length_of(int line) const noexcept {
        return line < height_ ? width_ : height_;
    }
    [[nodiscard]] std::span<Word> part(std::vector<Word>& masks, int line) const noexcept;
    /// The same value of the same cell, in the line that crosses there.
    [[nodiscard]] Bit across(Bit bit) const noexcept;
    [[nodiscard]] Bit bit_of(int place, int value) const noexcept;
    void flip(std::vector<Word>& masks, Bit bit) const noexcept;
    template <class Visit>
    void for_each_difference(int line, std::span<const Word> masks, Visit visit);

    void narrow_scratch(int line);
    void settle(bool logs);
    void toggle(Bit bit);
    void keep_only(int place, Values kept);
    void replay(const Step& step);
    void toggle_lag(Bit bit);

    Nonogram picture_;
    int width_;
    int height_;
    int value_count_;
    LineRule rule_;
    std::vector<Cell> cells_;  // row by row, and then again column by column
    std::vector<std::uint8_t> is_given_;
    // Lines are numbered rows first.
    std::vector<LineClue> clues_;
    std::vector<std::uint8_t> is_clue_stale_;
    std::vector<std::size_t> offsets_;  // of each line's masks, then their end
    std::vector<Word> masks_;
    std::vector<Word> scratch_;
    LineQueue queue_;
    int doubt_ = 0;
    std::vector<Bit> trail_;  // during `hoped_gain`
    bool is_trailing_ = false;

    std::vector<Step> log_;
    std::vector<Word> logged_masks_;
    std::vector<Word> logged_end_;
    int logged_doubt_ = 0;
    std::vector<Change> logged_cells_;  // as they were, of those set since
    // During a replay: the values that the log has ruled out by now, but we have not.
    std::vector<Word> lag_;
    std::vector<int> unsettled_;  // for each line, its bits of `lag_` and its changed cells

    std::int64_t work_ = 0;
    std::int64_t solve_work_ = 0;
    std::int64_t replay_work_ = 0;  // since the log was made
};

}  // namespace gridwright::nonogram
