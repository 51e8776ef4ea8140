#include "nonogram/print/cell_painter.hpp"

#include <cmath>

#include "draw/text.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

constexpr draw::Rgb filled_ink = 0x1E1E1E;

/// From 0 to 1. Printers turn colours to grey by luminance or by luma, which differ most for pure
/// reds and greens, so this is the mean of the two.
double lightness(draw::Rgb colour) {
    constexpr double gamma = 2.2;
    const auto part = [&](int shift) { return (colour >> shift & 255) / 255.0; };
    const auto light = [&](int shift) { return std::pow(part(shift), gamma); };
    const double luminance = 0.2126 * light(16) + 0.7152 * light(8) + 0.0722 * light(0);
    const double luma = 0.299 * part(16) + 0.587 * part(8) + 0.114 * part(0);
    return (std::pow(luminance, 1 / gamma) + luma) / 2;
}

}  // namespace

draw::Rgb CellPainter::colour_of(Cell cell) const {
    if (!is_coloured(cell)) {
        return cell == Cell::empty ? shades_.background : draw::white;
    }
    if (palette_.empty()) {
        return shades_.ink == Shades().ink ? filled_ink : shades_.ink;
    }
    return palette_[colour_index(cell)].rgb;
}

draw::Rgb CellPainter::ink_on(Cell cell) const {
    return lightness(colour_of(cell)) < 0.51 ? draw::white : draw::black;
}

std::string CellPainter::letter_of(Cell cell) const {
    return palette_.empty() || !is_coloured(cell)
               ? ""
               : std::string{palette_[colour_index(cell)].letter};
}

void CellPainter::number(draw::Box box, double cell, int length, Cell colour) const {
    const std::string digits = std::to_string(length);
    const std::string letter = letter_of(colour);
    const draw::Point centre = box.centre();
    if (letter.empty()) {
        scene_.write_centred(centre, digits,
                             draw::shrunk_to_fit(digits, {.size = 0.64 * cell}, 0.84 * cell));
        return;
    }
    draw::Font large = {0.62 * cell, true, ink_on(colour), draw::Anchor::end};
    draw::Font small = {0.48 * cell, false, large.colour};
    const double gap = 0.03 * cell;
    const double before = draw::text_width(digits, large);
    const double after = draw::text_width(letter, small);
    const double scale = std::min(1.0, (0.86 * box.width - gap) / (before + after));
    large.size *= scale;
    small.size *= scale;
    const draw::Point joint = {centre.x + scale * (before - after) / 2,
                               centre.y + draw::capital_height * large.size / 2};
    scene_.write({joint.x - gap / 2, joint.y}, digits, large);
    scene_.write({joint.x + gap / 2, joint.y}, letter, small);
}

void CellPainter::label(draw::Box box, Cell cell) const {
    if (cell == Cell::empty) {
        const draw::Box dot = box.inset(0.41 * box.width);
        scene_.add({.box = dot,
                    .radius = dot.width / 2,
                    .fill = ink_on(cell) == draw::white ? draw::white : filled_ink});
    } else {
        // Small letters stand lower than capitals.
        const draw::Point centre = {box.centre().x, box.centre().y - 0.04 * box.height};
        scene_.write_centred(centre, letter_of(cell),
                             {.size = 0.56 * box.width, .colour = ink_on(cell)});
    }
}

void CellPainter::premise(draw::Box box, Cell cell) const {
    draw::ring(scene_, box.inset(0.15 * box.width),
               is_coloured(cell) ? ink_on(cell) : draw::premise_ink);
}

void CellPainter::small_cell(draw::Box box, Cell cell) const {
    if (is_coloured(cell) || colour_of(cell) != draw::white) {
        scene_.fill(box.inset(0.22 * box.width), colour_of(cell));
    }
    label(box, cell);
}

void CellPainter::conclusion(draw::Box box, Cell cell) const {
    scene_.fill(box, draw::conclusion_tint);
    small_cell(box, cell);
    draw::emphasise(scene_, box);
}

void CellPainter::supposition(draw::Box box, Cell cell) const {
    small_cell(box, cell);
    scene_.add({.box = box.inset(0.11 * box.width),
                .pen = {box.width / 16, draw::premise_ink},
                .dashed = true});
}

void CellPainter::exclusions(draw::Box box, std::span<const Cell> cells) const {
    std::string letters;
    for (const Cell cell : cells) {
        letters += cell == Cell::empty ? "•" : letter_of(cell);
    }
    const draw::Font font = {0.6 * box.width, true, draw::denial_ink};
    scene_.write_centred(box.centre(), letters,
                         draw::shrunk_to_fit(letters, font, 0.84 * box.width));
    draw::strike(scene_, box.inset(0.2 * box.width));
}

void CellPainter::mistake(draw::Box box, Cell cell) const {
    scene_.fill(box, draw::denial_tint);
    small_cell(box, cell);
    scene_.frame(box, {box.width / 12, draw::denial_ink});
    draw::strike(scene_, box.inset(0.06 * box.width));
}

}  // namespace gridwright::nonogram
