#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/limits.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/puzzle.hpp"
#include "gridwright/sudoku/technique.hpp"

namespace gridwright::sudoku {

/// A symmetry of the clues' places; their digits are free.
enum class Symmetry : std::uint8_t {
    none,
    half_turn,
    quarter_turn,
    mirror,    ///< left to right
    diagonal,  ///< about the diagonal from the top left
};

inline constexpr int symmetry_count = static_cast<int>(Symmetry::diagonal) + 1;

/// The enumerator's name with hyphens, as the command line takes it.
[[nodiscard]] std::string_view to_string(Symmetry symmetry) noexcept;

struct GenerateOptions {
    /// The same seed gives the same puzzles on any CPU and any number of threads, and a shorter run
    /// gives the start of a longer one. With another symmetry, range of clues or difficulty it
    /// gives unrelated puzzles.
    std::uint64_t seed = 0;
    Symmetry symmetry = Symmetry::none;
    /// Attempts with fewer or more clues are dropped.
    int min_clues = 0;
    std::optional<int> max_clues = {};
    /// No clue can go, together with its images under the symmetry. If false, each attempt stops
    /// taking clues away at a number drawn from the range above. Left out, it is false with a level
    /// and true otherwise.
    std::optional<bool> minimal = {};
    /// Drop each puzzle that is equivalent to an earlier one. For 9x9 only.
    bool unique = false;
    /// Keep only puzzles whose rating is in this band (classic 9x9 only).
    std::optional<Band> rating = {};
    /// Or only those of this level. Unless they are `minimal` or have a range of clues, they get
    /// about as many as in a newspaper, and an effort from the middle of the level's.
    std::optional<Level> level = {};
    /// Keep only puzzles that need it: for the hardest step, or, if a rating or a level is given as
    /// well, for any step.
    std::optional<Technique> technique = {};
    /// Give up after this many attempts in a row were dropped. A puzzle that is slow to rate counts
    /// as several attempts, by a measure of work that is the same on any CPU. Left out, it runs out
    /// within half a minute, or with a time-out never.
    std::optional<std::uint64_t> patience = {};
    /// 0 means one for each core.
    unsigned threads = 1;
    /// The time-out is for the whole run.
    Limits limits = {};
    /// Counts the puzzles made.
    Progress progress = {};
    /// Variants to add to the rules, by name. Those with regions or clues get new ones for each
    /// puzzle. The calls that make a Grid throw Error if there are any.
    std::vector<std::string> rules = {};
    /// Keep only puzzles whose effort is in this band.
    std::optional<Band> effort = {};
    /// Where the technique is looked for. Left out: on Explainer's, unless only players have it.
    std::optional<Ladder> ladder = {};
};

/// A puzzle and its only solution.
template <class Board>
struct BasicGenerated {
    Board puzzle;
    Board solution;

    friend bool operator==(const BasicGenerated&, const BasicGenerated&) = default;
};

using Generated = BasicGenerated<Grid>;
using GeneratedPuzzle = BasicGenerated<Puzzle>;

/// Makes `count` different puzzles, or fewer if the limits or the patience run out, or if no more
/// are to be found. Throws Error if no puzzle can have a clue count in the range, or be of the
/// difficulty asked for.
[[nodiscard]] std::vector<Generated> generate(std::size_t count,
                                              const GenerateOptions& options = {});

/// The same as a stream, which returns how many it made. Calls of `on_puzzle` never overlap, but
/// they may come from any of the run's threads.
std::uint64_t generate(std::uint64_t count, const GenerateOptions& options,
                       const std::function<void(const Generated&)>& on_puzzle);

/// The same for any rules, or for a Shape; at classic 9x9 the puzzles are those above. Others have
/// levels, but no ratings. Past 16x16 a clue also stays if a fixed
/// amount of search does not prove that it can go, so a puzzle is unique but may not be minimal.
[[nodiscard]] std::vector<GeneratedPuzzle> generate(const Rules& rules, std::size_t count,
                                                    const GenerateOptions& options = {});
std::uint64_t generate(const Rules& rules, std::uint64_t count, const GenerateOptions& options,
                       const std::function<void(const GeneratedPuzzle&)>& on_puzzle);

/// The patience of a run: the one given, or else none with a time-out, or else one that runs out
/// within half a minute.
[[nodiscard]] std::optional<std::uint64_t> patience_of(const GenerateOptions& options,
                                                       const Rules& rules) noexcept;

/// Whether a run so long may come upon one puzzle twice.
[[nodiscard]] bool may_repeat(const Rules& rules, std::uint64_t count,
                              const GenerateOptions& options);

}  // namespace gridwright::sudoku
