#include <algorithm>
#include <array>
#include <numeric>

#include "core/format.hpp"
#include "engine.hpp"

namespace gridwright::web {
namespace {

using nonogram::Axis;
using nonogram::Cell;
using nonogram::Nonogram;

Names nonogram_levels() {
    return names_of<nonogram::Level>(nonogram::level_count);
}

constexpr nonogram::JsonOptions result_alone = {.with_puzzle = false, .wording = true};

/// The puzzle comes as JSON of the module's making, in which a line number would only mislead.
Nonogram nonogram_of(const Request& request) {
    try {
        return Nonogram::parse(request.text("json"), {.format = nonogram::Format::json});
    } catch (const Error& error) {
        throw Error(error.cause());
    }
}

/// The puzzle with `state`, which is rows joined by `/`, and its givens on the board.
Nonogram board_of(const Request& request) {
    Nonogram board = showing_givens(nonogram_of(request));
    if (!request.has("state")) {
        return board;
    }
    std::string symbols = board.palette().empty() ? ".#" : ".";
    for (const nonogram::Colour& colour : board.palette()) {
        symbols += colour.letter;
    }
    const std::string state = request.text("state") + '/';
    const int stride = board.width() + 1;
    bool fits = std::ssize(state) == std::ptrdiff_t{stride} * board.height();
    for (int place = 0; fits && place < std::ssize(state); ++place) {
        const std::size_t cell = symbols.find(state[place]);
        if (place % stride == board.width() || cell == std::string::npos) {
            fits = state[place] == (place % stride == board.width() ? '/' : '?');
        } else {
            board.set(place % stride, place / stride, static_cast<Cell>(cell));
        }
    }
    if (!fits) {
        throw Error(core::format(
            "the state must be {} rows of {} cells, each ?, . or a colour of the puzzle",
            board.height(), board.width()));
    }
    return board;
}

struct Run {
    int length;
    Cell colour;

