#include "sudoku/search/backtracker.hpp"

#include <algorithm>
#include <cassert>

namespace gridwright::sudoku::search {
namespace {

constexpr std::uint64_t work_between_clock_readings = 10'000;
/// Probing costs far more than it saves where solutions come easily.
constexpr std::uint64_t dead_ends_before_probing = 4;

}  // namespace

void Backtracker::start() {
    size_ = 0;
    recent_dead_ends_ = 0;
    propagation_.start(push());
    lookahead_.start();
    odds_.assign(cover_.options().size(), 1);
}

Step Backtracker::advance(std::size_t floor, std::uint64_t limit) {
    while (size_ > floor) {
        if (work() >= next_clock_reading_) {
            if (deadline_.passed()) {
                return Step::interrupted;
            }
            next_clock_reading_ = work() + work_between_clock_readings;
        }
        if (work() >= limit) {
            return Step::interrupted;
        }
        words_handled_ += cover_.need_count();
        const std::optional<std::uint32_t> need = recent_dead_ends_ < dead_ends_before_probing
                                                      ? lookahead_.narrowest(top())
                                                      : lookahead_.probe(top());
        if (!need) {
            --size_;
            ++recent_dead_ends_;
        } else if (*need == Lookahead::solved) {
            recent_dead_ends_ /= 2;
            return Step::found;
        } else {
            branch(*need);
        }
    }
    return Step::exhausted;
}

void Backtracker::narrow_top(std::span<const std::uint32_t> cells) {
    for (std::uint32_t option = 0; const auto [cell, digit_bit] : cover_.options()) {
        if ((cells[cell] & digit_bit) == 0 && cover_.is_left(top(), option)) {
            [[maybe_unused]] const bool alive = propagation_.drop(top(), option);
            assert(alive);
        }
        ++option;
    }
}

Node Backtracker::push() {
    ++size_;
    words_.resize(std::max(words_.size(), size_ * cover_.need_count()));
    return top();
}

/// Replaces the top node by one without the need's likeliest option, and above it one with it.
void Backtracker::branch(std::uint32_t need) {
    std::uint32_t option = cover_.option(need, top()[need]);
    for (std::uint32_t rest = top()[need]; (rest &= rest - 1) != 0;) {
        const std::uint32_t other = cover_.option(need, rest);
        option = odds_[other] > odds_[option] ? other : option;
    }
    const Node with = push();
    const Node without(with.data() - with.size(), with.size());
    std::ranges::copy(without, with.begin());
    if (!propagation_.drop(without, option)) {
        note_dead_end();
        std::ranges::copy(with, without.begin());
    }
    if (!propagation_.choose(top(), option)) {
        note_dead_end();
    }
}

void Backtracker::note_dead_end() noexcept {
    lookahead_.blame();
    --size_;
    ++recent_dead_ends_;
}

}  // namespace gridwright::sudoku::search
