#pragma once

#include <cstdint>
#include <string>

#include "draw/figure.hpp"

namespace gridwright::draw {

/// A level, or whatever else a reader should know before starting.
struct Verdict {
    std::string word = {};
    /// Shown as `rank` full dots among `ranks`, unless that is 0.
    int rank = 0;
    int ranks = 0;
};

/// A puzzle or an answer in a book, with the words around it.
struct Panel {
    std::uint64_t number;
    Figure figure;
    std::string title = {};
    Verdict verdict = {};
    /// Small print under the figure.
    std::string credit = {};
};

/// How the panels of a page are lettered.
struct Lettering {
    /// That of a title.
    double size;
    /// Whether a number is white on black.
    bool badge;

    [[nodiscard]] double above() const noexcept { return (badge ? 2.2 : 1.6) * size; }
    [[nodiscard]] double below(const Panel& panel) const noexcept {
        return panel.credit.empty() ? 0 : 1.8 * size;
    }
    /// Draws the panel's words around `figure`, the box of its figure. They reach past its sides
    /// only if they must, and are never wider than `widest`.
    void letter(Scene& scene, const Panel& panel, Box figure, double widest) const;
};

}  // namespace gridwright::draw
