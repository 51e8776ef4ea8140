#include "draw/scene.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "draw/text.hpp"
#include "gridwright/error.hpp"

namespace gridwright::draw {
namespace {

/// The last item if it has this style, and otherwise a new one.
template <class Group, class Style>
Group& group_for(std::vector<Scene::Item>& items, Style Group::* member, Style style) {
    Group* const last = items.empty() ? nullptr : std::get_if<Group>(&items.back());
    if (last != nullptr && last->*member == style) {
        return *last;
    }
    return std::get<Group>(items.emplace_back(Group{style, {}}));
}

/// Moves everything by a map that keeps lengths and upright boxes.
struct Mover {
    std::function<Point(Point)> moved;

    void move(Box& box) const {
        const Point one = moved({box.x, box.y});
        const Point other = moved({box.right(), box.bottom()});
        box = {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x),
               std::abs(one.y - other.y)};
    }
    void operator()(Fill& fill) const {
        for (Box& box : fill.boxes) {
            move(box);
        }
    }
    void operator()(Lines& lines) const {
        for (Lines::Segment& segment : lines.segments) {
            segment = {moved(segment.from), moved(segment.to)};
        }
    }
    void operator()(Outline& outline) const { move(outline.box); }
    void operator()(Texts& texts) const {
        for (Texts::Label& label : texts.labels) {
            label.place = moved(label.place);
        }
    }
};

}  // namespace

void Scene::fill(Box box, Rgb colour) {
    count_mark();
    group_for(items_, &Fill::colour, colour).boxes.push_back(box);
}

void Scene::line(Point from, Point to, Pen pen) {
    count_mark();
    group_for(items_, &Lines::pen, pen_for(pen)).segments.push_back({from, to});
}

void Scene::frame(Box box, Pen pen) {
    line({box.x, box.y}, {box.right(), box.y}, pen);
    line({box.x, box.bottom()}, {box.right(), box.bottom()}, pen);
    line({box.x, box.y}, {box.x, box.bottom()}, pen);
    line({box.right(), box.y}, {box.right(), box.bottom()}, pen);
}

void Scene::add(Outline outline) {
    outline.pen = pen_for(outline.pen);
    items_.emplace_back(outline);
}

void Scene::write(Point baseline, const std::string& text, Font font) {
    font.colour = ink_for(font.colour);
    font.is_in_figure = is_in_figure_;
    if (std::string plain = plain_text(text); !plain.empty()) {
        count_mark();
        group_for(items_, &Texts::font, font).labels.push_back({baseline, std::move(plain)});
    }
}

void Scene::write_level(Point place, const std::string& text, Font font) {
    write({place.x, place.y + capital_height * font.size / 2}, text, font);
}

void Scene::write_centred(Point centre, const std::string& text, Font font) {
    font.anchor = Anchor::middle;
    write_level(centre, text, font);
}

void Scene::shift(double distance) {
    const Mover mover = {[&](Point point) { return Point{point.x + distance, point.y}; }};
    for (Item& item : items_) {
        std::visit(mover, item);
    }
}

void Scene::add_turned(Scene other) {
    const Mover mover = {[&](Point point) { return Point{point.y, size_.height - point.x}; }};
    for (Item& item : other.items_) {
        std::visit(mover, item);
        if (auto* const texts = std::get_if<Texts>(&item)) {
            texts->font.is_turned = true;
        }
        items_.push_back(std::move(item));
    }
}

Rgb Scene::ink_for(Rgb colour) const noexcept {
    constexpr Rgb lightest_dark = 0x8A8A8A;
    const bool is_dark_grey = colour % 0x010101 == 0 && colour <= lightest_dark;
    return medium_ == Medium::press && is_dark_grey ? black : colour;
}

Pen Scene::pen_for(Pen pen) const noexcept {
    const bool has_floor = medium_ == Medium::press && pen.width > 0;
    return {std::max(pen.width, has_floor ? thinnest_line : 0), ink_for(pen.colour), pen.round};
}

void Scene::count_mark() {
    if (++marks_ > max_marks) {
        throw Error("one picture would be over the limit of 2 million lines, shapes and numbers");
    }
}

}  // namespace gridwright::draw
