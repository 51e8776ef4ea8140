#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "gridwright/sudoku/explain.hpp"
#include "gridwright/sudoku/generate.hpp"

namespace gridwright::sudoku {

/// A position at which some technique is the next step.
struct Lesson {
    Puzzle puzzle;
    /// All its digits, the givens included, and the marks of every blank cell.
    State state;
    /// The answer.
    Deduction step;
};

/// The first such position on the way through a puzzle. Nothing if there is none, if the puzzle has
/// not exactly one solution, or if a limit is hit.
[[nodiscard]] std::optional<Lesson> find_lesson(const Puzzle& puzzle, Technique technique,
                                                const ExplainOptions& options = {});

/// Makes `count` lessons in `options.technique`, each from another puzzle, or fewer as `generate`
/// does. They are on the players' ladder if that has the technique. Throws Error as `generate`
/// does, or if there is no technique.
[[nodiscard]] std::vector<Lesson> lessons(const Rules& rules, std::size_t count,
                                          const GenerateOptions& options);
/// The same as a stream, which returns how many it made.
std::uint64_t lessons(const Rules& rules, std::uint64_t count, const GenerateOptions& options,
                      const std::function<void(const Lesson&)>& on_lesson);

}  // namespace gridwright::sudoku
