#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "commands/report.hpp"
#include "commands/session.hpp"
#include "commands/sudoku/chunk.hpp"
#include "gridwright/sudoku/file.hpp"

namespace gridwright::commands {

/// How a command takes its puzzles.
struct Intake {
    /// The most in one chunk.
    std::size_t chunk_size = 1024;
    /// If it takes only plain 9x9 puzzles, its name. Every chunk then holds grids.
    std::string_view grids_only = {};
    /// The boxes and the alphabet. The session supplies the rest.
    sudoku::ReadOptions options = {};
    /// They are read anyway if the output is a file format that holds them.
    bool wants_details = false;
    /// For a command that copies puzzles: the details, and all else that stands beside the cells.
    bool wants_columns = false;
};

/// The one grid that `argument` holds or names the file of. Throws UsageError if there is no such.
sudoku::Grid grid_argument(const std::string& argument, const Settings& settings);

using SudokuAnswer = std::function<void(const SudokuChunk&, Report&)>;

/// Reads the session's inputs in chunks, and has `answer`, which runs on several threads at once,
/// report one result for each puzzle. A puzzle whose size the output format cannot hold comes as
/// unreadable. Returns the exit status.
int for_each_sudoku(Session& session, const Intake& intake, const SudokuAnswer& answer);

}  // namespace gridwright::commands
