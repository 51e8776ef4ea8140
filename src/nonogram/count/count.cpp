#include "gridwright/nonogram/count.hpp"

#include "core/count_result.hpp"
#include "nonogram/count/counter.hpp"
#include "nonogram/solve/deducer.hpp"

namespace gridwright::nonogram {

CountResult count(const Nonogram& puzzle, const CountOptions& options) {
    core::check_count_limit(options.limit);
    const core::Deadline deadline(options.limits);
    auto [outcome, rest] = deduce_fully(puzzle, deadline);
    if (!rest) {
        return outcome == Outcome::stopped ? CountResult{} : CountResult{Status::none, 0};
    }
    Statistics statistics;
    const std::optional<Count> total = Counter({&deadline, &statistics, options.threads})
                                           .count(rest->regions, options.limit, options.progress);
    return total ? core::count_result<CountResult>(*total, options.limit) : CountResult{};
}

}  // namespace gridwright::nonogram
