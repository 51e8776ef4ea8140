#include "nonogram/line/line_solver.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>

namespace gridwright::nonogram {
namespace {

constexpr int levels = 6;
constexpr int max_runs = (max_short_line + 1) / 2;
using Table = std::array<Word, levels>;

/// Entry t has the first bit of every stretch of 2^t bits that are all in `mask`.
Table stretches_of(Word mask) noexcept {
    Table stretches{mask};
    for (int level = 1; level < levels; ++level) {
        stretches[level] = stretches[level - 1] & (stretches[level - 1] >> (1 << (level - 1)));
    }
    return stretches;
}

/// The reverse: every bit of the stretches that start at the table's bits.
Word cover_of(const Table& stretches) noexcept {
    Word cover = 0;
    for (int level = levels - 1; level > 0; --level) {
        cover |= stretches[level];
        cover |= cover << (1 << (level - 1));
    }
    return cover | stretches[0];
}

}  // namespace

bool narrow_short_line(std::span<const int> runs, int length, Word& may_fill,
                       Word& may_empty) noexcept {
    assert(length <= max_short_line && runs.size() <= max_runs);
    const Word path = may_empty;
    const Table room = stretches_of(may_fill);

    // Forwards. gaps[j] has the cells that can be empty with exactly j runs before them, and
    // starts[j] the places where run j can then begin.
    std::array<Word, max_runs + 1> gaps;
    std::array<Word, max_runs> starts;
    gaps[0] = spread_up(1, path);
    for (std::size_t j = 0; j < runs.size(); ++j) {
        const Halves run(runs[j]);
        starts[j] = (gaps[j] << 1) & room[run.level] & (room[run.level] >> run.offset);
        gaps[j + 1] = spread_up((starts[j] << runs[j]) & path, path);
    }
    Word gap_ends = gaps[runs.size()] & bit_in_word(length + 1);
    if (gap_ends == 0) {
        return false;
    }

    // Backwards, keeping only what the later runs can complete.
    Word empty = 0;
    Table placed{};
    for (std::size_t j = runs.size(); j-- > 0;) {
        const Halves run(runs[j]);
        const Word gap = spread_down(gap_ends, path) & gaps[j + 1];
        const Word valid = starts[j] & (gap >> runs[j]);
        empty |= gap;
        placed[run.level] |= valid | (valid << run.offset);
        gap_ends = valid >> 1;
    }
    may_empty = empty | (spread_down(gap_ends, path) & gaps[0]);
    may_fill = cover_of(placed);
    return true;
}

namespace {

/// The bit just past the run in its last place.
int reach_of(const Line& line, std::size_t run) noexcept {
    return line.windows[run].last + line.runs[run];
}

bool touches_next(const Line& line, std::size_t run) noexcept {
    return run + 1 < line.runs.size() && reach_of(line, run) >= line.windows[run + 1].first;
}

std::optional<int> next_changed(const Line& line, int from) noexcept {
    for (; from <= line.length; from += word_bits) {
        if (const Word changed = word_at(line.changed, from); changed != 0) {
            return from + lowest_bit(changed);
        }
    }
    return std::nullopt;
}

/// The segment that holds `bit`. A cell outside every window was decided when the windows were
/// tightened, so a changed cell is always in one.
Segment segment_around(const Line& line, int bit) noexcept {
    const auto later = std::ranges::upper_bound(line.windows, bit, {}, &Window::first);
    std::size_t last = later - line.windows.begin() - 1;
    std::size_t first = last;
    while (first > 0 && touches_next(line, first - 1)) {
        --first;
    }
    while (touches_next(line, last)) {
        ++last;
    }
    return {.runs = line.runs.subspan(first, last - first + 1),
            .windows = line.windows.subspan(first, last - first + 1),
            .begin = line.windows[first].first - 1,
            .end = reach_of(line, last),
            .may_fill = line.may_fill,
            .may_empty = line.may_empty};
}

void clear_at(Word* mask, unsigned position, Word word) noexcept {
    const unsigned shift = position % word_bits;
    mask[position / word_bits] &= ~(word << shift);
    mask[position / word_bits + 1] &= ~((word >> 1) >> (word_bits - 1 - shift));
}

bool narrow_short_segment(const Segment& segment) noexcept {
    const Word inside = bits_through(segment.end - segment.begin);
    Word may_fill = word_at(segment.may_fill, segment.begin) & inside;
    Word may_empty = word_at(segment.may_empty, segment.begin) & inside;
    if (!narrow_short_line(segment.runs, segment.end - segment.begin - 1, may_fill, may_empty)) {
        return false;
    }
    clear_at(segment.may_fill, segment.begin, inside & ~may_fill);
    clear_at(segment.may_empty, segment.begin, inside & ~may_empty);
    return true;
}

}  // namespace

void open_line(const Line& line) noexcept {
    for (int word = 0; word < words_for(line.length); ++word) {
        const int border = line.length + 1 - word * word_bits;
        line.may_fill[word] = line.may_empty[word] = border < 0 ? 0 : bits_through(border);
        line.changed[word] = 0;
    }
    clear_bit(line.may_fill, 0);
    clear_bit(line.may_fill, line.length + 1);
    set_bit(line.changed, 0);
    if (line.length > max_short_line) {
        open_windows(line.runs, line.length, line.windows);
    }
}

bool LineSolver::narrow(const Line& line, bool tighten) {
    if (line.length <= max_short_line) {
        line.changed[0] = 0;
        return narrow_short_line(line.runs, line.length, line.may_fill[0], line.may_empty[0]);
    }
    const Segment whole{line.runs, line.windows, 0, line.length + 1, line.may_fill, line.may_empty};
    const bool possible = has_bit(line.changed, 0) ? narrow_segment(whole, tighten)
                                                   : narrow_changed_segments(line, tighten);
    std::fill_n(line.changed, words_for(line.length), 0);
    return possible;
}

bool LineSolver::narrow_changed_segments(const Line& line, bool tighten) {
    for (std::optional<int> bit = next_changed(line, 0); bit;) {
        const Segment segment = segment_around(line, *bit);
        if (!narrow_segment(segment, tighten)) {
            return false;
        }
        bit = next_changed(line, segment.end);
    }
    return true;
}

bool LineSolver::narrow_segment(const Segment& segment, bool tighten) {
    return segment.end - segment.begin - 1 <= max_short_line
               ? narrow_short_segment(segment)
               : long_solver_.narrow(segment, tighten);
}

}  // namespace gridwright::nonogram
