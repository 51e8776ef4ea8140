#include <algorithm>
#include <bit>
#include <limits>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "gridwright/sudoku/canon.hpp"
#include "gridwright/sudoku/find.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/classic/find/unit_search.hpp"
#include "sudoku/generate/redundancy.hpp"
#include "sudoku/graded/hunt.hpp"
#include "sudoku/graded/moves.hpp"
#include "sudoku/logic/grade.hpp"

namespace gridwright::sudoku {
namespace {

constexpr std::size_t most_starts = 64;

/// Takes the first puzzles of a unit.
class Starts final : public UnitOutput {
public:
    explicit Starts(UnitOutput& outer) : outer_(outer) {}

    void add(const Found& found) override {
        puzzles.push_back({found.puzzle, solve(found.puzzle).solution.value()});
    }
    bool cancelled() override { return puzzles.size() >= most_starts || outer_.cancelled(); }
    [[nodiscard]] const core::Deadline& deadline() const override { return outer_.deadline(); }

    std::vector<Generated> puzzles;

private:
    UnitOutput& outer_;
};

/// A unit is a hunt from a start of its own, and reports each puzzle that beats its own best. On a
/// pattern those are much alike, so there it reports only the last.
class HardestSearch final : public UnitSearch {
public:
    explicit HardestSearch(const HardestQuery& query) : query_(query) {
        if (query.pattern) {
            on_pattern_.emplace(PatternQuery{.pattern = *query.pattern, .seed = query.seed});
        }
        for (const Grid& puzzle : query.near) {
            given_forms_.insert(canonical_form(puzzle).to_string());
        }
    }

    [[nodiscard]] std::uint64_t unit_count() const override {
        return on_pattern_ ? on_pattern_->unit_count() : std::numeric_limits<std::uint64_t>::max();
    }
    [[nodiscard]] double estimate_seconds() const override {
        return unit_count() == 0 ? 0 : std::numeric_limits<double>::infinity();
    }
    [[nodiscard]] bool drops_equivalents() const override { return true; }

    void run_unit(std::uint64_t unit, UnitOutput& output) const override {
        core::Rng rng = core::Rng::for_item(query_.seed, ~unit);
        const auto moves = [&](const Grid& puzzle) {
            return output.cancelled() ? std::vector<Generated>()
                   : on_pattern_      ? graded::refillings_of(puzzle)
                                      : graded::swaps_of(puzzle, rng);
        };
        const std::vector<Generated> starts = starts_of(unit, rng, output);
        graded::Hunt hunt(starts, moves, rng.next());
        logic::Workspace workspace;
        std::optional<Found> best;
        hunt.run(budget_of(unit), [&](Generated made) -> std::optional<std::uint64_t> {
            if (!on_pattern_) {
                graded::thin_out({&made, 1}, {}, rng);
            }
            workspace.start(output.deadline());
            if (is_wanted(made.puzzle)) {
                const Rating rating =
                    rating_of(grade_steps(made.puzzle, workspace), workspace, true);
                if (rating.rating > (best ? best->rating.value().rating : 0)) {
                    best = {made.puzzle, rating};
                    if (!on_pattern_) {
                        output.add(*best);
                    }
                }
            }
            return output.cancelled() ? std::nullopt : std::optional(workspace.work());
        });
        if (on_pattern_ && best && !output.cancelled()) {
            output.add(*best);
        }
    }

private:
    /// Which length pays best is not known, so several get equal shares of the time. The first are
    /// short where nothing is reported before their end.
    [[nodiscard]] std::uint64_t budget_of(std::uint64_t unit) const {
        constexpr std::uint64_t second = graded::Hunt::work_per_second;
        return on_pattern_ ? second / 8 << std::min(std::countr_one(unit), 7)
                           : 3 * second << std::min(std::countr_one(unit), 4);
    }

    std::vector<Generated> starts_of(std::uint64_t unit, core::Rng& rng, UnitOutput& output) const {
        Starts starts(output);
        if (on_pattern_) {
            FinderAccess::search(*on_pattern_).run_unit(unit, starts);
        } else if (query_.near.empty()) {
            return generate(most_starts, {.seed = rng.next()});
        }
        for (std::size_t picks = std::min(query_.near.size(), most_starts); picks > 0; --picks) {
            const Grid& puzzle = query_.near[rng.next() % query_.near.size()];
            std::ranges::copy(graded::swaps_of(puzzle, rng), std::back_inserter(starts.puzzles));
        }
        return std::move(starts.puzzles);
    }

    [[nodiscard]] bool is_wanted(const Grid& puzzle) const {
        return !given_forms_.contains(canonical_form(puzzle).to_string()) &&
               (!query_.minimal || are_minimal({&puzzle, 1}, kernel_for(simd::default_isa()))[0]);
    }

    HardestQuery query_;
    std::optional<Finder> on_pattern_;
    std::set<std::string> given_forms_;
};

}  // namespace

Finder::Finder(const HardestQuery& query) {
    if (query.pattern && !query.near.empty()) {
        throw Error("search on a pattern or near puzzles, not both");
    }
    refuse_clashes(query.near);
    search_ = std::make_shared<HardestSearch>(query);
}

}  // namespace gridwright::sudoku
