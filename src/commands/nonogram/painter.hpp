#pragma once

#include <string>
#include <vector>

#include "commands/terminal.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::commands {

/// Text, and the style that it has on a terminal with colour.
struct Stroke {
    std::string text;
    std::string style = {};
};

/// How the cells and the clues of one puzzle look on one terminal. A coloured cell always holds its
/// letter, if only in its own colour, so that a copy of the drawing can be read back.
class Painter {
public:
    Painter(const Terminal& terminal, const nonogram::Nonogram& puzzle);

    /// With `differs`, it stands out from its neighbours.
    [[nodiscard]] Stroke cell(nonogram::Cell cell, bool differs, int width) const;
    /// That of the cells of a puzzle with no palette; none for black on white.
    [[nodiscard]] std::string plain_style() const;
    /// Each number of a clue; `0` for an empty one.
    [[nodiscard]] std::vector<Stroke> clue(nonogram::Axis axis, int index) const;
    /// Lines that give each letter's colour and the shades; none for black on white.
    [[nodiscard]] std::string legend() const;
    /// A few words on how differing cells look.
    [[nodiscard]] std::string key_to_differences() const;
    [[nodiscard]] std::string shown(const Stroke& stroke) const;

private:
    struct Styles {
        std::string solid;
        std::string legible;
    };

    const Terminal& terminal_;
    const nonogram::Nonogram& puzzle_;
    std::vector<Styles> styles_;  // by colour
};

}  // namespace gridwright::commands
