#include "commands/nonogram/painter.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "nonogram/palette.hpp"

namespace gridwright::commands {
namespace {

using nonogram::Cell;

constexpr std::uint32_t paper_white = 0xFFFFFF;

std::array<int, 3> channels_of(std::uint32_t rgb) {
    return {static_cast<int>(rgb >> 16), static_cast<int>(rgb >> 8 & 255),
            static_cast<int>(rgb & 255)};
}

/// What follows `38;` or `48;`: the colour itself, or the nearest of the usual 6x6x6.
std::string colour_code(const Terminal& terminal, std::uint32_t rgb) {
    std::string exact = "2";
    int nearest = 0;
    for (const int value : channels_of(rgb)) {
        exact += ';' + std::to_string(value);
        // The six levels are 0, 95, 135, 175, 215 and 255.
        nearest = 6 * nearest + (value < 48 ? 0 : std::max((value - 35) / 40, 1));
    }
    return terminal.true_colour ? exact : "5;" + std::to_string(16 + nearest);
}

std::string style_on(const Terminal& terminal, std::uint32_t ground, std::uint32_t text) {
    return "48;" + colour_code(terminal, ground) + ";38;" + colour_code(terminal, text);
}

std::uint32_t contrast_to(std::uint32_t rgb) {
    const auto [red, green, blue] = channels_of(rgb);
    return 3 * red + 6 * green + blue > 1280 ? 0 : paper_white;
}

}  // namespace

Painter::Painter(const Terminal& terminal, const nonogram::Nonogram& puzzle)
    : terminal_(terminal), puzzle_(puzzle) {
    std::vector<std::string> codes = {colour_code(terminal, puzzle.shades().background)};
    for (const nonogram::Colour& colour : puzzle.palette()) {
        codes.push_back(colour_code(terminal, colour.rgb));
    }
    for (const nonogram::Colour& colour : puzzle.palette()) {
        const bool has_twin = std::ranges::count(codes, colour_code(terminal, colour.rgb)) > 1;
        const std::string legible = style_on(terminal, colour.rgb, contrast_to(colour.rgb));
        styles_.push_back(
            {has_twin ? legible : style_on(terminal, colour.rgb, colour.rgb), legible});
    }
}

std::string Painter::plain_style() const {
    const nonogram::Shades& shades = puzzle_.shades();
    return shades == nonogram::Shades() ? "" : style_on(terminal_, shades.background, shades.ink);
}

Stroke Painter::cell(Cell cell, bool differs, int width) const {
    if (cell == Cell::unknown) {
        return {repeated(terminal_.pick("░", "?"), width)};
    }
    const std::uint32_t ground = puzzle_.shades().background;
    const std::string plain = differs ? std::string(style::yellow) : plain_style();
    if (cell == Cell::empty) {
        return {std::string(width - 1, ' ')
                    .append(differs ? terminal_.pick("×", "-") : terminal_.pick("·", ".")),
                styles_.empty()
                    ? plain
                    : style_on(terminal_, ground, differs ? contrast_to(ground) : 0xAFAFAF)};
    }
    if (styles_.empty()) {
        return {repeated(differs ? terminal_.pick("▒", "@") : terminal_.pick("█", "#"), width),
                plain};
    }
    const std::size_t index = nonogram::colour_index(cell);
    const char letter = puzzle_.palette()[index].letter;
    return differs ? Stroke{std::string(width, static_cast<char>(letter - 'a' + 'A')),
                            styles_[index].legible}
                   : Stroke{std::string(width, letter), styles_[index].solid};
}

std::vector<Stroke> Painter::clue(nonogram::Axis axis, int index) const {
    std::vector<Stroke> numbers;
    for (const int run : puzzle_.clues(axis)[index]) {
        Stroke number = {std::to_string(run)};
        if (!styles_.empty()) {
            const std::size_t colour =
                nonogram::colour_index(puzzle_.colours(axis)[index][numbers.size()]);
            number.style = styles_[colour].legible;
            if (!terminal_.colour || styles_[colour].solid == number.style) {
                number.text += puzzle_.palette()[colour].letter;
            }
        }
        numbers.push_back(std::move(number));
    }
    return numbers.empty() ? std::vector<Stroke>{{"0"}} : numbers;
}

std::string Painter::legend() const {
    constexpr int entry_width = 12;
    const std::size_t per_line = std::clamp(terminal_.columns / entry_width, 1, 6);
    std::string text;
    for (std::size_t index = 0; index < styles_.size(); ++index) {
        const nonogram::Colour& colour = puzzle_.palette()[index];
        text += shown({std::string(2, colour.letter), styles_[index].legible}) + ' ' +
                nonogram::hex_of(colour.rgb);
        text += (index + 1) % per_line == 0 || index + 1 == styles_.size() ? "\n" : "  ";
    }
    if (const std::uint32_t ink = puzzle_.shades().ink; ink != nonogram::Shades().ink) {
        text += "ink " + nonogram::hex_of(ink) + '\n';
    }
    if (const std::uint32_t ground = puzzle_.shades().background; ground != paper_white) {
        text += "background " + nonogram::hex_of(ground) + '\n';
    }
    return text;
}

std::string Painter::key_to_differences() const {
    const std::string filled = styles_.empty() ? shown(cell(Cell::filled, true, 2)) : "capitals";
    return filled + " filled, " + shown(cell(Cell::empty, true, 1)) + " empty";
}

std::string Painter::shown(const Stroke& stroke) const {
    return stroke.style.empty() ? stroke.text : terminal_.styled(stroke.style, stroke.text);
}

}  // namespace gridwright::commands
