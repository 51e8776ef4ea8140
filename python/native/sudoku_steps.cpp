// A person's steps through a Sudoku, in words and in pictures.

#include "sudoku_steps.hpp"

#include "call.hpp"

namespace gridwright::python {
namespace {

using sudoku::Alphabet;
using sudoku::Ladder;
using sudoku::Puzzle;

auto explain_sudoku(const Puzzle& puzzle, Ladder ladder, Alphabet alphabet, Call& call) {
    return call.run(sudoku::ExplainOptions{.ladder = ladder, .alphabet = alphabet},
                    [puzzle](const auto& options) { return explain(puzzle, options); });
}

auto hint_sudoku(const Puzzle& puzzle, const sudoku::State& state, Ladder ladder, Alphabet alphabet,
                 Call& call) {
    return call.run(sudoku::ExplainOptions{.ladder = ladder, .alphabet = alphabet},
                    [puzzle, &state](const auto& options) { return hint(puzzle, state, options); });
}

auto find_sudoku_lesson(const Puzzle& puzzle, sudoku::Technique technique, Ladder ladder,
                        Alphabet alphabet, Call& call) {
    return call.run(sudoku::ExplainOptions{.ladder = ladder, .alphabet = alphabet},
                    [puzzle, technique](const auto& options) {
                        return find_lesson(puzzle, technique, options);
                    });
}

auto make_lessons(const sudoku::Rules& rules, const std::vector<std::string>& variants,
                  std::size_t count, std::uint64_t seed, sudoku::Technique technique,
                  std::optional<sudoku::Level> level, std::optional<Ladder> ladder,
                  std::optional<std::uint64_t> patience, Call& call) {
    const sudoku::GenerateOptions wanted{.seed = seed,
                                         .level = level,
                                         .technique = technique,
                                         .patience = patience,
                                         .rules = variants,
                                         .ladder = ladder};
    return call.run(wanted, [&](const auto& options) { return lessons(rules, count, options); });
}

std::string draw_sudoku(const Puzzle& puzzle, const std::optional<sudoku::State>& state,
                        bool candidates, std::vector<sudoku::Deduction> steps,
                        std::vector<sudoku::Candidate> mistakes, Alphabet alphabet,
                        const std::string& title) {
    fit(steps, puzzle.side());
    fit(mistakes, puzzle.side());
    return to_svg(puzzle, state.value_or(sudoku::State()),
                  {{}, candidates, steps, mistakes, alphabet, title});
}

}  // namespace

void fit(sudoku::Cell& cell, int side) {
    cell = {cell.row(), cell.column(), side};
}

void fit(sudoku::Candidate& candidate, int side) {
    fit(candidate.cell, side);
}

void fit(sudoku::Deduction& step, int side) {
    fit(step.premises, side);
    fit(step.placements, side);
    fit(step.eliminations, side);
    fit(step.focus, side);
    fit(step.sets, side);
    for (sudoku::NamedHouse& house : step.houses) {
        fit(house.cells, side);
    }
    for (sudoku::ChainLink& link : step.links) {
        fit(link.from, side);
        fit(link.to, side);
    }
}

void bind_sudoku_steps(nb::module_& module) {
    module.def("sudoku_explain", explain_sudoku);
    module.def("sudoku_hint", hint_sudoku);
    module.def("sudoku_state_of", sudoku::State::of);
    module.def("sudoku_state_parse", sudoku::State::parse);
    module.def("sudoku_find_lesson", find_sudoku_lesson);
    module.def("sudoku_lessons", make_lessons);
    module.def("sudoku_to_svg", draw_sudoku);
    module.def("sudoku_describe", nb::overload_cast<sudoku::Technique>(sudoku::describe));
    module.def("sudoku_band_of", sudoku::band_of);
    module.def("sudoku_level_of", sudoku::level_of);
}

}  // namespace gridwright::python
