#include "nonogram/pixelate/edges.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "nonogram/ring.hpp"

namespace gridwright::nonogram {
namespace {

/// The most that one reason counts for filling a cell, or against it.
constexpr int strong = 100;

/// The filled cells of a shading, with their mean colours.
class Shape {
public:
    Shape(const View& view, const Shading& shading)
        : view_(&view), cells_(shading.cells), colours_(cells_.size()) {
        const std::vector<Paint> paints = view.cell_paints();
        for (std::size_t place = 0; place < paints.size(); ++place) {
            colours_[place] = cells_[place] == Cell::empty ? Paint() : paints[place];
        }
    }

    [[nodiscard]] const Paint& colour(int place) const noexcept { return colours_[place]; }

    /// The place of a neighbour on the ring. Beyond the border there is none if the view has a
    /// ground, and else the cell goes on.
    [[nodiscard]] std::optional<int> beside(int place, int index) const noexcept {
        const int x = place % view_->columns() + ring_x(index);
        const int y = place / view_->columns() + ring_y(index);
        if (x < 0 || x >= view_->columns() || y < 0 || y >= view_->rows()) {
            return view_->ground() ? std::nullopt : std::optional(place);
        }
        const int other = y * view_->columns() + x;
        return colours_[other] ? std::optional(other) : std::nullopt;
    }

    /// The cells off the rim. Corners count, so that the rim is joined side to side.
    [[nodiscard]] std::vector<int> inside() const {
        std::vector<int> places;
        for (int place = 0; place < std::ssize(cells_); ++place) {
            int neighbours = 0;
            for (int index = 0; index < ring_size && colours_[place]; ++index) {
                neighbours += beside(place, index) ? 1 : 0;
            }
            if (neighbours == ring_size) {
                places.push_back(place);
            }
        }
        return places;
    }

private:
    const View* view_;
    std::vector<Cell> cells_;
    std::vector<Paint> colours_;
};

/// From `-strong` to `strong`: how plainly two colours differ, positive if `own` is the darker.
int edge_between(Rgb own, Rgb other) noexcept {
    constexpr int faint = 6;
    constexpr int plain = 36;
    const int lift = brightness_of(other) - brightness_of(own);
    const int tint = gap_between(other, {own[0] + lift, own[1] + lift, own[2] + lift});
    const int contrast = std::max(std::abs(lift), (std::abs(lift) + tint) * 2 / 3);
    const int edge = std::clamp(strong * (contrast - faint) / (plain - faint), 0, strong);
    return lift < 0 ? -edge : edge;
}

/// A cell off the rim, and what speaks for filling it.
struct Inner {
    int place;
    int score;
    /// By side: the neighbour, and how much the two want to be alike.
    std::array<std::pair<int, int>, ring_size / 2> bonds;
};

Inner weigh(const Shape& shape, int place, int tone) {
    Inner cell = {place, tone, {}};
    for (int index = 0; index < ring_size; ++index) {
        const int other = shape.beside(place, index).value_or(place);
        const int edge = edge_between(shape.colour(place).value_or(white_rgb),
                                      shape.colour(other).value_or(white_rgb));
        cell.score += index % 2 == 0 ? edge * 7 / 10 : edge / 3;
        if (index % 2 == 0) {
            cell.bonds[index / 2] = {other, (strong - std::abs(edge)) / 3};
        }
    }
    return cell;
}

}  // namespace

bool has_inner_detail(const View& view, const Shading& shape) {
    const Shape cells(view, shape);
    std::vector<Rgb> colours;
    for (const int place : cells.inside()) {
        colours.push_back(cells.colour(place).value_or(white_rgb));
    }
    if (8 * std::ssize(colours) <= std::ranges::count(shape.cells, Cell::filled)) {
        return false;
    }
    const auto middle = colours.begin() + std::ssize(colours) / 2;
    std::ranges::nth_element(colours, middle, {}, brightness_of);
    const auto stands_out = [&](Rgb rgb) { return gap_between(rgb, *middle) > 32; };
    return 25 * std::ranges::count_if(colours, stands_out) > std::ssize(colours);
}

Shading with_inner_edges(const View& view, Shading shape, Style style) {
    const Shape cells(view, shape);
    const std::vector<int> inside = cells.inside();
    const auto brightness = [&](int place) {
        return brightness_of(cells.colour(place).value_or(white_rgb));
    };
    // Halfway to the subject's own mean, so that a dark one has light parts and a pale one dark.
    std::int64_t sum = 0;
    for (const int place : inside) {
        sum += brightness(place);
    }
    shape.threshold = (mean_of(sum, std::max<std::int64_t>(std::ssize(inside), 1)) + 144) / 2;
    std::vector<Inner> inner;
    for (const int place : inside) {
        const int tone = std::clamp(2 * (shape.threshold - brightness(place)), -strong, strong);
        inner.push_back(weigh(cells, place, style == Style::tone ? tone : -strong));
        shape.cells[place] = inner.back().score > 0 ? Cell::filled : Cell::empty;
    }
    // Each cell in turn gives way to the neighbours that look like it, which removes specks.
    for (int round = 0; round < 4; ++round) {
        for (const Inner& cell : inner) {
            int score = cell.score;
            for (const auto& [other, bond] : cell.bonds) {
                score += shape.cells[other] == Cell::filled ? bond : -bond;
            }
            shape.set(cell.place, score > 0 ? Cell::filled : Cell::empty,
                      static_cast<std::uint8_t>(std::min(std::abs(score), 255)));
        }
    }
    return shape;
}

}  // namespace gridwright::nonogram
