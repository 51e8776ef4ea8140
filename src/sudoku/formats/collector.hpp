#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "gridwright/sudoku/stream.hpp"
#include "sudoku/formats/batch.hpp"
#include "sudoku/formats/cells.hpp"

namespace gridwright::sudoku {

/// Where every part of a reader delivers its puzzles.
class Collector {
public:
    Collector(ReadOptions options, Demands demands);

    [[nodiscard]] const ReadOptions& options() const noexcept { return options_; }
    [[nodiscard]] const Demands& demands() const noexcept { return demands_; }
    /// For the next puzzle.
    [[nodiscard]] const Hints& hints() const noexcept { return hints_; }
    /// How many titles and comments were passed over so far.
    [[nodiscard]] std::uint64_t skipped_lines() const noexcept { return skipped_lines_; }

    /// Call it before any of the following. `batch` must outlive those calls.
    void fill(Batch& batch) noexcept { batch_ = &batch; }

    /// Returns how many lines were counted since the last readable puzzle, this one included.
    std::uint64_t count_line() noexcept { return ++lines_since_puzzle_; }
    void add(Parsed parsed);
    void reject(Fault fault);

    void assume(std::uint64_t line, std::string_view assumption);
    void note_progress(std::uint64_t line);
    void skip_line() noexcept { ++skipped_lines_; }
    /// Skips a title or header of the next puzzle, and keeps what it says.
    void note_heading(std::string_view line);
    /// Simple Sudoku frames its grids with stars, and may follow a puzzle with the state of play.
    void note_star_frame() noexcept { in_star_frame_ = !options_.format; }

private:
    bool is_state_of_play(const Puzzle& puzzle, std::uint64_t line);
    const Rules& with_named_rules(const Rules& own);
    void note_losses(const Record& record, std::uint64_t line);
    void add_extras(Parsed& parsed);
    void end_puzzle() noexcept;

    ReadOptions options_;
    Demands demands_;
    Hints hints_;
    /// The last puzzle's own rules, and those with the options' added, for the next to share.
    std::optional<std::pair<Rules, Rules>> last_rules_;
    Batch* batch_ = nullptr;
    std::shared_ptr<Record> heading_;
    std::vector<std::string> drawn_rules_;
    std::set<std::string, std::less<>> assumed_;
    std::uint64_t skipped_lines_ = 0;
    std::uint64_t lines_since_puzzle_ = 0;
    bool in_star_frame_ = false;
    std::optional<Puzzle> framed_;  // the last puzzle, if it was in a frame of stars
};

}  // namespace gridwright::sudoku
