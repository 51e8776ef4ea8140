#include "nonogram/logic/packing.hpp"

#include <algorithm>

namespace gridwright::nonogram {

Packing::Packing(const LineState& line)
    : line_(&line),
      runs_(line.runs.begin(), line.runs.end()),
      finished_(runs_.size()),
      anchors_(runs_.size(), -1) {
    for (Run& run : runs_) {
        run.first = 0;
        run.last = static_cast<std::uint16_t>(line.length() - run.length);
    }
    do {
        without_room_ = pack();
        if (without_room_) {
            return;
        }
        find_blocks();
    } while (finish_runs());
    for (int index = static_cast<int>(blocks_.size()); index-- > 0;) {
        if (blocks_[index].owner_count == 1) {
            anchors_[blocks_[index].owner] = index;
        }
    }
}

Section Packing::section_of(int run) const noexcept {
    Section section{run, run + 1, {0, line_->length()}};
    while (section.first_run > 0 && !is_finished(section.first_run - 1)) {
        --section.first_run;
    }
    while (section.end_run < std::ssize(runs_) && !is_finished(section.end_run)) {
        ++section.end_run;
    }
    Stretch& cells = section.cells;
    cells.begin = section.first_run > 0 ? window_of(section.first_run - 1).end : 0;
    cells.end = section.end_run < std::ssize(runs_) ? runs_[section.end_run].first : cells.end;
    while (line_->is(cells.begin, 0)) {
        ++cells.begin;
    }
    while (line_->is(cells.end - 1, 0)) {
        --cells.end;
    }
    return section;
}

/// A run fits where its cells may have its colour, and neither neighbour has. It is past `last` if
/// there is no such start. No cell is read again, since runs may be hundreds long.
int Packing::first_fit(int run, int start, int last) const noexcept {
    const Value value = runs_[run].value;
    for (int end = start; start <= last;) {
        if (end < start + runs_[run].length) {
            start = line_->may_be(end, value) ? start : end + 1;
            ++end;
        } else if (line_->is(start - 1, value) || line_->is(end, value)) {
            ++start;
        } else {
            break;
        }
    }
    return start;
}

/// The same backwards. The run must fit at `start` or before.
int Packing::last_fit(int run, int start) const noexcept {
    const Value value = runs_[run].value;
    const int length = runs_[run].length;
    for (int begin = start + length;;) {
        if (begin > start) {
            --begin;
            start = line_->may_be(begin, value) ? start : begin - length;
        } else if (line_->is(start - 1, value) || line_->is(start + length, value)) {
            --start;
        } else {
            return start;
        }
    }
}

std::optional<Stretch> Packing::starts_over(int run, Stretch cells) const noexcept {
    const int last = std::min<int>(runs_[run].last, cells.begin);
    const int first =
        first_fit(run, std::max<int>(runs_[run].first, cells.end - runs_[run].length), last);
    if (first > last) {
        return std::nullopt;
    }
    return Stretch{first, (first == last ? last : last_fit(run, last)) + 1};
}

/// Returns the run that finds no room, if any. Bounds only ever tighten, so a finished run, whose
/// two are equal, stays where it is.
std::optional<int> Packing::pack() noexcept {
    const auto count = static_cast<int>(runs_.size());
    for (int run = 0, start = 0; run < count; ++run) {
        start = first_fit(run, std::max<int>(start, runs_[run].first), runs_[run].last);
        if (start > runs_[run].last) {
            return run;
        }
        runs_[run].first = static_cast<std::uint16_t>(start);
        start += runs_[run].length + gap_after(runs_, run);
    }
    for (int run = count - 1, next = line_->length(); run >= 0; --run) {
        next = std::min<int>(next - gap_after(runs_, run) - runs_[run].length, runs_[run].last);
        next = next == runs_[run].first ? next : last_fit(run, next);
        runs_[run].last = static_cast<std::uint16_t>(next);
    }
    return std::nullopt;
}

void Packing::find_blocks() {
    blocks_.clear();
    int run = 0;  // those before it end before this cell
    for (int position = 0; position < line_->length();) {
        const Values values = line_->cells[position];
        Block block{.cells = {position, position + 1}, .value = lowest_value(values)};
        if (is_single(values) && block.value != 0) {
            while (line_->is(block.cells.end, block.value)) {
                ++block.cells.end;
            }
            while (run < std::ssize(runs_) && window_of(run).end <= position) {
                ++run;
            }
            if (run == std::ssize(runs_) || !is_finished(run) || runs_[run].first != position) {
                find_owners(blocks_.emplace_back(block), run);
            }
        }
        position = block.cells.end;
    }
}

void Packing::find_owners(Block& block, int first_run) const noexcept {
    block.sure = {0, line_->length()};
    block.reach = block.cells;
    for (int run = first_run; run < std::ssize(runs_) && runs_[run].first <= block.cells.begin;
         ++run) {
        const std::optional<Stretch> starts =
            runs_[run].value == block.value ? starts_over(run, block.cells) : std::nullopt;
        if (starts) {
            const int length = runs_[run].length;
            ++block.owner_count;
            block.owner = run;
            block.longest = std::max(block.longest, length);
            block.sure = {std::max(block.sure.begin, starts->end - 1),
                          std::min(block.sure.end, starts->begin + length)};
            block.reach = {std::min(block.reach.begin, starts->begin),
                           std::max(block.reach.end, starts->end - 1 + length)};
        }
    }
}

/// A block is a finished run once it has one owner, all that run's cells, and both ends closed.
bool Packing::finish_runs() noexcept {
    bool any = false;
    for (const Block& block : blocks_) {
        if (block.owner_count == 1 && block.longest == block.cells.size() &&
            !line_->may_be(block.cells.begin - 1, block.value) &&
            !line_->may_be(block.cells.end, block.value) && !is_finished(block.owner)) {
            Run& run = runs_[block.owner];
            run.first = run.last = static_cast<std::uint16_t>(block.cells.begin);
            finished_[block.owner] = 1;
            any = true;
        }
    }
    return any;
}

}  // namespace gridwright::nonogram
