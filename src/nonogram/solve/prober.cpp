#include "nonogram/solve/prober.hpp"

namespace gridwright::nonogram {

ProbeMemory::ProbeMemory(const Board& board)
    : board_(&board), records_(static_cast<std::size_t>(board.width()) * board.height()) {}

void ProbeMemory::update() noexcept {
    Word groups = groups_of(board_->trail().subspan(time_));
    for (time_ = board_->trail().size(); groups != 0; groups &= groups - 1) {
        changed_at_[lowest_bit(groups)] = time_;
    }
}

void ProbeMemory::remember(Literal cell, std::span<const Literal> if_filled,
                           std::span<const Literal> if_empty) noexcept {
    records_[board_->index_of(cell)] = {groups_of(if_filled) | groups_of(if_empty), time_};
}

bool ProbeMemory::recalls(Literal cell) const noexcept {
    const Record& record = records_[board_->index_of(cell)];
    for (Word groups = record.groups; groups != 0; groups &= groups - 1) {
        if (changed_at_[lowest_bit(groups)] > record.time) {
            return false;
        }
    }
    return record.groups != 0;
}

Word ProbeMemory::groups_of(std::span<const Literal> cells) const noexcept {
    Word groups = 0;
    for (const Literal cell : cells) {
        groups |= bit_in_word(cell.y) | bit_in_word(board_->height() + cell.x);
    }
    return groups;
}

namespace {

Cell value_of(Literal literal) noexcept {
    return literal.filled ? Cell::filled : Cell::empty;
}

}  // namespace

Prober::Prober(Board& board)
    : board_(&board),
      memory_(board),
      marks_(static_cast<std::size_t>(board.width()) * board.height(), Cell::unknown) {
    board.start_trail();
}

/// Goes round the rows until a whole turn has decided nothing.
Outcome Prober::probe(std::uint64_t patience) {
    std::uint64_t last_success = board_->lines_narrowed();
    for (; quiet_rows_ < board_->height(); row_ = (row_ + 1) % board_->height(), ++quiet_rows_) {
        for (auto x = board_->next_open(row_, 0); x; x = board_->next_open(row_, *x + 1)) {
            if (board_->lines_narrowed() - last_success > patience) {
                return Outcome::consistent;
            }
            const int open_count = board_->open_count();
            const Outcome outcome = probe_cell(
                {static_cast<std::uint16_t>(*x), static_cast<std::uint16_t>(row_), true});
            if (outcome != Outcome::consistent) {
                return outcome;
            }
            if (board_->open_count() != open_count) {
                memory_.update();
                quiet_rows_ = -1;
                last_success = board_->lines_narrowed();
            }
        }
    }
    return Outcome::consistent;
}

Outcome Prober::probe_cell(Literal cell) {
    if (memory_.recalls(cell)) {
        return Outcome::consistent;
    }
    for (const Literal literal : {cell, cell.opposite()}) {
        const Outcome outcome = attempt(literal, implied_[literal.filled ? 0 : 1]);
        if (outcome == Outcome::stopped) {
            return outcome;
        }
        if (outcome == Outcome::contradiction) {
            board_->assign(literal.opposite());
            return board_->settle();
        }
    }
    // If the two have cells in common, assigning those makes the memory forget this probe.
    memory_.remember(cell, implied_[0], implied_[1]);
    return assign_common();
}

Outcome Prober::attempt(Literal literal, std::vector<Literal>& implied) {
    ++probe_count_;
    const std::size_t trail_size = board_->trail().size();
    board_->assign(literal);
    const Outcome outcome = board_->settle();
    const std::span<const Literal> decided = board_->trail().subspan(trail_size);
    implied.assign(decided.begin(), decided.end());
    board_->undo(trail_size);
    return outcome;
}

Outcome Prober::assign_common() {
    for (const Literal literal : implied_[0]) {
        marks_[board_->index_of(literal)] = value_of(literal);
    }
    for (const Literal literal : implied_[1]) {
        if (marks_[board_->index_of(literal)] == value_of(literal)) {
            board_->assign(literal);
        }
    }
    for (const Literal literal : implied_[0]) {
        marks_[board_->index_of(literal)] = Cell::unknown;
    }
    return board_->settle();
}

}  // namespace gridwright::nonogram
