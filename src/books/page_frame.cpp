#include <algorithm>
#include <cmath>

#include "books/layout.hpp"
#include "core/format.hpp"

namespace gridwright::draw {
namespace {

// On A4.
constexpr double side_margin = 46;
constexpr double top_margin = 36;
constexpr double foot_margin = 54;
constexpr double title_size = 20;
constexpr double section_size = 11;
constexpr double section_width = 100;

}  // namespace

PageFrame::PageFrame(const Paper& paper, std::string_view title) : paper_(paper) {
    const double scale = paper.scale;
    const double width = paper.size.width - 2 * side_margin * scale;
    const double one_line = line_spacing * title_size * scale;
    title_ = fit_paragraph(title, {.size = title_size * scale, .bold = true},
                           {width - section_width * scale, 1.3 * one_line});
    head_ = {side_margin * scale, top_margin * scale, width,
             std::max(title_.height(), one_line) + 3 * scale};
    const double top = head_.bottom() + 14 * scale;
    body_ = {head_.x, top, width, paper.size.height - foot_margin * scale - top};
}

Scene PageFrame::begin(const std::string& section, std::size_t number,
                       std::size_t page_count) const {
    const double scale = paper_.scale;
    Scene scene(paper_.size);
    const double title_end = head_.bottom() - 3 * scale;
    title_.draw(scene, {head_.x, title_end - title_.height()});
    const double baseline = title_end - (line_spacing - capital_height) / 2 * title_.font.size;
    const Font font = {section_size * scale, true, grey, Anchor::end};
    scene.write({head_.right(), baseline}, section,
                shrunk_to_fit(section, font, 0.9 * section_width * scale));
    scene.fill({head_.x, head_.bottom(), head_.width, 1.2 * scale}, black);
    if (page_count > 1) {
        scene.write_centred({head_.centre().x, body_.bottom() + 18 * scale}, std::to_string(number),
                            {.size = 6 + 4 * scale, .colour = grey});
    }
    return scene;
}

std::string why_illegible(const Figure& figure, const std::optional<Paper>& paper) {
    if (!paper) {
        constexpr double largest_page = 200 * 72;
        return figure.cell_in({largest_page, largest_page}) >= figure.cells.least
                   ? ""
                   : "too large to draw: a picture that can be read would be over 5 metres long";
    }
    const auto cell_on = [&](const Paper& sheet) {
        const Box body = PageFrame(sheet, "").body();
        return figure.cell_in({body.width, body.height});
    };
    const double cell = std::max(cell_on(*paper), cell_on(paper->turned()));
    if (cell >= figure.cells.least / 2) {
        return {};
    }
    return core::format(
        "too large to be read on {}, where a cell would be {}{}", paper->name, in_millimetres(cell),
        why_illegible(figure, std::nullopt).empty() ? "; --paper none gives it room" : "");
}

std::string in_millimetres(double points) {
    const long tenths = std::lround(10 * points / millimetre);
    return core::format("{}.{} mm", tenths / 10, tenths % 10);
}

}  // namespace gridwright::draw
