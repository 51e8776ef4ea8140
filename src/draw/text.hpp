#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/scene.hpp"

// Text is laid out with no font at hand, by the widths that Helvetica, Arial, Liberation Sans and
// Arimo share. So a page is laid out alike on every machine and in every format.

namespace gridwright::draw {

/// In units of a font's size.
inline constexpr double capital_height = 0.7;
inline constexpr double line_spacing = 1.3;

/// UTF-8 on one line, with no control character, and single spaces only between words.
std::string plain_text(std::string_view text);

/// Exact for ASCII, and for other characters an estimate on the wide side.
double text_width(std::string_view text, const Font& font);

/// `font`, made smaller if that is needed for `text` to fit.
Font shrunk_to_fit(std::string_view text, Font font, double width);

/// The plain text in lines, broken at spaces. A word that fits no line breaks at a hyphen, or else
/// anywhere.
std::vector<std::string> wrap(std::string_view text, const Font& font, double width);

struct Paragraph {
    Font font;
    std::vector<std::string> lines;

    [[nodiscard]] double height() const noexcept {
        return static_cast<double>(lines.size()) * line_spacing * font.size;
    }
    /// `top` is where the font's anchor meets the top of the paragraph.
    void draw(Scene& scene, Point top) const;
};

/// Shrinks and wraps `text` to fit `room`. What does not fit in `least_type` becomes "…".
Paragraph fit_paragraph(std::string_view text, Font font, Size room,
                        double least_type = smallest_type);

}  // namespace gridwright::draw
