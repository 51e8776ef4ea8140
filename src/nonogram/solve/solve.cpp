#include "gridwright/nonogram/solve.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/deadline.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/solve/deducer.hpp"
#include "nonogram/solve/region_search.hpp"
#include "nonogram/solve/statistics.hpp"

namespace gridwright::nonogram {
namespace {

/// Looks for a solution in each region, and then for a second one in any.
class Search {
public:
    Search(const Effort& effort, bool first_only) noexcept
        : effort_(effort), first_only_(first_only) {}

    /// At full depth there is always a result. The regions that a quick run solved stay solved in a
    /// later one, for which more may have been deduced.
    [[nodiscard]] std::optional<Result> run(const Remainder& rest, Depth depth);

private:
    [[nodiscard]] std::optional<Status> find_first(std::span<RegionSearch> searches, Depth depth);
    [[nodiscard]] std::optional<Status> find_second(std::span<RegionSearch> searches, Depth depth);

    Effort effort_;
    bool first_only_;
    std::optional<Nonogram> solution_;  // unknown in the regions not yet solved
    std::optional<Nonogram> other_;
};

std::optional<Result> Search::run(const Remainder& rest, Depth depth) {
    const std::span<Cell> cells =
        NonogramAccess::cells(solution_ ? *solution_ : solution_.emplace(rest.known));
    std::ranges::transform(cells, rest.known.cells(), cells.begin(), [](Cell found, Cell known) {
        return known == Cell::unknown ? found : known;
    });
    std::vector<RegionSearch> searches;
    searches.reserve(rest.regions.size());
    for (const Network& region : rest.regions) {
        searches.emplace_back(region, effort_, cells);
    }

    std::optional<Status> status = find_first(searches, depth);
    if (status == Status::solved && !first_only_) {
        status = find_second(searches, depth);
    }
    if (!status) {
        return std::nullopt;
    }
    Result result{.status = *status};
    if (status == Status::unknown) {
        const std::span<Cell> known = NonogramAccess::cells(result.known.emplace(rest.known));
        for (const RegionSearch& search : searches) {
            search.paint_certain(known);
        }
    } else if (status != Status::none) {
        result.solution = std::move(solution_);
        result.other = std::move(other_);
    }
    return result;
}

std::optional<Status> Search::find_first(std::span<RegionSearch> searches, Depth depth) {
    for (RegionSearch& search : searches) {
        const std::optional<Outcome> outcome = search.find_first(depth);
        if (!outcome) {
            return std::nullopt;
        }
        if (outcome != Outcome::consistent) {
            return outcome == Outcome::stopped ? Status::unknown : Status::none;
        }
        search.paint_solution(NonogramAccess::cells(*solution_));
    }
    return Status::solved;
}

std::optional<Status> Search::find_second(std::span<RegionSearch> searches, Depth depth) {
    auto search = std::ranges::find_if(searches, &RegionSearch::find_second_nearby);
    if (search == searches.end()) {
        std::optional<Outcome> outcome;
        search = std::ranges::find_if(searches, [&](RegionSearch& each) {
            return (outcome = each.find_second(depth)) != Outcome::contradiction;
        });
        if (search == searches.end()) {
            return Status::unique;
        }
        if (outcome != Outcome::consistent) {
            return outcome ? std::optional(Status::unknown) : std::nullopt;
        }
    }
    other_ = solution_;
    search->paint_solution(NonogramAccess::cells(*other_));
    return Status::multiple;
}

Result checked(Result result) {
    for (const std::optional<Nonogram>* solution : {&result.solution, &result.other}) {
        if (*solution) {
            check_solution(**solution);
        }
    }
    if (result.other && result.other == result.solution) {
        throw Error("internal error: the solver's two solutions are the same");
    }
    return result;
}

Result result_of(const Deducer& deducer, Outcome outcome) {
    if (outcome == Outcome::contradiction) {
        return {.status = Status::none};
    }
    if (outcome == Outcome::stopped) {
        return {.status = Status::unknown, .known = deducer.picture()};
    }
    if (deducer.open_count() > 0) {
        return {.status = Status::partial, .known = deducer.picture()};
    }
    return {.status = Status::unique, .solution = deducer.picture()};
}

/// Probing pays on drawn pictures, and belief propagation on random ones, so each gets a short turn
/// before either gets a long one.
Result deduce_and_search(Deducer& deducer, const SolveOptions& options, const Effort& effort) {
    Outcome outcome = deducer.apply_line_logic(options.observer, options.progress);
    Search search(effort, options.first);
    for (Depth depth = Depth::quick;; depth = Depth::full) {
        if (outcome == Outcome::consistent && deducer.open_count() > 0) {
            outcome = depth == Depth::quick ? deducer.probe_briefly() : deducer.probe_fully();
            deducer.report(options.progress);
        }
        if (outcome != Outcome::consistent || deducer.open_count() == 0) {
            return result_of(deducer, outcome);
        }
        const std::optional<Remainder> rest = deducer.remainder();
        if (!rest) {
            return result_of(deducer, Outcome::stopped);
        }
        if (std::optional<Result> result = search.run(*rest, depth)) {
            return std::move(*result);
        }
    }
}

}  // namespace

Result solve(const Nonogram& puzzle, const SolveOptions& options, Statistics& statistics) {
    const core::Deadline deadline(options.limits);
    Deducer deducer(puzzle, deadline);
    Result result = deduce_and_search(deducer, options, {&deadline, &statistics, options.threads});
    if (options.first && result.status == Status::unique) {
        result.status = Status::solved;
    }
    deducer.add_work_to(statistics);
    return checked(std::move(result));
}

Result solve(const Nonogram& puzzle, const SolveOptions& options) {
    Statistics statistics;
    return solve(puzzle, options, statistics);
}

Result nearest_solution(const Nonogram& puzzle, const LogicOptions& options) {
    const core::Deadline deadline(options.limits);
    Deducer deducer(puzzle, deadline);
    return checked(result_of(deducer, deducer.apply_line_logic(options.observer)));
}

}  // namespace gridwright::nonogram
