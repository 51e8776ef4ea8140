#include "sudoku/print/clues.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "draw/text.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {

void draw_clues(const Rules& rules, Layer lowest, Layer highest, const Brush& brush) {
    const Geometry& geometry = Geometry::of(rules);
    for (auto layer = static_cast<int>(lowest); layer <= static_cast<int>(highest); ++layer) {
        for (const Constraint& constraint : geometry.constraints()) {
            const Look& look = variant_named(constraint.kind).look;
            if (static_cast<int>(look.layer) != layer) {
                continue;
            }
            if (look.stroke.width > 0) {
                brush.path(constraint.cells, look.stroke);
            }
            if (look.draw != nullptr) {
                look.draw(geometry.clue(constraint), brush);
            }
        }
    }
}

bool has_clues_outside(const Rules& rules) {
    return std::ranges::any_of(rules.constraints(), [](const Constraint& constraint) {
        return variant_named(constraint.kind).look.layer == Layer::outside;
    });
}

bool has_small_print(const Rules& rules) {
    return std::ranges::any_of(rules.constraints(), [](const Constraint& constraint) {
        return !constraint.cells.empty();
    });
}

RuleText::RuleText(const Rules& rules, double width) : size_(std::max(0.24, width / 28)) {
    constexpr double sample_width = 1.6;
    for (const RuleSentence& sentence : rules.sentences()) {
        const Variant* const variant = find_variant(sentence.name);
        Stroke sample = variant != nullptr ? variant->look.stroke : Stroke();
        height_ += (lines_.empty() ? 0.6 : 0.3) * size_;
        const double indent = sample.width > 0 ? sample_width : 0;
        for (std::string& text : draw::wrap(sentence.text, {.size = size_}, width - indent)) {
            lines_.push_back(
                {std::move(text), {indent, height_ + size_}, std::exchange(sample, {})});
            height_ += 1.25 * size_;
        }
    }
}

void RuleText::draw(draw::Scene& scene, const draw::Lattice& lattice) const {
    for (const auto& [text, place, sample] : lines_) {
        if (sample.width > 0) {
            const draw::Lattice row = {lattice.at(-0.3, place.y - size_ / 3 - 0.5), lattice.cell};
            Brush(scene, row, 2).path(std::array{0, 1}, sample);
        }
        scene.write(lattice.at(place.x, place.y), text, {.size = size_ * lattice.cell});
    }
}

}  // namespace gridwright::sudoku
