#include "draw/svg.hpp"

#include <array>
#include <cmath>
#include <cstdlib>
#include <type_traits>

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

/// A page has up to millions of numbers, and `core::format` would cost it a tenth more time.
void append(std::string& svg, const auto&... parts) {
    const auto add = [&](const auto& part) {
        if constexpr (std::is_same_v<decltype(part), const double&>) {
            svg += decimal(part);
        } else {
            svg += part;
        }
    };
    (add(parts), ...);
}

void add_pen(std::string& svg, Pen pen) {
    append(svg, R"( stroke=")", core::hex_of(pen.colour), R"(" stroke-width=")", pen.width, '"');
}

void add_element(std::string& svg, const Fill& fill, const Typefaces& /*faces*/) {
    append(svg, R"(<path fill=")", core::hex_of(fill.colour), R"(" d=")");
    for (const Box& box : fill.boxes) {
        append(svg, 'M', box.x, ' ', box.y, 'H', box.right(), 'V', box.bottom(), 'H', box.x, 'z');
    }
    svg += "\"/>\n";
}

void add_element(std::string& svg, const Lines& lines, const Typefaces& /*faces*/) {
    append(svg, R"(<path fill="none" stroke-linecap=")", lines.pen.round ? "round" : "square", '"');
    add_pen(svg, lines.pen);
    svg += R"( d=")";
    for (const auto& [from, to] : lines.segments) {
        append(svg, 'M', from.x, ' ', from.y, 'L', to.x, ' ', to.y);
    }
    svg += "\"/>\n";
}

void add_element(std::string& svg, const Outline& outline, const Typefaces& /*faces*/) {
    const Box& box = outline.box;
    append(svg, R"(<rect x=")", box.x, R"(" y=")", box.y, R"(" width=")", box.width,
           R"(" height=")", box.height, R"(" rx=")", outline.radius, R"(" fill=")",
           outline.fill ? core::hex_of(*outline.fill) : "none", '"');
    if (outline.pen.width > 0) {
        add_pen(svg, outline.pen);
    }
    if (outline.dashed) {
        append(svg, R"( stroke-dasharray=")", outline.dash_length(), '"');
    }
    svg += "/>\n";
}

/// The attribute, with fonts of Helvetica's widths to fall back on.
std::string font_family(const std::string& name) {
    std::string quoted = plain_text(name);
    std::erase_if(quoted, [](char letter) { return letter == '\'' || letter == '\\'; });
    return core::format(
        R"( font-family="{}Helvetica, Arial, 'Liberation Sans', Arimo, sans-serif")",
        quoted.empty() ? "" : io::xml_escaped("'" + quoted + "', "));
}

void add_element(std::string& svg, const Texts& texts, const Typefaces& faces) {
    constexpr std::array anchors = {"", R"( text-anchor="middle")", R"( text-anchor="end")"};
    const Font& font = texts.font;
    append(svg, R"(<g font-size=")", font.size, R"(" fill=")", core::hex_of(font.colour), '"',
           font.bold ? R"( font-weight="bold")" : "",
           anchors[static_cast<std::size_t>(font.anchor)],
           font.is_in_figure && faces.digits != faces.text ? font_family(faces.digits) : "",
           font.is_turned ? R"-( transform="rotate(-90)")-" : "", '>');
    for (const auto& [upright, text] : texts.labels) {
        const Point place = font.is_turned ? Point{-upright.y, upright.x} : upright;
        append(svg, R"(<text x=")", place.x, R"(" y=")", place.y, R"(">)", io::xml_escaped(text),
               "</text>");
    }
    svg += "</g>\n";
}

}  // namespace

std::string to_svg(const Scene& scene, std::string_view title, const Typefaces& faces) {
    const auto [width, height] = scene.size();
    std::string svg = core::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{0}pt" height="{1}pt" )"
        R"(viewBox="0 0 {0} {1}"{3}>)"
        "\n<title>{2}</title>\n",
        decimal(width), decimal(height), io::xml_escaped(plain_text(title)),
        font_family(faces.text));
    add_element(svg, Fill{white, {{0, 0, width, height}}}, faces);
    for (const Scene::Item& item : scene.items()) {
        std::visit([&](const auto& shape) { add_element(svg, shape, faces); }, item);
    }
    return svg += "</svg>\n";
}

}  // namespace gridwright::draw
