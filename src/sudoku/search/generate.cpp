#include "gridwright/sudoku/generate.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include "core/random.hpp"
#include "sudoku/generate/attempts.hpp"
#include "sudoku/generate/four_by_four.hpp"
#include "sudoku/generate/hauler.hpp"
#include "sudoku/generate/orbits.hpp"
#include "sudoku/graded/any_size.hpp"
#include "sudoku/search/random_solution.hpp"
#include "sudoku/search/searcher.hpp"
#include "sudoku/search/thinning.hpp"

namespace gridwright::sudoku {
namespace {

using OnGenerated = std::function<void(const GeneratedPuzzle&)>;

void check_options(Shape shape, const GenerateOptions& options) {
    const int least = options.min_clues;
    const int most = options.max_clues.value_or(shape.cell_count());
    if (options.unique) {
        throw Error("equivalent puzzles can be told apart only at 9x9");
    }
    if (options.rating || options.technique || options.level > Level::hard) {
        throw Error(
            "sizes other than 9x9 are not rated, and have only the levels easy, medium and hard");
    }
    if (shape.side() == 4 && options.level > Level::easy) {
        throw Error("every 4x4 puzzle is easy; the other levels start at 6x6");
    }
    if (least < 0 || least > most || most > shape.cell_count()) {
        throw Error("expected a range of clues from low to high within 0:" +
                    std::to_string(shape.cell_count()) + ", not " + std::to_string(least) + ':' +
                    std::to_string(most));
    }
}

/// Past 16x16, the tests of the last clues can take minutes, and would remove only a few more.
general::Effort effort_for(Shape shape) {
    return {.budget = shape.side() <= 16 ? general::Effort::unlimited : 30'000};
}

/// Offers `relax` the orbits in a random order. Returns false if the number of clues that are left
/// is outside the range, or if the run has ended.
bool thin(Shape shape, std::vector<Orbit> order, const Generation& run, core::Rng& rng,
          const auto& relax) {
    const GenerateOptions& options = run.options();
    rng.shuffle(order);
    const int floor = draw_floor(options, rng, shape.cell_count());
    int clues = shape.cell_count();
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

std::optional<GeneratedPuzzle> make_attempt(Shape shape, const std::vector<Orbit>& orbits,
                                            const Generation& run, core::Rng rng) {
    if (shape.side() == 4) {
        FourByFour board(rng);
        return thin(shape, orbits, run, rng, [&](auto cells) { return board.relax(cells); })
                   ? std::optional(board.made())
                   : std::nullopt;
    }
    const general::Rules& rules = general::rules_of(shape);
    const auto solution = general::random_solution(rules, rng, run.deadline());
    if (!solution) {
        return std::nullopt;
    }
    if (const std::optional<Level> level = run.options().level) {
        graded::LevelThinning thinning(shape, *solution);
        const auto relax = [&](auto cells) { return thinning.relax(cells, *level); };
        if (!thin(shape, orbits, run, rng, relax) || !thinning.needs(*level)) {
            return std::nullopt;
        }
        return GeneratedPuzzle{{shape, thinning.puzzle()}, {shape, *solution}};
    }
    general::Searcher searcher(rules, run.deadline(), effort_for(shape));
    general::Thinning thinning(searcher, *solution, *solution);
    const auto relax = [&](auto cells) { return thinning.relax(cells, shape.digits()); };
    if (!thin(shape, orbits, run, rng, relax)) {
        return std::nullopt;
    }
    return GeneratedPuzzle{{shape, thinning.puzzle()}, {shape, *solution}};
}

/// A try is one attempt.
class ShapeHauler final : public Hauler<Puzzle> {
public:
    ShapeHauler(const Generation& run, Shape shape)
        : run_(run), shape_(shape), orbits_(orbits_of(run.options().symmetry, shape.side())) {}

    [[nodiscard]] std::size_t stride() const override { return shape_.side() < 9 ? 64 : 1; }

    void haul(std::uint64_t first, std::span<Haul<Puzzle>> hauls) override {
        for (Haul<Puzzle>& haul : hauls) {
            const core::Rng rng = core::Rng::for_item(run_.stream(), first++);
            if (std::optional<GeneratedPuzzle> made = make_attempt(shape_, orbits_, run_, rng)) {
                haul.puzzles.push_back(std::move(*made));
            } else if (run_.over() || run_.deadline().passed()) {
                haul.cut_short = true;
                return;
            } else {
                haul.fruitless = 1;
            }
        }
    }

private:
    const Generation& run_;
    Shape shape_;
    std::vector<Orbit> orbits_;
};

}  // namespace

std::unique_ptr<Hauler<Puzzle>> hauler_for(const Generation& run, Shape shape) {
    return std::make_unique<ShapeHauler>(run, shape);
}

std::uint64_t generate(Shape shape, std::uint64_t count, const GenerateOptions& options,
                       const OnGenerated& on_puzzle) {
    if (shape == Shape()) {
        return generate(count, options, [&](const Generated& made) {
            on_puzzle({Puzzle(made.puzzle), Puzzle(made.solution)});
        });
    }
    check_options(shape, options);
    return run_haulers(count, options, on_puzzle, shape);
}

std::vector<GeneratedPuzzle> generate(Shape shape, std::size_t count,
                                      const GenerateOptions& options) {
    std::vector<GeneratedPuzzle> made;
    generate(shape, count, options, [&](const GeneratedPuzzle& puzzle) { made.push_back(puzzle); });
    return made;
}

}  // namespace gridwright::sudoku
