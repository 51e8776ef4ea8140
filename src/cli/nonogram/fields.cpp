#include "cli/nonogram/fields.hpp"

#include <map>
#include <string>
#include <utility>

#include "nonogram/clues.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::cli {

using nonogram::Axis;
using nonogram::Deduction;
using nonogram::Mark;
using nonogram::Nonogram;

namespace {

std::vector<std::string> colour_letters(const Nonogram& puzzle, Axis axis) {
    const nonogram::Symbols symbol_of(puzzle.palette());
    std::vector<std::string> clues;
    for (const nonogram::ClueColours& colours : puzzle.colours(axis)) {
        std::string& letters = clues.emplace_back();
        for (const nonogram::Cell colour : colours) {
            letters += symbol_of(colour);
        }
    }
    return clues;
}

}  // namespace

JsonLine& add_puzzle(JsonLine& json, const Nonogram& puzzle) {
    const nonogram::Details& details = puzzle.details();
    for (const auto& [key, value] : {std::pair{"title", &details.title},
                                     {"author", &details.author},
                                     {"copyright", &details.copyright},
                                     {"licence", &details.licence},
                                     {"catalogue", &details.catalogue}}) {
        if (!value->empty()) {
            json.add(key, *value);
        }
    }
    json.add("width", puzzle.width()).add("height", puzzle.height());
    json.add("rows", puzzle.clues(Axis::row)).add("columns", puzzle.clues(Axis::column));
    if (!puzzle.palette().empty()) {
        std::map<std::string, std::string> palette;
        for (const nonogram::Colour& colour : puzzle.palette()) {
            palette[{colour.letter}] = nonogram::hex_of(colour.rgb);
        }
        json.add("palette", palette).add("row_colours", colour_letters(puzzle, Axis::row));
        json.add("column_colours", colour_letters(puzzle, Axis::column));
    }
    return puzzle.givens().empty() ? json
                                   : json.add("givens", nonogram::showing_givens(puzzle).rows());
}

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

}  // namespace gridwright::cli
