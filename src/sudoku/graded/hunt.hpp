#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <unordered_set>
#include <vector>

#include "gridwright/sudoku/generate.hpp"

namespace gridwright::sudoku::graded {

/// A best-first climb towards the hardest puzzles. Rating one of those takes up to seconds, so it
/// goes by *toughness*: how many candidates survive trial and error, and trials within a trial.
class Hunt {
public:
    using Moves = std::function<std::vector<Generated>(const Grid& puzzle)>;
    /// Rates a puzzle, and returns the work that its Workspace counted, or nothing to end the hunt.
    using Judge = std::function<std::optional<std::uint64_t>(const Generated& made)>;

    /// Roughly. The count of work is the same on any machine.
    static constexpr std::uint64_t work_per_second = 20'000'000;

    Hunt(std::span<const Generated> starts, Moves moves, std::uint64_t seed);

    /// Climbs until it has done so much work or has no lead. It has the toughest puzzles judged on
    /// the way, for about a third of all the work.
    void run(std::uint64_t budget, const Judge& judge);

private:
    /// The toughest comes last.
    using Ranking = std::multimap<int, Generated>;

    void add(const Generated& made);
    /// It may stop early once the result is likely to be below `wanted`.
    int toughness(const Generated& made, int wanted);

    Moves moves_;
    std::uint64_t seed_;
    Ranking leads_;
    Ranking unjudged_;
    std::unordered_set<std::uint64_t> seen_;
    std::uint64_t work_ = 0;
};

}  // namespace gridwright::sudoku::graded
