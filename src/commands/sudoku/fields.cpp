#include "commands/sudoku/fields.hpp"

#include <cmath>

namespace gridwright::commands {

std::string rating_text(double rating) {
    const long tenths = std::lround(10 * rating);
    return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

void add_rating(JsonLine& json, const sudoku::Rating& rating) {
    json.add("rating", JsonText{rating_text(rating.rating)});
    json.add("pearl", JsonText{rating_text(rating.pearl)});
    json.add("diamond", JsonText{rating_text(rating.diamond)});
    json.add("level", to_string(sudoku::level_of(rating.rating)));
    if (rating.technique) {
        json.add("technique", to_string(*rating.technique));
    }
}

std::vector<JsonText> candidates_json(const std::vector<sudoku::Candidate>& candidates) {
    std::vector<JsonText> objects;
    objects.reserve(candidates.size());
    for (const sudoku::Candidate candidate : candidates) {
        objects.push_back(JsonLine::object([&](JsonLine& json) {
            json.add("row", candidate.cell.row() + 1).add("column", candidate.cell.column() + 1);
            json.add("digit", candidate.digit);
        }));
    }
    return objects;
}

void add_step(JsonLine& json, const sudoku::Deduction& step) {
    json.add("technique", to_string(step.technique));
    json.add("rating", JsonText{rating_text(step.rating)}).add("text", step.text);
    json.add("placements", candidates_json(step.placements));
    json.add("eliminations", candidates_json(step.eliminations));
    json.add("premises", candidates_json(step.premises));
}

std::vector<JsonText> steps_json(const std::vector<sudoku::Deduction>& steps) {
    std::vector<JsonText> objects;
    objects.reserve(steps.size());
    for (const sudoku::Deduction& step : steps) {
        objects.push_back(JsonLine::object([&](JsonLine& json) { add_step(json, step); }));
    }
    return objects;
}

}  // namespace gridwright::commands
