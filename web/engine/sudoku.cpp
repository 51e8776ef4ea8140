#include <algorithm>
#include <array>
#include <string>

#include "calls.hpp"
#include "gridwright/sudoku.hpp"
#include "gridwright/sudoku/json.hpp"
#include "singles.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::web {
namespace {

using sudoku::Details;
using sudoku::Puzzle;
using sudoku::Shape;

Shape shape_of(const Request& request) {
    if (request.has("box_height") || request.has("box_width")) {
        return {request.integer("box_height").value_or(0),
                request.integer("box_width").value_or(0)};
    }
    return Shape::of_side(request.integer("size").value_or(Shape().side()));
}

Puzzle sudoku_of(const Request& request) {
    return Puzzle::from_string(shape_of(request), request.text("puzzle"));
}

sudoku::Entry entry_of(const Request& request) {
    sudoku::Entry entry = {sudoku_of(request)};
    for (const sudoku::DetailField& field : sudoku::detail_fields) {
        entry.details.*field.member = request.text(field.name);
    }
    return entry;
}

sudoku::Grid grid_of(const Request& request) {
    const Puzzle puzzle = sudoku_of(request);
    if (const std::optional<sudoku::Grid> grid = puzzle.to_grid()) {
        return *grid;
    }
    throw Error("only plain 9x9 puzzles are rated, not " + sudoku::kind_name(puzzle));
}

/// The puzzle with the digits of `state` among its givens.
Puzzle filled_in(const Request& request) {
    Puzzle puzzle = sudoku_of(request);
    if (!request.has("state")) {
        return puzzle;
    }
    const Puzzle state = Puzzle::from_string(puzzle.shape(), request.text("state"));
    const int side = puzzle.shape().side();
    for (int cell = 0; cell < side * side; ++cell) {
        const int given = digit_at(puzzle, cell);
        const int digit = digit_at(state, cell);
        if (given != 0 && digit != 0 && digit != given) {
            throw Error("the state changes the given in row " + std::to_string(cell / side + 1) +
                        ", column " + std::to_string(cell % side + 1));
        }
        if (digit != 0) {
            puzzle.put(cell / side, cell % side, digit);
        }
    }
    return puzzle;
}

std::vector<JsonText> placed_json(Shape shape, const std::vector<Placed>& digits) {
    return objects(digits, [&](JsonLine& json, Placed placed) {
        json.add("row", placed.cell / shape.side() + 1)
            .add("column", placed.cell % shape.side() + 1);
        json.add("digit", placed.digit);
    });
}

/// The filled cells that `wants` accepts.
std::vector<Placed> digits_where(const Puzzle& filled, const auto& wants) {
    std::vector<Placed> digits;
    for (int cell = 0; cell < filled.shape().cell_count(); ++cell) {
        if (const Placed placed = {cell, digit_at(filled, cell)};
            placed.digit != 0 && wants(placed)) {
            digits.push_back(placed);
        }
    }
    return digits;
}

void add_names(JsonLine& json, sudoku::Technique technique) {
    json.add("title", sudoku::logic::title(technique)).add("description", describe(technique));
}

void add_sudoku_step(JsonLine& json, const sudoku::Deduction& step) {
    commands::add_step(json, step);
    add_names(json.add("nudge", step.nudge), step.technique);
}

void add_single(JsonLine& json, Shape shape, const Single& single) {
    if (single.technique) {
        add_names(json.add("technique", to_string(*single.technique)), *single.technique);
    } else {
        json.add("technique", "solution").add("title", "From the solution");
        json.add("description", "No single is left, so the next hint gives a digit away.");
    }
    json.add("nudge", single.nudge).add("text", single.text);
    json.add("placements", placed_json(shape, {single.placement}));
    json.add("eliminations", placed_json(shape, {}));
    json.add("premises", placed_json(shape, single.premises));
}

void add_sudoku_rating(JsonLine& json, const sudoku::Rating& rating) {
    json.add("status", to_string(rating.status));
    if (rating.status == Status::unique) {
        commands::add_rating(json, rating);
    }
}

void solve_sudoku(const Request& request, JsonLine& json) {
    const sudoku::PuzzleResult result =
        sudoku::solve(sudoku_of(request),
                      {.first = request.flag("first").value_or(false), .limits = request.limits()});
    json.add("status", to_string(result.status));
    if (result.solution) {
        json.add("solution", result.solution->to_string());
    }
    if (result.other) {
        json.add("other", result.other->to_string());
    }
}

void rate_sudoku(const Request& request, JsonLine& json) {
    add_sudoku_rating(json, sudoku::rate(grid_of(request), {.limits = request.limits()}));
}

void explain_sudoku(const Request& request, JsonLine& json) {
    const sudoku::Explanation found =
        sudoku::explain(grid_of(request), {.limits = request.limits()});
    add_sudoku_rating(json, found.rating);
    json.add("steps", objects(found.steps, add_sudoku_step));
}

void hint_sudoku(const Request& request, JsonLine& json) {
    const Puzzle puzzle = sudoku_of(request);
    const Puzzle filled = filled_in(request);
    const sudoku::PuzzleResult solved = sudoku::solve(puzzle, {.limits = request.limits()});
    Status status = solved.status;
    std::vector<Placed> mistakes;
    std::vector<JsonText> steps;
    if (status == Status::unique) {
        mistakes = digits_where(filled, [&](Placed placed) {
            return placed.digit != digit_at(*solved.solution, placed.cell);
        });
    }
    const bool needs_steps = status == Status::unique && mistakes.empty();
    if (needs_steps && puzzle.to_grid()) {
        const sudoku::Hint hint =
            sudoku::hint(*puzzle.to_grid(), *filled.to_grid(), {.limits = request.limits()});
        status = hint.status;
        steps = objects(hint.steps, add_sudoku_step);
    } else if (const auto single =
                   needs_steps ? next_single(filled, *solved.solution) : std::nullopt) {
        steps = {
            JsonLine::object([&](JsonLine& step) { add_single(step, puzzle.shape(), *single); })};
    }
    json.add("status", to_string(status)).add("mistakes", placed_json(puzzle.shape(), mistakes));
    json.add("steps", steps);
}

void check_sudoku(const Request& request, JsonLine& json) {
    const Puzzle puzzle = sudoku_of(request);
    const Puzzle filled = filled_in(request);
    const std::vector<Placed> digits = digits_where(filled, [](Placed) { return true; });
    const std::vector<Placed> clashes = digits_where(filled, [&](Placed placed) {
        const auto is_rival = [&](Placed other) {
            return other.digit == placed.digit && other.cell != placed.cell &&
                   are_peers(filled.shape(), placed.cell, other.cell);
        };
        return !puzzle.cells()[placed.cell].contains(placed.digit) ||
               std::ranges::any_of(digits, is_rival);
    });
    json.add("solved", boolean(clashes.empty() && filled.is_solved()));
    json.add("clashes", placed_json(filled.shape(), clashes));
}

void candidates_of_sudoku(const Request& request, JsonLine& json) {
    json.add("candidates", candidates(filled_in(request)).to_pencil_marks());
}

void generate_sudoku(const Request& request, JsonLine& json) {
    const Shape shape = shape_of(request);
    const std::optional<int> symmetry =
        request.choice("symmetry", {"none", "half-turn", "quarter-turn", "mirror", "diagonal"});
    sudoku::GenerateOptions options = {
        .seed = request.natural("seed").value_or(0),
        .symmetry = static_cast<sudoku::Symmetry>(symmetry.value_or(0)),
        .min_clues = request.integer("minClues").value_or(0),
        .max_clues = request.integer("maxClues"),
        .minimal = request.flag("minimal").value_or(true),
        .level = request.enumerator("level", sudoku::Level::extreme),
        .technique = request.enumerator("technique", sudoku::Technique::nested_chains),
        .limits = request.limits()};
    if (request.has("low") || request.has("high")) {
        options.rating = {request.number("low").value_or(sudoku::Band().low),
                          request.number("high").value_or(sudoku::Band().high)};
    }
    const auto count = static_cast<std::size_t>(std::max(request.integer("count").value_or(1), 0));
    json.add("puzzles", objects(sudoku::generate(shape, count, options),
                                [](JsonLine& object, const sudoku::GeneratedPuzzle& made) {
                                    add_sudoku(object, made.puzzle);
                                    object.add("solution", made.solution.to_string());
                                }));
}

void draw_sudoku(const Request& request, JsonLine& json) {
    json.add("text",
             to_svg(sudoku_of(request), {.state = filled_in(request),
                                         .candidates = request.flag("candidates").value_or(false),
                                         .title = std::string(request.text("heading"))}));
}

/// Leaves out those that would read back as another size, or with other boxes.
void formats_of_sudoku(const Request& request, JsonLine& json) {
    const std::array entries = {entry_of(request)};
    const auto fits = [&](const sudoku::FormatInfo& format) {
        try {
            const std::string text = sudoku::to_text(entries, format.format);
            return sudoku::parse_all(text).front().puzzle == entries[0].puzzle;
        } catch (const Error&) {
            return false;
        }
    };
    add_formats(
        json, sudoku::formats(), fits,
        [](const sudoku::FormatInfo& format) { return format.extension; },
        [&](sudoku::Format format) { return left_out(entries, format); });
}

void write_sudoku(const Request& request, JsonLine& json) {
    const auto format = format_of(request, sudoku::formats()).value_or(sudoku::Format::line);
    json.add("text", sudoku::to_text(std::array{entry_of(request)}, format));
}

constexpr auto sudoku_table = std::to_array<Call>({
    {"sudoku.solve", solve_sudoku},
    {"sudoku.rate", rate_sudoku},
    {"sudoku.explain", explain_sudoku},
    {"sudoku.hint", hint_sudoku},
    {"sudoku.check", check_sudoku},
    {"sudoku.candidates", candidates_of_sudoku},
    {"sudoku.generate", generate_sudoku},
    {"sudoku.toSvg", draw_sudoku},
    {"sudoku.formats", formats_of_sudoku},
    {"sudoku.toText", write_sudoku},
});

}  // namespace

std::span<const Call> sudoku_calls() noexcept {
    return sudoku_table;
}

void add_sudoku(JsonLine& json, const Puzzle& puzzle, const Details& details) {
    json.add("kind", "sudoku").add("puzzle", puzzle.to_string());
    json.add("box_height", puzzle.shape().box_height())
        .add("box_width", puzzle.shape().box_width());
    for (const sudoku::DetailField& field : sudoku::detail_fields) {
        if (!(details.*field.member).empty()) {
            json.add(field.name, details.*field.member);
        }
    }
}

}  // namespace gridwright::web
