#pragma once

#include <cstdint>
#include <string>

#include "draw/figure.hpp"
#include "sudoku/variants/clue.hpp"

namespace gridwright::sudoku {

/// A line through the middles of cells. Each kind has a width and pattern of its own as well as its
/// usual colour, so that they also differ in grey.
struct Stroke {
    enum class Pattern : std::uint8_t { solid, hollow, dashed, dotted };

    /// In cells.
    double width = 0;
    draw::Rgb colour = draw::black;
    Pattern pattern = Pattern::solid;
};

/// Draws the parts that clues are made of. Lengths are in cells, from the grid's top left corner.
class Brush {
public:
    Brush(draw::Scene& scene, const draw::Lattice& lattice, int side, bool writes = true)
        : scene_(scene), lattice_(lattice), side_(side), writes_(writes) {}

    [[nodiscard]] draw::Point centre(int cell) const noexcept;
    /// The mean of the cells' centres: the edge between two, or the corner between four.
    [[nodiscard]] draw::Point middle(Cells cells) const noexcept;

    void line(draw::Point from, draw::Point to, Stroke stroke) const;
    void path(Cells cells, Stroke stroke) const;
    /// Two short strokes that meet at `tip`, and point away from `tail`.
    void arrowhead(draw::Point tail, draw::Point tip, double length, Stroke stroke) const;
    /// A disc, or with two centres a pill. A border of width 0 is left out.
    void disc(draw::Point first, draw::Point last, double radius, draw::Rgb fill,
              Stroke border = {}) const;
    void disc(draw::Point place, double radius, draw::Rgb fill, Stroke border = {}) const {
        disc(place, place, radius, fill, border);
    }
    void square(draw::Point place, double width, draw::Rgb fill) const;
    void shade(Cells cells, draw::Rgb fill) const;
    /// Just within the edge of an area.
    void outline(Cells cells, double inset, Stroke stroke) const;
    void text(draw::Point place, const std::string& words, double size,
              draw::Rgb colour = draw::black, bool bold = false) const;
    /// Small, in a cell's top left corner, and over whatever is there.
    void corner_label(int cell, const std::string& words) const;

private:
    draw::Scene& scene_;
    const draw::Lattice& lattice_;
    int side_;
    bool writes_;
};

/// From the bottom up.
enum class Layer : std::uint8_t { shading, wide_lines, lines, marks, over_the_grid, outside };

struct Look {
    Layer layer = Layer::lines;
    /// If it has a width, it is drawn through the cells, and beside the rule's sentence.
    Stroke stroke = {};
    /// Draws whatever else it has.
    void (*draw)(const Clue& clue, const Brush& brush) = nullptr;
};

/// For lines and rings that must not outweigh the grid.
inline constexpr Stroke thin_grey = {0.045, 0x8A8A8A};
inline constexpr Stroke thin_black = {0.03, draw::black};

}  // namespace gridwright::sudoku
