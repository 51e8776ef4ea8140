#include <array>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "gridwright/sudoku/find.hpp"
#include "sudoku/classic/find/patterns.hpp"
#include "sudoku/generate/redundancy.hpp"
#include "sudoku/houses_9x9.hpp"

namespace gridwright::sudoku {
namespace {

/// Two empty rows of a band, or columns of a stack, can swap in any solution.
bool has_two_empty_lines(std::span<const Cell> cells) {
    std::array<bool, 18> has_clue{};
    for (const Cell cell : cells) {
        has_clue[cell.row()] = has_clue[9 + cell.column()] = true;
    }
    for (int first = 0; first < 18; first += 3) {
        if (has_clue[first] + has_clue[first + 1] + has_clue[first + 2] < 2) {
            return true;
        }
    }
    return false;
}

class NoPuzzles final : public UnitSearch {
public:
    [[nodiscard]] std::uint64_t unit_count() const override { return 0; }
    void run_unit(std::uint64_t /*unit*/, UnitOutput& /*output*/) const override {}
    [[nodiscard]] double estimate_seconds() const override { return 0; }
    [[nodiscard]] bool drops_equivalents() const override { return false; }
};

/// Another search, less the puzzles that have a redundant clue.
class MinimalOnly final : public UnitSearch {
public:
    explicit MinimalOnly(std::shared_ptr<const UnitSearch> all) : all_(std::move(all)) {}

    [[nodiscard]] std::uint64_t unit_count() const override { return all_->unit_count(); }
    [[nodiscard]] double estimate_seconds() const override { return all_->estimate_seconds(); }
    [[nodiscard]] bool drops_equivalents() const override { return all_->drops_equivalents(); }

    void run_unit(std::uint64_t unit, UnitOutput& output) const override {
        Filter filter(output);
        all_->run_unit(unit, filter);
        filter.flush();
    }

private:
    class Filter final : public UnitOutput {
    public:
        explicit Filter(UnitOutput& output) : output_(output) {}

        void add(const Found& found) override {
            held_.push_back(found.puzzle);
            if (held_.size() == batch_size) {
                flush();
            }
        }
        bool cancelled() override { return output_.cancelled(); }
        [[nodiscard]] const core::Deadline& deadline() const override { return output_.deadline(); }

        void flush() {
            keep_minimal(held_, kernel_for(simd::default_isa()));
            for (const Grid& puzzle : held_) {
                output_.add({puzzle});
            }
            held_.clear();
        }

    private:
        static constexpr std::size_t batch_size = 64;
        UnitOutput& output_;
        std::vector<Grid> held_;
    };

    std::shared_ptr<const UnitSearch> all_;
};

}  // namespace

Finder::Finder(const PatternQuery& query) {
    constexpr std::uint64_t fillings_per_unit = 100'000;
    std::vector<Cell> cells;
    for (int index = 0; index < cell_count; ++index) {
        if (query.pattern.digits()[index] != 0) {
            cells.push_back(Cell::at(index));
        }
    }
    if (cells.size() < fewest_clues || has_two_empty_lines(cells)) {
        search_ = std::make_shared<NoPuzzles>();
    } else if (query.exhaustive) {
        search_ = make_pattern_walk(Grid(), std::move(cells), fillings_per_unit);
    } else {
        search_ = make_pattern_descent(std::move(cells), query.seed);
    }
    if (query.minimal) {
        search_ = std::make_shared<MinimalOnly>(search_);
    }
}

}  // namespace gridwright::sudoku
