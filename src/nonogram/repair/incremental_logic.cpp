#include "nonogram/repair/incremental_logic.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "nonogram/line/line_solver.hpp"
#include "nonogram/logic/techniques.hpp"
#include "nonogram/nonogram_access.hpp"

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
        find_in(state_, hardest_of(Level::easy), [&](const Finding& finding) {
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

IncrementalLogic::IncrementalLogic(const Nonogram& picture, bool is_easy)
    : picture_(picture),
      width_(picture.width()),
      height_(picture.height()),
      value_count_(value_count_of(picture)),
      rule_(value_count_, is_easy),
      cells_(2 * picture.cells().size()),
      is_given_(picture.cells().size()),
      clues_(width_ + height_),
      is_clue_stale_(width_ + height_),
      offsets_(1),
      queue_(width_ + height_),
      unsettled_(width_ + height_) {
    for (int line = 0; line < width_ + height_; ++line) {
        const std::size_t words = words_for(length_of(line));
        offsets_.push_back(offsets_.back() + value_count_ * words);
    }
    lag_.resize(offsets_.back());
    for (int place = 0; place < width_ * height_; ++place) {
        const bool is_given = !picture.givens().empty() && picture.givens()[place] != Cell::unknown;
        set({place, picture.cells()[place], is_given});
        logged_cells_.clear();
    }
    solve();
}

Change IncrementalLogic::set(Change change) {
    const Change before = at(change.place);
    const int x = change.place % width_;
    const int y = change.place / width_;
    cells_[change.place] = cells_[(width_ + x) * height_ + y] = change.cell;
    is_given_[change.place] = change.is_given ? 1 : 0;
    is_clue_stale_[y] = is_clue_stale_[height_ + x] = 1;

    const auto logged = std::ranges::find(logged_cells_, change.place, &Change::place);
    if (logged == logged_cells_.end()) {
        logged_cells_.push_back(before);
    } else if (logged->cell == change.cell && logged->is_given == change.is_given) {
        logged_cells_.erase(logged);
    }
    work_ += 20 + std::ssize(logged_cells_);
    return before;
}

Nonogram IncrementalLogic::puzzle() const {
    std::vector<Cell> cells(cells_.begin(), cells_.begin() + std::ssize(is_given_));
    Nonogram puzzle = NonogramAccess::from_cells(width_, height_, cells, picture_.palette());
    for (std::size_t place = 0; place < cells.size(); ++place) {
        cells[place] = is_given_[place] != 0 ? cells[place] : Cell::unknown;
    }
    puzzle.set_givens(cells);
    puzzle.set_details(picture_.details());
    puzzle.set_shades(picture_.shades());
    puzzle.set_saved(picture_.saved());
    return puzzle;
}

void IncrementalLogic::solve() {
    const std::int64_t start = work_;
    masks_.assign(offsets_.back(), 0);
    for (int line = 0; line < width_ + height_; ++line) {
        const std::span<Word> masks = part(masks_, line);
        const int words = words_for(length_of(line));
        for (int index = 0; index < std::ssize(masks); ++index) {
            const int last = length_of(line) - 1 - index % words * word_bits;
            masks[index] = last < 0 ? 0 : bits_through(last);
        }
    }
    doubt_ = width_ * height_ * (value_count_ - 1);
    queue_.push_all();
    for (int place = 0; place < width_ * height_; ++place) {
        if (is_given_[place] != 0) {
            keep_only(place, only(static_cast<int>(cells_[place])));
        }
    }
    log_.clear();
    logged_masks_.clear();
    logged_cells_.clear();
    settle(true);
    logged_end_ = masks_;
    logged_doubt_ = doubt_;
    solve_work_ = work_ - start;
    replay_work_ = 0;
}

// A step of the log still holds if its line has its old clue and knows all that it knew then. Any
// other is taken again, and what it no longer rules out lags behind. So the log's end, widened by
// the lag, is all true, and only the lines that lag or have changed can have more to tell.
void IncrementalLogic::resolve() {
    const std::int64_t start = work_;
    doubt_ = logged_doubt_;
    for (const Change logged : logged_cells_) {
        ++unsettled_[logged.place / width_];
        ++unsettled_[height_ + logged.place % width_];
        for (int value = 0; logged.is_given && value < value_count_; ++value) {
            if (value != static_cast<int>(logged.cell)) {
                toggle_lag(bit_of(logged.place, value));
            }
        }
    }
    for (const Step& step : log_) {
        if (unsettled_[step.line] != 0) {
            replay(step);
        }
    }
    for (std::size_t index = 0; index < masks_.size(); ++index) {
        masks_[index] = logged_end_[index] | std::exchange(lag_[index], 0);
    }
    for (int line = 0; line < width_ + height_; ++line) {
        if (std::exchange(unsettled_[line], 0) != 0) {
            queue_.push(line);
        }
    }
    for (const Change logged : logged_cells_) {
        if (is_given_[logged.place] != 0) {
            keep_only(logged.place, only(static_cast<int>(cells_[logged.place])));
        }
    }
    settle(false);
    work_ += 2 * std::ssize(log_) + std::ssize(masks_);
    replay_work_ += work_ - start;
}

void IncrementalLogic::refresh() {
    if (replay_work_ > solve_work_ && !logged_cells_.empty()) {
        solve();
    } else {
        resolve();
    }
}

Change IncrementalLogic::assume(Change change) {
    const Change before = set(change);
    const Values wanted = only(static_cast<int>(change.cell));
    if ((values(change.place) & wanted) == 0) {
        toggle(bit_of(change.place, static_cast<int>(before.cell)));
        toggle(bit_of(change.place, static_cast<int>(change.cell)));
    }
    keep_only(change.place, change.is_given ? wanted : ~Values{0});
    settle(false);
    return before;
}

int IncrementalLogic::hoped_gain(Change change) {
    const int doubt = doubt_;
    is_trailing_ = true;
    set(assume(change));
    is_trailing_ = false;
    for (const Bit bit : trail_) {
        flip(masks_, bit);
        flip(masks_, across(bit));
    }
    trail_.clear();
    return doubt - std::exchange(doubt_, doubt);
}

Values IncrementalLogic::values(int place) const noexcept {
    const int row = place / width_;
    return values_at(std::span(masks_).subspan(offsets_[row], offsets_[1]), words_for(width_),
                     place % width_);
}

void IncrementalLogic::list_open(std::vector<int>& places) {
    const int words = words_for(width_);
    for (int y = 0; y < height_; ++y) {
        const std::span<const Word> masks = part(masks_, y);
        for (int word = 0; word < words; ++word) {
            Word once = 0;
            Word twice = 0;
            for (int value = 0; value < value_count_; ++value) {
                twice |= once & masks[value * words + word];
                once |= masks[value * words + word];
            }
            for (; twice != 0; twice &= twice - 1) {
                places.push_back(y * width_ + word * word_bits + lowest_bit(twice));
            }
        }
    }
    work_ += std::ssize(masks_) + 20 * std::ssize(places);
}

std::span<Word> IncrementalLogic::part(std::vector<Word>& masks, int line) const noexcept {
    return {&masks[offsets_[line]], offsets_[line + 1] - offsets_[line]};
}

IncrementalLogic::Bit IncrementalLogic::across(Bit bit) const noexcept {
    return bit.line < height_ ? Bit{height_ + bit.position, bit.value, bit.line}
                              : Bit{bit.position, bit.value, bit.line - height_};
}

IncrementalLogic::Bit IncrementalLogic::bit_of(int place, int value) const noexcept {
    return {place / width_, value, place % width_};
}

void IncrementalLogic::flip(std::vector<Word>& masks, Bit bit) const noexcept {
    const int word = bit.value * words_for(length_of(bit.line)) + bit.position / word_bits;
    masks[offsets_[bit.line] + word] ^= bit_in_word(bit.position);
}

/// Visits the bits in which a line's masks differ from `scratch_`. `visit` may change the masks.
template <class Visit>
void IncrementalLogic::for_each_difference(int line, std::span<const Word> masks, Visit visit) {
    const int words = words_for(length_of(line));
    for (int value = 0, index = 0; value < value_count_; ++value) {
        for (int word = 0; word < words; ++word, ++index) {
            for (Word rest = masks[index] ^ scratch_[index]; rest != 0; rest &= rest - 1) {
                visit(Bit{line, value, word * word_bits + lowest_bit(rest)});
                work_ += 10;
            }
        }
    }
}

void IncrementalLogic::narrow_scratch(int line) {
    const int length = length_of(line);
    if (std::exchange(is_clue_stale_[line], 0) != 0) {
        const int first = line < height_ ? line * width_ : (width_ + line - height_) * height_;
        clues_[line].read(std::span(cells_).subspan(first, length));
        work_ += 2 * std::int64_t{length};
    }
    work_ += rule_.narrow(clues_[line], length, scratch_);
}

void IncrementalLogic::settle(bool logs) {
    while (!queue_.empty()) {
        const int line = queue_.pop();
        const std::span<const Word> masks = part(masks_, line);
        scratch_.assign(masks.begin(), masks.end());
        narrow_scratch(line);
        if (logs && !std::ranges::equal(masks, scratch_)) {
            log_.push_back({line, logged_masks_.size()});
            logged_masks_.insert(logged_masks_.end(), masks.begin(), masks.end());
            logged_masks_.insert(logged_masks_.end(), scratch_.begin(), scratch_.end());
        }
        for_each_difference(line, masks, [&](Bit bit) {
            toggle(bit);
            queue_.push(across(bit).line);
            --doubt_;
        });
    }
}

void IncrementalLogic::toggle(Bit bit) {
    flip(masks_, bit);
    flip(masks_, across(bit));
    if (is_trailing_) {
        trail_.push_back(bit);
    }
}

/// Also leaves the cell's two lines to be narrowed.
void IncrementalLogic::keep_only(int place, Values kept) {
    for (Values gone = values(place) & ~kept; gone != 0; gone &= gone - 1) {
        toggle(bit_of(place, lowest_value(gone)));
        --doubt_;
    }
    queue_.push(place / width_);
    queue_.push(height_ + place % width_);
}

void IncrementalLogic::replay(const Step& step) {
    const std::span<const Word> lag = part(lag_, step.line);
    const Word* const before = &logged_masks_[step.offset];
    const Word* const after = before + lag.size();
    scratch_.resize(lag.size());
    for (std::size_t index = 0; index < lag.size(); ++index) {
        scratch_[index] = before[index] | lag[index];
    }
    narrow_scratch(step.line);
    for (std::size_t index = 0; index < lag.size(); ++index) {
        scratch_[index] &= ~after[index];
    }
    for_each_difference(step.line, lag, [&](Bit bit) { toggle_lag(bit); });
}

void IncrementalLogic::toggle_lag(Bit bit) {
    const int words = words_for(length_of(bit.line));
    const bool lagged =
        has_bit(&part(lag_, bit.line)[std::size_t{1} * bit.value * words], bit.position);
    for (const Bit each : {bit, across(bit)}) {
        flip(lag_, each);
        unsettled_[each.line] += lagged ? -1 : 1;
    }
    doubt_ += lagged ? -1 : 1;
}

}  // namespace gridwright::nonogram
