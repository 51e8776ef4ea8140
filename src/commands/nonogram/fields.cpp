#include "commands/nonogram/fields.hpp"

#include <string>

#include "nonogram/clues.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::commands {

using nonogram::Deduction;
using nonogram::Mark;
using nonogram::Nonogram;

std::vector<JsonText> marks_json(const Nonogram& puzzle, std::span<const Mark> marks) {
    const nonogram::Symbols symbols(puzzle.palette());
    std::vector<JsonText> objects;
    for (const Mark mark : marks) {
        objects.push_back(JsonLine::object([&](JsonLine& json) {
            json.add("row", mark.y + 1).add("column", mark.x + 1);
            json.add("cell", std::string{symbols(mark.cell)});
        }));
    }
    return objects;
}

void add_step(JsonLine& json, const Nonogram& puzzle, const Deduction& step) {
    json.add("technique", to_string(step.technique)).add("text", step.text);
    json.add(nonogram::name_of(step.axis), step.index + 1);
    json.add("placements", marks_json(puzzle, step.placements));
    json.add("eliminations", marks_json(puzzle, step.eliminations));
    json.add("premises", marks_json(puzzle, step.premises));
    if (!step.supposed.empty()) {
        json.add("supposed", marks_json(puzzle, step.supposed));
    }
}

std::vector<JsonText> steps_json(const Nonogram& puzzle, std::span<const Deduction> steps) {
    std::vector<JsonText> objects;
    for (const Deduction& step : steps) {
        objects.push_back(JsonLine::object([&](JsonLine& json) { add_step(json, puzzle, step); }));
    }
    return objects;
}

}  // namespace gridwright::commands
