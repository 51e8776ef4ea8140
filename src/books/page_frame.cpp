#include <algorithm>
#include <cmath>

#include "books/layout.hpp"
#include "core/format.hpp"

namespace gridwright::draw {
namespace {

// On A4.
constexpr double top_margin = 36;
constexpr double foot_margin = 54;
constexpr double title_size = 20;
constexpr double section_size = 11;
constexpr double section_share = 0.25;

}  // namespace

double Paper::scale() const noexcept {
    return std::clamp(std::min(size.width, size.height) / 560, 0.65, 1.0);
}

double Paper::side_margin() const noexcept {
    return 46 * scale();
}

std::string Paper::described() const {
    const auto in_inches = [](double length) { return std::round(100 * length / inch) / 100; };
    return !name.empty()
               ? std::string(name)
               : core::format("{:g}x{:g}in", in_inches(size.width), in_inches(size.height));
}

PageFrame::PageFrame(const Paper& paper, std::string_view title)
    : paper_(paper), plain_title_(plain_text(title)) {
    const double scale = paper.scale();
    const double width = paper.size.width - 2 * paper.side_margin() - paper.gutter;
    const double size = std::max(paper.is_bound ? 9 : title_size * scale, paper.least_type);
    const double one_line = line_spacing * size;
    title_ = fit_paragraph(title, {.size = size, .bold = true},
                           {width * (1 - section_share), 1.3 * one_line}, paper.least_type);
    head_ = {paper.side_margin(), top_margin * scale + (paper.is_bound ? 4 : 0), width,
             std::max(paper.is_bound ? 0 : title_.height(), one_line) + 3 * scale};
    const double top = head_.bottom() + 14 * scale;
    const double foot = foot_margin * scale + paper.least_type - smallest_type;
    body_ = {head_.x, top, width, paper.size.height - foot - top};
}

Scene PageFrame::begin(const std::string& section, std::size_t number,
                       std::size_t page_count) const {
    const double scale = paper_.scale();
    Scene scene(paper_.size, Medium::press);
    if (paper_.is_bound) {
        draw_running_head(scene, section, number);
    } else {
        const double end = head_.bottom() - 3 * scale;
        title_.draw(scene, {head_.x, end - title_.height()});
        const Font font = {std::max(section_size * scale, paper_.least_type), true, black,
                           Anchor::end};
        const Paragraph words = fit_paragraph(
            section, font, {0.95 * section_share * head_.width, line_spacing * font.size},
            paper_.least_type);
        const double below_baseline = (line_spacing - capital_height) / 2;
        words.draw(scene,
                   {head_.right(),
                    end - words.height() - below_baseline * (title_.font.size - words.font.size)});
        scene.fill({head_.x, head_.bottom(), head_.width, 1.2 * scale}, black);
    }
    if (page_count > 1 || paper_.first_page != 1) {
        const double size = std::max(6 + 4 * scale, paper_.least_type);
        const bool is_recto = paper_.is_recto(number - 1);
        const Anchor anchor = !paper_.is_bound ? Anchor::middle
                              : is_recto       ? Anchor::end
                                               : Anchor::start;
        scene.write_level({head_.x + static_cast<int>(anchor) * head_.width / 2,
                           body_.bottom() + 13 * scale + size / 2},
                          std::to_string(paper_.first_page + number - 1),
                          {size, false, black, anchor});
    }
    return scene;
}

/// The book's title on the left and the section's on the right, each at the outer edge.
void PageFrame::draw_running_head(Scene& scene, const std::string& section,
                                  std::size_t number) const {
    const bool is_recto = paper_.is_recto(number - 1);
    const Font font = {.size = std::max(9.0, paper_.least_type),
                       .anchor = is_recto ? Anchor::end : Anchor::start};
    fit_paragraph(is_recto && !section.empty() ? section : plain_title_, font,
                  {head_.width, line_spacing * font.size}, paper_.least_type)
        .draw(scene, {is_recto ? head_.right() : head_.x, head_.y});
    scene.fill({head_.x, head_.bottom(), head_.width, thinnest_line}, black);
}

void add_gutters(Document& document, const Paper& paper) {
    for (std::size_t index = 0; index < document.pages.size() && paper.gutter > 0; ++index) {
        if (paper.is_recto(index)) {
            document.pages[index] = [gutter = paper.gutter, page = document.pages[index]] {
                Scene scene = page();
                scene.shift(gutter);
                return scene;
            };
        }
    }
}

std::string why_illegible(const Figure& figure, const std::optional<Paper>& paper) {
    if (!paper) {
        constexpr double largest_page = 200 * 72;
        return figure.cell_in({largest_page, largest_page}) >= figure.cells.least
                   ? ""
                   : "too large to draw: a picture that can be read would be over 5 metres long";
    }
    const Box body = PageFrame(*paper, "").body();
    const double cell = std::max(figure.cell_in({body.width, body.height}),
                                 figure.cell_in({body.height, body.width}));
    if (cell >= figure.cells.least / 2) {
        return {};
    }
    return core::format(
        "too large to be read on {}, where a cell would be {}{}", paper->described(),
        in_millimetres(cell),
        why_illegible(figure, std::nullopt).empty() ? "; --paper none gives it room" : "");
}

std::string in_millimetres(double points) {
    const long tenths = std::lround(10 * points / millimetre);
    return core::format("{}.{} mm", tenths / 10, tenths % 10);
}

}  // namespace gridwright::draw
