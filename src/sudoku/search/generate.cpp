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
#include "sudoku/search/clues/clue_walk.hpp"
#include "sudoku/search/random_solution.hpp"
#include "sudoku/search/searcher.hpp"
#include "sudoku/search/thinning.hpp"

namespace gridwright::sudoku {
namespace {

using OnGenerated = std::function<void(const GeneratedPuzzle&)>;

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

/// The variants among the options that add clues to a solution, in the order of their table.
std::vector<const Variant*> proposers_of(const GenerateOptions& options) {
    std::vector<const Variant*> proposers;
    for (const Variant& variant : variant_table()) {
        if (variant.propose != nullptr && std::ranges::count(options.rules, variant.name) > 0) {
            proposers.push_back(&variant);
        }
    }
    return proposers;
}

void check_variants(const Rules& rules, const GenerateOptions& options) {
    for (const std::string& name : options.rules) {
        if (const Variant& variant = variant_named(name); !variant.is_generated()) {
            throw Error(core::format("puzzles with the rule {} cannot be generated", name));
        }
    }
    const Rules fixed = with_fixed_rules(rules, options);
    const bool has_proposers = !proposers_of(options).empty();
    if ((has_proposers || layout_of(options) != nullptr) && rules.side() > largest_variant_side) {
        throw Error("puzzles with regions or clues of their own are made up to 16x16");
    }
    if (options.level && (has_proposers || search::has_clues(fixed))) {
        throw Error("of the variants, only those that add nothing but houses have levels");
    }
    if (layout_of(options) != nullptr) {
        std::vector<int> rows(rules.cell_count());
        for (int cell = 0; cell < rules.cell_count(); ++cell) {
            rows[cell] = cell / rules.side();
        }
        static_cast<void>(fixed.with_regions(rows));  // which a rule that needs boxes refuses
    } else if (rules.side() <= 9 &&
               solve(Puzzle(fixed), {.first = true, .limits = options.limits}).status ==
                   Status::none) {
        throw Error(core::format("no {0}x{0} grid obeys these rules", rules.side()));
    }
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
    if (least < 0 || least > most || most > rules.cell_count()) {
        throw Error(
            core::format("expected a range of clues from low to high within 0:{}, not {}:{}",
                         rules.cell_count(), least, most));
    }
    if (!is_classic) {
        check_variants(rules, options);
    }
}

/// Past 16x16, the tests of the last clues can take minutes, and would remove only a few more.
search::Effort effort_for(int side) {
    return {.budget = side <= 16 ? search::Effort::unlimited : 30'000};
}

/// Beside clues, a given also stays if a few milliseconds of search do not prove that it can go.
std::unique_ptr<search::Walk> thinning_walk(const Rules& rules, const core::Deadline& deadline) {
    if (search::has_clues(rules)) {
        return std::make_unique<search::ClueWalk>(rules, deadline,
                                                  search::ClueEffort{.budget = 4'000'000});
    }
    return std::make_unique<search::Searcher>(rules, deadline, effort_for(rules.side()));
}

bool is_quickly_unique(search::Walk& walk) {
    walk.start(Puzzle(walk.rules()).cells());
    const search::Counted counted = walk.count(2, 1);
    return counted.solutions == 1 && !counted.is_interrupted;
}

/// Adds the clues that the options ask for. Returns whether those are meant to do without givens.
bool add_clues(Rules& rules, std::span<const Digits> solution, const GenerateOptions& options,
               core::Rng& rng) {
    const std::vector<const Variant*> proposers = proposers_of(options);
    if (proposers.empty()) {
        return false;
    }
    std::vector<int> digits(solution.size());
    std::ranges::transform(solution, digits.begin(), [](Digits one) { return *one.begin(); });
    Sketch sketch = {{{}, {}, rules.side()}, digits, rng};
    for (const Variant* proposer : proposers) {
        proposer->propose(sketch);
    }
    rules = rules.with(sketch.clues);
    // Past 12x12, cages that need no given are too rare to wait for.
    return sketch.stands_alone && options.minimal && options.min_clues == 0 && rules.side() <= 12;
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
    if (rules.side() == 4 && !is_variant(rules, run.options())) {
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
    const bool stands_alone = add_clues(rules, *solution, run.options(), rng);
    const std::unique_ptr<search::Walk> walk = thinning_walk(rules, run.deadline());
    if (stands_alone) {
        return is_quickly_unique(*walk)
                   ? std::optional(GeneratedPuzzle{Puzzle(rules), {rules, *solution}})
                   : std::nullopt;
    }
    search::Thinning thinning(*walk, *solution, *solution);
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
