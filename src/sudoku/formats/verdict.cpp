#include "sudoku/formats/verdict.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>

#include <functional>
#include <vector>

#include "sudoku/formats/cell_values.hpp"
#include "sudoku/formats/format.hpp"

namespace gridwright::sudoku {
namespace {

using Kind = Verdict::Kind;

/// The facts about held lines that a verdict rests on.
class Evidence {
public:
    Evidence(std::span<const HeldLine> lines, const ReadOptions& options) : options_(options) {
        for (const HeldLine& line : lines) {
            if (line.kind == HeldLine::Kind::row) {
                rows_.push_back(&line);
            }
            integers_ += line.integers;
            only_integers_ =
                only_integers_ && (line.integers > 0 || line.kind == HeldLine::Kind::blank);
            filled_lines_ += line.integers > 0 ? 1 : 0;
        }
        choose_side();
    }

    [[nodiscard]] int side() const noexcept { return side_; }
    [[nodiscard]] int rows() const noexcept { return static_cast<int>(rows_.size()); }
    [[nodiscard]] int fitting() const noexcept { return fitting_; }

    [[nodiscard]] int fitting(int side) const {
        return count([&](const HeldLine& row) { return row.fits(side); });
    }

    [[nodiscard]] bool has_candidates() const {
        const auto is_of = [](Spelling spelling) {
            return [=](const HeldLine& row) { return row.split.spelling == spelling; };
        };
        // Among rows with blanks, a cell with two digits is a slip.
        const int with_blanks = count([](const HeldLine& row) {
            return std::ranges::count(row.glyphs, Role::blank, &Glyph::role) > 0;
        });
        return count(is_of(Spelling::candidates)) > with_blanks;
    }

    /// Sixteen cells from 1 to 4 could also be a row of a 16x16 grid, but not if one repeats.
    [[nodiscard]] bool are_small_puzzles(Occasion occasion) const {
        const int small = count([](const HeldLine& row) {
            return row.fits(16) && !row.is_hollow() &&
                   count_misfits(row.split.cells, row.split.spelling, 4) == 0;
        });
        const bool most_are_small =
            small > 0 && 3 * small >= 2 * (rows() - count(std::mem_fn(&HeldLine::is_hollow)));
        if (!most_are_small || !allows(options_, Layout::line) ||
            (options_.shape && options_.shape->side() == 16)) {
            return false;
        }
        if (options_.format || options_.shape || 2 * count(repeats_a_given) > small) {
            return true;
        }
        const bool are_compact =
            count([](const HeldLine& row) { return row.split.longest_group == 16; }) == rows();
        return rows() % 16 != 0 &&
               (occasion == Occasion::end || (occasion == Occasion::pause && are_compact));
    }

    /// Whether most rows have the side, and are not rather 9x9 puzzles in lines of that width.
    [[nodiscard]] bool favours_the_side() const {
        if (2 * fitting_ <= rows()) {
            return false;
        }
        if (!only_integers_ || side_ == 9 || options_.format || options_.shape) {
            return true;
        }
        if (side_ < 9) {
            return fitting_ + 1 + rows() / 16 >= rows() && integers_ % cell_count != 0;
        }
        const auto has_large_number = [](const HeldLine& row) {
            return row.split.spelling == Spelling::number;
        };
        return count(has_large_number) > 0 ||
               (fitting_ == side_ && rows() == side_ && count(repeats_a_given) == 0);
    }

    /// Whether they are integers, of which too few lines have nine to be rows.
    [[nodiscard]] bool are_free_integers(Occasion occasion) const {
        const int nines = count([](const HeldLine& row) { return row.is_row_of_nine; });
        if (!only_integers_ || 2 * nines > filled_lines_ || !allows(options_, Layout::integers)) {
            return false;
        }
        return occasion >= Occasion::overflow
                   ? 2 * integers_ > cell_count || (nines == 0 && side_of_area(integers_) != 0)
                   : integers_ > 0 && (integers_ % cell_count == 0 || integers_ > 625);
    }

    /// Large numbers that are too many for the side, as when 256 come eight or ten to a line.
    [[nodiscard]] bool outgrows_the_side() const {
        return only_integers_ &&
               4 * count([&](const HeldLine& row) {
                   return count_misfits(row.split.cells, row.split.spelling, side_) > 0;
               }) > rows();
    }

private:
    [[nodiscard]] int count(const auto& test) const {
        return static_cast<int>(
            std::ranges::count_if(rows_, [&](const HeldLine* row) { return test(*row); }));
    }

    static bool repeats_a_given(const HeldLine& row) {
        std::bitset<10> seen;
        return std::ranges::any_of(row.glyphs, [&](const Glyph& glyph) {
            const bool repeats = glyph.role == Role::given && seen[glyph.digit()];
            seen.set(glyph.digit());
            return repeats;
        });
    }

    /// Padded rows fit several sides. Then the options decide, then the number of rows, but no
    /// side above 9 wins a tie with 9 unless it has a digit to show.
    void choose_side() {
        const int wanted = options_.shape ? options_.shape->side() : 0;
        std::array best = {0, 1, 1, 1, 9};
        for (int side = 4; side <= max_side; ++side) {
            best =
                std::max(best, {Shape::has_side(side) ? fitting(side) : 0, side == wanted ? 1 : 0,
                                rows() % side == 0 ? 1 : 0, side == 9 ? 1 : 0, side});
        }
        fitting_ = best.front();
        const auto has_larger_digit = [&](const HeldLine& row) {
            const std::size_t misfits = count_misfits(row.split.cells, row.split.spelling, 9);
            return misfits > 0 && (misfits < 9 || &row != rows_[0]);  // or else it is a header
        };
        const bool nine_will_do = best.back() > 9 && best.back() != wanted &&
                                  fitting(9) == fitting_ && count(has_larger_digit) == 0;
        side_ = nine_will_do ? 9 : best.back();
    }

    const ReadOptions& options_;
    std::vector<const HeldLine*> rows_;
    std::size_t integers_ = 0;
    int filled_lines_ = 0;
    bool only_integers_ = true;
    int side_ = 9;
    int fitting_ = 0;
};

}  // namespace

Verdict judge(std::span<const HeldLine> lines, Occasion occasion, const ReadOptions& options) {
    const Evidence evidence(lines, options);
    const int side = evidence.side();
    const bool must_decide = occasion >= Occasion::overflow;
    const bool has_enough_rows = evidence.rows() >= side || must_decide;
    const bool is_plain_nine = side == 9 && !evidence.has_candidates();
    if (is_plain_nine && evidence.favours_the_side() &&
        !evidence.are_free_integers(Occasion::end)) {
        const bool may_be_wider =
            occasion == Occasion::row && evidence.fitting(10) == evidence.rows();
        return {has_enough_rows && !may_be_wider ? Kind::nine : Kind::undecided};
    }
    if (occasion == Occasion::row) {
        return {};
    }
    if (evidence.are_small_puzzles(occasion)) {
        return {Kind::small_puzzles};
    }
    const bool is_grid = !is_plain_nine && evidence.favours_the_side() &&
                         !evidence.outgrows_the_side() && allows(options, Layout::rows);
    if (is_grid && (!must_decide || evidence.fitting() > 2)) {
        return {Kind::grids, side};
    }
    if (evidence.are_free_integers(occasion)) {
        return {Kind::integers};
    }
    return {must_decide ? Kind::nine : Kind::undecided};
}

}  // namespace gridwright::sudoku
