#include <algorithm>

#include "core/format.hpp"
#include "gridwright/sudoku/json.hpp"
#include "gridwright/sudoku/writer.hpp"
#include "io/json_line.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/json.hpp"

namespace gridwright::sudoku {
namespace {

std::string result_json(Status status, const JsonOptions& options, const auto& add_rest) {
    return io::JsonLine::object([&](io::JsonLine& json) {
               add_rest(json.begin_result(options.source, status, options.puzzle));
           })
        .text;
}

std::string spelt(const Grid& grid, Alphabet /*alphabet*/) {
    return grid.to_string();
}

std::string spelt(const Puzzle& puzzle, Alphabet alphabet) {
    return spell(puzzle, alphabet);
}

template <class Board>
std::string solutions_json(const BasicResult<Board>& result, const JsonOptions& options) {
    return result_json(result.status, options, [&](io::JsonLine& json) {
        if (result.solution) {
            json.add("solution", spelt(*result.solution, options.alphabet));
        }
        if (result.other) {
            json.add("other", spelt(*result.other, options.alphabet));
        }
    });
}

io::JsonText tenths_json(double rating) {
    return {core::format("{:.1f}", rating)};
}

void add_rating(io::JsonLine& json, const Rating& rating) {
    if (rating.status != Status::unique) {
        return;
    }
    if (rating.is_on_scale) {
        json.add("rating", tenths_json(rating.rating)).add("pearl", tenths_json(rating.pearl));
        json.add("diamond", tenths_json(rating.diamond));
    }
    json.add("level", to_string(rating.level));
    if (rating.technique) {
        json.add("technique", to_string(*rating.technique));
    }
    json.add("effort", tenths_json(rating.effort));
}

void add_candidate(io::JsonLine& json, Candidate candidate) {
    json.add("row", candidate.cell.row() + 1).add("column", candidate.cell.column() + 1);
    json.add("digit", candidate.digit);
}

/// From its first cell to its last.
using Rectangle = std::pair<Cell, Cell>;

/// An area that is no rectangle gives one for each cell.
std::vector<Rectangle> rectangles_of(const std::vector<std::vector<Cell>>& areas) {
    std::vector<Rectangle> rectangles;
    for (const std::vector<Cell>& cells : areas) {
        const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
        const int height = cells.back().row() - cells.front().row() + 1;
        const int area = height * (right.column() - left.column() + 1);
        if (area == std::ssize(cells)) {
            rectangles.emplace_back(cells.front(), cells.back());
            continue;
        }
        for (const Cell cell : cells) {
            rectangles.emplace_back(cell, cell);
        }
    }
    return rectangles;
}

void add_rectangle(io::JsonLine& json, Rectangle rectangle) {
    const auto [first, last] = rectangle;
    json.add("row", first.row() + 1).add("column", first.column() + 1);
    json.add("height", last.row() - first.row() + 1)
        .add("width", last.column() - first.column() + 1);
}

std::vector<std::string> names_of_cells(const std::vector<Cell>& cells) {
    std::vector<std::string> names(cells.size());
    std::ranges::transform(cells, names.begin(), [](Cell cell) { return cell_name(cell); });
    return names;
}

void add_named_house(io::JsonLine& json, const NamedHouse& house) {
    json.add("kind", house.kind)
        .add("number", house.number)
        .add("cells", names_of_cells(house.cells));
}

void add_chain_link(io::JsonLine& json, const ChainLink& link) {
    json.add_objects("from", link.from, add_candidate).add_objects("to", link.to, add_candidate);
    json.add("strong", link.is_strong);
}

void add_step(io::JsonLine& json, const Deduction& step, bool wording) {
    json.add("technique", to_string(step.technique));
    json.add("rating", tenths_json(step.rating)).add("text", step.text);
    json.add_objects("placements", step.placements, add_candidate);
    json.add_objects("eliminations", step.eliminations, add_candidate);
    json.add_objects("premises", step.premises, add_candidate);
    json.add_objects("houses", step.houses, add_named_house);
    json.add_objects("links", step.links, add_chain_link);
    json.add_objects("focus", rectangles_of(step.focus), add_rectangle);
    if (!step.eureka.empty()) {
        json.add("eureka", step.eureka);
    }
    if (!step.sets.empty()) {
        std::vector<std::vector<std::string>> sets(step.sets.size());
        std::ranges::transform(step.sets, sets.begin(), names_of_cells);
        json.add("sets", sets);
    }
    if (wording) {
        json.add("title", title_of(step.technique)).add("description", describe(step.technique));
        json.add("nudge", step.nudge);
    }
}

void add_steps(io::JsonLine& result, std::span<const Deduction> steps, bool wording) {
    result.add_objects("steps", steps, [&](io::JsonLine& json, const Deduction& step) {
        add_step(json, step, wording);
    });
}

}  // namespace

std::string to_json(const Entry& entry) {
    const Record details = {entry.details};
    return io::JsonLine::object([&](io::JsonLine& json) {
               add_puzzle(json, entry.puzzle, {entry.alphabet, &details});
           })
        .text;
}

std::string to_json(const Result& result, const JsonOptions& options) {
    return solutions_json(result, options);
}

std::string to_json(const PuzzleResult& result, const JsonOptions& options) {
    return solutions_json(result, options);
}

std::string to_json(const CountResult& result, const JsonOptions& options) {
    return result_json(result.status, options, [&](io::JsonLine& json) {
        if (result.count) {
            json.add("count", (result.limit_reached ? ">=" : "") + result.count->to_string());
        }
    });
}

std::string to_json(const Rating& rating, const JsonOptions& options) {
    return result_json(rating.status, options,
                       [&](io::JsonLine& json) { add_rating(json, rating); });
}

std::string to_json(const Analysis& analysis, const JsonOptions& options) {
    return result_json(analysis.status, options, [&](io::JsonLine& json) {
        if (analysis.automorphisms > 0) {
            json.add("clues", analysis.clues).add("symmetry", to_string(analysis.symmetry));
            json.add("automorphisms", analysis.automorphisms);
        }
        if (analysis.minimal && analysis.depth && analysis.backdoor) {
            json.add("minimal", *analysis.minimal).add("depth", *analysis.depth);
            json.add("backdoor", *analysis.backdoor);
        }
    });
}

std::string to_json(const Explanation& explanation, const JsonOptions& options) {
    return result_json(explanation.rating.status, options, [&](io::JsonLine& json) {
        add_rating(json, explanation.rating);
        if (explanation.solution) {
            json.add("solution", spelt(*explanation.solution, options.alphabet));
        }
        if (explanation.rating.status == Status::unique || options.wording) {
            add_steps(json, explanation.steps, options.wording);
        }
    });
}

std::string to_json(const Hint& hint, const JsonOptions& options) {
    return result_json(hint.status, options, [&](io::JsonLine& json) {
        if (!hint.mistakes.empty()) {
            json.add_objects("mistakes", hint.mistakes, add_candidate);
        } else if (hint.status == Status::unique) {
            add_steps(json, hint.steps, options.wording);
        }
    });
}

std::string to_json(const ExactCandidates& exact, const JsonOptions& options) {
    return result_json(exact.status, options, [&](io::JsonLine& json) {
        if (exact.candidates && exact.status != Status::none) {
            json.add("candidates", spell_marks(*exact.candidates, options.alphabet));
        }
    });
}

std::string to_json(const Diagnosis& diagnosis, const JsonOptions& options) {
    return result_json(diagnosis.status, options, [&](io::JsonLine& json) {
        if (diagnosis.status == Status::multiple) {
            json.add_objects("best_givens", diagnosis.best_givens,
                             [](io::JsonLine& item, Given given) {
                                 item.add("row", given.row + 1).add("column", given.column + 1);
                                 item.add("digit", given.digit);
                             });
        }
        if (!diagnosis.best_givens.empty()) {
            json.add("solutions_left", static_cast<int>(diagnosis.solutions_left));
        }
        if (diagnosis.contradiction) {
            json.add("contradiction",
                     io::JsonText{to_json(Entry{*diagnosis.contradiction, {}, options.alphabet})});
        }
    });
}

std::string to_json(const GeneratedPuzzle& made, const std::optional<Rating>& rating,
                    std::string_view source) {
    return result_json(Status::unique, {source}, [&](io::JsonLine& json) {
        add_puzzle(json, made.puzzle);
        add_rating(json.add("solution", made.solution.to_string()), rating.value_or(Rating()));
    });
}

std::string to_json(const Lesson& lesson, std::string_view source) {
    return result_json(Status::unique, {source}, [&](io::JsonLine& json) {
        add_puzzle(json, lesson.puzzle);
        add_steps(json.merge(to_json(lesson.state)), {&lesson.step, 1}, false);
    });
}

}  // namespace gridwright::sudoku
