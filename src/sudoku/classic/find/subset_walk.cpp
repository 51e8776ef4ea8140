// The plain walk over k-of-n subsets of a grid's cells.

#include <algorithm>
#include <bit>
#include <memory>
#include <string>
#include <vector>

#include "core/format.hpp"
#include "gridwright/combinatorics/subsets.hpp"
#include "gridwright/sudoku/find.hpp"
#include "sudoku/classic/find/clue_filter.hpp"
#include "sudoku/classic/find/unavoidable.hpp"
#include "sudoku/classic/find/unit_search.hpp"

namespace gridwright::sudoku {
namespace {

class SubsetWalk final : public UnitSearch {
public:
    explicit SubsetWalk(const WalkQuery& query) : query_(query.puzzles), first_(query.first_rank) {
        const CellSet allowed = allowed_cells(query_);
        cells_ = each_cell(allowed);
        const Count end = combinatorics::binomial(static_cast<int>(cells_.size()), query_.clues);
        last_ = query.last_rank.value_or(end);
        if (std::max(first_, last_) > end) {
            throw Error(core::format(
                "rank {} is past the end: there are {} ways to choose {} of {} cells",
                std::max(first_, last_).to_string(), end.to_string(), query_.clues, cells_.size()));
        }
        if (first_ > last_) {
            throw Error(core::format("the first rank, {}, is past the last, {}", first_.to_string(),
                                     last_.to_string()));
        }
        // These turn most subsets away without a test; more would slow those that pass.
        smallest_sets_ = unavoidable_sets(query_.grid, allowed, Effort::quick);
        smallest_sets_.resize(std::min<std::size_t>(smallest_sets_.size(), 256));
        // Units grow only where their numbers would otherwise not fit 63 bits.
        unit_size_ = std::max(Count(1U << 16), (last_ - first_) / (std::uint64_t{1} << 63) + 1);
    }

    [[nodiscard]] std::uint64_t unit_count() const override {
        return ((last_ - first_ + unit_size_ - 1) / unit_size_).to_uint64();
    }
    [[nodiscard]] bool drops_equivalents() const override { return false; }

    void run_unit(std::uint64_t unit, UnitOutput& output) const override {
        constexpr unsigned subsets_per_poll = 4096;
        const Count first = first_ + unit_size_ * unit;
        const combinatorics::Subsets subsets(static_cast<int>(cells_.size()), query_.clues, first,
                                             std::min(first + unit_size_, last_));
        ClueFilter filter(query_, output);
        unsigned tried = 0;
        for (const combinatorics::Binary& subset : subsets) {
            const CellSet clues = cells_of(subset);
            if (hits_all(clues, smallest_sets_)) {
                filter.add(clues);
            }
            if (++tried % subsets_per_poll == 0 && !filter.flush()) {
                return;
            }
        }
        filter.flush();
    }

    [[nodiscard]] double estimate_seconds() const override {
        constexpr double seconds_per_subset = 60e-9;
        return (last_ - first_).to_double() * seconds_per_subset;
    }

private:
    [[nodiscard]] CellSet cells_of(const combinatorics::Binary& subset) const noexcept {
        CellSet clues = 0;
        for (std::size_t word = 0; word < subset.words().size(); ++word) {
            for (std::uint64_t bits = subset.words()[word]; bits != 0; bits &= bits - 1) {
                clues |= cells_[64 * word + std::countr_zero(bits)];
            }
        }
        return clues;
    }

    GridQuery query_;
    std::vector<CellSet> cells_;
    std::vector<CellSet> smallest_sets_;
    Count first_;
    Count last_;
    Count unit_size_;
};

}  // namespace

Finder::Finder(const WalkQuery& query) : search_(std::make_shared<SubsetWalk>(query)) {}

}  // namespace gridwright::sudoku
