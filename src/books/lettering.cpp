#include "books/lettering.hpp"

namespace gridwright::draw {
namespace {

/// Of the title and the verdict with its dots, with the title in slightly smaller type.
double width_of_words(const Panel& panel, const Lettering& lettering) {
    const double size = lettering.size;
    const Verdict& verdict = panel.verdict;
    const double for_dots_and_gap = verdict.word.empty() ? 0 : (0.75 * verdict.ranks + 1) * size;
    return text_width(panel.title, {lettering.part(0.9), true}) +
           text_width(verdict.word, {lettering.part(0.9)}) + for_dots_and_gap;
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

void draw_verdict(Scene& scene, const Panel& panel, const Lettering& lettering, Box& row) {
    const double size = lettering.size;
    if (width_of_words(panel, lettering) <= row.width) {
        draw_dots(scene, panel.verdict, size, row);
    }
    const Font font = {.size = lettering.part(0.9), .anchor = Anchor::end};
    const double room = std::max((panel.title.empty() ? 1 : 0.55) * row.width, size);
    const Paragraph word =
        fit_paragraph(panel.verdict.word, font, {room, line_spacing * font.size}, lettering.least);
    word.draw(scene, {row.right(), row.centre().y - word.height() / 2});
    row.width -= word.lines.empty() ? 0 : text_width(word.lines[0], word.font) + 0.6 * size;
}

}  // namespace

void Lettering::letter(Scene& scene, const Panel& panel, Box figure, double widest) const {
    const std::string number = std::to_string(panel.number);
    const double wanted =
        std::max({text_width(number, {size, true}) + 1.8 * size + width_of_words(panel, *this),
                  text_width(panel.credit, {part(0.68)}), text_width(panel.pointer, {part(0.68)})});
    const double width = std::max(figure.width, std::min(wanted, widest));
    const double left = figure.centre().x - width / 2;
    Box row = {left, figure.y - above(), width, (badge ? 1.65 : 1.3) * size};
    draw_number(scene, number, *this, row);
    draw_verdict(scene, panel, *this, row);
    const Paragraph title = fit_paragraph(panel.title, {.size = size, .bold = badge},
                                          {std::max(row.width, size), 1.15 * row.height}, least);
    title.draw(scene, {row.x, row.centre().y - title.height() / 2});
    const Font small = {part(0.68)};
    double top = figure.bottom() + 0.45 * size;
    for (const std::string* const words : {&panel.credit, &panel.pointer}) {
        const Paragraph line = fit_paragraph(*words, {small.size, false, black, Anchor::end},
                                             {width, line_spacing * small.size}, small.size);
        line.draw(scene, {left + width, top});
        top += line.height();
    }
}

}  // namespace gridwright::draw
