#include "books/text_pages.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace gridwright::draw {

TextPages::TextPages(const Paper& paper, Box body)
    : body_(body),
      type_size_(std::max(8 + 4 * paper.scale(), paper.least_type)),
      least_type_(paper.least_type),
      y_(body.y) {}

void TextPages::skip_to(double share) {
    y_ = std::max(y_, body_.y + share * body_.height);
}

void TextPages::add_heading(std::string_view text, double size, Anchor anchor) {
    Font font = font_of(size, true, anchor);
    // A long word shrinks a heading, and does not break.
    for (const auto word : std::views::split(text, ' ')) {
        font = shrunk_to_fit({word.begin(), word.end()}, font, body_.width);
    }
    font.size = std::max(font.size, type_size_);
    y_ += y_ > body_.y ? 0.6 * font.size : 0;
    require(line_spacing * (font.size + 4 * type_size_));
    add_lines(text, font);
    y_ += 0.4 * font.size;
}

void TextPages::add_text(std::string_view text, double size, Anchor anchor) {
    const Font font = font_of(size, false, anchor);
    for (const auto paragraph : std::views::split(text, '\n')) {
        add_lines({paragraph.begin(), paragraph.end()}, font);
        y_ += 0.55 * font.size;
    }
}

void TextPages::add_rule() {
    require(2 * type_size_);
    const Box rule = {body_.x + 0.4 * body_.width, y_ + 0.3 * type_size_, 0.2 * body_.width, 1.5};
    pages_.back().emplace_back([rule](Scene& scene) { scene.fill(rule, black); });
    y_ += 2 * type_size_;
}

void TextPages::add_figures(std::span<const Figure> figures, std::string_view caption) {
    const double gap = 2 * type_size_;
    double cell = 0;
    double width = 0;
    double height = 0;
    for (const Figure& figure : figures) {
        cell = std::max({cell, figure.cells.least, figure.cells.good});
        width += figure.extent.width;
        height = std::max(height, figure.extent.height);
    }
    const double gaps = gap * static_cast<double>(std::ssize(figures) - 1);
    if (figures.empty() || width * cell + gaps > body_.width || 2 * height * cell > body_.height) {
        return;
    }
    require(height * cell + 3 * type_size_);
    const double bottom = y_ + type_size_ / 2 + height * cell;
    double left = body_.centre().x - (width * cell + gaps) / 2;
    for (const Figure& figure : figures) {
        const Size size = figure.size_at(cell);
        const Box box = {left, bottom - size.height, size.width, size.height};
        pages_.back().emplace_back([=](Scene& scene) {
            scene.set_in_figure(true);
            figure.draw(scene, box, cell);
            scene.set_in_figure(false);
        });
        left += size.width + gap;
    }
    y_ = bottom + type_size_ / 2;
    add_text(caption, 0.85, Anchor::middle);
}

void TextPages::keep_together(const std::function<void(TextPages&)>& add) {
    TextPages here = *this;
    add(here);
    TextPages overleaf = *this;
    overleaf.require(body_.height);
    add(overleaf);
    const bool is_parted = here.pages_.size() > pages_.size();
    const bool is_well_filled = y_ > body_.centre().y;
    *this = std::move(is_parted && is_well_filled && overleaf.pages_.size() == here.pages_.size()
                          ? overleaf
                          : here);
}

void TextPages::add_entry(std::string_view title, const std::function<std::string()>& number) {
    const Font font = font_of(1.1, false, Anchor::start);
    const double height = line_spacing * font.size;
    require(height);
    const Paragraph words =
        fit_paragraph(title, font, {body_.width - 4 * font.size, height}, least_type_);
    pages_.back().emplace_back([=, body = body_, top = y_](Scene& scene) {
        words.draw(scene, {body.x, top});
        Paragraph{{font.size, false, black, Anchor::end}, {number()}}.draw(scene,
                                                                           {body.right(), top});
        // The dots of all lines stand under each other.
        const double pitch = font.size / 2;
        const double after =
            words.lines.empty() ? 0 : text_width(words.lines[0], words.font) + pitch;
        const double baseline = top + (height + capital_height * font.size) / 2;
        for (int dot = 1 + static_cast<int>(after / pitch);
             dot * pitch < body.width - 2.5 * font.size; ++dot) {
            scene.fill({body.x + dot * pitch, baseline - 1, 1, 1}, black);
        }
    });
    y_ += 1.5 * height;
}

Font TextPages::font_of(double size, bool bold, Anchor anchor) const noexcept {
    return {std::max(size * type_size_, least_type_), bold, black, anchor};
}

void TextPages::require(double height) {
    if (y_ + height > body_.bottom() && !pages_.back().empty()) {
        pages_.emplace_back();
        y_ = body_.y;
    }
    y_ = std::max(std::min(y_, body_.bottom() - height), body_.y);
}

void TextPages::add_lines(std::string_view paragraph, const Font& font) {
    const double x = body_.x + static_cast<int>(font.anchor) * body_.width / 2;
    for (const std::string& line : wrap(paragraph, font, body_.width)) {
        const Paragraph one = {font, {line}};
        require(one.height());
        pages_.back().emplace_back([one, x, top = y_](Scene& scene) { one.draw(scene, {x, top}); });
        y_ += one.height();
    }
}

}  // namespace gridwright::draw
