#pragma once

#include <span>

#include "nonogram/line/bits.hpp"
#include "nonogram/line/long_line.hpp"

namespace gridwright::nonogram {

/// The longest line that fits one word with its borders.
inline constexpr int max_short_line = word_bits - 2;

/// Leaves in the masks exactly the values that some arrangement of `runs` gives. Returns false,
/// with the masks unchanged, if there is no arrangement. The runs must fit in `length` cells.
[[nodiscard]] bool narrow_short_line(std::span<const int> runs, int length, Word& may_fill,
                                     Word& may_empty) noexcept;

/// A row or a column. Its masks have `words_for(length)` words each.
struct Line {
    std::span<const int> runs;
    /// One for each run; not used by a line that fits one word.
    std::span<Window> windows;
    int length;
    Word* may_fill;
    Word* may_empty;
    /// The cells decided since the line was last narrowed. Bit 0 stands for the whole line, and
    /// must be set the first time.
    Word* changed;
};

/// Gives the masks and windows of a line in which every cell is undecided.
void open_line(const Line& line) noexcept;

/// The exact line solver. Runs whose windows do not touch are independent, so it cuts a long line
/// there, and solves only the segments in which a cell has changed.
class LineSolver {
public:
    /// Leaves in the masks exactly the values that some arrangement gives, and clears `changed`.
    /// Returns false if there is no arrangement; other cells may have been decided by then.
    /// `tighten` shrinks the windows, so it is only for deductions that will never be undone.
    [[nodiscard]] bool narrow(const Line& line, bool tighten);

private:
    [[nodiscard]] bool narrow_changed_segments(const Line& line, bool tighten);
    [[nodiscard]] bool narrow_segment(const Segment& segment, bool tighten);

    LongLineSolver long_solver_;
};

}  // namespace gridwright::nonogram
