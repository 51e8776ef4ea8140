#include "gridwright/nonogram.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "calls.hpp"
#include "gridwright/nonogram/json.hpp"
#include "nonogram/formats/format.hpp"
#include "nonogram/logic/techniques.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/palette.hpp"
#include "progress.hpp"

namespace gridwright::web {
namespace {

using nonogram::Axis;
using nonogram::Cell;
using nonogram::Nonogram;

/// The puzzle comes as JSON of the module's making, in which a line number would only mislead.
Nonogram nonogram_of(const Request& request) {
    try {
        return Nonogram::parse(request.text("puzzle"), {.format = nonogram::Format::json});
    } catch (const Error& error) {
        throw Error(error.cause());
    }
}

/// The puzzle with `state`, which is rows joined by `/`, and its givens on the board.
Nonogram board_of(const Request& request) {
    Nonogram board = nonogram::showing_givens(nonogram_of(request));
    if (!request.has("state")) {
        return board;
    }
    const std::string state = std::string(request.text("state")) + '/';
    const std::size_t stride = board.width() + 1;
    const nonogram::Symbols symbols(board.palette());
    bool fits = state.size() == stride * board.height();
    for (std::size_t place = 0; fits && place < state.size(); ++place) {
        const auto x = static_cast<int>(place % stride);
        const std::optional<Cell> cell = symbols.cell_of(state[place]);
        fits = x == board.width() ? state[place] == '/' : cell.has_value();
        if (fits && cell && *cell != Cell::unknown) {
            board.set(x, static_cast<int>(place / stride), *cell);
        }
    }
    if (!fits) {
        throw Error("the state must be " + std::to_string(board.height()) + " rows of " +
                    std::to_string(board.width()) + " cells, each ?, . or a colour of the puzzle");
    }
    return board;
}

void add_rows(JsonLine& json, std::string_view key, const std::optional<Nonogram>& board) {
    if (board) {
        json.add(key, board->rows());
    }
}

void add_optional(JsonLine& json, const std::optional<Nonogram>& puzzle) {
    if (puzzle) {
        json.add("puzzle", JsonLine::object([&](JsonLine& keys) { add_nonogram(keys, *puzzle); }));
    }
}

void add_result(JsonLine& json, const nonogram::Result& result) {
    json.add("status", to_string(result.status));
    add_rows(json, "solution", result.solution);
    add_rows(json, "other", result.other);
    add_rows(json, "known", result.known);
}

void add_level(JsonLine& json, const nonogram::Rating& rating) {
    json.add("status", to_string(rating.status));
    if (rating.level) {
        json.add("level", to_string(*rating.level));
    }
}

void add_steps(JsonLine& json, const Nonogram& puzzle,
               const std::vector<nonogram::Deduction>& steps) {
    json.add("steps", objects(steps, [&](JsonLine& keys, const nonogram::Deduction& step) {
                 commands::add_step(keys, puzzle, step);
                 keys.add("title", title_of(step.technique)).add("nudge", step.nudge);
                 keys.add("description", describe(step.technique));
             }));
}

void solve_nonogram(const Request& request, JsonLine& json) {
    add_result(
        json, nonogram::solve(nonogram_of(request), {.first = request.flag("first").value_or(false),
                                                     .limits = request.limits()}));
}

void solve_by_lines(const Request& request, JsonLine& json) {
    add_result(json, nearest_solution(nonogram_of(request), {.limits = request.limits()}));
}

void rate_nonogram(const Request& request, JsonLine& json) {
    add_level(json, nonogram::rate(nonogram_of(request), {.limits = request.limits()}));
}

void explain_nonogram(const Request& request, JsonLine& json) {
    const Nonogram puzzle = nonogram_of(request);
    const nonogram::Explanation found = nonogram::explain(puzzle, {.limits = request.limits()});
    add_level(json, found.rating);
    add_steps(json, puzzle, found.steps);
}

void hint_nonogram(const Request& request, JsonLine& json) {
    const Nonogram board = board_of(request);
    const nonogram::Hint hint = nonogram::hint(board, board.cells(), {.limits = request.limits()});
    json.add("status", to_string(hint.status))
        .add("mistakes", commands::marks_json(board, hint.mistakes));
    add_steps(json, board, hint.steps);
}

void check_nonogram(const Request& request, JsonLine& json) {
    Nonogram board = board_of(request);
    for (const auto& [key, axis] : {std::pair{"rows", Axis::row}, {"columns", Axis::column}}) {
        std::vector<std::vector<int>> lines(board.clues(axis).size());
        for (int index = 0; std::vector<int> & runs : lines) {
            runs = finished_runs(board, axis, index++);
        }
        json.add(key, lines);
    }
    std::ranges::replace(nonogram::NonogramAccess::cells(board), Cell::unknown, Cell::empty);
    json.add("solved", boolean(board.is_solved()));
}

void generate_nonogram(const Request& request, JsonLine& json) {
    const std::optional<Nonogram> made = nonogram::generate(
        request.integer("width").value_or(0), request.integer("height").value_or(0),
        {.seed = request.natural("seed").value_or(0),
         .index = request.natural("index").value_or(0),
         .level = request.enumerator("level", nonogram::Level::expert),
         .fill = request.number("fill"),
         .cluster = request.flag("cluster").value_or(true),
         .colours = request.integer("colours").value_or(1),
         .limits = request.limits()});
    add_optional(json.add("found", boolean(made.has_value())), made);
}

void nonogram_from_picture(const Request& request, JsonLine& json) {
    add_nonogram(json, nonogram_of(request));
}

void pixelate_image(const Request& request, JsonLine& json) {
    const nonogram::Pixelation made =
        nonogram::pixelate({request.integer("pixelWidth").value_or(0),
                            request.integer("pixelHeight").value_or(0), request.bytes("rgba")},
                           {.width = request.integer("width").value_or(0),
                            .height = request.integer("height").value_or(0),
                            .colours = request.integer("colours").value_or(1),
                            .threshold = request.integer("threshold"),
                            .invert = request.flag("invert"),
                            .crop = request.flag("crop").value_or(true),
                            .pad = request.flag("pad").value_or(false)});
    add_optional(json, made.picture);
    json.add("firmness", std::vector<int>(made.firmness.begin(), made.firmness.end()));
    json.add("threshold", made.threshold).add("inverted", boolean(made.inverted));
}

void repair_nonogram(const Request& request, JsonLine& json) {
    const Nonogram puzzle = nonogram_of(request);
    const nonogram::Repair made =
        nonogram::repair(puzzle, {.seed = request.natural("seed").value_or(0),
                                  .level = request.enumerator("level", nonogram::Level::expert)
                                               .value_or(nonogram::RepairOptions().level),
                                  .reveal = request.flag("reveal").value_or(false),
                                  .firmness = request.bytes("firmness"),
                                  .limits = request.limits()});
    add_optional(json.add("status", to_string(made.status)), made.puzzle);
    // The edits may take a colour's last cell, and so are spelt with the colours from before them.
    json.add("edits", commands::marks_json(puzzle, made.edits));
    json.add("revealed", commands::marks_json(puzzle, made.revealed));
    json.add("finished", boolean(made.finished));
}

void draw_nonogram(const Request& request, JsonLine& json) {
    const Nonogram board = board_of(request);
    json.add("text", to_svg(board, {.clues = request.flag("clues").value_or(true),
                                    .title = std::string(request.text("heading"))}));
}

void formats_of_nonogram(const Request& request, JsonLine& json) {
    const Nonogram puzzle = nonogram_of(request);
    const auto fits = [&](const nonogram::FormatInfo& format) {
        try {
            return !write_puzzle(format, puzzle).empty();
        } catch (const Error&) {
            return false;
        }
    };
    add_formats(
        json, nonogram::formats(), fits,
        [](const nonogram::FormatInfo& format) {
            return format.extensions.substr(0, format.extensions.find(' '));
        },
        [&](nonogram::Format format) { return left_out(puzzle, format); });
}

void write_nonogram(const Request& request, JsonLine& json) {
    const auto format = format_of(request, nonogram::formats()).value_or(nonogram::Format::non);
    json.add("text", to_text(std::array{nonogram_of(request)}, format));
}

constexpr auto nonogram_table = std::to_array<Call>({
    {"nonogram.solve", solve_nonogram},
    {"nonogram.nearestSolution", solve_by_lines},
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

void add_nonogram(JsonLine& json, const Nonogram& puzzle) {
    commands::add_puzzle(json.add("kind", "nonogram"), puzzle);
    if (puzzle.is_solved()) {
        json.add("solution", puzzle.rows());
    }
}

}  // namespace gridwright::web
