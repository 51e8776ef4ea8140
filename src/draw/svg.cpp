#include "draw/svg.hpp"

#include <array>
#include <cmath>
#include <cstdlib>

#include "core/format.hpp"
#include "core/text.hpp"
#include "draw/text.hpp"
#include "io/xml.hpp"

namespace gridwright::draw {
namespace {

/// To a thousandth, whatever the locale.
std::string decimal(double value) {
    const long long thousandths = std::llround(1000 * value);
    std::string text = thousandths < 0 ? "-" : "";
    text += std::to_string(std::llabs(thousandths) / 1000);
    if (const long long fraction = std::llabs(thousandths) % 1000; fraction != 0) {
        text.append(".").append(std::to_string(1000 + fraction), 1);
        text.erase(text.find_last_not_of('0') + 1);
    }
    return text;
}

std::string stroke_of(Pen pen) {
    return core::format(R"( stroke="{}" stroke-width="{}")", core::hex_of(pen.colour),
                        decimal(pen.width));
}

std::string element_of(const Fill& fill) {
    std::string path;
    for (const Box& box : fill.boxes) {
        path += core::format("M{0} {1}H{2}V{3}H{0}z", decimal(box.x), decimal(box.y),
                             decimal(box.right()), decimal(box.bottom()));
    }
    return core::format(R"(<path fill="{}" d="{}"/>)", core::hex_of(fill.colour), path);
}

std::string element_of(const Lines& lines) {
    std::string path;
    for (const auto& [from, to] : lines.segments) {
        path += core::format("M{} {}L{} {}", decimal(from.x), decimal(from.y), decimal(to.x),
                             decimal(to.y));
    }
    return core::format(R"(<path fill="none" stroke-linecap="{}"{} d="{}"/>)",
                        lines.pen.round ? "round" : "square", stroke_of(lines.pen), path);
}

std::string element_of(const Outline& outline) {
    const Box& box = outline.box;
    return core::format(
        R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}"{}{}/>)", decimal(box.x),
        decimal(box.y), decimal(box.width), decimal(box.height), decimal(outline.radius),
        outline.fill ? core::hex_of(*outline.fill) : "none",
        outline.pen.width > 0 ? stroke_of(outline.pen) : "",
        outline.dashed ? core::format(R"( stroke-dasharray="{}")", decimal(outline.dash_length()))
                       : "");
}

std::string element_of(const Texts& texts) {
    constexpr std::array anchors = {"", R"( text-anchor="middle")", R"( text-anchor="end")"};
    const Font& font = texts.font;
    std::string group = core::format(
        R"(<g font-size="{}" fill="{}"{}{}>)", decimal(font.size), core::hex_of(font.colour),
        font.bold ? R"( font-weight="bold")" : "", anchors[static_cast<std::size_t>(font.anchor)]);
    for (const auto& [place, text] : texts.labels) {
        group += core::format(R"(<text x="{}" y="{}">{}</text>)", decimal(place.x),
                              decimal(place.y), io::xml_escaped(text));
    }
    return group += "</g>";
}

}  // namespace

std::string to_svg(const Scene& scene, std::string_view title) {
    const auto [width, height] = scene.size();
    std::string text = core::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{0}pt" height="{1}pt" )"
        R"(viewBox="0 0 {0} {1}" )"
        R"(font-family="Helvetica, Arial, 'Liberation Sans', Arimo, sans-serif">)"
        "\n<title>{2}</title>\n{3}\n",
        decimal(width), decimal(height), io::xml_escaped(plain_text(title)),
        element_of(Fill{white, {{0, 0, width, height}}}));
    for (const Scene::Item& item : scene.items()) {
        text.append(std::visit([](const auto& shape) { return element_of(shape); }, item)) += '\n';
    }
    return text += "</svg>\n";
}

}  // namespace gridwright::draw
