#include "sudoku/variants/look.hpp"

#include <algorithm>
#include <cmath>

#include "draw/text.hpp"

namespace gridwright::sudoku {
namespace {

draw::Point part_way(draw::Point from, draw::Point to, double share) noexcept {
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

double distance(draw::Point a, draw::Point b) noexcept {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

}  // namespace

draw::Point Brush::centre(int cell) const noexcept {
    const int row = cell / side_;
    return {cell % side_ + 0.5, row + 0.5};
}

draw::Point Brush::middle(Cells cells) const noexcept {
    draw::Point sum;
    for (const int cell : cells) {
        sum = {sum.x + centre(cell).x, sum.y + centre(cell).y};
    }
    return part_way({}, sum, 1 / static_cast<double>(cells.size()));
}

void Brush::line(draw::Point from, draw::Point to, Stroke stroke) const {
    const draw::Pen pen = {stroke.width * lattice_.cell, stroke.colour, true};
    const auto draw_part = [&](double start, double end) {
        const draw::Point first = part_way(from, to, std::max(start, 0.0));
        const draw::Point last = part_way(from, to, std::min(end, 1.0));
        scene_.line(lattice_.at(first.x, first.y), lattice_.at(last.x, last.y), pen);
    };
    if (stroke.pattern == Stroke::Pattern::solid || stroke.pattern == Stroke::Pattern::hollow) {
        draw_part(0, 1);
        return;
    }
    // A dash is centred on each end, so that those of two lines that meet are one.
    const bool is_dotted = stroke.pattern == Stroke::Pattern::dotted;
    const double pitch = is_dotted ? 1.5 * stroke.width : 0.12 + 2.2 * stroke.width;
    const int count = std::max(1, static_cast<int>(std::lround(distance(from, to) / pitch)));
    const double half = is_dotted ? 0.002 : stroke.width < 0.1 ? 0.24 : 0.14;
    for (int dash = 0; dash <= count; ++dash) {
        draw_part((dash - half) / count, (dash + half) / count);
    }
}

void Brush::path(Cells cells, Stroke stroke) const {
    for (std::size_t place = 1; place < cells.size(); ++place) {
        line(centre(cells[place - 1]), centre(cells[place]), stroke);
    }
    if (stroke.pattern == Stroke::Pattern::hollow) {
        path(cells, {0.45 * stroke.width, draw::white});
    }
}

void Brush::arrowhead(draw::Point tail, draw::Point tip, double length, Stroke stroke) const {
    const draw::Point back = part_way(tip, tail, 0.7 * length / distance(tail, tip));
    for (const int turn : {-1, 1}) {
        line({back.x + turn * (back.y - tip.y), back.y - turn * (back.x - tip.x)}, tip, stroke);
    }
}

void Brush::disc(draw::Point first, draw::Point last, double radius, draw::Rgb fill,
                 Stroke border) const {
    scene_.add(
        {.box = lattice_.box(std::min(first.x, last.x) - radius, std::min(first.y, last.y) - radius,
                             std::abs(first.x - last.x) + 2 * radius,
                             std::abs(first.y - last.y) + 2 * radius),
         .radius = radius * lattice_.cell,
         .pen = {border.width * lattice_.cell, border.colour},
         .fill = fill});
}

void Brush::square(draw::Point place, double width, draw::Rgb fill) const {
    scene_.fill(lattice_.box(place.x - width / 2, place.y - width / 2, width, width), fill);
}

void Brush::shade(Cells cells, draw::Rgb fill) const {
    for (const int cell : cells) {
        square(centre(cell), 1, fill);
    }
}

void Brush::outline(Cells cells, double inset, Stroke stroke) const {
    const Clue grid = {{}, {}, side_};
    const auto has = [&](int cell, int down, int across) {
        return std::ranges::count(cells, grid.step(cell, down, across).value_or(-1)) > 0;
    };
    for (const int cell : cells) {
        for (const auto& [down, across] : {std::pair(-1, 0), {0, -1}, {0, 1}, {1, 0}}) {
            // An edge stops short at an outer corner, and runs on at an inner one.
            const auto end = [&, dy = down, dx = across](int turn) {
                const double reach = !has(cell, turn * dx, turn * dy)            ? 0.5 - inset
                                     : has(cell, dy + turn * dx, dx + turn * dy) ? 0.5 + inset
                                                                                 : 0.5;
                return draw::Point{centre(cell).x + (0.5 - inset) * dx + reach * turn * dy,
                                   centre(cell).y + (0.5 - inset) * dy + reach * turn * dx};
            };
            if (!has(cell, down, across)) {
                line(end(-1), end(1), stroke);
            }
        }
    }
}

void Brush::text(draw::Point place, const std::string& words, double size, draw::Rgb colour,
                 bool bold) const {
    if (writes_) {
        scene_.write_centred(lattice_.at(place.x, place.y), words,
                             {size * lattice_.cell, bold, colour});
    }
}

void Brush::corner_label(int cell, const std::string& words) const {
    if (!writes_) {
        return;
    }
    constexpr double size = 0.29;
    const double width = draw::text_width(words, {.size = size});
    const draw::Point corner = {centre(cell).x - 0.43, centre(cell).y - 0.43};
    scene_.fill(lattice_.box(corner.x, corner.y, width + 0.04, 0.28), draw::white);
    text({corner.x + 0.015 + width / 2, corner.y + 0.135}, words, size);
}

}  // namespace gridwright::sudoku
