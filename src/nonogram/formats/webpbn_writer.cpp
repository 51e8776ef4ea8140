#include <algorithm>
#include <vector>

#include "nonogram/clues.hpp"
#include "nonogram/formats/markup.hpp"
#include "nonogram/formats/webpbn.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

std::string text_element(const std::string& name, const std::string& text) {
    return text.empty() ? "" : '<' + name + '>' + escaped(text, "<>") + "</" + name + ">\n";
}

/// Each colour's own name if that is short and tells it from all others, and else its letter.
std::vector<std::string> colour_names(const std::vector<Colour>& palette) {
    constexpr std::size_t longest = 12;  // keeps the usual puzzle far inside the reader's limit
    std::vector<std::string> names;
    for (const Colour& colour : palette) {
        const std::string name = lower_case(colour.name);
        const bool is_good = name.size() > 1 && name.size() <= longest && name != "white" &&
                             is_made_of(name, "abcdefghijklmnopqrstuvwxyz0123456789") &&
                             std::ranges::count(names, name) == 0;
        names.push_back(is_good ? name : std::string{colour.letter});
    }
    return names;
}

std::string colour_element(const std::string& name, char symbol, std::uint32_t rgb) {
    return "<color name=\"" + name + "\" char=\"" + symbol + "\">" + hex_of(rgb).substr(1) +
           "</color>\n";
}

std::string clues_element(const Nonogram& puzzle, Axis axis,
                          const std::vector<std::string>& names) {
    std::string text = "<clues type=\"" + name_of(axis) + "s\">\n";
    for (std::size_t index = 0; index < puzzle.clues(axis).size(); ++index) {
        const Clue& clue = puzzle.clues(axis)[index];
        text += "<line>";
        for (std::size_t run = 0; run < clue.size(); ++run) {
            text += "<count";
            if (!names.empty()) {
                text.append(" color=\"")
                    .append(names[colour_index(puzzle.colours(axis)[index][run])]) += '"';
            }
            text.append(">").append(std::to_string(clue[run])) += "</count>";
        }
        text += "</line>\n";
    }
    return text + "</clues>\n";
}

std::string solution_element(const std::string& attributes, const Nonogram& puzzle,
                             std::span<const Cell> cells) {
    const Symbols symbol_of(puzzle.palette());
    std::string text = "<solution " + attributes + "><image>\n";
    for (; !cells.empty(); cells = cells.subspan(puzzle.width())) {
        text += '|';
        for (const Cell cell : cells.first(puzzle.width())) {
            text += symbol_of(cell) == '#' ? 'X' : symbol_of(cell);
        }
        text += "|\n";
    }
    return text + "</image></solution>\n";
}

}  // namespace

std::string write_webpbn(const Nonogram& puzzle) {
    const Details& details = puzzle.details();
    const std::vector<std::string> names = colour_names(puzzle.palette());
    std::string text = R"(<puzzle type="grid" defaultcolor=")" +
                       (names.empty() ? "black" : names.front()) + "\">\n";
    text += text_element("id", details.catalogue) + text_element("title", details.title) +
            text_element("author", details.author) + text_element("copyright", details.copyright);
    text += colour_element("white", '.', 0xFFFFFF) +
            (names.empty() ? colour_element("black", 'X', 0) : "");
    for (std::size_t index = 0; index < names.size(); ++index) {
        text += colour_element(names[index], puzzle.palette()[index].letter,
                               puzzle.palette()[index].rgb);
    }
    text += clues_element(puzzle, Axis::column, names) + clues_element(puzzle, Axis::row, names);
    if (puzzle.is_solved()) {
        text += solution_element(R"(type="goal")", puzzle, puzzle.cells());
    }
    if (!puzzle.givens().empty()) {
        text += solution_element(R"(type="saved" id=")" + std::string(webpbn_givens_id) + '"',
                                 puzzle, puzzle.givens());
    }
    if (!details.licence.empty()) {
        text += text_element("note", std::string(webpbn_licence_note) + details.licence);
    }
    return text + "</puzzle>\n";
}

}  // namespace gridwright::nonogram
