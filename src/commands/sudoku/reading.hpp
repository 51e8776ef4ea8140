#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "commands/sudoku/session.hpp"
#include "core/chunk_sizer.hpp"

namespace gridwright::commands {

/// The puzzles of some inputs, as one stream of chunks.
class SudokuFeed {
public:
    SudokuFeed(SudokuSession& session, std::vector<std::string> arguments, const Intake& intake);

    /// Says in `report` what it had to assume. The chunk is empty at the end of an input. Throws
    /// Error, and moves on to the next, if one cannot be read any further.
    bool read(SudokuChunk& chunk, Report& report);

    /// Any thread may call these two for a chunk that it has read. The chunks to come are not
    /// known, so the threads are shared among those that wait for their answers.
    [[nodiscard]] unsigned share_of_threads() const;
    void count_answered() noexcept { --unanswered_; }

    core::ChunkSizer sizer;

private:
    void open_next();

    SudokuSession& session_;
    Inputs inputs_;
    sudoku::Demands demands_;
    bool heeds_from_;
    std::optional<sudoku::StreamReader> reader_;
    Report* report_ = nullptr;
    std::uint64_t puzzles_read_ = 0;
    std::atomic<unsigned> unanswered_ = 0;
    bool has_read_ = false;
};

/// The same, one puzzle at a time. It says at once what it had to assume.
class SudokuCursor {
public:
    SudokuCursor(SudokuSession& session, std::vector<std::string> arguments, const Intake& intake)
        : session_(session), feed_(session, std::move(arguments), intake) {}

    /// Moves to the next puzzle, readable or not. Throws Error if a file cannot be read to its end.
    bool next();
    /// Moves to the next puzzle, and throws an Error with its place unless it is a grid whose
    /// givens do not clash, and which passes `check`. The intake must be for grids only.
    const sudoku::Grid* next_grid(const std::function<void(const sudoku::Grid&)>& check = {});

    [[nodiscard]] const SudokuChunk& chunk() const noexcept { return chunk_; }
    /// Present if the puzzle is unreadable.
    [[nodiscard]] const std::optional<Error>& error() const noexcept {
        return entries_[reached_ - 1].second;
    }
    /// Of a readable one, in its chunk.
    [[nodiscard]] std::size_t index() const noexcept { return entries_[reached_ - 1].first; }

private:
    SudokuSession& session_;
    SudokuFeed feed_;
    SudokuChunk chunk_;
    std::vector<std::pair<std::size_t, std::optional<Error>>> entries_;
    std::size_t reached_ = 0;
};

}  // namespace gridwright::commands
