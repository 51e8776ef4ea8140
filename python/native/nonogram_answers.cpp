// Questions about one nonogram.

#include "gridwright/nonogram.hpp"
#include "nonogram_values.hpp"
#include "walk.hpp"

namespace gridwright::python {
namespace {

using nonogram::Nonogram;

auto result_tuple(const nonogram::Result& result) {
    return std::tuple(to_string(result.status), result.solution, result.other, result.known);
}

auto rating_tuple(const nonogram::Rating& rating) {
    return std::pair(to_string(rating.status), name_or_none(rating.level));
}

auto step_tuples(const std::vector<nonogram::Deduction>& steps) {
    return mapped(steps, [](const nonogram::Deduction& step) {
        return std::tuple(to_string(step.technique), static_cast<int>(step.axis), step.index,
                          mark_tuples(step.premises), mark_tuples(step.supposed),
                          mark_tuples(step.placements), mark_tuples(step.eliminations), step.nudge,
                          step.text);
    });
}

nonogram::Observer observer_of(const std::optional<nb::callable>& observer, Call& call) {
    if (!observer) {
        return {};
    }
    call.run_only_once();
    return [&](int sweep, const Nonogram& board) {
        call.with_python([&] { (*observer)(sweep, Nonogram(board)); });
    };
}

auto solve_nonogram(const Nonogram& puzzle, bool first, const std::optional<nb::callable>& observer,
                    Call& call) {
    return result_tuple(
        call.run(nonogram::SolveOptions{.first = first, .observer = observer_of(observer, call)},
                 [puzzle](const auto& options) { return solve(puzzle, options); }));
}

auto solve_by_lines(const Nonogram& puzzle, const std::optional<nb::callable>& observer,
                    Call& call) {
    return result_tuple(
        call.run(nonogram::LogicOptions{.observer = observer_of(observer, call)},
                 [puzzle](const auto& options) { return nearest_solution(puzzle, options); }));
}

auto count_nonogram(const Nonogram& puzzle, std::optional<std::uint64_t> limit, Call& call) {
    const auto result = call.run(nonogram::CountOptions{.limit = limit},
                                 [puzzle](const auto& options) { return count(puzzle, options); });
    return std::tuple(to_string(result.status),
                      mapped(result.count, std::mem_fn(&Count::to_string)), result.limit_reached);
}

auto rate_nonogram(const Nonogram& puzzle, Call& call) {
    return rating_tuple(call.run(nonogram::RateOptions(),
                                 [puzzle](const auto& options) { return rate(puzzle, options); }));
}

auto explain_nonogram(const Nonogram& puzzle, Call& call) {
    const auto found = call.run(nonogram::ExplainOptions(),
                                [puzzle](const auto& options) { return explain(puzzle, options); });
    return std::pair(rating_tuple(found.rating), step_tuples(found.steps));
}

auto hint_nonogram(const Nonogram& puzzle, const nb::bytes& state, Call& call) {
    const auto found = call.run(nonogram::ExplainOptions(),
                                [puzzle, cells = cells_of(state)](const auto& options) {
                                    return hint(puzzle, cells, options);
                                });
    return std::tuple(to_string(found.status), mark_tuples(found.mistakes),
                      step_tuples(found.steps));
}

}  // namespace

void bind_nonogram_answers(nb::module_& module) {
    module.def("nonogram_solve", solve_nonogram);
    module.def("nonogram_nearest_solution", solve_by_lines);
    module.def("nonogram_count", count_nonogram);
    module.def("nonogram_rate", rate_nonogram);
    module.def("nonogram_explain", explain_nonogram);
    module.def("nonogram_hint", hint_nonogram);
    module.def("nonogram_describe",
               [](int technique) { return describe(static_cast<nonogram::Technique>(technique)); });
    Walk<nonogram::Solutions, Nonogram>::bind(module, "NonogramWalk");
}

}  // namespace gridwright::python
