#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "engine.hpp"

namespace gridwright::web {
namespace {

using sudoku::Puzzle;

Names sudoku_levels() {
    return names_of<sudoku::Level>(sudoku::level_count);
}

Names sudoku_techniques() {
    return names_of<sudoku::Technique>(sudoku::technique_count);
}

Names symmetries() {
    return names_of<sudoku::Symmetry>(sudoku::symmetry_count);
}

/// The puzzle comes as JSON of the module's making, in which a line number would only mislead.
sudoku::Entry read_entry(const Request& request) {
    try {
        return sudoku::parse_all(request.text("json"), {.format = sudoku::Format::json}).front();
    } catch (const Error& error) {
        throw Error(error.cause());
    }
}

/// The cells are taken as they are spelt, where a file's reader would make allowances.
Puzzle sudoku_of(const Request& request) {
    const sudoku::Rules rules =
        request.has("rules") || request.has("regions") || request.has("constraints")
            ? read_entry(request).puzzle.rules()
        : request.has("box_height") || request.has("box_width")
            ? sudoku::Shape(request.integer("box_height").value_or(0),
                            request.integer("box_width").value_or(0))
            : sudoku::Shape();
    return Puzzle::from_string(rules, request.text("puzzle"));
}

sudoku::Grid grid_of(const Request& request) {
    const Puzzle puzzle = sudoku_of(request);
    if (const std::optional<sudoku::Grid> grid = puzzle.to_grid()) {
        return *grid;
    }
    throw Error("only plain 9x9 puzzles are rated, not " + kind_name(puzzle));
}

/// The filled cells that `wants` accepts.
std::vector<Placed> digits_where(const Puzzle& filled, const auto& wants) {
    std::vector<Placed> digits;
    for (int cell = 0; cell < filled.rules().cell_count(); ++cell) {
        if (const Placed placed = {cell, digit_at(filled, cell)};
            placed.digit != 0 && wants(placed)) {
            digits.push_back(placed);
        }
    }
    return digits;
}

/// The puzzle with the digits of `state` among its givens.
Puzzle filled_in(Puzzle puzzle, const Request& request) {
    const int side = puzzle.side();
    const Puzzle state =
        request.has("state") ? Puzzle::from_string(puzzle.rules(), request.text("state")) : puzzle;
    for (const auto [cell, digit] : digits_where(state, [](Placed) { return true; })) {
        if (const int given = digit_at(puzzle, cell); given != 0 && digit != given) {
            throw Error(core::format("the state changes the given in row {}, column {}",
                                     cell / side + 1, cell % side + 1));
        }
        puzzle.put(cell / side, cell % side, digit);
    }
    return puzzle;
}

std::string solve_sudoku(const Request& request) {
    return to_json(sudoku::solve(
        sudoku_of(request),
        {.first = request.flag("first").value_or(false), .limits = request.limits()}));
}

std::string count_sudoku(const Request& request) {
    return to_json(sudoku::count(sudoku_of(request),
                                 {.limit = request.natural("limit"), .limits = request.limits()}));
}

std::string list_solutions(const Request& request) {
    const std::uint64_t limit = request.natural("limit").value_or(1000);
    if (limit == 0) {
        throw Error("the limit must be at least 1");
    }
    sudoku::PuzzleSolutions solutions(sudoku_of(request), request.limits());
    std::vector<std::string> found;
    for (const Puzzle& solution : solutions) {
        found.push_back(solution.to_string());
        if (found.size() == limit) {
            break;
        }
    }
    return JsonLine::object([&](JsonLine& json) {
               json.add("solutions", found)
                   .add("complete", found.size() < limit && !solutions.interrupted());
           })
        .text;
}

std::string minimize_sudoku(const Request& request) {
    const sudoku::MinimizedPuzzle result = sudoku::minimize(
        sudoku_of(request), {.seed = request.natural("seed"),
                             .limits = request.limits(),
                             .keep_givens = request.flag("keepGivens").value_or(false),
                             .keep_constraints = request.flag("keepConstraints").value_or(false)});
    return JsonLine::object([&](JsonLine& json) {
               json.add("status", to_string(result.status));
               if (result.minimal) {
                   json.add("minimal", result.minimal->to_string());
                   json.add("minimal_puzzle", puzzle_json({*result.minimal}));
               }
           })
        .text;
}

std::string find_exact_candidates(const Request& request) {
    return to_json(exact_candidates(sudoku_of(request), request.limits()));
}

std::string diagnose_sudoku(const Request& request) {
    sudoku::Diagnosis found = diagnose(sudoku_of(request), request.limits());
    const std::optional<Puzzle> contradiction = std::exchange(found.contradiction, std::nullopt);
    return JsonLine::object([&](JsonLine& json) {
               json.merge(to_json(found));
               if (contradiction) {
                   json.add("contradiction", puzzle_json({*contradiction}));
               }
           })
        .text;
}

std::string rate_sudoku(const Request& request) {
    return to_json(sudoku::rate(grid_of(request), {.limits = request.limits()}));
}

std::string explain_sudoku(const Request& request) {
    return to_json(sudoku::explain(grid_of(request), {.limits = request.limits()}),
                   {.wording = true});
}

std::string hint_sudoku(const Request& request) {
    const Puzzle puzzle = sudoku_of(request);
    const Puzzle filled = filled_in(puzzle, request);
    if (const std::optional<sudoku::Grid> grid = puzzle.to_grid()) {
        return to_json(sudoku::hint(*grid, *filled.to_grid(), {.limits = request.limits()}),
                       {.wording = true});
    }
    const sudoku::PuzzleResult solved = sudoku::solve(puzzle, {.limits = request.limits()});
    return JsonLine::object([&](JsonLine& json) {
               json.add("status", to_string(solved.status));
               if (solved.status != Status::unique) {
                   return;
               }
               const std::vector<Placed> mistakes = digits_where(filled, [&](Placed placed) {
                   return placed.digit != digit_at(*solved.solution, placed.cell);
               });
               add_digits(json, "mistakes", puzzle.side(), mistakes);
               if (mistakes.empty() && filled != *solved.solution) {
                   json.add("steps", std::vector{next_single(filled, *solved.solution)});
               }
           })
        .text;
}

std::string check_sudoku(const Request& request) {
    const Puzzle puzzle = sudoku_of(request);
    const Puzzle filled = filled_in(puzzle, request);
    const std::vector<Placed> clashes = digits_where(filled, [&](Placed placed) {
        const auto has_it_too = [&](int peer) { return digit_at(filled, peer) == placed.digit; };
        return !puzzle.cells()[placed.cell].contains(placed.digit) ||
               std::ranges::any_of(puzzle.rules().peers(placed.cell), has_it_too);
    });
    return JsonLine::object([&](JsonLine& json) {
               add_digits(json.add("solved", clashes.empty() && filled.is_solved()), "clashes",
                          puzzle.side(), clashes);
           })
        .text;
}

std::string candidates_of_sudoku(const Request& request) {
    return JsonLine::value(candidates(filled_in(sudoku_of(request), request)).to_pencil_marks());
}

std::string generate_sudoku(const Request& request) {
    sudoku::GenerateOptions options = {
        .seed = request.natural("seed").value_or(0),
        .symmetry = request.choice<sudoku::Symmetry>("symmetry", symmetries())
                        .value_or(sudoku::Symmetry::none),
        .min_clues = request.integer("minClues").value_or(0),
        .max_clues = request.integer("maxClues"),
        .minimal = request.flag("minimal").value_or(true),
        .level = request.choice<sudoku::Level>("level", sudoku_levels()),
        .technique = request.choice<sudoku::Technique>("technique", sudoku_techniques()),
        .limits = request.limits(),
        .rules = request.list("rules")};
    if (request.has("low") || request.has("high")) {
        options.rating = {request.number("low").value_or(sudoku::Band().low),
                          request.number("high").value_or(sudoku::Band().high)};
    }
    // A prime side has no boxes, and without regions would give Latin squares.
    const int side = request.integer("size").value_or(sudoku::Shape().side());
    const sudoku::Rules rules = std::ranges::count(options.rules, "jigsaw") > 0
                                    ? sudoku::Rules::of_side(side)
                                    : sudoku::Shape::of_side(side);
    std::vector<JsonText> puzzles;
    sudoku::generate(rules, std::max(request.integer("count").value_or(1), 0), options,
                     [&](const sudoku::GeneratedPuzzle& made) {
                         puzzles.push_back(JsonLine::object([&](JsonLine& json) {
                             json.merge(puzzle_json({made.puzzle}).text)
                                 .add("solution", made.solution.to_string());
                         }));
                     });
    return JsonLine::value(puzzles);
}

std::string draw_sudoku(const Request& request) {
    const Puzzle puzzle = sudoku_of(request);
    return JsonLine::value(to_svg(puzzle, {.state = filled_in(puzzle, request),
                                           .candidates = request.flag("candidates").value_or(false),
                                           .title = request.text("heading")}));
}

std::array<sudoku::Entry, 1> entries_of(const Request& request) {
    return {{{sudoku_of(request), read_entry(request).details}}};
}

/// Leaves out those that would read back as another size, or with other rules.
std::string formats_of_sudoku(const Request& request) {
    const std::array entries = entries_of(request);
    std::vector<JsonText> fitting;
    for (const auto& format : sudoku::list_formats()) {
        try {
            if (format.is_read &&
                sudoku::parse_all(to_text(entries, format.format)).front().puzzle ==
                    entries[0].puzzle) {
                fitting.push_back(format_json(format.name, format.summary, format.extension,
                                              left_out(entries, format.format)));
            }
        } catch (const Error&) {
            continue;
        }
    }
    return JsonLine::value(fitting);
}

std::string write_sudoku(const Request& request) {
    const auto format = request.choice<sudoku::Format>("format", names_in(sudoku::list_formats()));
    return JsonLine::value(to_text(entries_of(request), format.value_or(sudoku::Format::line)));
}

std::string sudoku_names(const Request& /*request*/) {
    return JsonLine::object([](JsonLine& json) {
               json.add("techniques", sudoku_techniques()).add("levels", sudoku_levels());
               json.add("formats", names_in(sudoku::list_formats()))
                   .add("symmetries", symmetries());
               json.add("variants", names_in(sudoku::variants()));
           })
        .text;
}

constexpr auto sudoku_table = std::to_array<Call>({
    {"sudoku.names", sudoku_names},
    {"sudoku.solve", solve_sudoku},
    {"sudoku.count", count_sudoku},
    {"sudoku.solutions", list_solutions},
    {"sudoku.minimize", minimize_sudoku},
    {"sudoku.exactCandidates", find_exact_candidates},
    {"sudoku.diagnose", diagnose_sudoku},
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

JsonText puzzle_json(const sudoku::Entry& entry) {
    const std::optional<sudoku::Shape> boxes = entry.puzzle.rules().boxes();
    return JsonLine::object([&](JsonLine& json) {
        json.add("kind", "sudoku").merge(to_json(sudoku::Entry{entry.puzzle, entry.details}));
        json.add("box_height", boxes ? boxes->box_height() : 1);
        json.add("box_width", boxes ? boxes->box_width() : entry.puzzle.side());
    });
}

void add_digits(JsonLine& json, std::string_view key, int side, const std::vector<Placed>& digits) {
    json.add_objects(key, digits, [&](JsonLine& item, Placed placed) {
        item.add("row", placed.cell / side + 1)
            .add("column", placed.cell % side + 1)
            .add("digit", placed.digit);
    });
}

int digit_at(const Puzzle& puzzle, int cell) {
    return puzzle.get(cell / puzzle.side(), cell % puzzle.side());
}

}  // namespace gridwright::web
