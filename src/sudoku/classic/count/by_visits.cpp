#include <algorithm>
#include <utility>

#include "core/count_result.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/classic/count/stages.hpp"
#include "sudoku/classic/solve/engine.hpp"

namespace gridwright::sudoku::counting {
namespace {

class Visits final : public Workload {
public:
    Visits(std::span<const Grid> puzzles, std::span<CountResult> results,
           std::optional<std::uint64_t> limit, const Kernel& kernel)
        : puzzles_(puzzles),
          results_(results),
          limit_(limit),
          reach_(std::min(limit.value_or(most_visits), most_visits)),
          kernel_(kernel) {}

    std::optional<Query> next(Candidates& puzzle) override {
        if (started_ == puzzles_.size()) {
            return std::nullopt;
        }
        kernel_.to_candidates(puzzles_[started_], puzzle);
        return Query{.id = started_++, .limit = reach_};
    }

    void found(std::uint64_t /*id*/, std::uint64_t /*index*/,
               const Candidates& /*solution*/) override {}

    void finished(std::uint64_t id, Outcome outcome) override {
        if (outcome.interrupted) {
            return;
        }
        if (outcome.solutions == reach_ && limit_ != reach_) {
            crowded.push_back(id);
        } else if (const auto clash =
                       outcome.solutions == 0 ? find_clash(puzzles_[id]) : std::nullopt) {
            results_[id] = {.status = Status::invalid, .error = Error(describe(*clash))};
        } else {
            results_[id] = core::count_result<CountResult>(outcome.solutions, limit_);
        }
    }

    std::vector<std::size_t> crowded;

private:
    std::span<const Grid> puzzles_;
    std::span<CountResult> results_;
    std::optional<std::uint64_t> limit_;
    std::uint64_t reach_;
    const Kernel& kernel_;
    std::size_t started_ = 0;
};

}  // namespace

std::vector<std::size_t> count_by_visits(std::span<const Grid> puzzles,
                                         std::span<CountResult> results,
                                         const CountOptions& options) {
    const Kernel& kernel = kernel_for(simd::default_isa());
    Visits visits(puzzles, results, options.limit, kernel);
    run_engine(visits, kernel, options.limits);
    std::ranges::sort(visits.crowded);
    return std::move(visits.crowded);
}

}  // namespace gridwright::sudoku::counting
