#include <array>

#include "core/format.hpp"
#include "gridwright/nonogram/json.hpp"
#include "io/json_line.hpp"
#include "nonogram/formats/format.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

std::string result_json(const Nonogram& puzzle, Status status, const JsonOptions& options,
                        const auto& add_rest) {
    return io::JsonLine::object([&](io::JsonLine& json) {
               json.begin_result(options.source, status);
               add_rest(options.with_puzzle ? add_puzzle(json, puzzle) : json);
           })
        .text;
}

void add_marks(io::JsonLine& owner, std::string_view key, const Nonogram& puzzle,
               std::span<const Mark> marks) {
    const Symbols symbols(puzzle.palette());
    owner.add_objects(key, marks, [&](io::JsonLine& json, Mark mark) {
        json.add("row", mark.y + 1).add("column", mark.x + 1);
        json.add("cell", std::string{symbols(mark.cell)});
    });
}

/// The step's line, or the cell in which it tries a value.
void add_focus(io::JsonLine& json, const Nonogram& puzzle, const Deduction& step) {
    const std::vector<Mark>& tried = step.supposed.empty() ? step.placements : step.supposed;
    const auto add = [&](int y, int x, int height, int width) {
        json.add("row", y + 1).add("column", x + 1).add("height", height).add("width", width);
    };
    if (step.technique >= Technique::contradiction && !tried.empty()) {
        add(tried[0].y, tried[0].x, 1, 1);
    } else if (step.axis == Axis::row) {
        add(step.index, 0, 1, puzzle.width());
    } else {
        add(0, step.index, puzzle.height(), 1);
    }
}

void add_step(io::JsonLine& json, const Nonogram& puzzle, const Deduction& step, bool wording) {
    json.add("technique", to_string(step.technique)).add("text", step.text);
    json.add(step.axis == Axis::row ? "row" : "column", step.index + 1);
    add_marks(json, "placements", puzzle, step.placements);
    add_marks(json, "eliminations", puzzle, step.eliminations);
    add_marks(json, "premises", puzzle, step.premises);
    if (!step.supposed.empty()) {
        add_marks(json, "supposed", puzzle, step.supposed);
    }
    if (wording) {
        json.add("title", title_of(step.technique)).add("description", describe(step.technique));
        const auto focus = [&](io::JsonLine& area) { add_focus(area, puzzle, step); };
        json.add("nudge", step.nudge).add("focus", std::vector{io::JsonLine::object(focus)});
    }
}

void add_steps(io::JsonLine& result, const Nonogram& puzzle, std::span<const Deduction> steps,
               bool wording) {
    result.add_objects("steps", steps, [&](io::JsonLine& json, const Deduction& step) {
        add_step(json, puzzle, step, wording);
    });
}

void add_rating(io::JsonLine& json, const Rating& rating) {
    if (rating.level) {
        json.add("level", to_string(*rating.level));
        json.add("effort", io::JsonText{core::format("{:.1f}", rating.effort)});
    }
}

}  // namespace

std::string to_json(const Nonogram& puzzle) {
    return io::JsonLine::object([&](io::JsonLine& json) {
               add_puzzle(json, puzzle);
               if (puzzle.is_solved()) {
                   json.add("solution", puzzle.rows());
               }
           })
        .text;
}

std::string to_json(const Nonogram& puzzle, Status status, const JsonOptions& options) {
    return to_json(puzzle, Rating{status}, options);
}

std::string to_json(const Nonogram& puzzle, const Result& result, const JsonOptions& options) {
    return result_json(puzzle, result.status, options, [&](io::JsonLine& json) {
        if (const auto& board = result.solution ? result.solution : result.known) {
            json.add("solution", board->rows());
        }
        if (result.other) {
            json.add("other", result.other->rows());
        }
    });
}

std::string to_json(const Nonogram& puzzle, const CountResult& result, const JsonOptions& options) {
    return result_json(puzzle, result.status, options, [&](io::JsonLine& json) {
        if (result.count) {
            json.add("count", (result.limit_reached ? ">=" : "") + result.count->to_string());
        }
    });
}

std::string to_json(const Nonogram& puzzle, const Rating& rating, const JsonOptions& options) {
    return result_json(puzzle, rating.status, options,
                       [&](io::JsonLine& json) { add_rating(json, rating); });
}

std::string to_json(const Nonogram& puzzle, const Explanation& explanation,
                    const JsonOptions& options) {
    return result_json(puzzle, explanation.rating.status, options, [&](io::JsonLine& json) {
        add_rating(json, explanation.rating);
        if (explanation.rating.status == Status::unique || options.wording) {
            add_steps(json, puzzle, explanation.steps, options.wording);
        }
    });
}

std::string to_json(const Nonogram& puzzle, const Hint& hint, const JsonOptions& options) {
    return result_json(puzzle, hint.status, options, [&](io::JsonLine& json) {
        if (!hint.mistakes.empty()) {
            add_marks(json, "mistakes", puzzle, hint.mistakes);
        } else if (hint.status == Status::unique) {
            add_steps(json, puzzle, hint.steps, options.wording);
        }
    });
}

std::string to_json(const Nonogram& puzzle, const Deduction& step, const JsonOptions& options) {
    const auto fill = [&](io::JsonLine& json) { add_step(json, puzzle, step, options.wording); };
    return io::JsonLine::object(fill).text;
}

std::string to_json(const Repair& repair, const JsonOptions& options) {
    return io::JsonLine::object([&](io::JsonLine& json) {
               json.begin_result(options.source, repair.status);
               if (repair.puzzle) {
                   json.merge(options.with_puzzle ? to_json(*repair.puzzle) : "");
                   json.add("original", repair.original->rows());
                   // The edits may take a colour's last cell, so they are spelt as the original is.
                   add_marks(json, "edits", *repair.original, repair.edits);
                   add_marks(json, "revealed", *repair.original, repair.revealed);
               }
           })
        .text;
}

}  // namespace gridwright::nonogram
