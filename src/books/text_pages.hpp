#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "books/layout.hpp"

namespace gridwright::draw {

/// What a page has besides its frame.
using PageBody = std::vector<std::function<void(Scene&)>>;

/// Words, and figures among them, that run down the bodies of as many pages as they need.
class TextPages {
public:
    TextPages(const Paper& paper, Box body);

    /// Goes on from no higher than this share of the page's height.
    void skip_to(double share);
    /// `size` is in units of the running text's.
    void add_heading(std::string_view text, double size, Anchor anchor = Anchor::start);
    /// Each line is a paragraph.
    void add_text(std::string_view text, double size = 1, Anchor anchor = Anchor::start);
    /// A short line across the middle.
    void add_rule();
    /// Side by side, unless they could not be read so.
    void add_figures(std::span<const Figure> figures, std::string_view caption);
    /// What `add` adds starts a new page, if it is then on one page and otherwise would not be.
    void keep_together(const std::function<void(TextPages&)>& add);
    /// A line of a table of contents, whose number is asked for when the page is drawn.
    void add_entry(std::string_view title, const std::function<std::string()>& number);

    [[nodiscard]] std::vector<PageBody>& pages() noexcept { return pages_; }

private:
    [[nodiscard]] Font font_of(double size, bool bold, Anchor anchor) const noexcept;
    /// Starts a page unless this one has so much room left.
    void require(double height);
    void add_lines(std::string_view paragraph, const Font& font);

    Box body_;
    double type_size_;
    double least_type_;
    double y_;
    std::vector<PageBody> pages_ = {{}};
};

}  // namespace gridwright::draw
