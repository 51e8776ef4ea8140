#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "draw/figure.hpp"
#include "draw/text.hpp"

namespace gridwright::draw {

inline constexpr double millimetre = 72 / 25.4;

struct Paper {
    std::string_view name;
    Size size;
    /// Of margins and type, relative to those of A4.
    double scale;

    [[nodiscard]] Paper turned() const noexcept { return {name, {size.height, size.width}, scale}; }
};

inline constexpr auto papers = std::to_array<Paper>({
    {"A4", {210 * millimetre, 297 * millimetre}, 1},
    {"Letter", {612, 792}, 1},
    {"A5", {148 * millimetre, 210 * millimetre}, 0.75},
});

/// What all pages of a document have: margins, a running head and a page number.
class PageFrame {
public:
    PageFrame(const Paper& paper, std::string_view title);

    /// The room that is left.
    [[nodiscard]] Box body() const noexcept { return body_; }
    /// `section` is a word or two, which stands opposite the title. One page alone has no number.
    [[nodiscard]] Scene begin(const std::string& section, std::size_t number,
                              std::size_t page_count) const;

private:
    Paper paper_;
    Box head_;
    Paragraph title_;
    Box body_;
};

/// Why the figure could not be read even alone on a page, or with no paper on the largest page
/// that PDF has. Empty if it could, though perhaps with effort.
std::string why_illegible(const Figure& figure, const std::optional<Paper>& paper);

/// Such as "2.4 mm".
std::string in_millimetres(double points);

}  // namespace gridwright::draw
