// Prints a hash of the work and the answers of each engine, on puzzles made from a fixed seed.

#include <iostream>

#include "core/format.hpp"
#include "gridwright/nonogram.hpp"
#include "gridwright/sudoku.hpp"
#include "nonogram/solve/statistics.hpp"
#include "seeded_grids.hpp"
#include "sudoku/classic/solve/search.hpp"
#include "sudoku/search/clues/clue_walk.hpp"
#include "sudoku/search/searcher.hpp"

namespace gridwright::bench {
namespace {

using sudoku::Puzzle;
using sudoku::Shape;

constexpr std::uint64_t seed = 1;

/// A hash of a series of searches. Order counts: in a plain sum, two changes can cancel.
class Fingerprint {
public:
    void mix(std::uint64_t work, std::string_view answer) noexcept {
        work_ += work;
        mix_word(work);
        mix_word(answer.size());
        for (const char letter : answer) {
            mix_word(static_cast<unsigned char>(letter));
        }
    }

    /// `unit` names what the work is counted in.
    void print(std::string_view name, std::string_view unit) const {
        std::cout << core::format("{:<20}{:016x} ({} {})\n", name, hash_, work_, unit);
    }

private:
    void mix_word(std::uint64_t word) noexcept { hash_ = core::Rng(hash_ ^ word).next(); }

