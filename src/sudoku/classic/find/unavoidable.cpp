#include "sudoku/classic/find/unavoidable.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "sudoku/classic/marks/engine.hpp"
#include "sudoku/classic/solve/search.hpp"
#include "sudoku/generate/queries.hpp"

namespace gridwright::sudoku {
void for_each_other_solution(
    const Grid& grid, std::span<const CellSet> clue_sets, std::uint64_t limit,
    const std::function<void(std::size_t index, CellSet difference)>& report) {
    const Kernel& kernel = kernel_for(simd::default_isa());
    const auto write = [&](std::size_t index, Candidates& puzzle) {
        kernel.to_candidates(keep_cells(grid, clue_sets[index]), puzzle);
    };
    const auto found = [&](std::size_t index, const Candidates& solution) {
        Grid other;
        kernel.to_grid(solution, other);
        if (const CellSet difference = differences(other, grid); difference != 0) {
            report(index, difference);
        }
    };
    count_each(clue_sets.size(), limit, kernel, write, found);
}

namespace {

/// Nine parts of the grid: its boxes, or the cells of each digit.
using NineParts = std::array<CellSet, 9>;

/// For each way to take `count` parts, adds the clues that leave their cells in `region` blank.
void blank_parts(const NineParts& parts, int count, CellSet region,
                 std::vector<CellSet>& clue_sets) {
    for (unsigned taken = 0; taken < 512; ++taken) {
        if (std::popcount(taken) == count) {
            CellSet blanks = 0;
            for (unsigned rest = taken; rest != 0; rest &= rest - 1) {
                blanks |= parts[std::countr_zero(rest)];
            }
            clue_sets.push_back(all_cells & ~(blanks & region));
        }
    }
}

/// Puzzles with few enough solutions to list. Small unavoidable sets have few digits or few boxes,
/// and the search leans most on those that avoid a band.
std::vector<CellSet> nearly_full_puzzles(const Grid& grid, Effort effort) {
    NineParts digits{};
    NineParts boxes{};
    for (int index = 0; index < cell_count; ++index) {
        digits[grid.digits()[index] - 1] |= cell_bit(index);
        boxes[Cell::at(index).box()] |= cell_bit(index);
    }
    std::vector<CellSet> clue_sets;
    blank_parts(boxes, 4, all_cells, clue_sets);
    blank_parts(digits, effort == Effort::thorough ? 4 : 3, all_cells, clue_sets);
    for (int band = 0; band < 3; ++band) {
        blank_parts(digits, effort == Effort::thorough ? 6 : 5, ~band_of_cells(band), clue_sets);
    }
    return clue_sets;
}

/// The allowed cells less any one or two. Where few are allowed, these show the clues that cannot
/// go, alone or together, however large the sets behind that are.
std::vector<CellSet> nearly_all_allowed(CellSet allowed) {
    std::vector<CellSet> clue_sets = {allowed};
    for (const CellSet first : each_cell(allowed)) {
        for (const CellSet second : each_cell(allowed & (2 * first - 1))) {
            clue_sets.push_back(allowed & ~(first | second));
        }
    }
    return clue_sets;
}

constexpr int largest_useful_size = 20;
using SetsBySize = std::array<std::vector<CellSet>, largest_useful_size + 1>;

std::vector<CellSet> without_supersets(SetsBySize& by_size) {
    std::vector<CellSet> kept;
    for (std::vector<CellSet>& sets : by_size) {
        std::ranges::sort(sets);
        sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
        std::erase_if(sets, [&](CellSet set) {
            return std::ranges::any_of(kept,
                                       [&](CellSet smaller) { return (smaller & ~set) == 0; });
        });
        kept.insert(kept.end(), sets.begin(), sets.end());
    }
    return kept;
}

/// Keeps the differences between a grid and the other solutions of some puzzles.
class Differences final : public solving::Answers {
public:
    /// Some grids have millions of ways to rearrange four boxes, and a part of them will do.
    static constexpr std::uint32_t most_solutions = 20'000;

    Differences(const Grid& grid, CellSet allowed) : grid_(grid), allowed_(allowed) {}

    /// The units of a job follow from the sets, so a part must always be the same part. Only the
    /// engine for pencil marks keeps to one order of solutions.
    void add_all(std::span<const CellSet> clue_sets) {
        std::vector<Grid> puzzles(clue_sets.size());
        std::ranges::transform(clue_sets, puzzles.begin(),
                               [&](CellSet clues) { return keep_cells(grid_, clues); });
        clue_sets_ = clue_sets;
        pending_.resize(puzzles.size());
        solving::search(puzzles, most_solutions, *this);
        add_first(crowded_, most_solutions);
    }

    void add_first(std::span<const CellSet> clue_sets, std::uint32_t count) {
        for_each_other_solution(
            grid_, clue_sets, count,
            [&](std::size_t /*index*/, CellSet difference) { keep(difference); });
    }

    SetsBySize by_size;

private:
    void keep(CellSet difference) {
        if (const int size = size_of(difference & allowed_); size <= largest_useful_size) {
            by_size[size].push_back(difference & allowed_);
        }
    }

    void found(std::size_t puzzle, std::uint32_t /*index*/,
               const solving::Node& solution) override {
        Grid other = grid_;
        solution.copy_to(other);
        const CellSet difference = differences(other, grid_);
        if (difference != 0 && size_of(difference & allowed_) <= largest_useful_size) {
            pending_[puzzle].push_back(difference);
        }
    }

    void finished(std::size_t puzzle, std::uint32_t solutions, bool /*interrupted*/) override {
        const std::vector<CellSet> differences = std::move(pending_[puzzle]);
        if (solutions == most_solutions) {
            crowded_.push_back(clue_sets_[puzzle]);
        } else {
            std::ranges::for_each(differences, [&](CellSet difference) { keep(difference); });
        }
    }

    const Grid& grid_;
    CellSet allowed_;
    std::span<const CellSet> clue_sets_;
    /// The small differences of each puzzle that is under way.
    std::vector<std::vector<CellSet>> pending_;
    std::vector<CellSet> crowded_;
};

}  // namespace

std::vector<CellSet> unavoidable_sets(const Grid& grid, CellSet allowed, Effort effort) {
    Differences found(grid, allowed);
    found.add_all(nearly_full_puzzles(grid, effort));
    if (allowed != all_cells) {
        found.add_first(nearly_all_allowed(allowed), 4);
    }
    return without_supersets(found.by_size);
}

}  // namespace gridwright::sudoku
