#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "nonogram/logic/line_state.hpp"

namespace gridwright::nonogram {

/// A board as a person fills it in: what each cell may still hold. Lines are numbered rows first,
/// and a cell's place is its index in row order.
class Sheet {
public:
    /// With the cells on the board decided. The board must outlive the sheet.
    explicit Sheet(const Nonogram& board);

    [[nodiscard]] const Nonogram& puzzle() const noexcept { return *puzzle_; }
    [[nodiscard]] int line_count() const noexcept { return static_cast<int>(runs_.size()); }
    [[nodiscard]] LineState line(int line) const;
    [[nodiscard]] Axis axis_of(int line) const noexcept {
        return line < puzzle_->height() ? Axis::row : Axis::column;
    }
    /// Among the lines of its axis.
    [[nodiscard]] int index_of(int line) const noexcept {
        return axis_of(line) == Axis::row ? line : line - puzzle_->height();
    }
    [[nodiscard]] std::size_t place_of(int line, int position) const noexcept;
    /// The other line through a cell of this one.
    [[nodiscard]] int crossing(int line, int position) const noexcept {
        return axis_of(line) == Axis::row ? puzzle_->height() + position : position;
    }
    [[nodiscard]] Mark mark_at(std::size_t place, Value value) const noexcept;

    [[nodiscard]] std::span<const Values> cells() const noexcept { return cells_; }
    [[nodiscard]] std::size_t open_count() const noexcept { return open_count_; }
    void set(std::size_t place, Values values) noexcept;
    /// The puzzle with the decided cells on its board.
    [[nodiscard]] Nonogram picture() const;

private:
    const Nonogram* puzzle_;
    std::vector<std::vector<Run>> runs_;
    std::vector<Values> cells_;
    std::size_t open_count_ = 0;
};

/// Lines that wait to be looked at, each at most once, in the order in which they came.
class LineQueue {
public:
    explicit LineQueue(int line_count) : is_waiting_(line_count) {}

    void push(int line) {
        if (!is_waiting_[line]) {
            is_waiting_[line] = true;
            lines_.push_back(line);
        }
    }
    void push_all() {
        for (int line = 0; line < std::ssize(is_waiting_); ++line) {
            push(line);
        }
    }
    [[nodiscard]] bool empty() const noexcept { return lines_.empty(); }
    [[nodiscard]] std::size_t size() const noexcept { return lines_.size(); }
    int pop() {
        const int line = lines_.front();
        lines_.pop_front();
        is_waiting_[line] = false;
        return line;
    }

private:
    std::deque<int> lines_;
    std::vector<bool> is_waiting_;
};

}  // namespace gridwright::nonogram
