#include "draw/scene.hpp"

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

}  // namespace

void Scene::fill(Box box, Rgb colour) {
    count_mark();
    group_for(items_, &Fill::colour, colour).boxes.push_back(box);
}

void Scene::line(Point from, Point to, Pen pen) {
    count_mark();
    group_for(items_, &Lines::pen, pen).segments.push_back({from, to});
}

void Scene::frame(Box box, Pen pen) {
    line({box.x, box.y}, {box.right(), box.y}, pen);
    line({box.x, box.bottom()}, {box.right(), box.bottom()}, pen);
    line({box.x, box.y}, {box.x, box.bottom()}, pen);
    line({box.right(), box.y}, {box.right(), box.bottom()}, pen);
}

void Scene::write(Point baseline, const std::string& text, Font font) {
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

void Scene::count_mark() {
    if (++marks_ > max_marks) {
        throw Error("one picture would be over the limit of 2 million lines, shapes and numbers");
    }
}

}  // namespace gridwright::draw
