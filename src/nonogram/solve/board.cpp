#include "nonogram/solve/board.hpp"

#include <algorithm>
#include <cassert>

#include "nonogram/line/line_solver.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::nonogram {
namespace {

constexpr int masks_per_line = 3;

std::size_t windows_for(const Clue& clue, int length) noexcept {
    return length > max_short_line ? clue.size() : 0;
}

int length_of(const Nonogram& puzzle, Axis axis) noexcept {
    return axis == Axis::row ? puzzle.width() : puzzle.height();
}

std::int64_t work_for(const Line& line) noexcept {
    return (std::ssize(line.runs) + 2) * words_for(line.length);
}

void reopen(const Line& line, int bit) noexcept {
    set_bit(line.may_fill, bit);
    set_bit(line.may_empty, bit);
}

}  // namespace

Board::Board(const Nonogram& puzzle, const core::Deadline& deadline)
    : puzzle_(&puzzle),
      pacer_(deadline),
      height_(puzzle.height()),
      open_count_(puzzle.width() * puzzle.height()),
      is_waiting_(puzzle.width() + puzzle.height()) {
    std::size_t word_count = 0;
    std::size_t window_count = 0;
    for (const Axis axis : {Axis::row, Axis::column}) {
        for (const Clue& clue : puzzle.clues(axis)) {
            word_count += std::size_t{masks_per_line} * words_for(length_of(puzzle, axis));
            window_count += windows_for(clue, length_of(puzzle, axis));
        }
    }
    masks_.resize(word_count);
    windows_.resize(window_count);
    lines_.reserve(is_waiting_.size());
    waiting_[0].reserve(puzzle.height());
    waiting_[1].reserve(puzzle.width());

    Word* masks = masks_.data();
    std::span<Window> windows = windows_;
    for (const Axis axis : {Axis::row, Axis::column}) {
        const int length = length_of(puzzle, axis);
        const std::ptrdiff_t words = words_for(length);
        for (const Clue& clue : puzzle.clues(axis)) {
            lines_.push_back({clue, windows.first(windows_for(clue, length)), length, masks,
                              masks + words, masks + 2 * words});
            masks += masks_per_line * words;
            windows = windows.subspan(lines_.back().windows.size());
            open_line(lines_.back());
            enqueue(static_cast<int>(lines_.size()) - 1);
        }
    }
}

Outcome Board::sweep() {
    // Narrowing a row adds only columns, and the reverse, so neither list grows while it is read.
    for (std::vector<int>& lines : waiting_) {
        for (const int line : lines) {
            if (pacer_.passed(work_for(lines_[line]))) {
                return Outcome::stopped;
            }
            if (!narrow(line)) {
                return Outcome::contradiction;
            }
        }
        lines.clear();
    }
    return Outcome::consistent;
}

Outcome Board::settle() {
    Outcome outcome = Outcome::consistent;
    while (outcome == Outcome::consistent && !is_settled()) {
        outcome = sweep();
    }
    return outcome;
}

void Board::assign(Literal literal) {
    assert(is_open(literal.x, literal.y));
    const Line& row = lines_[literal.y];
    clear_bit(literal.filled ? row.may_empty : row.may_fill, literal.x + 1);
    set_bit(row.changed, literal.x + 1);
    enqueue(literal.y);
    cross(literal.y, literal.x + 1, literal.filled);
}

void Board::undo(std::size_t trail_size) noexcept {
    for (const Literal literal : trail().subspan(trail_size)) {
        reopen(lines_[literal.y], literal.x + 1);
        reopen(lines_[height_ + literal.x], literal.y + 1);
    }
    open_count_ += static_cast<int>(trail_.size() - trail_size);
    trail_.resize(trail_size);
    for (std::vector<int>& lines : waiting_) {
        for (const int line : lines) {
            is_waiting_[line] = 0;
            if (lines_[line].length > max_short_line) {
                std::fill_n(lines_[line].changed, words_for(lines_[line].length), 0);
            }
        }
        lines.clear();
    }
}

std::optional<int> Board::next_open(int line, int position) const noexcept {
    const Line& masks = lines_[line];
    for (; position < masks.length; position += word_bits) {
        const Word open =
            word_at(masks.may_fill, position + 1) & word_at(masks.may_empty, position + 1);
        if (open != 0) {
            return position + lowest_bit(open);
        }
    }
    return std::nullopt;
}

Nonogram Board::picture() const {
    Nonogram picture = *puzzle_;
    auto cell = NonogramAccess::cells(picture).begin();
    for (const Line& row : std::span(lines_).first(height_)) {
        for (int x = 0; x < row.length; x += word_bits) {
            Word filled = word_at(row.may_fill, x + 1);
            Word open = filled & word_at(row.may_empty, x + 1);
            for (int left = std::min(word_bits, row.length - x); left > 0; --left) {
                *cell++ = (open & 1) != 0 ? Cell::unknown : static_cast<Cell>(filled & 1);
                filled >>= 1;
                open >>= 1;
            }
        }
    }
    return picture;
}

bool Board::narrow(int line) {
    const Line& masks = lines_[line];
    const int words = words_for(masks.length) - 1;
    std::array<Word, words_for(max_side)> was_open;
    for (int word = 0; word < words; ++word) {
        was_open[word] = masks.may_fill[word] & masks.may_empty[word];
    }
    ++lines_narrowed_;
    is_waiting_[line] = 0;
    const bool possible = solver_.narrow(masks, !trailing_);
    // Also after a contradiction, so that the trail holds every cell that must be reopened.
    for (int word = 0; word < words; ++word) {
        const Word filled = masks.may_fill[word];
        Word decided = was_open[word] & ~(filled & masks.may_empty[word]);
        for (; decided != 0; decided &= decided - 1) {
            const int bit = lowest_bit(decided);
            cross(line, word * word_bits + bit, ((filled >> bit) & 1) != 0);
        }
    }
    return possible;
}

/// Copies a cell just decided in `line` to the line that crosses it there.
inline void Board::cross(int line, int bit, bool filled) {
    const bool is_row = line < height_;
    const int position = bit - 1;
    const int index = is_row ? line : line - height_;
    const int other = is_row ? height_ + position : position;
    const Line& masks = lines_[other];
    clear_bit(filled ? masks.may_empty : masks.may_fill, index + 1);
    set_bit(masks.changed, index + 1);
    enqueue(other);
    --open_count_;
    if (trailing_) {
        trail_.push_back({static_cast<std::uint16_t>(is_row ? position : index),
                          static_cast<std::uint16_t>(is_row ? index : position), filled});
    }
}

inline void Board::enqueue(int line) {
    if (is_waiting_[line] == 0) {
        is_waiting_[line] = 1;
        waiting_[line < height_ ? 0 : 1].push_back(line);
    }
}

}  // namespace gridwright::nonogram
