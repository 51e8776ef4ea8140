#include "books/cairo/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"
#include "draw/text.hpp"
#include "gridwright/error.hpp"

namespace gridwright::draw::cairo {
namespace {

/// All text is shaped at this size, where pango's rounding does not show, and is then scaled.
constexpr int shaping_size = 256;
constexpr std::size_t most_kept_texts = 2000;

class Canvas {
public:
    Canvas(Context* context, double pixels_per_point, Typesetter& typesetter)
        : context_(context), density_(pixels_per_point), typesetter_(typesetter) {}

    void operator()(const Fill& fill) const {
        for (const Box& box : fill.boxes) {
            const Point corner = {snapped(box.x), snapped(box.y)};
            cairo_.rectangle(context_, corner.x, corner.y,
                             at_least_a_pixel(snapped(box.right()) - corner.x),
                             at_least_a_pixel(snapped(box.bottom()) - corner.y));
        }
        choose(fill.colour);
        cairo_.fill(context_);
    }

    /// On an image a line covers whole pixels, so that all lines of a grid are equally sharp.
    void operator()(const Lines& lines) const {
        const double width = at_least_a_pixel(snapped(lines.pen.width));
        const auto centre = [&](double place) { return snapped(place - width / 2) + width / 2; };
        for (const auto& [from, to] : lines.segments) {
            cairo_.move_to(context_, centre(from.x), centre(from.y));
            cairo_.line_to(context_, centre(to.x), centre(to.y));
        }
        cairo_.set_line_cap(context_, lines.pen.round ? line_cap_round : line_cap_square);
        cairo_.set_dash(context_, nullptr, 0, 0);
        stroke({width, lines.pen.colour});
    }

    void operator()(const Outline& outline) const {
        if (outline.fill) {
            trace(outline);
            choose(*outline.fill);
            cairo_.fill(context_);
        }
        if (outline.pen.width > 0) {
            trace(outline);
            const double dash = outline.dash_length();
            cairo_.set_line_cap(context_, line_cap_butt);
            cairo_.set_dash(context_, &dash, outline.dashed ? 1 : 0, 0);
            stroke(outline.pen);
        }
    }

    void operator()(const Texts& texts) const {
        choose(texts.font.colour);
        for (const Texts::Label& label : texts.labels) {
            typesetter_.show(context_, label, texts.font);
        }
    }

    void choose(Rgb colour) const {
        const auto part = [&](int shift) { return (colour >> shift & 255) / 255.0; };
        cairo_.set_colour(context_, part(16), part(8), part(0));
    }

private:
    [[nodiscard]] double snapped(double length) const {
        // The nudge settles a tie the same way, whatever rounding error came before.
        return density_ > 0 ? std::round(length * density_ + 1e-6) / density_ : length;
    }

    [[nodiscard]] double at_least_a_pixel(double length) const {
        return density_ > 0 ? std::max(length, 1 / density_) : length;
    }

    void stroke(Pen pen) const {
        choose(pen.colour);
        cairo_.set_line_width(context_, pen.width);
        cairo_.stroke(context_);
    }

    void trace(const Outline& outline) const {
        const Box centres = outline.box.inset(outline.radius);
        double angle = std::numbers::pi;
        for (const Point centre :
             {Point{centres.x, centres.y}, Point{centres.right(), centres.y},
              Point{centres.right(), centres.bottom()}, Point{centres.x, centres.bottom()}}) {
            const double start = std::exchange(angle, angle + std::numbers::pi / 2);
            cairo_.arc(context_, centre.x, centre.y, outline.radius, start, angle);
        }
        cairo_.close_path(context_);
    }

