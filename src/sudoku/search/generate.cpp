#include "gridwright/sudoku/generate.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include "core/format.hpp"
#include "core/random.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/four_by_four.hpp"
#include "sudoku/generate/orbits.hpp"
#include "sudoku/generate/try_maker.hpp"
#include "sudoku/graded/any_size.hpp"
#include "sudoku/search/random_solution.hpp"
#include "sudoku/search/searcher.hpp"
#include "sudoku/search/thinning.hpp"

namespace gridwright::sudoku {
namespace {

using OnGenerated = std::function<void(const GeneratedPuzzle&)>;

/// Past this, most layouts of regions are too hard to fill.
constexpr int largest_jigsaw = 16;

/// The variant among the options that draws new regions for each puzzle, if any.
const Variant* layout_of(const GenerateOptions& options) {
    for (const std::string& name : options.rules) {
        if (const Variant& variant = variant_named(name); variant.lay_out != nullptr) {
            return &variant;
        }
    }
    return nullptr;
}

/// With those of the options' variants that are the same for every puzzle.
Rules with_fixed_rules(Rules rules, const GenerateOptions& options) {
    for (const std::string& name : options.rules) {
        rules = variant_named(name).needs_clues() ? rules : rules.with(name);
    }
    return rules;
}

void check_options(const Rules& rules, const GenerateOptions& options) {
    const int least = options.min_clues;
    const int most = options.max_clues.value_or(rules.cell_count());
    const bool is_classic = !is_variant(rules, options);
    if (options.unique) {
        throw Error(is_classic ? "equivalent puzzles can be told apart only at 9x9"
                               : "equivalent puzzles can be told apart only under classic rules");
    }
    if (options.rating || options.technique || options.level > Level::hard) {
        throw Error(core::format("{} are not rated, and have only the levels easy, medium and hard",
                                 is_classic ? "sizes other than 9x9" : "variants"));
    }
    if (rules.side() == 4 && is_classic && options.level > Level::easy) {
        throw Error("every 4x4 puzzle is easy; the other levels start at 6x6");
    }
    if (layout_of(options) != nullptr && rules.side() > largest_jigsaw) {
        throw Error(core::format("jigsaw puzzles are made up to {0}x{0}", largest_jigsaw));
    }
    if (least < 0 || least > most || most > rules.cell_count()) {
        throw Error(
            core::format("expected a range of clues from low to high within 0:{}, not {}:{}",
                         rules.cell_count(), least, most));
    }
    if (!is_classic && layout_of(options) == nullptr && rules.side() <= 9 &&
        solve(Puzzle(with_fixed_rules(rules, options)), {.first = true, .limits = options.limits})
                .status == Status::none) {
        throw Error(core::format("no {0}x{0} grid obeys these rules", rules.side()));
    }
}

/// Past 16x16, the tests of the last clues can take minutes, and would remove only a few more.
search::Effort effort_for(int side) {
    return {.budget = side <= 16 ? search::Effort::unlimited : 30'000};
}

/// Offers `relax` the orbits of a full grid in a random order. Returns false if the number of clues
/// that are left is outside the range, or if the run has ended.
bool thin(int clues, std::vector<Orbit> order, const Generation& run, core::Rng& rng,
          const auto& relax) {
    const GenerateOptions& options = run.options();
    rng.shuffle(order);
    const int floor = draw_floor(options, rng, clues);
    for (const Orbit& orbit : order) {
        if (clues - orbit.size >= floor && relax(std::span(orbit.cells.data(), orbit.size))) {
            clues -= orbit.size;
        }
        if (run.over() || run.deadline().passed()) {
            return false;
        }
    }
    return clues >= options.min_clues && clues <= options.max_clues.value_or(clues);
}

std::optional<GeneratedPuzzle> make_attempt(Rules rules, const std::vector<Orbit>& orbits,
                                            const Generation& run, core::Rng rng) {
    const int cells = rules.cell_count();
    const Variant* const layout = layout_of(run.options());
    if (layout != nullptr) {
        rules = rules.with_regions(layout->lay_out(rules.side(), rng));
        if (rules.boxes()) {
            return std::nullopt;
        }
    }
    if (rules.side() == 4 && rules.is_classic()) {
        FourByFour board(rng);
        return thin(cells, orbits, run, rng, [&](auto orbit) { return board.relax(orbit); })
                   ? std::optional(board.made())
                   : std::nullopt;
    }
    // Some layouts have no solution, and it is quicker to draw another than to prove that.
    const auto solution = layout != nullptr ? search::random_solution(rules, rng, run.deadline(), 2)
                                            : search::random_solution(rules, rng, run.deadline());
    if (!solution) {
        return std::nullopt;
    }
    if (const std::optional<Level> level = run.options().level) {
        graded::LevelThinning thinning(rules, *solution);
        const auto relax = [&](auto orbit) { return thinning.relax(orbit, *level); };
        if (!thin(cells, orbits, run, rng, relax) || !thinning.needs(*level)) {
            return std::nullopt;
        }
        return GeneratedPuzzle{{rules, thinning.puzzle()}, {rules, *solution}};
    }
    search::Searcher searcher(rules, run.deadline(), effort_for(rules.side()));
    search::Thinning thinning(searcher, *solution, *solution);
    const auto relax = [&](auto orbit) { return thinning.relax(orbit, rules.digits()); };
    if (!thin(cells, orbits, run, rng, relax)) {
        return std::nullopt;
    }
    return GeneratedPuzzle{{rules, thinning.puzzle()}, {rules, *solution}};
}

/// A try is one attempt.
class RulesTryMaker final : public TryMaker<Puzzle> {
public:
    RulesTryMaker(const Generation& run, const Rules& rules)
        : run_(run),
          rules_(with_fixed_rules(rules, run.options())),
          orbits_(orbits_of(run.options().symmetry, rules.side())) {}

    [[nodiscard]] std::size_t batch_size() const override { return rules_.side() < 9 ? 64 : 1; }

    void make(std::uint64_t first, std::span<TryResult<Puzzle>> results) override {
        for (TryResult<Puzzle>& result : results) {
            const core::Rng rng = core::Rng::for_item(run_.stream(), first++);
            if (std::optional<GeneratedPuzzle> made = make_attempt(rules_, orbits_, run_, rng)) {
                result.puzzles.push_back(std::move(*made));
            } else if (run_.over() || run_.deadline().passed()) {
                result.cut_short = true;
                return;
            } else {
                result.fruitless = 1;
            }
        }
    }

private:
    const Generation& run_;
    Rules rules_;
    std::vector<Orbit> orbits_;
};

}  // namespace

std::unique_ptr<TryMaker<Puzzle>> try_maker_for(const Generation& run, const Rules& rules) {
    return std::make_unique<RulesTryMaker>(run, rules);
}

std::uint64_t generate(const Rules& rules, std::uint64_t count, const GenerateOptions& options,
                       const OnGenerated& on_puzzle) {
    if (rules.is_classic_9x9() && options.rules.empty()) {
        return generate(count, options, [&](const Generated& made) {
            on_puzzle({Puzzle(made.puzzle), Puzzle(made.solution)});
        });
    }
    check_options(rules, options);
    return run_tries(count, options, on_puzzle, rules);
}

std::vector<GeneratedPuzzle> generate(const Rules& rules, std::size_t count,
                                      const GenerateOptions& options) {
    std::vector<GeneratedPuzzle> made;
    generate(rules, count, options, [&](const GeneratedPuzzle& puzzle) { made.push_back(puzzle); });
    return made;
}

}  // namespace gridwright::sudoku
