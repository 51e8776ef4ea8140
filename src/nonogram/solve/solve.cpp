#include "gridwright/nonogram/solve.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/deadline.hpp"
#include "nonogram/belief/annealer.hpp"
#include "nonogram/network/network.hpp"
#include "nonogram/network/walk.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/solve/corner_swap.hpp"
#include "nonogram/solve/deducer.hpp"
#include "nonogram/solve/portfolio.hpp"
#include "nonogram/solve/statistics.hpp"

namespace gridwright::nonogram {
namespace {

/// `quick` uses only what is cheap to set up, and may give no answer.
enum class Depth : std::uint8_t { quick, full };

/// The first and the second solution of one region, each by the cheapest means that finds it.
class RegionSearch {
public:
    /// The network must be one of `regions_of`, and outlive the search. If `board` has a solution
    /// of it, that is the first.
    RegionSearch(const Network& region, const SearchContext& context, std::span<const Cell> board)
        : region_(&region), context_(context) {
        if (board[region.places.back()] != Cell::unknown) {
            first_ = region.filling_on(board);
            found_ = first_;
        }
    }

    [[nodiscard]] std::optional<Outcome> find_first(Depth depth) {
        if (!first_.empty()) {
            return Outcome::consistent;
        }
        const std::optional<Outcome> outcome = find(depth);
        if (outcome == Outcome::consistent) {
            first_ = found_;
        }
        return outcome;
    }

    /// This and `find_second` need the first solution.
    [[nodiscard]] bool find_second_nearby() {
        std::optional<Filling> other = swap_corners(*region_, first_, *context_.deadline);
        if (other) {
            found_ = std::move(*other);
        }
        return other.has_value();
    }

    [[nodiscard]] std::optional<Outcome> find_second(Depth depth) {
        const std::optional<Outcome> outcome = find(depth);
        is_unique_ = outcome == Outcome::contradiction;
        return outcome;
    }

    /// Writes the solution found last.
    void paint_solution(std::span<Cell> board) const noexcept { region_->paint(found_, board); }

    /// Writes the cells that every solution shares, as far as is known.
    void paint_certain(std::span<Cell> board) const {
        if (is_unique_) {
            region_->paint(first_, board);
        } else if (portfolio_) {
            region_->paint_decided(portfolio_->possible_values(), board);
        }
    }

private:
    /// A solution other than the first, if there is one.
    [[nodiscard]] std::optional<Outcome> find(Depth depth) {
        std::uint64_t dead_ends = 4;
        std::optional<Outcome> outcome = walk(dead_ends);
        if (depth == Depth::quick) {
            return outcome || !first_.empty() ? outcome : anneal(0, 4);
        }
        if (!outcome && Portfolio::can_take(*region_)) {
            return ask_portfolio();
        }
        // Without clauses, only the walk can prove anything.
        for (int round = 1; !outcome; ++round) {
            outcome = anneal(round, 8 * round);
            outcome = outcome ? outcome : walk(dead_ends *= 4);
        }
        return outcome;
    }

    [[nodiscard]] std::optional<Outcome> walk(std::uint64_t dead_ends) {
        Walk walk(*region_, *context_.deadline);
        walk.follow(first_);
        std::optional<Outcome> outcome = walk.next(dead_ends);
        if (outcome == Outcome::consistent && !first_.empty()) {
            outcome = walk.next(dead_ends);
        }
        if (outcome == Outcome::consistent) {
            found_ = walk.solution();
        }
        context_.statistics->guesses += walk.guesses();
        return outcome;
    }

    [[nodiscard]] std::optional<Outcome> anneal(std::uint64_t seed, int attempts) {
        if (!BeliefGraph::can_take(*region_)) {
            return std::nullopt;
        }
        const BeliefGraph graph(*region_);
        Annealer annealer(graph);
        core::Rng rng(seed);
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const Annealing result =
                annealer.run(region_->values, annealer.plan(rng), *context_.deadline);
            context_.statistics->sweeps += result.sweeps;
            if (result.solved && annealer.sketch().cells != first_) {
                found_ = annealer.sketch().cells;
                return Outcome::consistent;
            }
            if (context_.deadline->passed()) {
                return Outcome::stopped;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Outcome ask_portfolio() {
        if (!portfolio_) {
            portfolio_ = std::make_unique<Portfolio>(*region_, context_);
        }
        const Outcome outcome =
            first_.empty() ? portfolio_->find() : portfolio_->find_other(first_);
        if (outcome == Outcome::consistent) {
            found_ = portfolio_->solution();
        }
        return outcome;
    }

    const Network* region_;
    SearchContext context_;
    std::unique_ptr<Portfolio> portfolio_;
    Filling first_;
    Filling found_;
    bool is_unique_ = false;
};

/// Looks for a solution in each region, and then for a second one in any.
class Search {
public:
    Search(const SearchContext& context, bool first_only) noexcept
        : context_(context), first_only_(first_only) {}

    /// At full depth there is always a result. The regions that a quick run solved stay solved in a
    /// later one, for which more may have been deduced.
    [[nodiscard]] std::optional<Result> run(const Remainder& rest, Depth depth) {
        const std::span<Cell> cells =
            NonogramAccess::cells(solution_ ? *solution_ : solution_.emplace(rest.known));
        std::ranges::transform(
            cells, rest.known.cells(), cells.begin(),
            [](Cell found, Cell known) { return known == Cell::unknown ? found : known; });
        std::vector<RegionSearch> searches;
        searches.reserve(rest.regions.size());
        for (const Network& region : rest.regions) {
            searches.emplace_back(region, context_, cells);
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

private:
    [[nodiscard]] std::optional<Status> find_first(std::span<RegionSearch> searches, Depth depth) {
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

    [[nodiscard]] std::optional<Status> find_second(std::span<RegionSearch> searches, Depth depth) {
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

    SearchContext context_;
    bool first_only_;
    std::optional<Nonogram> solution_;  // unknown in the regions not yet solved
    std::optional<Nonogram> other_;
};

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
Result deduce_and_search(Deducer& deducer, const SolveOptions& options,
                         const SearchContext& context) {
    Outcome outcome = deducer.apply_line_logic(options.observer, options.progress);
    Search search(context, options.first);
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
