#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/puzzle.hpp"
#include "gridwright/sudoku/technique.hpp"

namespace gridwright::sudoku {

struct RateOptions {
    /// How many threads share a batch; 0 means one for each core.
    unsigned threads = 1;
    Limits limits = {};
    /// Counts the finished puzzles of a batch.
    Progress progress = {};
};

/// How hard a puzzle is for a person. The numbers are 0 unless the status is `unique`, and for a
/// grid that is full already.
struct Rating {
    /// `partial` if no technique applies, which no known puzzle brings about.
    Status status = Status::unknown;
    /// ER: that of the hardest step.
    double rating = 0;
    /// EP: that of the hardest step up to the first that places a digit.
    double pearl = 0;
    /// ED: that of the first step.
    double diamond = 0;
    /// The technique of the hardest step.
    std::optional<Technique> technique = {};
    /// Present for `invalid`.
    std::optional<Error> error = {};
    Level level = Level::easy;
    /// The work of the whole path: the sum over its steps of the price squared, divided by the
    /// number of singles on the board at that step, if there are any. It has one decimal.
    double effort = 0;
    /// Whether it has ER, EP and ED. The scale is that of Sudoku Explainer 1.2.1, for classic 9x9.
    bool is_on_scale = true;
};

/// That of a `unique` puzzle in words, such as "rated 3.2, hard (x-wing), effort 48.5".
[[nodiscard]] std::string describe(const Rating& rating);

/// Throws Error if two givens clash.
[[nodiscard]] Rating rate(const Grid& puzzle, const RateOptions& options = {});

/// Results are in the puzzles' order, and a puzzle whose givens clash gets `Status::invalid`.
[[nodiscard]] std::vector<Rating> rate(std::span<const Grid> puzzles,
                                       const RateOptions& options = {});

/// The same for any size and variant, and for pencil marks.
[[nodiscard]] Rating rate(const Puzzle& puzzle, const RateOptions& options = {});
[[nodiscard]] std::vector<Rating> rate(std::span<const Puzzle> puzzles,
                                       const RateOptions& options = {});

}  // namespace gridwright::sudoku
