#include "sudoku/formats/collector.hpp"

#include <algorithm>
#include <utility>

#include "core/utf8.hpp"

namespace gridwright::sudoku {

Collector::Collector(ReadOptions options, Demands demands)
    : options_(std::move(options)), demands_(std::move(demands)) {
    end_puzzle(0);
}

void Collector::add(Parsed parsed, const Place& place, std::shared_ptr<Record> record) {
    if (!parsed.puzzle) {
        reject({place.line, std::move(parsed.fault)});
        return;
    }
    if (in_star_frame_ && is_state_of_play(*parsed.puzzle, place.line)) {
        return;
    }
    const std::optional<Grid> grid = parsed.puzzle->to_grid();
    const int side = parsed.puzzle->shape().side();
    if (std::string reason = !grid && demands_.refusal ? demands_.refusal(*parsed.puzzle) : "";
        !reason.empty()) {
        hints_.last_side = side;
        reject({place.line, std::move(reason)});
        return;
    }
    for (const std::string& assumption : parsed.assumptions) {
        assume(place.line, assumption);
    }
    if (parsed.had_progress) {
        note_progress(place.line);
    }
    if (grid) {
        add(*grid, place, std::move(record));
        return;
    }
    for (const Grid& earlier : std::exchange(batch_->grids, {})) {
        batch_->puzzles.emplace_back(earlier);
    }
    // Pencil marks can take a thousand times as long as a grid, and a large puzzle longer still.
    batch_->extra_weight += side > 12 ? 1024 : side >= 9 ? 31 : 0;
    batch_->puzzles.push_back(std::move(*parsed.puzzle));
    add_place(place, parsed.alphabet, std::move(record));
    end_puzzle(side);
}

void Collector::add(const Grid& grid, const Place& place, std::shared_ptr<Record> record) {
    if (batch_->puzzles.empty()) {
        batch_->grids.push_back(grid);
    } else {
        batch_->puzzles.emplace_back(grid);
    }
    add_place(place, Alphabet::digits, std::move(record));
    end_puzzle(9);
}

void Collector::reject(Fault fault) {
    batch_->unreadable.push_back({batch_->places.size(), std::move(fault)});
    end_puzzle(hints_.last_side);
}

void Collector::end_puzzle(int side) noexcept {
    hints_ = {options_.format, options_.shape, options_.alphabet, side};
    heading_.reset();
    if (!std::exchange(in_star_frame_, false)) {
        framed_.reset();
    }
}

void Collector::assume(std::uint64_t line, std::string_view assumption) {
    if (options_.on_assumption && !assumed_.contains(assumption)) {
        options_.on_assumption(line, *assumed_.emplace(assumption).first);
    }
}

/// Only a user of the details could expect it to be kept.
void Collector::note_progress(std::uint64_t line) {
    if (demands_.details) {
        assume(line, "left out a player's progress; only the givens count");
    }
}

void Collector::note_heading(std::string_view line) {
    skip_line();
    in_star_frame_ = false;
    framed_.reset();
    constexpr std::array<std::string_view, 4> statuses = {"invalid", "none", "multiple", "unknown"};
    const bool is_only_tags = hints_.read_tags(line) && std::ranges::count(line, ' ') <= 2;
    if (demands_.details && !is_only_tags && std::ranges::count(statuses, line) == 0) {
        heading_ = heading_ ? heading_ : std::make_shared<Record>();
        heading_->add_heading(line);
    }
}

bool Collector::is_state_of_play(const Puzzle& puzzle, std::uint64_t line) {
    if (framed_ && is_later_state(puzzle, *framed_)) {
        assume(line, "assumed that this grid is a later state of the one above, and skipped it");
        in_star_frame_ = false;
        return true;
    }
    framed_ = puzzle;
    return false;
}

void Collector::add_place(const Place& place, Alphabet alphabet, std::shared_ptr<Record> record) {
    if (record && heading_) {
        record = std::make_shared<Record>(*record);
        record->inherit(*heading_);
    } else if (!record) {
        record = heading_;
    }
    if (!demands_.details) {
        record.reset();
    } else if (record && record->is_garbled) {
        assume(place.line, core::not_utf8);
    }
    if (record || alphabet != Alphabet::digits) {
        batch_->extras.resize(batch_->places.size());
        batch_->extras.push_back({alphabet, std::move(record)});
    }
    batch_->places.push_back(place);
}

}  // namespace gridwright::sudoku
