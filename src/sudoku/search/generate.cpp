#include "gridwright/sudoku/generate.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <string>

#include "core/format.hpp"
#include "core/random.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/four_by_four.hpp"
#include "sudoku/generate/level_defaults.hpp"
#include "sudoku/generate/orbits.hpp"
#include "sudoku/generate/try_maker.hpp"
#include "sudoku/graded/target.hpp"
#include "sudoku/search/clues/clue_walk.hpp"
#include "sudoku/search/random_solution.hpp"
#include "sudoku/search/searcher.hpp"
#include "sudoku/search/thinning.hpp"

namespace gridwright::sudoku {
namespace {

using OnGenerated = std::function<void(const GeneratedPuzzle&)>;

/// The variant among the options that draws new regions for each puzzle, if any.
const Variant* region_maker_of(const GenerateOptions& options) {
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
    if ((has_proposers || region_maker_of(options) != nullptr) &&
        rules.side() > largest_variant_side) {
        throw Error("puzzles with regions or clues of their own are made up to 16x16");
    }
    if (region_maker_of(options) != nullptr) {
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
    const bool is_classic = !is_variant(rules, options);
    if (options.unique) {
        throw Error(is_classic ? "equivalent puzzles can be told apart only at 9x9"
                               : "equivalent puzzles can be told apart only under classic rules");
    }
    if (options.rating.value_or(Band()) != Band()) {
        throw Error(core::format("{} have levels and effort, but no ratings",
                                 is_classic ? "sizes other than 9x9" : "variants"));
    }
    if (rules.side() == 4 && is_classic && options.level > Level::easy) {
        throw Error("every 4x4 puzzle is easy; the other levels start at 6x6");
    }
    check_common_options(options, rules.cell_count());
    if (!is_classic) {
        check_variants(rules, options);
    }
}

/// Past 16x16, the tests of the last clues can take minutes, and would remove only a few more.
search::Effort effort_for(int side) {
    return {.budget = side <= 16 ? search::Effort::unlimited : 30'000};
}

/// The search that tests whether a given can go. Under rules with clues, the given also stays if a
/// few milliseconds do not settle that.
std::unique_ptr<search::Walk> thinning_walk(const Rules& rules, const core::Deadline& deadline) {
    if (has_clues(rules)) {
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

/// One solved grid, and the puzzle that is made of it.
class Attempt {
public:
    Attempt(Rules rules, const std::vector<Orbit>& orbits, const Generation& run, core::Rng& rng,
            logic::Workspace& workspace)
        : rules_(std::move(rules)), orbits_(orbits), run_(run), rng_(rng), workspace_(workspace) {}

    std::optional<GeneratedPuzzle> make() {
        const Variant* const regions = region_maker_of(options_);
        if (regions != nullptr) {
            rules_ = rules_.with_regions(regions->lay_out(rules_.side(), rng_));
            if (rules_.boxes()) {
                return std::nullopt;
            }
        }
        if (rules_.side() == 4 && !is_variant(rules_, options_)) {
            FourByFour board(rng_);
            return thin([&](auto orbit) { return board.relax(orbit); })
                       ? std::optional(board.made())
                       : std::nullopt;
        }
        // Some layouts have no solution, and it is quicker to draw another than to prove that.
        const auto solution = regions != nullptr
                                  ? search::random_solution(rules_, rng_, run_.deadline(), 2)
                                  : search::random_solution(rules_, rng_, run_.deadline());
        if (!solution) {
            return std::nullopt;
        }
        puzzle_ = solution_ = *solution;
        return add_clues_and_thin()
                   ? std::optional(GeneratedPuzzle{{rules_, puzzle_}, {rules_, solution_}})
                   : std::nullopt;
    }

    /// That of the rules as they are now.
    const logic::Layout& layout() {
        if (!layout_ || layout_->rules() != rules_) {
            layout_.emplace(rules_);
        }
        return *layout_;
    }

private:
    bool add_clues_and_thin() {
        std::vector<int> digits(solution_.size());
        std::ranges::transform(solution_, digits.begin(), [](Digits one) { return *one.begin(); });
        Sketch sketch = {{{}, {}, rules_.side()}, digits, rng_};
        const Variant* alone = nullptr;
        for (const Variant* proposer : proposers_of(options_)) {
            proposer->propose(sketch);
            alone = proposer->ease != nullptr ? proposer : alone;
        }
        const Rules bare = rules_;
        rules_ = sketch.clues.empty() ? rules_ : rules_.with(sketch.clues);
        const Level level = options_.level.value_or(Level::extreme);
        // Past 12x12, cages that need no given are too rare to wait for.
        if (alone == nullptr || !options_.minimal.value_or(true) || options_.min_clues > 0 ||
            (rules_.side() > 12 && level == Level::extreme)) {
            return level < Level::extreme ? thin_by_logic(level) : thin_by_search();
        }
        puzzle_.assign(puzzle_.size(), rules_.digits());
        if (level == Level::extreme) {
            return is_quickly_unique(*thinning_walk(rules_, run_.deadline()));
        }
        return ease_to(level, [&](const CellBits& open) {
            alone->ease(sketch, open);
            rules_ = bare.with(sketch.clues);
        });
    }

    /// Eases the clues until the level's techniques need no givens.
    bool ease_to(Level level, const auto& ease) {
        logic::Board board = logic::Board::of(layout(), puzzle_);
        // If the level below fills an eighth of the grid, the puzzle will hardly need this one.
        if (level >= Level::hard) {
            fill_at(static_cast<Level>(static_cast<int>(level) - 1), board, workspace_);
            if (8 * board.empty_cells() < 7 * rules_.cell_count()) {
                return false;
            }
        }
        // What was found before a clue was eased nearly always follows after it too, and the puzzle
        // is graded afresh in the end.
        std::vector<Digits> known(puzzle_.size());
        while (!fill_at(level, board, workspace_)) {
            if (has_ended()) {
                return false;
            }
            for (int cell = 0; cell < rules_.cell_count(); ++cell) {
                known[cell] = Digits::from_bits(board.allowed(cell));
            }
            ease(CellBits::of(board.cells_sized(1)));
            board = logic::Board::of(layout(), known);
        }
        return true;
    }

    /// What the techniques up to `hard` can fill in has one solution. Some of the others assume so.
    bool thin_by_logic(Level level) {
        const logic::Layout& tables = layout();
        const std::unique_ptr<search::Walk> walk =
            level > Level::hard ? thinning_walk(rules_, run_.deadline()) : nullptr;
        return thin([&](auto orbit) {
            std::vector<Digits> trial = puzzle_;
            for (const int cell : orbit) {
                trial[cell] = rules_.digits();
            }
            logic::Board board = logic::Board::of(tables, trial);
            const bool may_go =
                fill_at(std::min(level, Level::hard), board, workspace_) ||
                (walk &&
                 search::Thinning(*walk, puzzle_, solution_).relax(orbit, rules_.digits()) &&
                 fill_at(level, board, workspace_));
            if (may_go) {
                puzzle_ = std::move(trial);
            }
            return may_go;
        });
    }

    bool thin_by_search() {
        const std::unique_ptr<search::Walk> walk = thinning_walk(rules_, run_.deadline());
        search::Thinning thinning(*walk, solution_, solution_);
        const bool fits = thin([&](auto orbit) { return thinning.relax(orbit, rules_.digits()); });
        puzzle_ = thinning.puzzle();
        return fits;
    }

    /// Offers `relax` the orbits of a full grid in a random order. Returns false if the number of
    /// clues that are left is outside the range, or if the run has ended.
    bool thin(const auto& relax) {
        std::vector<Orbit> order = orbits_;
        rng_.shuffle(order);
        int clues = rules_.cell_count();
        const int floor = draw_floor(options_, rng_, clues);
        for (const Orbit& orbit : order) {
            if (clues - orbit.size >= floor && relax(std::span(orbit.cells.data(), orbit.size))) {
                clues -= orbit.size;
            }
            if (has_ended()) {
                return false;
            }
        }
        return clues >= options_.min_clues && clues <= options_.max_clues.value_or(clues);
    }

    [[nodiscard]] bool has_ended() const { return run_.over() || run_.deadline().passed(); }

    Rules rules_;
    const std::vector<Orbit>& orbits_;
    const Generation& run_;
    const GenerateOptions& options_ = run_.options();
    core::Rng& rng_;
    logic::Workspace& workspace_;
    std::vector<Digits> solution_;
    std::vector<Digits> puzzle_;
    std::optional<logic::Layout> layout_;
};

/// A try is one attempt, or as many as it takes to choose the middle effort of three.
class RulesTryMaker final : public TryMaker<Puzzle> {
public:
    RulesTryMaker(const Generation& run, const Rules& rules)
        : run_(run),
          rules_(with_fixed_rules(rules, run.options())),
          orbits_(orbits_of(run.options().symmetry, rules.side())) {}

    [[nodiscard]] std::size_t batch_size() const override {
        return rules_.side() < 9 && !graded::is_graded(run_.options()) ? 64 : 1;
    }

    void make(std::uint64_t first, std::span<TryResult<Puzzle>> results) override {
        for (TryResult<Puzzle>& result : results) {
            result = make_try(core::Rng::for_item(run_.stream(), first++));
            if (result.cut_short) {
                return;
            }
        }
    }

private:
    TryResult<Puzzle> make_try(core::Rng rng) {
        const bool takes_middle = takes_middle_effort(run_.options(), rules_);
        const std::uint64_t patience =
            takes_middle ? run_.options().patience.value_or(longest_try) : 1;
        const std::uint64_t work_per_drop = is_variant(rules_, run_.options()) ? 30'000 : 600;
        std::multimap<double, GeneratedPuzzle> by_effort;
        std::uint64_t spent = 0;
        while (by_effort.size() < (takes_middle ? 3 : 1) &&
               spent < std::min(patience, longest_try)) {
            workspace_.start(run_.deadline());
            Attempt attempt(rules_, orbits_, run_, rng, workspace_);
            std::optional<GeneratedPuzzle> made = attempt.make();
            std::optional<double> effort = 0;
            if (made && graded::is_graded(run_.options())) {
                effort = graded::Target(run_.options(), made->puzzle.rules())
                             .effort_if_wanted(*made, attempt.layout(), workspace_);
            }
            if (made && effort && !workspace_.stopped()) {
                by_effort.emplace(*effort, std::move(*made));
            } else if (run_.over() || run_.deadline().passed()) {
                return {.cut_short = true};
            } else {
                // A puzzle that was slow to grade counts as several dropped attempts.
                spent += 1 + workspace_.work() / work_per_drop;
            }
        }
        if (by_effort.empty()) {
            return {.fruitless = spent};
        }
        return {.puzzles = {std::next(by_effort.begin(), std::ssize(by_effort) / 2)->second}};
    }

    /// In attempts. A try that ends so makes do with fewer than three.
    static constexpr std::uint64_t longest_try = 2000;

    const Generation& run_;
    Rules rules_;
    std::vector<Orbit> orbits_;
    logic::Workspace workspace_;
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
