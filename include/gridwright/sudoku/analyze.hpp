#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"
#include "gridwright/sudoku/grid.hpp"

namespace gridwright::sudoku {

/// All the turns and reflections of the square that keep the places of the clues. The first five
/// are those of `Symmetry`.
enum class PatternSymmetry : std::uint8_t {
    none,
    half_turn,
    quarter_turn,
    mirror,          ///< left to right
    diagonal,        ///< about the diagonal from the top left
    flip,            ///< top to bottom
    anti_diagonal,   ///< about the other diagonal
    both_mirrors,    ///< and so a half turn
    both_diagonals,  ///< likewise
    full,
};

inline constexpr int pattern_symmetry_count = static_cast<int>(PatternSymmetry::full) + 1;

/// The enumerator's name with hyphens.
[[nodiscard]] std::string_view to_string(PatternSymmetry symmetry) noexcept;

struct AnalyzeOptions {
    /// How many threads share a batch; 0 means one for each core.
    unsigned threads = 1;
    /// No puzzle takes long, so a time-out has no effect.
    Limits limits = {};
    /// Counts the finished puzzles of a batch.
    Progress progress = {};
};

struct Analysis {
    /// As from `solve`.
    Status status = Status::unknown;
    int clues = 0;
    PatternSymmetry symmetry = PatternSymmetry::none;
    /// As in `Canonical`.
    int automorphisms = 0;
    /// The next three are present for `unique`. This one says that no clue can go.
    std::optional<bool> minimal = {};
    /// Of trial and error over singles: 0 if singles solve it, and n if it yields to removing each
    /// candidate whose assumption fails at depth n - 1.
    std::optional<int> depth = {};
    /// The fewest digits of the solution with which singles solve it.
    std::optional<int> backdoor = {};
    /// Present for `invalid`.
    std::optional<Error> error = {};
};

/// As in "clues=22 minimal=yes symmetry=none automorphisms=1 depth=2 backdoor=2". A puzzle that is
/// not `unique` ends with its status.
[[nodiscard]] std::string describe(const Analysis& analysis);

/// Throws Error if two givens clash.
[[nodiscard]] Analysis analyze(const Grid& puzzle);

/// Results are in the puzzles' order, and a puzzle whose givens clash gets `Status::invalid`.
[[nodiscard]] std::vector<Analysis> analyze(std::span<const Grid> puzzles,
                                            const AnalyzeOptions& options = {});

}  // namespace gridwright::sudoku
