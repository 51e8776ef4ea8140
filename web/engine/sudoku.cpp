#include <algorithm>
#include <array>
#include <limits>

#include "core/format.hpp"
#include "engine.hpp"

namespace gridwright::web {
namespace {

using sudoku::Candidate;
using sudoku::Puzzle;

Names sudoku_levels() {
    return names_of<sudoku::Level>(sudoku::level_count);
}

Names sudoku_techniques() {
    return names_of<sudoku::Technique>(sudoku::technique_count);
}

Names ladders() {
    return names_of<sudoku::Ladder>(sudoku::ladder_count);
}

Names symmetries() {
    return names_of<sudoku::Symmetry>(sudoku::symmetry_count);
}

std::optional<sudoku::Ladder> ladder_of(const Request& request) {
    return request.choice<sudoku::Ladder>("ladder", ladders());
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

/// The cells that are blank or have pencil marks are left out.
std::vector<Candidate> digits_of(const Puzzle& puzzle) {
    std::vector<Candidate> digits;
    for (int index = 0; index < puzzle.rules().cell_count(); ++index) {
        const sudoku::Cell cell = sudoku::Cell::at(index, puzzle.side());
        if (const int digit = puzzle.get(cell.row(), cell.column()); digit != 0) {
            digits.push_back({cell, digit});
        }
    }
    return digits;
}

/// The puzzle with the digits of `state` among its givens.
Puzzle filled_in(Puzzle puzzle, const Request& request) {
    const Puzzle state =
        request.has("state") ? Puzzle::from_string(puzzle.rules(), request.text("state")) : puzzle;
    for (const auto [cell, digit] : digits_of(state)) {
        if (const int given = puzzle.get(cell.row(), cell.column()); given != 0 && digit != given) {
            throw Error(core::format("the state changes the given in row {}, column {}",
                                     cell.row() + 1, cell.column() + 1));
        }
        puzzle.put(cell.row(), cell.column(), digit);
    }
    return puzzle;
}

sudoku::ExplainOptions explain_options(const Request& request) {
    return {.limits = request.limits(),
            .ladder = ladder_of(request).value_or(sudoku::Ladder::players)};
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
    return solutions_json(sudoku::PuzzleSolutions(sudoku_of(request), request.limits()), request,
                          [](const Puzzle& solution) { return solution.to_string(); });
}

sudoku::Grid grid_of(const Request& request) {
    const std::optional<sudoku::Grid> grid = sudoku_of(request).to_grid();
    return grid ? *grid
                : throw Error(request.text("call") + " is for classic 9x9 with no pencil marks");
}

std::string canonical_form_of(const Request& request) {
    return JsonLine::value(canonical_form(grid_of(request)).to_string());
}

std::string shuffle_sudoku(const Request& request) {
    return JsonLine::value(shuffle(grid_of(request), request.natural("seed").value_or(0),
                                   request.natural("index").value_or(0))
                               .to_string());
}

std::string analyze_sudoku(const Request& request) {
    return to_json(analyze(grid_of(request)));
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
    return to_json(sudoku::rate(sudoku_of(request), {.limits = request.limits()}));
}

std::string explain_sudoku(const Request& request) {
    return to_json(explain(sudoku_of(request), explain_options(request)), {.wording = true});
}

std::string hint_sudoku(const Request& request) {
    const Puzzle puzzle = sudoku_of(request);
    const sudoku::State state = request.has("state")
                                    ? sudoku::State::parse(request.text("state"), puzzle.rules())
                                    : sudoku::State();
    return to_json(hint(puzzle, state, explain_options(request)), {.wording = true});
}

/// Its step is the only one of `steps`, as in a hint.
JsonText lesson_json(const sudoku::Lesson& lesson) {
    return JsonLine::object([&](JsonLine& json) {
        json.add("puzzle", puzzle_json({lesson.puzzle}));
        json.add("state", JsonText{to_json(lesson.state)});
        json.merge(to_json(sudoku::Hint{Status::unique, {}, {lesson.step}}, {.wording = true}));
    });
}

std::string find_sudoku_lesson(const Request& request) {
    const auto technique = request.choice<sudoku::Technique>("technique", sudoku_techniques());
    if (!technique) {
        throw Error("a lesson needs a technique");
    }
    const auto lesson = find_lesson(sudoku_of(request), *technique, explain_options(request));
    return lesson ? lesson_json(*lesson).text : "null";
}

std::string check_sudoku(const Request& request) {
    const Puzzle puzzle = sudoku_of(request);
    const Puzzle filled = filled_in(puzzle, request);
    std::vector<Candidate> clashes = digits_of(filled);
    std::erase_if(clashes, [&](Candidate placed) {
        const int cell = placed.cell.index();
        const auto differs = [&](int peer) { return filled.cells()[peer] != filled.cells()[cell]; };
        return puzzle.cells()[cell].contains(placed.digit) &&
               std::ranges::all_of(puzzle.rules().peers(cell), differs);
    });
    return JsonLine::object([&](JsonLine& json) {
               json.add("solved", clashes.empty() && filled.is_solved());
               json.add_objects("clashes", clashes, [](JsonLine& item, Candidate clash) {
                   item.add("row", clash.cell.row() + 1).add("column", clash.cell.column() + 1);
                   item.add("digit", clash.digit);
               });
           })
        .text;
}

std::string candidates_of_sudoku(const Request& request) {
    return JsonLine::value(candidates(filled_in(sudoku_of(request), request)).to_pencil_marks());
}

/// From the arguments `NAME.low` and `NAME.high`, of which either may be left out.
std::optional<sudoku::Band> band_named(const Request& request, const std::string& name,
                                       double highest) {
    const std::optional<double> low = request.number(name + ".low");
    const std::optional<double> high = request.number(name + ".high");
    return low || high ? std::optional(sudoku::Band{low.value_or(0), high.value_or(highest)})
                       : std::nullopt;
}

sudoku::GenerateOptions generate_options(const Request& request) {
    return {.seed = request.natural("seed").value_or(0),
            .symmetry = request.choice<sudoku::Symmetry>("symmetry", symmetries())
                            .value_or(sudoku::Symmetry::none),
            .min_clues = request.integer("minClues").value_or(0),
            .max_clues = request.integer("maxClues"),
            .minimal = request.flag("minimal"),
            .rating = band_named(request, "rating", sudoku::Band().high),
            .level = request.choice<sudoku::Level>("level", sudoku_levels()),
            .technique = request.choice<sudoku::Technique>("technique", sudoku_techniques()),
            .limits = request.limits(),
            .rules = request.list("rules"),
            .effort = band_named(request, "effort", std::numeric_limits<double>::max()),
            .ladder = ladder_of(request)};
}

sudoku::Rules rules_of_size(const Request& request) {
    const int side = request.integer("size").value_or(sudoku::Shape().side());
    // A prime side has no boxes, and without regions would give Latin squares.
    return std::ranges::count(request.list("rules"), "jigsaw") > 0 ? sudoku::Rules::of_side(side)
                                                                   : sudoku::Shape::of_side(side);
}

int count_wanted(const Request& request) {
    return std::max(request.integer("count").value_or(1), 0);
}

std::string generate_sudoku(const Request& request) {
    std::vector<JsonText> puzzles;
    generate(rules_of_size(request), count_wanted(request), generate_options(request),
             [&](const sudoku::GeneratedPuzzle& made) {
                 puzzles.push_back(JsonLine::object([&](JsonLine& json) {
                     json.merge(puzzle_json({made.puzzle}).text)
                         .add("solution", made.solution.to_string());
                 }));
             });
    return JsonLine::value(puzzles);
}

std::string make_lessons(const Request& request) {
    std::vector<JsonText> made;
    lessons(rules_of_size(request), count_wanted(request), generate_options(request),
            [&](const sudoku::Lesson& lesson) { made.push_back(lesson_json(lesson)); });
    return JsonLine::value(made);
}

std::string draw_sudoku(const Request& request) {
    const Puzzle puzzle = sudoku_of(request);
    return JsonLine::value(to_svg(puzzle, {.state = filled_in(puzzle, request),
                                           .candidates = request.flag("candidates").value_or(false),
                                           .title = request.text("heading")}));
}

std::string lay_out_sudoku(const Request& request) {
    const sudoku::Rules rules = sudoku_of(request).rules();
    std::vector<JsonText> peers;
    peers.reserve(rules.cell_count());
    for (int cell = 0; cell < rules.cell_count(); ++cell) {
        peers.push_back(JsonText{JsonLine::value(rules.peers(cell))});
    }
    return JsonLine::object([&](JsonLine& json) {
               json.add("backdrop", backdrop_svg(rules)).add("peers", peers);
               json.add_objects("sentences", rules.sentences(),
                                [](JsonLine& item, const sudoku::RuleSentence& sentence) {
                                    item.add("name", sentence.name).add("text", sentence.text);
                                });
           })
        .text;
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
               json.add("variants", names_in(sudoku::variants())).add("ladders", ladders());
           })
        .text;
}

constexpr auto sudoku_table = std::to_array<Call>({
    {"sudoku.names", sudoku_names},
    {"sudoku.solve", solve_sudoku},
    {"sudoku.count", count_sudoku},
    {"sudoku.solutions", list_solutions},
    {"sudoku.canonicalForm", canonical_form_of},
    {"sudoku.shuffle", shuffle_sudoku},
    {"sudoku.analyze", analyze_sudoku},
    {"sudoku.minimize", minimize_sudoku},
    {"sudoku.exactCandidates", find_exact_candidates},
    {"sudoku.diagnose", diagnose_sudoku},
    {"sudoku.rate", rate_sudoku},
    {"sudoku.explain", explain_sudoku},
    {"sudoku.hint", hint_sudoku},
    {"sudoku.findLesson", find_sudoku_lesson},
    {"sudoku.check", check_sudoku},
    {"sudoku.candidates", candidates_of_sudoku},
    {"sudoku.generate", generate_sudoku},
    {"sudoku.lessons", make_lessons},
    {"sudoku.toSvg", draw_sudoku},
    {"sudoku.layout", lay_out_sudoku},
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

}  // namespace gridwright::web
