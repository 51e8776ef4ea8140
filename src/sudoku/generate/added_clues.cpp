#include "sudoku/generate/added_clues.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <unordered_set>

#include "gridwright/sudoku/search.hpp"
#include "simd/portable.hpp"
#include "sudoku/generate/queries.hpp"
#include "sudoku/grid_access.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {
namespace {

/// The digits that each cell takes in at least one, and in at least two, of a puzzle's known
/// solutions. A digit of the second kind cannot be the clue that makes the puzzle unique.
struct Sightings {
    Candidates once = {};
    Candidates twice = {};

    /// A solution must not be added twice. Cells before `first_cell` may be left out.
    void add(const Candidates& solution, int first_cell) {
        using Simd = simd::Portable;
        for (int cell = first_cell / Simd::lanes * Simd::lanes; cell < cell_count;
             cell += Simd::lanes) {
            const auto digits = Simd::load(&solution.words[cell]);
            const auto seen = Simd::load(&once.words[cell]);
            Simd::store(&twice.words[cell], Simd::load(&twice.words[cell]) | (seen & digits));
            Simd::store(&once.words[cell], seen | digits);
        }
    }
};

/// Tells solutions apart by a hash. Taking a new one for an old one costs time, never a result.
class KnownSolutions {
public:
    /// Solutions of different `family` count as different.
    bool is_new(const Candidates& solution, std::uint64_t family) {
        std::uint64_t hash = family;
        // The last row follows from the others.
        for (int cell = 0; cell < cell_count - 9; cell += 4) {
            std::uint64_t cells = 0;
            std::memcpy(&cells, &solution.words[cell], sizeof cells);
            hash = (std::rotl(hash, 23) ^ cells) * 0x9E3779B97F4A7C15;
        }
        return hashes_.insert(hash).second;
    }

private:
    std::unordered_set<std::uint64_t> hashes_;
};

/// A QuerySequence that finds which single clues make a puzzle unique.
///
/// It goes cell by cell, and asks about all of a cell's digits that are still in doubt at once.
/// With k of them it looks for k + 1 solutions: either there are fewer, which settles the cell, or
/// some digit occurs twice and is out. `Memory` offers `remember(solution)`, and `sightings()` for
/// the puzzle, through which each solution also rules out digits in later cells.
template <class Memory>
class LastClue {
public:
    /// `candidates` must have every solution of `stem.puzzle`, and no other.
    LastClue(const Stem& stem, const Candidates& candidates, const Memory& memory,
             std::vector<Grid>& results)
        : stem_(stem), candidates_(candidates), memory_(memory), results_(results) {}

    std::uint64_t ask(Candidates& puzzle) {
        for (; cell_ < cell_count; ++cell_) {
            asked_ = stem_.allowed.words[cell_] & candidates_.words[cell_] &
                     ~memory_.sightings().twice.words[cell_];
            if (asked_ != 0) {
                puzzle = candidates_;
                puzzle.words[cell_] = asked_;
                once_ = twice_ = 0;
                return limit();
            }
        }
        return 0;
    }

    void found(const Candidates& solution) {
        const std::uint16_t digit = solution.words[cell_];
        twice_ |= static_cast<std::uint16_t>(once_ & digit);
        once_ |= digit;
        memory_.remember(solution);
    }

    void answered(std::uint64_t solutions) {
        stem_.allowed.words[cell_] &= ~twice_;
        if (solutions == limit()) {
            return;
        }
        for (unsigned digits = once_ & ~twice_; digits != 0; digits &= digits - 1) {
            GridAccess::digits(results_.emplace_back(stem_.puzzle))[cell_] =
                static_cast<std::uint8_t>(std::countr_zero(digits) + 1);
        }
        candidates_.words[cell_] &= once_ | ~asked_;
        stem_.allowed.words[cell_] = 0;
    }

    /// Without the digits that turned out to be in no solution.
    [[nodiscard]] const Candidates& candidates() const noexcept { return candidates_; }

private:
    [[nodiscard]] std::uint64_t limit() const noexcept { return std::popcount(asked_) + 1; }

    Stem stem_;
    Candidates candidates_;
    Memory memory_;
    std::vector<Grid>& results_;
    int cell_ = 0;
    /// The digits of `cell_` in the current question, and in one and in two of its solutions.
    std::uint16_t asked_ = 0;
    std::uint16_t once_ = 0;
    std::uint16_t twice_ = 0;
};

/// The memory of a puzzle that shares its solutions with no other.
class OwnMemory {
public:
    OwnMemory(KnownSolutions& known, std::uint64_t family) : known_(known), family_(family) {}

