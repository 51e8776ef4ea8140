#pragma once

/// The JSON form of a Sudoku and of its results, as the command, the C API and the ES module give
/// it. Each is one object on one line, with no line end. `parse_all` reads the puzzle in any of
/// them.

#include <string>
#include <string_view>

#include "gridwright/sudoku/analyze.hpp"
#include "gridwright/sudoku/count.hpp"
#include "gridwright/sudoku/diagnose.hpp"
#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/generate.hpp"
#include "gridwright/sudoku/lessons.hpp"
#include "gridwright/sudoku/solve.hpp"

namespace gridwright::sudoku {

struct JsonOptions {
    /// Where the puzzle came from. Left out, so is the key `source`.
    std::string_view source = {};
    /// The puzzle's own JSON, whose keys then follow `status`.
    std::string_view puzzle = {};
    /// That of the solutions.
    Alphabet alphabet = Alphabet::digits;
    /// Gives each step its `title`, `description` and `nudge` too.
    bool wording = false;
};

[[nodiscard]] std::string to_json(const Entry& entry);
/// `digits` and `marks` as strings, which `State::parse` reads back. It has no puzzle.
[[nodiscard]] std::string to_json(const State& state, Alphabet alphabet = Alphabet::digits);

[[nodiscard]] std::string to_json(const Result& result, const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const PuzzleResult& result, const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const CountResult& result, const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const Rating& rating, const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const Analysis& analysis, const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const Explanation& explanation, const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const Hint& hint, const JsonOptions& options = {});
[[nodiscard]] std::string to_json(const ExactCandidates& exact, const JsonOptions& options = {});
/// A `contradiction` is an object that reads as a puzzle.
[[nodiscard]] std::string to_json(const Diagnosis& diagnosis, const JsonOptions& options = {});
/// It states its own puzzle, and any `rating` that is known for it.
[[nodiscard]] std::string to_json(const GeneratedPuzzle& made,
                                  const std::optional<Rating>& rating = {},
                                  std::string_view source = {});
/// It reads as the puzzle and as the state, and has the answer in `steps`.
[[nodiscard]] std::string to_json(const Lesson& lesson, std::string_view source = {});

}  // namespace gridwright::sudoku
