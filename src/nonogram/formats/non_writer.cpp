#include "nonogram/formats/clue_line.hpp"
#include "nonogram/formats/markup.hpp"
#include "nonogram/formats/non.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

std::string credit_line(std::string_view key, const std::string& value) {
    return value.empty() ? "" : std::string(key) + " \"" + escaped(value) + "\"\n";
}

std::string picture_line(std::string_view key, const Nonogram& puzzle,
                         std::span<const Cell> cells) {
    const Symbols symbol_of(puzzle.palette());
    std::string text = '\n' + std::string(key) + " \"";
    for (const Cell cell : cells) {
        const char symbol = symbol_of(cell);
        text += symbol == '.' ? '0' : symbol == '#' ? '1' : symbol;
    }
    return text + "\"\n";
}

}  // namespace

std::string write_non(const Nonogram& puzzle) {
    const Details& details = puzzle.details();
    std::string text = credit_line("catalogue", details.catalogue) +
                       credit_line("title", details.title) + credit_line("by", details.author) +
                       credit_line("copyright", details.copyright) +
                       credit_line("license", details.licence);
    for (const Colour& colour : puzzle.palette()) {
        text += std::string("color ") + colour.letter + ' ' + hex_of(colour.rgb) + '\n';
    }
    text += "width " + std::to_string(puzzle.width()) + '\n';
    text += "height " + std::to_string(puzzle.height()) + '\n';
    // Before the clues, since a reader of a pipe may answer as soon as it has those.
    if (!puzzle.givens().empty()) {
        text += picture_line("givens", puzzle, puzzle.givens());
    }
    text += "\nrows\n" + clue_lines(puzzle, Axis::row, ',');
    text += "\ncolumns\n" + clue_lines(puzzle, Axis::column, ',');
    if (puzzle.is_solved()) {
        text += picture_line("goal", puzzle, puzzle.cells());
    }
    return text;
}

}  // namespace gridwright::nonogram
