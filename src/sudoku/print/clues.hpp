#pragma once

// The parts of a figure that a variant adds.

#include <string>
#include <vector>

#include "draw/figure.hpp"
#include "gridwright/sudoku/rules.hpp"
#include "sudoku/variants/look.hpp"

namespace gridwright::sudoku {

/// Draws the constraints of these layers, from the bottom up.
void draw_clues(const Rules& rules, Layer lowest, Layer highest, const Brush& brush);

/// Whether a margin of one cell is needed around the grid.
[[nodiscard]] bool has_clues_outside(const Rules& rules);
/// Whether there are clues, which need larger cells than digits do.
[[nodiscard]] bool has_small_print(const Rules& rules);

/// A variant's rules below its grid: a sentence for each, after a sample of any line that it names.
class RuleText {
public:
    RuleText() = default;
    /// Lengths are in cells.
    RuleText(const Rules& rules, double width);

    [[nodiscard]] double height() const noexcept { return height_; }
    void draw(draw::Scene& scene, const draw::Lattice& lattice) const;

private:
    struct Line {
        std::string text;
        /// The start of its baseline.
        draw::Point place;
        Stroke sample;
    };

    double size_ = 0;
    double height_ = 0;
    std::vector<Line> lines_;
};

}  // namespace gridwright::sudoku
