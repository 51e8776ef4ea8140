#include "sudoku/classic/find/clue_filter.hpp"

#include <string>

#include "core/format.hpp"
#include "gridwright/sudoku/search.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/classic/find/unavoidable.hpp"
#include "sudoku/generate/redundancy.hpp"

namespace gridwright::sudoku {
namespace {

void check_solved(const Grid& grid) {
    if (const auto clash = find_clash(grid)) {
        throw Error("the grid is not solved: it has " + describe(*clash));
    }
    if (const int blanks = cell_count - grid.given_count(); blanks > 0) {
        throw Error(core::format("the grid is not solved: {} of its cells {} blank", blanks,
                                 blanks == 1 ? "is" : "are"));
    }
}

void check_agreement(const Grid& within, const Grid& grid) {
    for (int index = 0; index < cell_count; ++index) {
        const Cell cell = Cell::at(index);
        if (within.get(cell) != 0 && within.get(cell) != grid.get(cell)) {
            throw Error(
                core::format("the puzzle to search within has {} at {}, where the grid has {}",
                             within.get(cell), cell_name(cell), grid.get(cell)));
        }
    }
}

bool naked_singles_solve(const Grid& puzzle) {
    Search search(puzzle);
    for (bool placed = true; placed;) {
        placed = false;
        for (int index = 0; index < cell_count; ++index) {
            const Cell cell = Cell::at(index);
            if (search.get(cell) == 0 && search.candidate_count(cell) == 1) {
                search.put(cell, *search.candidates(cell).begin());
                placed = true;
            }
        }
    }
    return search.grid().given_count() == cell_count;
}

}  // namespace

CellSet allowed_cells(const GridQuery& query) {
    check_solved(query.grid);
    if (query.clues < 0 || query.clues > cell_count) {
        throw Error("the number of clues must be from 0 to 81, not " + std::to_string(query.clues));
    }
    if (!query.within) {
        return all_cells;
    }
    check_agreement(*query.within, query.grid);
    return givens_of(*query.within);
}

ClueFilter::ClueFilter(const GridQuery& query, UnitOutput& output)
    : query_(query), output_(output) {
    recent_.fill(all_cells);
}

void ClueFilter::add(CellSet clues) {
    constexpr std::size_t batch_size = 32;
    if (hits_all(clues, recent_)) {
        waiting_.push_back(clues);
        if (waiting_.size() == batch_size) {
            flush();
        }
    }
}

bool ClueFilter::flush() {
    std::vector<bool> ambiguous(waiting_.size());
    for_each_other_solution(query_.grid, waiting_, 2, [&](std::size_t index, CellSet difference) {
        ambiguous[index] = true;
        recent_[failures_++ % recent_.size()] = difference;
    });
    std::vector<Grid> puzzles;
    for (std::size_t index = 0; index < waiting_.size(); ++index) {
        if (!ambiguous[index]) {
            puzzles.push_back(keep_cells(query_.grid, waiting_[index]));
        }
    }
    waiting_.clear();
    if (query_.singles) {
        std::erase_if(puzzles, [](const Grid& puzzle) { return !naked_singles_solve(puzzle); });
    }
    if (query_.minimal) {
        keep_minimal(puzzles, kernel_for(simd::default_isa()));
    }
    for (const Grid& puzzle : puzzles) {
        output_.add({puzzle});
    }
    return !output_.cancelled();
}

}  // namespace gridwright::sudoku