    void remember(const Candidates& solution) {
        if (known_.is_new(solution, family_)) {
            sightings_.add(solution, 0);
        }
    }
    [[nodiscard]] const Sightings& sightings() const noexcept { return sightings_; }

private:
    Sightings sightings_;
    KnownSolutions& known_;
    std::uint64_t family_;
};

/// For each first clue that may be added to a stem, what is known of the second. A solution of the
/// stem solves it with any of its own digits added, so one solution speaks for some 2,000 pairs.
class PairTable {
public:
    explicit PairTable(const Stem& stem) : stem_(stem), sightings_(std::size_t{9} * cell_count) {}

    /// Only for the first clues from `first_cell` on.
    void remember(const Candidates& solution, int first_cell) {
        if (!known_.is_new(solution, 0)) {
            return;
        }
        for (int cell = first_cell; cell < cell_count; ++cell) {
            if (stem_.allowed.words[cell] != 0) {
                sightings_[9 * cell + std::countr_zero(solution.words[cell])].add(solution, cell);
            }
        }
    }

    /// `clue` is nine times the cell, plus the digit less one.
    [[nodiscard]] const Sightings& after(std::size_t clue) const { return sightings_[clue]; }

private:
    const Stem& stem_;
    std::vector<Sightings> sightings_;
    KnownSolutions known_;
};

/// The memory of the stem with one first clue.
struct SharedMemory {
    PairTable& table;
    std::size_t clue;

    void remember(const Candidates& solution) const {
        table.remember(solution, static_cast<int>(clue / 9));
    }
    [[nodiscard]] const Sightings& sightings() const { return table.after(clue); }
};

/// The stem's candidates, less the allowed digits that are in no solution.
Candidates live_candidates(const Stem& stem, const Kernel& kernel) {
    Candidates live;
    kernel.to_candidates(stem.puzzle, live);
    KnownSolutions known;
    std::vector<Grid> unused;
    run_sequences<LastClue<OwnMemory>>(
        1,
        [&](std::size_t, auto& sequence) {
            sequence.emplace(stem, live, OwnMemory(known, 0), unused);
        },
        [&](std::size_t, const auto& sequence) { live = sequence.candidates(); }, kernel);
    return live;
}

}  // namespace

Stem stem_of(const Grid& puzzle, CellSet removed) {
    Stem stem = {.puzzle = keep_cells(puzzle, all_cells & ~removed), .allowed = {}};
    const Search search(stem.puzzle);
    for (int index = 0; index < cell_count; ++index) {
        if (stem.puzzle.digits()[index] == 0) {
            const int before = puzzle.digits()[index];
            const unsigned barred = before == 0 ? 0 : digit_bit(before);
            stem.allowed.words[index] =
                static_cast<std::uint16_t>(search.candidates(Cell::at(index)).bits() & ~barred);
        }
    }
    return stem;
}

std::vector<Grid> add_one_clue(std::span<const Stem> stems, const Kernel& kernel) {
    std::vector<Grid> results;
    KnownSolutions known;
    const auto start = [&](std::size_t index, std::optional<LastClue<OwnMemory>>& sequence) {
        Candidates candidates;
        kernel.to_candidates(stems[index].puzzle, candidates);
        sequence.emplace(stems[index], candidates, OwnMemory(known, index), results);
    };
    run_sequences<LastClue<OwnMemory>>(
        stems.size(), start, [](std::size_t, const auto&) {}, kernel);
    return results;
}

std::vector<Grid> add_two_clues(const Stem& stem, const Kernel& kernel) {
    const Candidates live = live_candidates(stem, kernel);
    std::vector<Grid> results;
    PairTable table(stem);
    const auto start = [&](std::size_t clue, std::optional<LastClue<SharedMemory>>& sequence) {
        const std::size_t cell = clue / 9;
        const auto digit = static_cast<std::uint8_t>(clue % 9 + 1);
        if ((stem.allowed.words[cell] & live.words[cell] & digit_bit(digit)) == 0) {
            return;
        }
        Stem longer = stem;
        GridAccess::digits(longer.puzzle)[cell] = digit;
        std::fill_n(longer.allowed.words.begin(), cell + 1, 0);
        Candidates candidates = live;
        candidates.words[cell] = digit_bit(digit);
        for (const int peer : peers[cell]) {
            candidates.words[peer] &= static_cast<std::uint16_t>(~digit_bit(digit));
        }
        sequence.emplace(longer, candidates, SharedMemory{table, clue}, results);
    };
    run_sequences<LastClue<SharedMemory>>(
        std::size_t{9} * cell_count, start, [](std::size_t, const auto&) {}, kernel);
    return results;
}

}  // namespace gridwright::sudoku