    friend bool operator==(Run, Run) = default;
};

/// Up to the first undecided cell, if `stops`.
std::vector<Run> runs_in(const std::vector<Cell>& cells, bool stops) {
    std::vector<Run> runs;
    Cell last = Cell::empty;
    for (const Cell cell : cells) {
        if (stops && cell == Cell::unknown) {
            break;
        }
        const bool is_filled = cell != Cell::empty && cell != Cell::unknown;
        if (is_filled && cell == last) {
            ++runs.back().length;
        } else if (is_filled) {
            runs.push_back({1, cell});
        }
        last = cell;
    }
    return runs;
}

int runs_from_start(const std::vector<Cell>& cells, const std::vector<Run>& clue) {
    const std::vector<Run> runs = runs_in(cells, true);
    return static_cast<int>(std::ranges::mismatch(clue, runs).in1 - clue.begin());
}

/// The places in its clue, from 0, of a line's runs that a player may cross off: all if the filled
/// cells are exactly the clue, and else those that decided cells tie to either end.
std::vector<int> finished_runs(const Nonogram& board, Axis axis, int index) {
    std::vector<Run> clue;
    for (const int length : board.clues(axis)[index]) {
        const bool is_plain = board.palette().empty();
        clue.push_back({length, is_plain ? Cell::filled : board.colours(axis)[index][clue.size()]});
    }
    std::vector<int> places(clue.size());
    std::iota(places.begin(), places.end(), 0);
    std::vector<Cell> cells = board.line(axis, index);
    if (runs_in(cells, false) == clue) {
        return places;
    }
    const int leading = runs_from_start(cells, clue);
    std::ranges::reverse(cells);
    std::ranges::reverse(clue);
    const int trailing = runs_from_start(cells, clue);
    // If the ends account for every run of a line that does not match, it has one too many.
    if (leading + trailing >= std::ssize(clue)) {
        return {};
    }
    places.erase(places.begin() + leading, places.end() - trailing);
    return places;
}

std::string check_nonogram(const Request& request) {
    Nonogram board = board_of(request);
    return JsonLine::object([&](JsonLine& json) {
               for (const auto& [key, axis] :
                    {std::pair{"rows", Axis::row}, {"columns", Axis::column}}) {
                   std::vector<std::vector<int>> lines(board.clues(axis).size());
                   for (int index = 0; std::vector<int> & runs : lines) {
                       runs = finished_runs(board, axis, index++);
                   }
                   json.add(key, lines);
               }
               for (int y = 0; y < board.height(); ++y) {
                   std::vector<Cell> row = board.line(Axis::row, y);
                   std::ranges::replace(row, Cell::unknown, Cell::empty);
                   board.set_line(Axis::row, y, row);
               }
               json.add("solved", board.is_solved());
           })
        .text;
}

std::string solve_nonogram(const Request& request) {
    const Nonogram puzzle = nonogram_of(request);
    const bool first = request.flag("first").value_or(false);
    return to_json(puzzle, solve(puzzle, {.first = first, .limits = request.limits()}),
                   result_alone);
}

std::string solve_by_lines(const Request& request) {
    const Nonogram puzzle = nonogram_of(request);
    return to_json(puzzle, nearest_solution(puzzle, {.limits = request.limits()}), result_alone);
}

std::string count_nonogram(const Request& request) {
    const Nonogram puzzle = nonogram_of(request);
    const nonogram::CountOptions options = {.limit = request.natural("limit"),
                                            .limits = request.limits()};
    return to_json(puzzle, count(puzzle, options), result_alone);
}

std::string list_nonogram_solutions(const Request& request) {
    return solutions_json(nonogram::Solutions(nonogram_of(request), request.limits()), request,
                          [](const Nonogram& solution) { return solution.rows(); });
}

std::string rate_nonogram(const Request& request) {
    const Nonogram puzzle = nonogram_of(request);
    return to_json(puzzle, rate(puzzle, {.limits = request.limits()}), result_alone);
}

std::string explain_nonogram(const Request& request) {
    const Nonogram puzzle = nonogram_of(request);
    return to_json(puzzle, explain(puzzle, {.limits = request.limits()}), result_alone);
}

std::string hint_nonogram(const Request& request) {
    const Nonogram board = board_of(request);
    return to_json(board, hint(board, board.cells(), {.limits = request.limits()}), result_alone);
}

std::string generate_nonogram(const Request& request) {
    const std::optional<Nonogram> made = nonogram::generate(
        request.integer("width").value_or(0), request.integer("height").value_or(0),
        {.seed = request.natural("seed").value_or(0),
         .index = request.natural("index").value_or(0),
         .level = request.choice<nonogram::Level>("level", nonogram_levels()),
         .fill = request.number("fill"),
         .cluster = request.flag("cluster").value_or(true),
         .colours = request.integer("colours").value_or(1),
         .limits = request.limits()});
    return made ? puzzle_json(*made).text : "null";
}

std::string nonogram_from_picture(const Request& request) {
    return puzzle_json(nonogram_of(request)).text;
}

std::optional<nonogram::Area> area_of(const Request& request) {
    const auto side = [&](std::string_view name) { return request.integer(name).value_or(0); };
    return request.has("areaWidth")
               ? std::optional(nonogram::Area{side("areaLeft"), side("areaTop"), side("areaWidth"),
                                              side("areaHeight")})
               : std::nullopt;
}

std::string pixelate_image(const Request& request) {
    const Names palette = request.list("palette");
    const nonogram::Pixelation made = nonogram::pixelate(
        {request.integer("pixelWidth").value_or(0), request.integer("pixelHeight").value_or(0),
         request.bytes("rgba")},
        {.width = request.integer("width").value_or(0),
         .height = request.integer("height").value_or(0),
         .colours = request.integer("colours").value_or(1),
         .threshold = request.integer("threshold"),
         .invert = request.flag("invert"),
         .crop = request.flag("crop").value_or(true),
         .pad = request.flag("pad").value_or(false),
         .fit = request.flag("fit").value_or(false),
         .area = area_of(request),
         .palette = {palette.begin(), palette.end()},
         .style =
             request
                 .choice<nonogram::Style>("style", names_of<nonogram::Style>(nonogram::style_count))
                 .value_or(nonogram::Style::tone),
         .title = request.text("title")});
    return JsonLine::object([&](JsonLine& json) {
               json.add("puzzle", puzzle_json(made.picture));
               json.add("firmness", std::vector<int>(made.firmness.begin(), made.firmness.end()));
               json.add("threshold", made.threshold).add("inverted", made.inverted);
           })
        .text;
}

std::string repair_nonogram(const Request& request) {
    const auto level = request.choice<nonogram::Level>("level", nonogram_levels());
    const nonogram::Repair made =
        repair(nonogram_of(request), {.seed = request.natural("seed").value_or(0),
                                      .level = level.value_or(nonogram::RepairOptions().level),
                                      .reveal = request.flag("reveal").value_or(false),
                                      .firmness = request.bytes("firmness"),
                                      .limits = request.limits()});
    return JsonLine::object([&](JsonLine& json) {
               json.merge(to_json(made, result_alone)).add("finished", made.finished);
               if (made.puzzle) {
                   json.add("puzzle", puzzle_json(*made.puzzle));
               }
           })
        .text;
}

std::string draw_nonogram(const Request& request) {
    return JsonLine::value(to_svg(board_of(request), {.clues = request.flag("clues").value_or(true),
                                                      .title = request.text("heading")}));
}

std::string formats_of_nonogram(const Request& request) {
    const Nonogram puzzle = nonogram_of(request);
    std::vector<JsonText> fitting;
    for (const auto& format : nonogram::list_formats()) {
        if (!format.is_read) {
            continue;
        }
        try {
            static_cast<void>(format.write(puzzle));
            fitting.push_back(format_json(format.name, format.summary,
                                          format.extensions.substr(0, format.extensions.find(' ')),
                                          left_out(puzzle, format.format)));
        } catch (const Error&) {
            continue;
        }
    }
    return JsonLine::value(fitting);
}

std::string write_nonogram(const Request& request) {
    const auto format =
        request.choice<nonogram::Format>("format", names_in(nonogram::list_formats()));
    return JsonLine::value(
        to_text(std::array{nonogram_of(request)}, format.value_or(nonogram::Format::non)));
}

std::string nonogram_names(const Request& /*request*/) {
    return JsonLine::object([](JsonLine& json) {
               json.add("techniques", names_of<nonogram::Technique>(nonogram::technique_count));
               json.add("levels", nonogram_levels())
                   .add("formats", names_in(nonogram::list_formats()));
           })
        .text;
}

constexpr auto nonogram_table = std::to_array<Call>({
    {"nonogram.names", nonogram_names},
    {"nonogram.solve", solve_nonogram},
    {"nonogram.nearestSolution", solve_by_lines},
    {"nonogram.count", count_nonogram},
    {"nonogram.solutions", list_nonogram_solutions},
    {"nonogram.rate", rate_nonogram},
    {"nonogram.explain", explain_nonogram},
    {"nonogram.hint", hint_nonogram},
    {"nonogram.check", check_nonogram},
    {"nonogram.generate", generate_nonogram},
    {"nonogram.fromPicture", nonogram_from_picture},
    {"nonogram.pixelate", pixelate_image},
    {"nonogram.repair", repair_nonogram},
    {"nonogram.toSvg", draw_nonogram},
    {"nonogram.formats", formats_of_nonogram},
    {"nonogram.toText", write_nonogram},
});

}  // namespace

std::span<const Call> nonogram_calls() noexcept {
    return nonogram_table;
}

JsonText puzzle_json(const Nonogram& puzzle) {
    return JsonLine::object(
        [&](JsonLine& json) { json.add("kind", "nonogram").merge(to_json(puzzle)); });
}

}  // namespace gridwright::web
