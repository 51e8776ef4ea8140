#include "sudoku/generate/redundancy.hpp"

#include "sudoku/generate/queries.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {

std::uint64_t Redundancy::ask(Candidates& puzzle) {
    while (cell_ < cell_count && clues_.words[cell_] == all_digits) {
        ++cell_;
    }
    if (cell_ == cell_count || (wanted_ == Wanted::first && !redundant_.empty())) {
        return 0;
    }
    puzzle = clues_;
    puzzle.words[cell_] ^= all_digits;
    return 1;
}

void Redundancy::answered(std::uint64_t solutions) {
    if (solutions == 0) {
        redundant_.push_back(Cell::at(cell_));
    }
    ++cell_;
}

std::vector<bool> are_minimal(std::span<const Grid> puzzles, const Kernel& kernel) {
    std::vector<bool> minimal(puzzles.size());
    run_sequences<Redundancy>(
        puzzles.size(),
        [&](std::size_t index, std::optional<Redundancy>& sequence) {
            sequence.emplace(puzzles[index], Redundancy::Wanted::first, kernel);
        },
        [&](std::size_t index, const Redundancy& sequence) {
            minimal[index] = sequence.redundant().empty();
        },
        kernel);
    return minimal;
}

void keep_minimal(std::vector<Grid>& puzzles, const Kernel& kernel) {
    const std::vector<bool> minimal = are_minimal(puzzles, kernel);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        if (minimal[index]) {
            puzzles[kept++] = puzzles[index];
        }
    }
    puzzles.resize(kept);
}

}  // namespace gridwright::sudoku
