#include "draw/svg.hpp"

#include <cmath>
#include <cstdlib>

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

class SvgWriter {
public:
    explicit SvgWriter(std::string& text) : text_(text) {}

    void begin(Size size, std::string_view title) {
        text_ += R"(<svg xmlns="http://www.w3.org/2000/svg" role="img")";
        set("width", decimal(size.width) + "pt");
        set("height", decimal(size.height) + "pt");
        set("viewBox", std::string("0 0 ").append(pair(size.width, size.height)));
        set("font-family", "Helvetica, Arial, 'Liberation Sans', Arimo, sans-serif");
        text_ += ">\n<title>";
        text_ += io::xml_escaped(plain_text(title));
        text_ += "</title>\n";
        (*this)(Fill{white, {{0, 0, size.width, size.height}}});
    }

    void operator()(const Fill& fill) {
        std::string path;
        for (const Box& box : fill.boxes) {
            path.append("M").append(pair(box.x, box.y)).append("H").append(decimal(box.right()));
            path.append("V").append(decimal(box.bottom())).append("H").append(decimal(box.x)) +=
                'z';
        }
        text_ += "<path";
        set("fill", core::hex_of(fill.colour));
        set("d", path);
        text_ += "/>\n";
    }

    void operator()(const Lines& lines) {
        std::string path;
        for (const auto& [from, to] : lines.segments) {
            path.append("M").append(pair(from.x, from.y)).append("L").append(pair(to.x, to.y));
        }
        text_ += R"(<path fill="none")";
        set("stroke-linecap", lines.pen.round ? "round" : "square");
        set_pen(lines.pen);
        set("d", path);
        text_ += "/>\n";
    }

    void operator()(const Outline& outline) {
        text_ += "<rect";
        set_place({outline.box.x, outline.box.y});
        set("width", decimal(outline.box.width));
        set("height", decimal(outline.box.height));
        set("rx", decimal(outline.radius));
        set("fill", outline.fill ? core::hex_of(*outline.fill) : "none");
        if (outline.pen.width > 0) {
            set_pen(outline.pen);
        }
        if (outline.dashed) {
            set("stroke-dasharray", decimal(outline.dash_length()));
        }
        text_ += "/>\n";
    }

    void operator()(const Texts& texts) {
        text_ += "<g";
        set("font-size", decimal(texts.font.size));
        set("fill", core::hex_of(texts.font.colour));
        if (texts.font.bold) {
            set("font-weight", "bold");
        }
        if (texts.font.anchor != Anchor::start) {
            set("text-anchor", texts.font.anchor == Anchor::middle ? "middle" : "end");
        }
        text_ += '>';
        for (const Texts::Label& label : texts.labels) {
            text_ += "<text";
            set_place(label.place);
            text_ += '>';
            text_ += io::xml_escaped(label.text);
            text_ += "</text>";
        }
        text_ += "</g>\n";
    }

private:
    static std::string pair(double first, double second) {
        return decimal(first).append(" ").append(decimal(second));
    }

    void set(std::string_view name, std::string_view value) {
        text_.append(" ").append(name).append("=\"").append(value) += '"';
    }

    void set_place(Point place) {
        set("x", decimal(place.x));
        set("y", decimal(place.y));
    }

    void set_pen(Pen pen) {
        set("stroke", core::hex_of(pen.colour));
        set("stroke-width", decimal(pen.width));
    }

    std::string& text_;
};

}  // namespace

std::string to_svg(const Scene& scene, std::string_view title) {
    std::string text;
    SvgWriter writer(text);
    writer.begin(scene.size(), title);
    for (const Scene::Item& item : scene.items()) {
        std::visit(writer, item);
    }
    return text += "</svg>\n";
}

}  // namespace gridwright::draw
