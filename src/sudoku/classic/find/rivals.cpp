#include "sudoku/classic/find/rivals.hpp"

#include "sudoku/classic/solve/engine.hpp"

namespace gridwright::sudoku {
namespace {

using Report = std::function<void(std::size_t, CellSet)>;

class Rivals final : public Workload {
public:
    Rivals(const Grid& grid, std::span<const CellSet> clue_sets, std::uint64_t limit,
           const Report& report, const Kernel& kernel)
        : grid_(grid), clue_sets_(clue_sets), limit_(limit), report_(report), kernel_(kernel) {}

    std::optional<Query> next(Candidates& puzzle) override {
        if (started_ == clue_sets_.size()) {
            return std::nullopt;
        }
        kernel_.to_candidates(keep_cells(grid_, clue_sets_[started_]), puzzle);
        return Query{.id = started_++, .limit = limit_};
    }

    void found(std::uint64_t id, std::uint64_t /*index*/, const Candidates& solution) override {
        Grid rival;
        kernel_.to_grid(solution, rival);
        if (const CellSet difference = differences(rival, grid_); difference != 0) {
            report_(id, difference);
        }
    }

    void finished(std::uint64_t /*id*/, Outcome /*outcome*/) override {}

private:
    const Grid& grid_;
    std::span<const CellSet> clue_sets_;
    std::uint64_t limit_;
    const Report& report_;
    const Kernel& kernel_;
    std::size_t started_ = 0;
};

}  // namespace

void for_each_rival(const Grid& grid, std::span<const CellSet> clue_sets, std::uint64_t limit,
                    const Report& report) {
    const Kernel& kernel = kernel_for(simd::default_isa());
    Rivals rivals(grid, clue_sets, limit, report, kernel);
    run_engine(rivals, kernel);
}

}  // namespace gridwright::sudoku
