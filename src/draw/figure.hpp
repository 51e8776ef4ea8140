#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "draw/scene.hpp"

namespace gridwright::draw {

/// Square cells, counted from a corner.
struct Lattice {
    Point origin;
    double cell;
    Medium medium = Medium::screen;

    [[nodiscard]] Point at(double x, double y) const noexcept {
        return {origin.x + x * cell, origin.y + y * cell};
    }
    [[nodiscard]] Box box(double x, double y, double width = 1, double height = 1) const noexcept {
        return {at(x, y).x, at(x, y).y, width * cell, height * cell};
    }
    /// For the lines between cells, and for those around groups of them.
    [[nodiscard]] Pen thin_pen() const noexcept;
    [[nodiscard]] Pen heavy_pen() const noexcept;
};

/// Sides of a cell, in points.
struct CellSizes {
    /// Any smaller is hard to read.
    double least;
    /// Pleasant to write in.
    double good;
    /// For a picture that no paper bounds.
    double natural;
    double most;
};

/// A drawing on a grid, which a layout may place and scale.
struct Figure {
    /// All that it covers, in cells.
    Size extent;
    /// Figures with equal grids get equal boxes on a page, so that they line up.
    Size grid;
    CellSizes cells;
    /// Fills `box`, which is at least `extent` cells of side `cell`.
    std::function<void(Scene& scene, Box box, double cell)> draw;

    [[nodiscard]] Size size_at(double cell) const noexcept {
        return {extent.width * cell, extent.height * cell};
    }
    /// The side of a cell when it fills `room` as far as it should.
    [[nodiscard]] double cell_in(Size room) const noexcept;
};

/// With cells so large that none of its type is under `least_type`.
[[nodiscard]] Figure with_least_type(Figure figure, double least_type);

/// For the press, at its natural size or as much larger as it must be, and with no margin.
[[nodiscard]] Scene cropped_picture_of(const Figure& figure);

/// The figure at its natural size with a narrow margin, under `title` unless that is empty.
Scene picture_of(const Figure& figure, std::string_view title);

}  // namespace gridwright::draw
