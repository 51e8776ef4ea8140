#include "gridwright/sudoku/analyze.hpp"

#include <array>

#include "core/format.hpp"
#include "core/workers.hpp"
#include "gridwright/sudoku/canon.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/classic/trials/trials.hpp"
#include "sudoku/generate/redundancy.hpp"

namespace gridwright::sudoku {
namespace {

bool keeps_pattern(const Grid& puzzle, bool transposes, bool flips, bool mirrors) {
    for (int index = 0; index < cell_count; ++index) {
        const int row = flips ? 8 - index / 9 : index / 9;
        const int column = mirrors ? 8 - index % 9 : index % 9;
        const int image = transposes ? 9 * column + row : 9 * row + column;
        if ((puzzle.digits()[index] == 0) != (puzzle.digits()[image] == 0)) {
            return false;
        }
    }
    return true;
}

PatternSymmetry symmetry_of(const Grid& puzzle) {
    using enum PatternSymmetry;
    const bool has_mirror = keeps_pattern(puzzle, false, false, true);
    const bool has_diagonal = keeps_pattern(puzzle, true, false, false);
    if (keeps_pattern(puzzle, true, false, true)) {
        return has_mirror ? full : quarter_turn;
    }
    if (keeps_pattern(puzzle, false, true, true)) {
        return has_mirror ? both_mirrors : has_diagonal ? both_diagonals : half_turn;
    }
    return has_mirror                                  ? mirror
           : has_diagonal                              ? diagonal
           : keeps_pattern(puzzle, false, true, false) ? flip
           : keeps_pattern(puzzle, true, true, true)   ? anti_diagonal
                                                       : none;
}

Analysis analysis_of(const Grid& puzzle, const Result& solved) {
    if (solved.error) {
        return {.status = solved.status, .error = solved.error};
    }
    Analysis analysis = {solved.status, puzzle.given_count(), symmetry_of(puzzle),
                         canonicalize(puzzle).automorphisms};
    if (solved.status == Status::unique) {
        Trials trials(puzzle, *solved.solution);
        analysis.minimal = are_minimal({&puzzle, 1}, kernel_for(simd::default_isa()))[0];
        analysis.backdoor = trials.smallest_backdoor();
        int depth = 0;
        for (Trials::Marks marks = trials.all();
             analysis.backdoor > 0 && !trials.wrong(marks).empty();) {
            trials.exhaust(marks, ++depth);
        }
        analysis.depth = depth;
    }
    return analysis;
}

}  // namespace

std::string_view to_string(PatternSymmetry symmetry) noexcept {
    constexpr auto names = std::to_array<std::string_view>(
        {"none", "half-turn", "quarter-turn", "mirror", "diagonal", "flip", "anti-diagonal",
         "both-mirrors", "both-diagonals", "full"});
    static_assert(names.size() == pattern_symmetry_count);
    return names[static_cast<std::size_t>(symmetry)];
}

std::string describe(const Analysis& analysis) {
    const auto& [status, clues, symmetry, automorphisms, minimal, depth, backdoor, error] =
        analysis;
    if (!minimal || !depth || !backdoor) {
        return core::format("clues={} symmetry={} automorphisms={} {}", clues, to_string(symmetry),
                            automorphisms, to_string(status));
    }
    return core::format("clues={} minimal={} symmetry={} automorphisms={} depth={} backdoor={}",
                        clues, *minimal ? "yes" : "no", to_string(symmetry), automorphisms, *depth,
                        *backdoor);
}

Analysis analyze(const Grid& puzzle) {
    return analysis_of(puzzle, solve(puzzle));
}

std::vector<Analysis> analyze(std::span<const Grid> puzzles, const AnalyzeOptions& options) {
    std::vector<Analysis> results(puzzles.size());
    core::for_each_slice(
        {puzzles.size(), 32, options.threads, options.limits.stop, options.progress},
        [&](std::size_t index, std::size_t count) {
            for (const Result& solved : solve(puzzles.subspan(index, count))) {
                results[index] = analysis_of(puzzles[index], solved);
                ++index;
            }
            return count;
        });
    return results;
}

}  // namespace gridwright::sudoku
