#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>

#include "books/cairo/library.hpp"
#include "draw/scene.hpp"

namespace gridwright::draw::cairo {

/// Shapes text, in any script that an installed font has.
class Typesetter {
public:
    /// Throws Error if the libraries are missing, or there is no font at all.
    Typesetter();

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

    const Shaped& shape(const std::string& text, bool bold);

    Owned<TextContext> context_;
    std::map<std::pair<std::string, bool>, Shaped> shaped_;
    std::set<std::string> unprintable_;
};

/// Draws the scene with `pixels_per_point` on an image, and with 0 on a page of a PDF.
void paint(const Scene& scene, Surface* surface, double pixels_per_point, Typesetter& typesetter);

}  // namespace gridwright::draw::cairo
