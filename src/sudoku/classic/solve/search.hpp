#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "gridwright/limits.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "simd/isa.hpp"
#include "sudoku/classic/solve/node.hpp"

namespace gridwright::sudoku::solving {

/// A run of this many quick puzzles is long enough that the idle lanes at its end matter little.
inline constexpr std::size_t puzzles_per_run = 4096;

/// Takes the answers of a search. Many puzzles are under way at once, and they end in any order.
class Answers {
public:
    virtual ~Answers() = default;

    /// Solution number `index`, from 0. Their order depends on the puzzle alone.
    virtual void found(std::size_t puzzle, std::uint32_t index, const Node& solution) = 0;
    /// `interrupted` if a time-out or a stop request came first, so that there may be more.
    virtual void finished(std::size_t puzzle, std::uint32_t solutions, bool interrupted) = 0;
};

/// Looks for the first `limit` solutions of each puzzle, on the calling thread. After a stop
/// request it starts no further one. Returns the number of search nodes, which is the same for
/// every `isa`.
std::uint64_t search(std::span<const Grid> puzzles, std::uint32_t limit, Answers& answers,
                     const Limits& limits = {}, simd::Isa isa = simd::default_isa());

/// Solves each puzzle into the fresh result at its index, as `search` does.
std::uint64_t solve_batch(std::span<const Grid> puzzles, std::span<Result> results,
                          const SolveOptions& options, simd::Isa isa = simd::default_isa());

}  // namespace gridwright::sudoku::solving
