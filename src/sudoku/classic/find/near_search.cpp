#include <algorithm>
#include <chrono>
#include <memory>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "core/random.hpp"
#include "gridwright/combinatorics/subsets.hpp"
#include "gridwright/sudoku/canon.hpp"
#include "gridwright/sudoku/find.hpp"
#include "sudoku/classic/find/unit_search.hpp"
#include "sudoku/generate/added_clues.hpp"
#include "sudoku/generate/queries.hpp"
#include "sudoku/generate/redundancy.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {
namespace {

using combinatorics::Binary;

/// A clue's number is nine times its cell, plus its digit less one.
constexpr int all_clue_count = 9 * cell_count;

bool comes_before(const Grid& a, const Grid& b) {
    return std::ranges::lexicographical_compare(a.digits(), b.digits());
}

/// The givens of `puzzle` that `picked` numbers.
CellSet givens_at(const Grid& puzzle, const Binary& picked) {
    CellSet cells = 0;
    for (int index = 0, given = 0; index < cell_count; ++index) {
        cells |= puzzle.digits()[index] != 0 && picked.get(given++) ? cell_bit(index) : 0;
    }
    return cells;
}

/// Adds the clues in `added`, and allows more only in later cells, so that each set of clues is
/// reached once. Returns false if one of them is not allowed.
bool extend(Stem& stem, const Binary& added) {
    for (int clue = 0; clue < all_clue_count; ++clue) {
        if (!added.get(clue)) {
            continue;
        }
        const int cell = clue / 9;
        const int digit = clue % 9 + 1;
        if ((stem.allowed.words[cell] & digit_bit(digit)) == 0) {
            return false;
        }
        stem.puzzle.put(Cell::at(cell), digit);
        std::fill_n(stem.allowed.words.begin(), cell + 1, 0);
        for (const int peer : peers[cell]) {
            stem.allowed.words[peer] &= static_cast<std::uint16_t>(~digit_bit(digit));
        }
    }
    return true;
}

std::vector<Grid> unique_stems(std::span<const Stem> stems, const Kernel& kernel) {
    std::vector<Grid> puzzles(stems.size());
    std::ranges::transform(stems, puzzles.begin(), &Stem::puzzle);
    const std::vector<std::uint64_t> counts = count_each(puzzles, 2, kernel);
    std::vector<Grid> unique;
    for (std::size_t index = 0; index < stems.size(); ++index) {
        if (counts[index] == 1) {
            unique.push_back(stems[index].puzzle);
        }
    }
    return unique;
}

void check_near_query(const NearQuery& query) {
    if (std::min(query.remove, query.add) < 0 || std::max(query.remove, query.add) > cell_count) {
        throw Error("the numbers of clues to remove and to add must be from 0 to 81");
    }
    refuse_clashes(query.puzzles);
}

/// A unit is one of the given puzzles, a range of ways to remove its clues, and one way to add all
/// new clues but the last two.
class NearSearch final : public UnitSearch {
public:
    explicit NearSearch(const NearQuery& query)
        : query_(query),
          early_clues_(std::max(query.add - 2, 0)),
          removals_per_unit_(query.add < 2 ? 256 : 1) {
        const Count additions = combinatorics::binomial(all_clue_count, early_clues_);
        Count units = 0;
        for (const Grid& puzzle : query.puzzles) {
            given_forms_.push_back(canonical_form(puzzle));
            units +=
                (removals_of(puzzle) + (removals_per_unit_ - 1)) / removals_per_unit_ * additions;
            if (!units.fits_uint64()) {
                throw Error("this search has more than 2^64 units; remove or add fewer clues");
            }
            first_units_.push_back(units.to_uint64());
        }
        std::ranges::sort(given_forms_, comes_before);
    }

    [[nodiscard]] std::uint64_t unit_count() const override { return first_units_.back(); }
    [[nodiscard]] bool drops_equivalents() const override { return true; }

    void run_unit(std::uint64_t unit, UnitOutput& output) const override {
        for (const Grid& puzzle : puzzles_of(unit)) {
            if (!std::ranges::binary_search(given_forms_, canonical_form(puzzle), comes_before)) {
                output.add({puzzle});
            }
        }
    }

    [[nodiscard]] double estimate_seconds() const override {
        using Clock = std::chrono::steady_clock;
        const Clock::time_point start = Clock::now();
        std::chrono::duration<double> spent{};
        core::Rng rng(0);
        std::uint64_t samples = 0;
        // A short search must not wait for its own estimate.
        for (; samples < (unit_count() + 15) / 16 && spent.count() < 0.05; ++samples) {
            std::ignore = puzzles_of(rng.next() % unit_count());
            spent = Clock::now() - start;
        }
        return samples == 0 ? 0
                            : spent.count() / static_cast<double>(samples) *
                                  static_cast<double>(unit_count());
    }

private:
    [[nodiscard]] Count removals_of(const Grid& puzzle) const {
        return combinatorics::binomial(puzzle.given_count(), query_.remove);
    }

    [[nodiscard]] std::vector<Stem> stems_of(std::uint64_t unit) const {
        const auto place = std::ranges::upper_bound(first_units_, unit) - first_units_.begin() - 1;
        const Grid& puzzle = query_.puzzles[place];
        const Count own_unit = unit - first_units_[place];
        const Count additions = combinatorics::binomial(all_clue_count, early_clues_);
        const Binary added =
            combinatorics::unrank(all_clue_count, early_clues_, own_unit % additions);
        const Count first = own_unit / additions * removals_per_unit_;
        const Count last = std::min(first + removals_per_unit_, removals_of(puzzle));
        std::vector<Stem> stems;
        for (const Binary& removed :
             combinatorics::Subsets(puzzle.given_count(), query_.remove, first, last)) {
            if (Stem stem = stem_of(puzzle, givens_at(puzzle, removed));
                early_clues_ == 0 || extend(stem, added)) {
                stems.push_back(stem);
            }
        }
        return stems;
    }

    /// Sorted, since the order in which they turn up depends on the engine.
    [[nodiscard]] std::vector<Grid> puzzles_of(std::uint64_t unit) const {
        const Kernel& kernel = kernel_for(simd::default_isa());
        const std::vector<Stem> stems = stems_of(unit);
        if (stems.empty()) {
            return {};
        }
        std::vector<Grid> puzzles = query_.add == 0   ? unique_stems(stems, kernel)
                                    : query_.add == 1 ? add_one_clue(stems, kernel)
                                                      : add_two_clues(stems.front(), kernel);
        if (query_.minimal) {
            keep_minimal(puzzles, kernel);
        }
        std::ranges::sort(puzzles, comes_before);
        return puzzles;
    }

    NearQuery query_;
    int early_clues_;
    int removals_per_unit_;
    /// Sorted.
    std::vector<Grid> given_forms_;
    /// For each given puzzle its first unit, and then the number of units.
    std::vector<std::uint64_t> first_units_ = {0};
};

}  // namespace

Finder::Finder(const NearQuery& query) {
    check_near_query(query);
    search_ = std::make_shared<NearSearch>(query);
}

}  // namespace gridwright::sudoku