    const Library& cairo_ = library();
    Context* context_;
    double density_;
    Typesetter& typesetter_;
};

}  // namespace

Typesetter::Typesetter(const Typefaces& faces)
    : context_(library().text_context(library().font_map())) {
    const Owned<FontOptions> options(library().font_options());
    library().set_antialias(options.get(), antialias_grey);
    library().set_hint_style(options.get(), hint_style_none);
    library().set_hint_metrics(options.get(), hint_metrics_off);
    library().set_font_options(context_.get(), options.get());
    shape("0123456789", "", false);
    if (!unprintable_.empty()) {
        throw Error("PDF and PNG need a font: install fonts-liberation2, or any other");
    }
    text_ = load(faces.text);
    digits_ = load(faces.digits);
}

Owned<FontDescription> Typesetter::font_of(const std::string& family, bool bold) {
    const std::string style = core::format("{}{}px", bold ? "Bold " : "", shaping_size);
    Owned<FontDescription> font(library().font(style.c_str()));
    const std::string families = core::format(
        "{}{}Liberation Sans,Arimo,Arial,Helvetica,sans-serif", family, family.empty() ? "" : ",");
    library().set_family(font.get(), families.c_str());
    return font;
}

Typesetter::Face Typesetter::load(const std::string& family) {
    if (family.empty()) {
        return {};
    }
    const Owned<LoadedFont> font(library().load_font(context_.get(), font_of(family, false).get()));
    const Owned<FontDescription> found(library().describe_font(font.get()));
    if (core::lower_case(library().family(found.get())) != core::lower_case(family)) {
        throw Error(
            core::format("no font named '{}' is installed; 'fc-list : family' lists them", family));
    }
    const std::string sample = "Fill the grid with 123456789, once in each row.";
    return {family,
            std::min(1.0, text_width(sample, {.size = 1}) / shape(sample, family, false).width)};
}

const Typesetter::Shaped& Typesetter::shape(const std::string& text, const std::string& family,
                                            bool bold) {
    if (const auto found = shaped_.find({text, family, bold}); found != shaped_.end()) {
        return found->second;
    }
    if (shaped_.size() == most_kept_texts) {
        shaped_.clear();
    }
    const Library& pango = library();
    Owned<TextLayout> layout(pango.layout(context_.get()));
    pango.set_font(layout.get(), font_of(family, bold).get());
    pango.set_text(layout.get(), text.c_str(), -1);
    if (pango.unknown_glyphs(layout.get()) > 0) {
        unprintable_.insert(text);
    }
    int width = 0;
    pango.layout_size(layout.get(), &width, nullptr);
    const double unit = pango_scale * shaping_size;
    const double baseline = pango.baseline(layout.get()) / unit;
    return shaped_[{text, family, bold}] = {std::move(layout), width / unit, baseline};
}

void Typesetter::show(Context* context, const Texts::Label& label, const Font& font) {
    const Face& face = font.is_in_figure ? digits_ : text_;
    const Shaped& shaped = shape(label.text, face.family, font.bold);
    // Another font than the layout reckoned with must not take more room.
    const double room = text_width(label.text, font);
    const bool too_wide = room > 0 && shaped.width * font.size * face.narrowing > 1.01 * room;
    const double across = too_wide ? room / shaped.width : font.size * face.narrowing;
    const double before = font.anchor == Anchor::start ? 0 : font.anchor == Anchor::end ? 1 : 0.5;
    const Library& cairo = library();
    cairo.save(context);
    cairo.translate(context, label.place.x, label.place.y);
    if (font.is_turned) {
        cairo.rotate(context, -std::numbers::pi / 2);
    }
    cairo.translate(context, -before * shaped.width * across, -shaped.baseline * font.size);
    cairo.scale(context, across / shaping_size, font.size / shaping_size);
    cairo.move_to(context, 0, 0);
    cairo.show_layout(context, shaped.layout.get());
    cairo.new_path(context);
    cairo.restore(context);
}

void paint(const Scene& scene, Surface* surface, double pixels_per_point, Typesetter& typesetter) {
    const Owned<Context> context(library().create(surface));
    const Canvas canvas(context.get(), pixels_per_point, typesetter);
    if (pixels_per_point > 0) {
        canvas.choose(white);
        library().paint(context.get());
        library().scale(context.get(), pixels_per_point, pixels_per_point);
    }
    for (const Scene::Item& item : scene.items()) {
        std::visit(canvas, item);
    }
    check(library().status(context.get()));
}

}  // namespace gridwright::draw::cairo
