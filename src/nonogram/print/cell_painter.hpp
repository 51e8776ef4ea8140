#pragma once

#include <span>
#include <string>

#include "draw/signs.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

/// Draws one cell or one number of a clue. A colour always comes with its letter, so that a page
/// can be solved in grey, or by a reader who cannot tell the colours apart.
class CellPainter {
public:
    /// The first two must outlive it.
    CellPainter(draw::Scene& scene, std::span<const Colour> palette, const Shades& shades = {})
        : scene_(scene), palette_(palette), shades_(shades) {}

    [[nodiscard]] draw::Rgb colour_of(Cell cell) const;
    /// Black or white, whichever shows better on the cell.
    [[nodiscard]] draw::Rgb ink_on(Cell cell) const;

    /// These three draw over a background that is there already.
    void number(draw::Box box, double cell, int length, Cell colour) const;
    /// A dot for an empty cell, and the letter of a colour.
    void label(draw::Box box, Cell cell) const;
    void premise(draw::Box box, Cell cell) const;

    void conclusion(draw::Box box, Cell cell) const;
    void supposition(draw::Box box, Cell cell) const;
    /// Values that the cell cannot have.
    void exclusions(draw::Box box, std::span<const Cell> cells) const;
    void mistake(draw::Box box, Cell cell) const;

private:
    [[nodiscard]] std::string letter_of(Cell cell) const;
    void small_cell(draw::Box box, Cell cell) const;

    draw::Scene& scene_;
    std::span<const Colour> palette_;
    Shades shades_;
};

}  // namespace gridwright::nonogram
