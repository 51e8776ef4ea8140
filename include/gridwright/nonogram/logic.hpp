#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridwright/limits.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/status.hpp"

namespace gridwright::nonogram {

/// The ways in which a person decides cells, easiest first. All but the last two look at one line.
enum class Technique : std::uint8_t {
    completed_line,  ///< the line has all its filled cells
    exact_fit,       ///< the runs and their gaps take all the room
    overlap,         ///< a run covers some cells wherever it lies
    edge,            ///< a filled cell belongs to the first or last run, which must stretch on
    completed_run,   ///< filled cells are a whole run, so it ends there
    gap_too_small,   ///< no run fits a gap
    out_of_reach,    ///< no run can get to a cell
    join,            ///< two groups of filled cells belong to one run
    split,           ///< filling a cell would make a run too long
    anchor,          ///< any run through a filled cell covers some others
    line_argument,   ///< all arrangements of the clue agree
    contradiction,   ///< one assumption leads, line by line, to a clue that cannot be met
    search,          ///< only assumptions within assumptions decide the cell
};

/// Set by the hardest technique that a puzzle needs.
enum class Level : std::uint8_t {
    easy,    ///< up to `gap_too_small`
    medium,  ///< up to `line_argument`
    hard,    ///< `contradiction`
    expert,  ///< `search`
};

inline constexpr int technique_count = static_cast<int>(Technique::search) + 1;
inline constexpr int level_count = static_cast<int>(Level::expert) + 1;

/// The enumerator's name, with hyphens, as the command line prints it.
[[nodiscard]] std::string_view to_string(Technique technique) noexcept;
[[nodiscard]] std::string_view to_string(Level level) noexcept;
/// Its name as the start of a sentence.
[[nodiscard]] std::string title_of(Technique technique);
/// Its name and what it is, in a sentence that gives no step away.
[[nodiscard]] std::string describe(Technique technique);

/// A cell of the board, from 0 at the top left, and a value for it.
struct Mark {
    int x = 0;
    int y = 0;
    Cell cell = Cell::empty;

    friend bool operator==(const Mark&, const Mark&) = default;
};

/// Sets these cells. Throws Error if a place or a colour is not the board's.
void place(std::span<const Mark> marks, Nonogram& board);

struct Deduction {
    Technique technique = Technique::completed_line;
    /// The line whose clue forces it. After an assumption that is the clue which cannot be met, and
    /// for a search that gives no argument the cell's row.
    Axis axis = Axis::row;
    int index = 0;
    /// The decided cells that the argument uses.
    std::vector<Mark> premises = {};
    /// Any assumption, and then what would follow from it. Of an assumption within that one, only
    /// the outcome is here.
    std::vector<Mark> supposed = {};
    /// The cells that it decides.
    std::vector<Mark> placements = {};
    /// In a colour puzzle, values that cells which stay undecided cannot have.
    std::vector<Mark> eliminations = {};
    /// Where to look, and no more.
    std::string nudge = {};
    /// The argument in English, counting from 1. Each step after an assumption has its own line.
    std::string text = {};
};

struct RateOptions {
    Limits limits = {};
};

struct ExplainOptions {
    Limits limits = {};
};

/// In each of these, only a `unique` puzzle gets more than its status.
struct Rating {
    Status status = Status::unknown;
    std::optional<Level> level = {};
    /// The work of the whole solution, to one decimal. It grows with the number of hard steps, and
    /// with how few ways forward there are.
    double effort = 0;
};

/// Such as "medium, effort 41.5", or else the status.
[[nodiscard]] std::string describe(const Rating& rating);

struct Explanation {
    Rating rating = {};
    /// From the givens to the solution, each time by the easiest technique that decides something;
    /// a board of over 10,000 cells is worked in sweeps. If a limit was hit, those found until
    /// then.
    std::vector<Deduction> steps = {};
};

struct Hint {
    Status status = Status::unknown;
    /// The state's wrong cells, as it has them. If there are any, there are no steps.
    std::vector<Mark> mistakes = {};
    /// One step, after any that it needs which only rule colours out. None if the state is solved.
    std::vector<Deduction> steps = {};
};

/// Like `solve`, these three use only the clues and the givens.
[[nodiscard]] Rating rate(const Nonogram& puzzle, const RateOptions& options = {});
[[nodiscard]] Explanation explain(const Nonogram& puzzle, const ExplainOptions& options = {});
/// Gives `take` each step of `explain` as soon as it is found, and keeps none. If `take` returns
/// false, that ends it as a limit does, with the status `unknown`.
Rating for_each_step(const Nonogram& puzzle, const std::function<bool(Deduction)>& take,
                     const ExplainOptions& options = {});

/// Helps a player who has decided the cells of `state`, row by row, which need not repeat the
/// givens and may be left out. Throws Error if it is not as large as the board, or changes a given.
[[nodiscard]] Hint hint(const Nonogram& puzzle, std::span<const Cell> state = {},
                        const ExplainOptions& options = {});

}  // namespace gridwright::nonogram
