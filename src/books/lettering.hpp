#pragma once

#include <algorithm>

#include "books/layout.hpp"

namespace gridwright::draw {

/// How the panels of a page are lettered.
struct Lettering {
    /// That of a title.
    double size;
    double least;
    /// Whether a number is white on black.
    bool badge;

    /// The size of lesser words.
    [[nodiscard]] double part(double share) const noexcept { return std::max(share * size, least); }
    [[nodiscard]] double above() const noexcept { return (badge ? 2.2 : 1.6) * size; }
    [[nodiscard]] double below(const Panel& panel) const noexcept {
        const int lines = (panel.credit.empty() ? 0 : 1) + (panel.pointer.empty() ? 0 : 1);
        return lines == 0 ? 0 : 0.45 * size + lines * line_spacing * part(0.68);
    }
    /// Draws the panel's words around `figure`, the box of its figure. They reach past its sides
    /// only if they must, and are never wider than `widest`.
    void letter(Scene& scene, const Panel& panel, Box figure, double widest) const;
};

}  // namespace gridwright::draw
