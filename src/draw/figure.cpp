#include "draw/figure.hpp"

#include <algorithm>
#include <cmath>

#include "draw/text.hpp"

namespace gridwright::draw {

// At the natural sizes these are whole pixels of a screen, which are 0.75 points.
Pen Lattice::thin_pen() const noexcept {
    return {std::clamp(cell / 40, 0.3, 0.75), 0x787878};
}

Pen Lattice::heavy_pen() const noexcept {
    const double width = std::clamp(0.1 * cell, 0.6, 0.75 + 0.05 * std::min(cell, 45.0));
    return {std::max(width, medium == Medium::press ? 2.3 * thinnest_line : 0), black};
}

double Figure::cell_in(Size room) const noexcept {
    return std::min({room.width / extent.width, room.height / extent.height, cells.most});
}

Figure with_least_type(Figure figure, double least_type) {
    CellSizes& cells = figure.cells;
    const Size size = figure.size_at(cells.natural);
    Scene trial(size);
    figure.draw(trial, {0, 0, size.width, size.height}, cells.natural);
    for (const Scene::Item& item : trial.items()) {
        if (const auto* const texts = std::get_if<Texts>(&item)) {
            cells.least = std::max(cells.least, cells.natural * least_type / texts->font.size);
        }
    }
    cells.good = std::max(cells.good, cells.least);
    cells.most = std::max(cells.most, 1.25 * cells.least);
    return figure;
}

Scene cropped_picture_of(const Figure& figure) {
    const double cell = std::max(figure.cells.natural, figure.cells.least);
    const double border = Lattice{{}, cell, Medium::press}.heavy_pen().width;
    const Size size = figure.size_at(cell);
    Scene scene({size.width + border, size.height + border}, Medium::press);
    scene.set_in_figure(true);
    figure.draw(scene, {border / 2, border / 2, size.width, size.height}, cell);
    return scene;
}

Scene picture_of(const Figure& figure, std::string_view title) {
    constexpr double pixel = 0.75;
    // Puts the lines of a grid in the middle of pixels, where they are sharp.
    constexpr double margin = 8.5 * pixel;
    constexpr double narrowest_title = 180;
    const Size size = figure.size_at(figure.cells.natural);
    const double width = std::max(size.width, title.empty() ? 0 : narrowest_title);
    const Font font = {.size = std::max(15.0, width / 30), .bold = true, .anchor = Anchor::middle};
    const Paragraph heading = fit_paragraph(title, font, {width, 3 * font.size});
    const double above =
        heading.lines.empty() ? 0 : pixel * std::ceil((heading.height() + 0.4 * font.size) / pixel);
    Scene scene({width + 2 * margin, above + size.height + 2 * margin});
    heading.draw(scene, {margin + width / 2, margin});
    figure.draw(scene, {margin + (width - size.width) / 2, margin + above, size.width, size.height},
                figure.cells.natural);
    return scene;
}

}  // namespace gridwright::draw
