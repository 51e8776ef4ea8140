#include "draw/panel.hpp"

#include <algorithm>

#include "draw/text.hpp"

namespace gridwright::draw {
namespace {

/// Of the title and the verdict with its dots, with the title in slightly smaller type.
double width_of_words(const Panel& panel, double size) {
    const Verdict& verdict = panel.verdict;
    const double for_dots_and_gap = verdict.word.empty() ? 0 : (0.75 * verdict.ranks + 1) * size;
    return text_width(panel.title, {0.9 * size, true}) + text_width(verdict.word, {0.9 * size}) +
           for_dots_and_gap;
}

/// These take what they need from one end of `row`.
void draw_number(Scene& scene, const std::string& number, const Lettering& lettering, Box& row) {
    const Font font = {1.08 * lettering.size, true, lettering.badge ? white : black};
    double width = text_width(number, font);
    if (lettering.badge) {
        width = std::max(width + 0.8 * font.size, row.height);
        const Box badge = {row.x, row.y, width, row.height};
        scene.add({.box = badge, .radius = 0.16 * row.height, .fill = black});
        scene.write_centred(badge.centre(), number, font);
    } else {
        scene.write_level({row.x, row.centre().y}, number, font);
    }
    row.x += width + 0.6 * lettering.size;
    row.width -= width + 0.6 * lettering.size;
}

void draw_dots(Scene& scene, const Verdict& verdict, double size, Box& row) {
    const double dot = 0.52 * size;
    for (int place = verdict.ranks; place > 0; --place) {
        const Box box = {row.right() - dot, row.centre().y - dot / 2, dot, dot};
        scene.add({box, dot / 2, {0.06 * size}, place <= verdict.rank ? black : white});
        row.width -= (place > 1 ? 1.42 : 2) * dot;
    }
}

void draw_verdict(Scene& scene, const Panel& panel, double size, Box& row) {
    const Font font = {.size = 0.9 * size, .anchor = Anchor::end};
    const std::string& word = panel.verdict.word;
    if (width_of_words(panel, size) <= row.width) {
        draw_dots(scene, panel.verdict, size, row);
    }
    const Font fitted =
        shrunk_to_fit(word, font, std::max((panel.title.empty() ? 1 : 0.55) * row.width, size));
    scene.write_level({row.right(), row.centre().y}, word, fitted);
    row.width -= word.empty() ? 0 : text_width(word, fitted) + 0.6 * size;
}

}  // namespace

void Lettering::letter(Scene& scene, const Panel& panel, Box figure, double widest) const {
    const std::string number = std::to_string(panel.number);
    const double wanted =
        text_width(number, {size, true}) + 1.8 * size + width_of_words(panel, size);
    const double width = std::max(figure.width, std::min(wanted, widest));
    const double left = figure.centre().x - width / 2;
    Box row = {left, figure.y - above(), width, (badge ? 1.65 : 1.3) * size};
    draw_number(scene, number, *this, row);
    draw_verdict(scene, panel, size, row);
    const Paragraph title = fit_paragraph(panel.title, {.size = size, .bold = badge},
                                          {std::max(row.width, size), 1.15 * row.height});
    title.draw(scene, {row.x, row.centre().y - title.height() / 2});
    fit_paragraph(panel.credit, {0.68 * size, false, grey, Anchor::end}, {width, 1.45 * size})
        .draw(scene, {left + width, figure.bottom() + 0.35 * size});
}

}  // namespace gridwright::draw
