#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>

#include "books/cairo/library.hpp"
#include "draw/scene.hpp"

namespace gridwright::draw::cairo {

/// Shapes text, in any script that an installed font has.
class Typesetter {
public:
    /// Throws Error if the libraries are missing, or one of these fonts, or any at all.
    explicit Typesetter(const Typefaces& faces);

    void show(Context* context, const Texts::Label& label, const Font& font);
    /// The texts shown so far with a character that no font has.
    [[nodiscard]] const std::set<std::string>& unprintable() const noexcept { return unprintable_; }

private:
    /// Its lengths are in units of the font's size.
    struct Shaped {
        Owned<TextLayout> layout;
        double width;
        double baseline;
    };

    struct Face {
        std::string family;
        /// By how much it is narrowed to take no more room than the layout reckoned with.
        double narrowing = 1;
    };

    [[nodiscard]] static Owned<FontDescription> font_of(const std::string& family, bool bold);
    [[nodiscard]] Face load(const std::string& family);
    const Shaped& shape(const std::string& text, const std::string& family, bool bold);

    Owned<TextContext> context_;
    std::map<std::tuple<std::string, std::string, bool>, Shaped> shaped_;
    std::set<std::string> unprintable_;
    Face text_;
    Face digits_;
};

/// Draws the scene with `pixels_per_point` on an image, and with 0 on a page of a PDF.
void paint(const Scene& scene, Surface* surface, double pixels_per_point, Typesetter& typesetter);

}  // namespace gridwright::draw::cairo