    std::uint64_t hash_ = 0;
    std::uint64_t work_ = 0;
};

template <class Result>
std::string answer_of(const Result& result) {
    std::string answer(to_string(result.status));
    for (const auto& solution : {result.solution, result.other}) {
        answer.append(" ").append(solution ? solution->to_string() : "");
    }
    return answer;
}

Grid with(Grid grid, Cell cell, int digit) {
    grid.put(cell, digit);
    return grid;
}

Grid minimal_sudoku(std::uint64_t index) {
    core::Rng rng = core::Rng::for_item(seed, index);
    Grid grid;
    fill_from(0, grid, rng);
    for (const int cell : random_order<sudoku::cell_count>(rng)) {
        const Grid thinner = with(grid, Cell::at(cell), 0);
        if (sudoku::solve(thinner).status == Status::unique) {
            grid = thinner;
        }
    }
    return grid;
}

/// Puzzles with one solution, with several and with none.
std::vector<Grid> sudoku_corpus() {
    std::vector<Grid> corpus{Grid()};
    for (std::uint64_t index = 0; index < 200; ++index) {
        const Grid minimal = minimal_sudoku(index);
        int first_given = 0;
        while (minimal.get(Cell::at(first_given)) == 0) {
            ++first_given;
        }
        const Cell cell = Cell::at(first_given);
        const Grid loose = with(minimal, cell, 0);
        corpus.push_back(loose);
        // One of these digits gives the minimal puzzle back, and many leave no solution.
        for (int digit = 1; digit <= 9; ++digit) {
            if (fits(loose, cell, digit)) {
                corpus.push_back(with(loose, cell, digit));
            }
        }
    }
    return corpus;
}

/// Each puzzle alone, which gives its own node count, and then all of them sharing the lanes.
void solve_classic_sudoku() {
    Fingerprint fingerprint;
    const auto solve_together = [&](std::span<const Grid> puzzles) {
        std::vector<sudoku::Result> results(puzzles.size());
        const std::uint64_t nodes = sudoku::solving::solve_batch(puzzles, results, {});
        std::string answers;
        for (const sudoku::Result& result : results) {
            answers += answer_of(result);
        }
        fingerprint.mix(nodes, answers);
    };
    const std::vector<Grid> corpus = sudoku_corpus();
    for (const Grid& puzzle : corpus) {
        solve_together({&puzzle, 1});
    }
    solve_together(corpus);
    fingerprint.print("sudoku solve", "nodes");
}

/// A patterned solution, of which each cell is `given` by that chance. Any other cell keeps each
/// wrong digit by the chance `marked`.
Puzzle loosened(Shape shape, double given, double marked, core::Rng& rng) {
    const int side = shape.side();
    Puzzle puzzle(shape);
    for (int cell = 0; cell < shape.cell_count(); ++cell) {
        const int row = cell / side;
        const int shift = row % shape.box_height() * shape.box_width() + row / shape.box_height();
        std::uint32_t bits = 1U << (cell + shift) % side;
        for (int digit = rng.chance(given) ? side : 0; digit < side; ++digit) {
            bits |= rng.chance(marked) ? 1U << digit : 0;
        }
        puzzle.set_candidates(row, cell % side, sudoku::Digits::from_bits(bits));
    }
    return puzzle;
}

/// The general search's work towards two solutions.
std::uint64_t work_on(const Puzzle& puzzle) {
    const Limits limits;
    const core::Deadline deadline(limits);
    sudoku::search::Searcher searcher(puzzle.rules(), deadline);
    searcher.start(puzzle.cells());
    std::vector<sudoku::Digits> solution(puzzle.cells().size());
    for (int found = 0; found < 2 && searcher.next(solution) == sudoku::Step::found;) {
        ++found;
    }
    return searcher.work();
}

/// Most of these have many solutions, so the two that are found show the path of the search.
void solve_other_sudoku() {
    struct Family {
        Shape shape;
        double given;
        double marked;
        int count;
    };
    core::Rng rng(seed);
    Fingerprint fingerprint;
    for (const auto& [shape, given, marked, count] :
         {Family{{2, 3}, 0.3, 1, 50}, Family{{3, 3}, 0, 0.4, 50}, Family{{3, 4}, 0, 0.4, 20},
          Family{{4, 4}, 0.4, 1, 20}, Family{{5, 5}, 0.45, 1, 5}}) {
        for (int index = 0; index < count; ++index) {
            const Puzzle puzzle = loosened(shape, given, marked, rng);
            fingerprint.mix(work_on(puzzle), answer_of(solve(puzzle)));
        }
    }
    fingerprint.print("sudoku search", "units");
}

/// Named one by one, so that a new variant leaves the line as it is.
void make_and_solve_variants() {
    Fingerprint fingerprint;
    for (const auto& [name, side] :
         {std::pair{"diagonal", 6}, {"diagonal", 9}, {"jigsaw", 5}, {"jigsaw", 7}, {"jigsaw", 9}}) {
        const sudoku::GenerateOptions options = {.seed = seed, .rules = {name}};
        for (const auto& made : generate(sudoku::Rules::of_side(side), 5, options)) {
            fingerprint.mix(work_on(made.puzzle), made.puzzle.to_json());
            fingerprint.mix(0, answer_of(solve(Puzzle(made.puzzle.rules()))));
        }
    }
    fingerprint.print("sudoku variants", "units");
}

void make_and_solve_clues() {
    Fingerprint fingerprint;
    for (const char* name : {"killer", "thermo", "arrow", "sandwich", "renban", "anti-knight"}) {
        for (const auto& made : generate(sudoku::Rules(), 2, {.seed = seed, .rules = {name}})) {
            const Limits limits;
            const core::Deadline deadline(limits);
            sudoku::search::ClueWalk walk(made.puzzle.rules(), deadline);
            walk.start(made.puzzle.cells());
            const sudoku::search::Counted counted = walk.count(2, 1);
            fingerprint.mix(counted.solutions * walk.work(), made.puzzle.to_json());
            fingerprint.mix(0, answer_of(solve(Puzzle(made.puzzle.rules()))));
        }
    }
    fingerprint.print("sudoku clues", "units");
}

void mix_steps(Fingerprint& fingerprint, const sudoku::Explanation& explanation) {
    for (const sudoku::Deduction& step : explanation.steps) {
        fingerprint.mix(1, core::format("{} {} {}", to_string(step.technique), step.rating,
                                        step.eliminations.size()));
    }
}

void rate_sudoku() {
    Fingerprint fingerprint;
    for (std::uint64_t index = 0; index < 200; ++index) {
        const Grid puzzle = minimal_sudoku(index);
        const sudoku::Rating rating = rate(puzzle);
        fingerprint.mix(0, core::format("{} {} {}", rating.rating, rating.pearl, rating.diamond));
        mix_steps(fingerprint, explain(puzzle, {.ladder = sudoku::Ladder::explainer}));
    }
    fingerprint.print("sudoku rate", "steps");
}

void explain_to_players() {
    Fingerprint fingerprint;
    for (std::uint64_t index = 0; index < 200; ++index) {
        mix_steps(fingerprint, explain(minimal_sudoku(index)));
    }
    for (const char* name : {"killer", "jigsaw", "thermo", "anti-knight"}) {
        const sudoku::GenerateOptions options = {
            .seed = seed, .level = sudoku::Level::hard, .rules = {name}};
        for (const auto& made : generate(sudoku::Rules(), 2, options)) {
            mix_steps(fingerprint, explain(made.puzzle));
        }
    }
    fingerprint.print("sudoku players", "steps");
}

void generate_sudoku() {
    Fingerprint fingerprint;
    const auto make = [&](Shape shape, std::size_t count, sudoku::GenerateOptions options = {}) {
        options.seed = seed;
        for (const sudoku::GeneratedPuzzle& made : generate(shape, count, options)) {
            fingerprint.mix(1, made.puzzle.to_string());
        }
    };
    make({}, 200);
    make({}, 50, {.symmetry = sudoku::Symmetry::half_turn});
    make({}, 20, {.level = sudoku::Level::easy});
    make({}, 20, {.level = sudoku::Level::expert});
    make({2, 2}, 20);
    make({2, 3}, 20);
    make({4, 4}, 2);
    fingerprint.print("sudoku generate", "puzzles");
}

/// Puzzles for line logic, on short and on long lines, and puzzles that need search. A node is a
/// step of any of the solver's methods.
void solve_nonograms() {
    struct Family {
        int width;
        int height;
        double fill;
    };
    Fingerprint fingerprint;
    std::uint64_t index = 0;
    for (const auto [width, height, fill] :
         {Family{12, 12, 0.35}, Family{20, 20, 0.45}, Family{30, 30, 0.66}, Family{140, 12, 0.8}}) {
        for (int count = 0; count < 50; ++count) {
            const auto puzzle = nonogram::Nonogram::random(
                width, height, {.seed = seed, .index = index++, .fill = fill, .cluster = false});
            nonogram::Statistics work;
            const nonogram::Result result = solve(puzzle, {}, work);
            fingerprint.mix(work.probes + work.guesses + work.sweeps + work.conflicts,
                            answer_of(result));
        }
    }
    fingerprint.print("nonogram solve", "nodes");
}

void rate_nonograms() {
    Fingerprint fingerprint;
    for (std::uint64_t index = 0; index < 200; ++index) {
        const auto puzzle = nonogram::Nonogram::random(
            10, 10, {.seed = seed, .index = index, .fill = 0.55, .cluster = index % 2 == 0});
        const nonogram::Rating rating = rate(puzzle);
        fingerprint.mix(0, rating.level ? to_string(*rating.level) : to_string(rating.status));
        for (const nonogram::Deduction& step : explain(puzzle).steps) {
            fingerprint.mix(1, core::format("{} {} {}", to_string(step.technique), step.index,
                                            step.placements.size()));
        }
    }
    fingerprint.print("nonogram rate", "steps");
}

void generate_nonograms() {
    using enum nonogram::Level;
    Fingerprint fingerprint;
    for (const nonogram::Level level : {easy, medium, hard}) {
        for (int index = 0; index < 6; ++index) {
            const auto made = nonogram::generate(15, 15,
                                                 {.seed = seed,
                                                  .index = static_cast<std::uint64_t>(index),
                                                  .level = level,
                                                  .colours = 1 + index / 4});
            fingerprint.mix(1, made ? made->to_string() : "");
        }
    }
    fingerprint.print("nonogram generate", "puzzles");
}

}  // namespace
}  // namespace gridwright::bench

int main() try {
    using namespace gridwright::bench;
    solve_classic_sudoku();
    solve_other_sudoku();
    make_and_solve_variants();
    make_and_solve_clues();
    rate_sudoku();
    explain_to_players();
    generate_sudoku();
    solve_nonograms();
    rate_nonograms();
    generate_nonograms();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
