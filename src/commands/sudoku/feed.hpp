#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "commands/inputs.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "core/chunk_sizer.hpp"
#include "sudoku/formats/reader.hpp"

namespace gridwright::commands {

/// Whether an argument that names no file is a Sudoku itself.
bool is_sudoku(const std::string& argument);

/// The puzzles of some inputs, as one stream of chunks.
class SudokuFeed {
public:
    SudokuFeed(const Session& session, const std::vector<std::string>& arguments,
               const Intake& intake);

    /// Fills `failure` if the file cannot be read past the puzzles in `chunk`.
    bool read(SudokuChunk& chunk, std::optional<Error>& failure, Report& report);

    [[nodiscard]] core::ChunkSizer& sizer() noexcept { return sizer_; }

private:
    Inputs inputs_;
    core::ChunkSizer sizer_;
    sudoku::ReadOptions options_;
    sudoku::Demands demands_;
    std::vector<std::string> assumptions_;
    std::optional<sudoku::Reader> reader_;
    std::string file_;
    std::uint64_t puzzles_read_ = 0;
    bool has_read_ = false;
    std::shared_ptr<const sudoku::Record> first_;
};

/// The same, one puzzle at a time. It says at once what it had to assume.
class SudokuCursor {
public:
    SudokuCursor(Session& session, const std::vector<std::string>& arguments, const Intake& intake);

    /// Moves to the next puzzle, readable or not. Throws Error if a file cannot be read to its end.
    bool next();
    /// Moves to the next puzzle, and throws an Error with its place unless it is a grid whose
    /// givens do not clash, and which passes `check`. The intake must be for grids only.
    const sudoku::Grid* next_grid(const std::function<void(const sudoku::Grid&)>& check = {});

    [[nodiscard]] const SudokuChunk& chunk() const noexcept { return chunk_; }
    /// Null if the puzzle is readable.
    [[nodiscard]] const sudoku::Fault* fault() const noexcept { return fault_; }
    /// Of a readable one, in its chunk.
    [[nodiscard]] std::size_t index() const noexcept { return readable_ - 1; }

private:
    Session& session_;
    SudokuFeed feed_;
    SudokuChunk chunk_;
    std::optional<Error> failure_;
    /// How many of the chunk's puzzles of each kind were reached.
    std::size_t readable_ = 0;
    std::size_t unreadable_ = 0;
    const sudoku::Fault* fault_ = nullptr;
};

}  // namespace gridwright::commands
