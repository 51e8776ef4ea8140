#include "nonogram/palette.hpp"

#include <algorithm>

#include "core/format.hpp"

namespace gridwright::nonogram {

Colour default_colour(char letter) {
    // The first seven are Okabe and Ito's, which colour-blind readers can tell apart.
    constexpr std::array<std::uint32_t, max_colours> values = {
        0x0072B2, 0xE69F00, 0x009E73, 0xD55E00, 0xCC79A7, 0x56B4E9, 0xF0E442, 0x000000, 0x7B3FA0,
        0x8C5A2B, 0x9ACD32, 0xC8102E, 0x808080, 0x1A237E, 0xFFB6C1, 0x00E0D0, 0x556B2F, 0xFF00C8,
        0x6B0F1A, 0xD2B48C, 0x005F60, 0xB39DFF, 0x00D000, 0xC8C8C8, 0x3050FF, 0xFF7F6E};
    return {.letter = letter, .rgb = values[letter - 'a']};
}

std::optional<std::string> palette_fault(std::span<const Colour> palette) {
    if (palette.empty() || palette.size() > max_colours) {
        return core::format("a palette must have from 1 to {} colours, not {}", max_colours,
                            palette.size());
    }
    for (const Colour& colour : palette) {
        if (colour.letter < 'a' || colour.letter > 'z' ||
            std::ranges::count(palette, colour.letter, &Colour::letter) > 1) {
            return "each colour needs a letter of its own, from 'a' to 'z'";
        }
        if (colour.rgb > 0xFFFFFF) {
            return "a colour's value must be at most 0xFFFFFF";
        }
    }
    return std::nullopt;
}

Symbols::Symbols(std::span<const Colour> palette) noexcept {
    std::ranges::transform(palette, symbols_.begin() + 1, &Colour::letter);
}

std::optional<Cell> Symbols::cell_of(char symbol) const noexcept {
    if (symbol == '?') {
        return Cell::unknown;
    }
    const auto found = std::ranges::find(symbols_, symbol);
    if (symbol == '\0' || found == symbols_.end()) {
        return std::nullopt;
    }
    return static_cast<Cell>(found - symbols_.begin());
}

}  // namespace gridwright::nonogram
