#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "gridwright/count.hpp"
#include "gridwright/limits.hpp"
#include "gridwright/sudoku/grid.hpp"
#include "gridwright/sudoku/rate.hpp"

namespace gridwright::sudoku {

/// Every puzzle with exactly `clues` givens whose only solution is `grid`.
struct GridQuery {
    Grid grid;
    int clues = 0;
    /// Keep only puzzles from which no clue can go.
    bool minimal = false;
    /// Keep only puzzles that naked singles solve.
    bool singles = false;
    /// Take clues only from the givens of this puzzle, which must agree with `grid`.
    std::optional<Grid> within = {};
};

/// The puzzles of a GridQuery, found by trying every subset of the cells in turn. It is far slower,
/// but takes any slice. The cells are those of `within`, or all 81, numbered in row order; subsets
/// have the ranks of `combinatorics::Subsets`.
struct WalkQuery {
    GridQuery puzzles;
    Count first_rank = 0;
    /// The first rank that is not tried. Left out, the walk goes to the end.
    std::optional<Count> last_rank = {};
};

/// Every puzzle with one solution that is one of `puzzles` less exactly `remove` of its clues, plus
/// exactly `add` others. An added clue may have any digit, and may stand where another was removed.
/// No result is equivalent to an earlier one, or to one of `puzzles`.
struct NearQuery {
    /// They may have any number of solutions, but no clash.
    std::vector<Grid> puzzles;
    int remove = 0;
    int add = 0;
    /// Keep only puzzles from which no clue can go.
    bool minimal = false;
};

/// Puzzles with one solution whose clues are in exactly the cells that `pattern` fills. No result
/// is equivalent to an earlier one.
struct PatternQuery {
    /// Its digits do not matter, and may clash.
    Grid pattern;
    /// Walk every filling of the pattern. The default, a random local search, finds puzzles far
    /// sooner, but has no end: give the run a limit.
    bool exhaustive = false;
    /// Keep only puzzles from which no clue can go.
    bool minimal = false;
    /// For the random search.
    std::uint64_t seed = 0;
};

/// Puzzles with ever higher ratings: each new one that reaches the best so far. The search has no
/// end, so give the run a limit. It starts from random puzzles, unless it has one of the first two.
struct HardestQuery {
    /// Puzzles to start near. They may have any number of solutions, but no clash. No result is
    /// equivalent to one of them.
    std::vector<Grid> near = {};
    /// The cells that must have the clues, as in a PatternQuery.
    std::optional<Grid> pattern = {};
    /// On a pattern, keep only puzzles from which no clue can go. The others always are such.
    bool minimal = false;
    std::uint64_t seed = 0;
};

struct Found {
    Grid puzzle;
    /// Present if the query is for the hardest.
    std::optional<Rating> rating = {};
};

struct FindOptions {
    /// Stop after this many puzzles.
    std::optional<std::uint64_t> limit = {};
    /// Run only the units from `first_unit` up to, but not including, `last_unit`.
    std::uint64_t first_unit = 0;
    std::uint64_t last_unit = std::numeric_limits<std::uint64_t>::max();
    /// 0 means one for each core. The puzzles and their order are the same for any number.
    unsigned threads = 1;
    /// The time-out is for the whole run.
    Limits limits = {};
    /// Counts the finished units.
    Progress progress = {};
};

struct FindSummary {
    std::uint64_t found = 0;
    /// Whether all the units that were asked for ran to their end, with no puzzle left unreported.
    bool exhaustive = false;
    /// Every puzzle of the units before this one was reported, so a later run may start here.
    /// It may repeat that unit's puzzles, and knows nothing of earlier equivalents.
    std::uint64_t next_unit = 0;
};

class UnitSearch;

/// A search for puzzles, as a sequence of numbered units that know nothing of each other. The same
/// query has the same units on any machine. A constructor throws Error if its query is not valid.
class Finder {
public:
    explicit Finder(const GridQuery& query);
    explicit Finder(const WalkQuery& query);
    explicit Finder(const NearQuery& query);
    explicit Finder(const PatternQuery& query);
    explicit Finder(const HardestQuery& query);

    [[nodiscard]] std::uint64_t unit_count() const;
    /// A rough time for the whole search on one core, good to a factor of ten or so.
    [[nodiscard]] std::chrono::duration<double> estimate() const;

    /// Calls `on_puzzle` for each puzzle as it is found, in the search's fixed order. Calls never
    /// overlap, but they may come from any of the run's threads.
    FindSummary run(const std::function<void(const Grid&)>& on_puzzle,
                    const FindOptions& options = {}) const;
    /// The same, with any rating that the search has found.
    FindSummary run_rated(const std::function<void(const Found&)>& on_found,
                          const FindOptions& options = {}) const;

private:
    friend struct FinderAccess;
    Finder() = default;

    std::shared_ptr<const UnitSearch> search_;
};

class Grids;

/// One search, to be made in each of some grids.
struct GridsQuery {
    /// Its grid is ignored, and so are its ranks unless `walks`.
    WalkQuery each = {};
    bool walks = false;

    /// Throws Error if the search cannot be made in this grid.
    void check(const Grid& grid) const;
    [[nodiscard]] Finder in(const Grid& grid) const;
    /// Searches the grids in turn, each cut into `slices` units, so that a unit's number tells its
    /// grid. They must have passed `check`.
    [[nodiscard]] Finder in(std::vector<Grid> grids, std::uint64_t slices) const;
    /// Searches each of those grids in turn. Throws Error if the query has `within`.
    [[nodiscard]] Finder in(const Grids& grids) const;
    /// Enough that a unit of a typical grid is short.
    [[nodiscard]] std::uint64_t usual_slices() const;
};

}  // namespace gridwright::sudoku
