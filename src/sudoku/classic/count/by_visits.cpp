#include <algorithm>
#include <utility>

#include "core/count_result.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/classic/count/stages.hpp"
#include "sudoku/classic/solve/search.hpp"

namespace gridwright::sudoku::counting {
namespace {

class Visits final : public solving::Answers {
public:
    Visits(std::span<const Grid> puzzles, std::span<CountResult> results,
           std::optional<std::uint64_t> limit)
        : reach(static_cast<std::uint32_t>(std::min(limit.value_or(most_visits), most_visits))),
          puzzles_(puzzles),
          results_(results),
          limit_(limit) {}

    void found(std::size_t /*puzzle*/, std::uint32_t /*index*/,
               const solving::Node& /*solution*/) override {}

    void finished(std::size_t puzzle, std::uint32_t solutions, bool interrupted) override {
        if (interrupted) {
            return;
        }
        if (solutions == reach && limit_ != reach) {
            crowded.push_back(puzzle);
        } else if (const auto clash =
                       solutions == 0 ? find_clash(puzzles_[puzzle]) : std::nullopt) {
            results_[puzzle] = {.status = Status::invalid, .error = Error(describe(*clash))};
        } else {
            results_[puzzle] = core::count_result<CountResult>(solutions, limit_);
        }
    }

    std::uint32_t reach;
    std::vector<std::size_t> crowded;

private:
    std::span<const Grid> puzzles_;
    std::span<CountResult> results_;
    std::optional<std::uint64_t> limit_;
};

}  // namespace

std::vector<std::size_t> count_by_visits(std::span<const Grid> puzzles,
                                         std::span<CountResult> results,
                                         const CountOptions& options) {
    Visits visits(puzzles, results, options.limit);
    solving::search(puzzles, visits.reach, visits, options.limits);
    std::ranges::sort(visits.crowded);
    return std::move(visits.crowded);
}

}  // namespace gridwright::sudoku::counting
