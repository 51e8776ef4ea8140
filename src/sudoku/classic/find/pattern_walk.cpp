
#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <utility>

#include "core/random.hpp"
#include "sudoku/classic/find/patterns.hpp"
#include "sudoku/generate/queries.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {
namespace {

/// The digits worth trying in a blank cell. Those not yet in use are interchangeable, so the lowest
/// stands for them all.
unsigned choices(const Grid& filling, Cell cell) {
    unsigned used = 0;
    for (const int digit : filling.digits()) {
        used |= 1U << digit;
    }
    used >>= 1;
    return other_digits(filling, cell) & (used | (used + 1));
}

/// Puts next, each time, the cell with the most peers so far, so that clashes show early.
void order_by_peers(std::span<Cell> cells) {
    for (std::size_t done = 1; done < cells.size(); ++done) {
        const auto earlier_peers = [&](Cell cell) {
            return std::ranges::count_if(cells.first(done),
                                         [&](Cell other) { return are_peers(cell, other); });
        };
        std::iter_swap(&cells[done],
                       std::ranges::max_element(cells.subspan(done), {}, earlier_peers));
    }
}

/// For each cell, a bound on its number of `choices` once the cells before it are filled.
std::vector<std::uint64_t> most_choices(const Grid& fixed, std::span<const Cell> cells) {
    std::array<int, 27> filled_in_house{};
    int filled = 0;
    const auto fill = [&](Cell cell) {
        const int fullest =
            std::max({filled_in_house[cell.row()]++, filled_in_house[9 + cell.column()]++,
                      filled_in_house[18 + cell.box()]++});
        return std::min(++filled, 9) - fullest;
    };
    for (int index = 0; index < cell_count; ++index) {
        if (fixed.digits()[index] != 0) {
            fill(Cell::at(index));
        }
    }
    std::vector<std::uint64_t> bounds;
    for (const Cell cell : cells) {
        bounds.push_back(fill(cell));
    }
    return bounds;
}

/// A unit fills the first cells in one way and walks the rest. Its number holds, in mixed radix,
/// which of its choices each of those cells takes; a unit that asks for one too many is empty. The
/// first cell varies fastest, so that a dead end near the root is not a long run of empty units.
class PatternWalk final : public UnitSearch {
public:
    PatternWalk(const Grid& fixed, std::vector<Cell> cells, std::uint64_t fillings_per_unit)
        : fixed_(fixed), cells_(std::move(cells)) {
        order_by_peers(cells_);
        radixes_ = most_choices(fixed_, cells_);
        for (std::uint64_t walked = 1; !radixes_.empty() && walked < fillings_per_unit;
             radixes_.pop_back()) {
            walked *= radixes_.back();
        }
        // A walk that wants more could never end, and nearly all its units would be empty.
        constexpr std::uint64_t most_units = std::uint64_t{1} << 40;
        std::size_t length = 0;
        while (length < radixes_.size() && unit_count_ <= most_units / radixes_[length]) {
            unit_count_ *= radixes_[length++];
        }
        radixes_.resize(length);
    }

    [[nodiscard]] std::uint64_t unit_count() const override { return unit_count_; }
    [[nodiscard]] bool drops_equivalents() const override { return true; }

    void run_unit(std::uint64_t unit, UnitOutput& output) const override {
        if (const std::optional<Grid> start = start_of(unit)) {
            walk({&*start, 1}, radixes_.size(), output);
        }
    }

    /// Knuth's estimate of a tree's size: the mean, over random paths, of the products of the
    /// numbers of branches along the way.
    [[nodiscard]] double estimate_seconds() const override {
        constexpr int paths = 1000;
        constexpr double seconds_per_filling = 0.5e-6;
        core::Rng rng(0);
        double fillings = 0;
        for (int path = 0; path < paths; ++path) {
            Grid filling = fixed_;
            double width = 1;
            for (const Cell cell : cells_) {
                const unsigned digits = choices(filling, cell);
                if (digits == 0) {
                    break;
                }
                fillings += width *= std::popcount(digits);
                filling.put(cell, nth_digit(digits, rng.below(std::popcount(digits))));
            }
        }
        return fillings / paths * seconds_per_filling;
    }

private:
    [[nodiscard]] std::optional<Grid> start_of(std::uint64_t unit) const {
        Grid filling = fixed_;
        for (std::size_t depth = 0; depth < radixes_.size(); ++depth) {
            const auto choice = static_cast<int>(unit % radixes_[depth]);
            unit /= radixes_[depth];
            const unsigned digits = choices(filling, cells_[depth]);
            if (choice >= std::popcount(digits)) {
                return std::nullopt;
            }
            filling.put(cells_[depth], nth_digit(digits, choice));
        }
        return filling;
    }

    /// Depth first, but with a batch of fillings at each depth so that the engine's lanes are full.
    void walk(std::span<const Grid> fillings, std::size_t depth, UnitOutput& output) const {
        constexpr std::size_t batch_size = 512;
        const bool complete = depth == cells_.size();
        const std::vector<std::uint64_t> counts =
            count_each(fillings, complete ? 2 : 1, kernel_for(simd::default_isa()));
        std::vector<Grid> longer;
        for (std::size_t index = 0; index < fillings.size(); ++index) {
            if (counts[index] == 1 && complete) {
                output.add({fillings[index]});
            } else if (counts[index] == 1) {
                extend(fillings[index], cells_[depth], longer);
            }
            if (longer.size() >= batch_size || (index + 1 == fillings.size() && !longer.empty())) {
                if (output.cancelled()) {
                    return;
                }
                walk(longer, depth + 1, output);
                longer.clear();
            }
        }
    }

    static void extend(const Grid& filling, Cell cell, std::vector<Grid>& longer) {
        for (unsigned digits = choices(filling, cell); digits != 0; digits &= digits - 1) {
            longer.emplace_back(filling).put(cell, nth_digit(digits, 0));
        }
    }

    Grid fixed_;
    std::vector<Cell> cells_;
    /// One for each cell that a unit's number fills.
    std::vector<std::uint64_t> radixes_;
    std::uint64_t unit_count_ = 1;
};

}  // namespace

std::shared_ptr<const UnitSearch> make_pattern_walk(const Grid& fixed, std::vector<Cell> cells,
                                                    std::uint64_t fillings_per_unit) {
    return std::make_shared<PatternWalk>(fixed, std::move(cells), fillings_per_unit);
}

}  // namespace gridwright::sudoku
