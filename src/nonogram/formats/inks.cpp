// A file's colours, and the palette that they make.

#include <algorithm>
#include <array>

#include "nonogram/formats/draft.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

struct NamedColour {
    std::string_view name;
    std::uint32_t rgb;
};

constexpr auto named_colours = std::to_array<NamedColour>(
    {{"beige", 0xF5F5DC},     {"black", 0x000000},       {"blue", 0x0000FF},
     {"brown", 0xA52A2A},     {"chocolate", 0xD2691E},   {"coral", 0xFF7F50},
     {"cyan", 0x00FFFF},      {"darkblue", 0x00008B},    {"darkgray", 0xA9A9A9},
     {"darkgreen", 0x006400}, {"darkorange", 0xFF8C00},  {"darkred", 0x8B0000},
     {"firebrick", 0xB22222}, {"forestgreen", 0x228B22}, {"gold", 0xFFD700},
     {"gray", 0xBEBEBE},      {"green", 0x00FF00},       {"ivory", 0xFFFFF0},
     {"khaki", 0xF0E68C},     {"lavender", 0xE6E6FA},    {"lightblue", 0xADD8E6},
     {"lightgray", 0xD3D3D3}, {"lightgreen", 0x90EE90},  {"lightyellow", 0xFFFFE0},
     {"magenta", 0xFF00FF},   {"maroon", 0xB03060},      {"navy", 0x000080},
     {"orange", 0xFFA500},    {"orchid", 0xDA70D6},      {"pink", 0xFFC0CB},
     {"plum", 0xDDA0DD},      {"purple", 0xA020F0},      {"red", 0xFF0000},
     {"salmon", 0xFA8072},    {"sienna", 0xA0522D},      {"skyblue", 0x87CEEB},
     {"tan", 0xD2B48C},       {"turquoise", 0x40E0D0},   {"violet", 0xEE82EE},
     {"wheat", 0xF5DEB3},     {"white", 0xFFFFFF},       {"yellow", 0xFFFF00}});

/// The letters that an ink may get, best first: its key, its symbol, its name's initial, and then
/// the alphabet.
char letter_choice(const Inks::Details& ink, std::size_t rank) {
    const std::array own = {ink.key.size() == 1 ? ink.key[0] : '.', ink.symbol,
                            ink.name == "black" ? 'k' : to_lower(ink.name.c_str()[0])};
    return rank < own.size() ? own[rank] : static_cast<char>('a' + rank - own.size());
}

}  // namespace

std::optional<std::uint32_t> rgb_of(std::string_view text) {
    std::string word = lower_case(text.substr(text.starts_with('#') ? 1 : 0));
    if (word.size() == 3 && whole_number(word, 16)) {
        word = {word[0], word[0], word[1], word[1], word[2], word[2]};
    }
    if (const std::optional<int> value = whole_number(word, 16); value && word.size() == 6) {
        return *value;
    }
    if (const std::size_t grey = word.find("grey"); grey != std::string::npos) {
        word[grey + 2] = 'a';
    }
    const auto found = std::ranges::find(named_colours, word, &NamedColour::name);
    return found == named_colours.end() ? std::nullopt : std::optional(found->rgb);
}

std::optional<Ink> Inks::find(std::string_view key) const noexcept {
    const auto found = std::ranges::find(details_, key, &Details::key);
    return found == details_.end() ? std::nullopt : std::optional<Ink>(found - details_.begin());
}

Ink Inks::add(std::string_view key) {
    if (!find(key) && !is_over_limit()) {
        details_.push_back({.key = std::string(key)});
    }
    return find(key).value_or(most);
}

std::optional<Ink> Inks::with_symbol(char symbol) const noexcept {
    const auto found = std::ranges::find(details_, symbol, &Details::symbol);
    return symbol == '\0' || found == details_.end() ? std::nullopt
                                                     : std::optional<Ink>(found - details_.begin());
}

std::vector<Colour> Inks::palette_of(const InkSet& used) const {
    std::vector<const Details*> inks;
    for (std::size_t ink = 0; ink < details_.size(); ++ink) {
        inks.insert(inks.end(), used[ink] ? 1 : 0, &details_[ink]);
    }
    // All first choices are given out before any second one, and so on.
    std::vector<Colour> palette(inks.size(), {.letter = '\0'});
    for (std::size_t rank = 0; rank < 3 + max_colours; ++rank) {
        for (std::size_t index = 0; index < inks.size(); ++index) {
            const Details& ink = *inks[index];
            const char letter = letter_choice(ink, rank);
            if (palette[index].letter == '\0' && letter >= 'a' && letter <= 'z' &&
                std::ranges::count(palette, letter, &Colour::letter) == 0) {
                const std::uint32_t ours = inks.size() == 1 ? 0 : default_colour(letter).rgb;
                palette[index] = {letter, ink.rgb ? *ink.rgb : rgb_of(ink.name).value_or(ours),
                                  ink.name};
            }
        }
    }
    return palette;
}

InkPicture Inks::picture_of(std::span<const std::string> rows) {
    InkPicture picture;
    for (const std::string& row : rows) {
        std::ranges::transform(row, std::back_inserter(picture.emplace_back()), [&](char symbol) {
            return is_letter(symbol) ? add({&symbol, 1})
                   : symbol == '#'   ? default_ink
                   : symbol == '.'   ? no_ink
                                     : any_ink;
        });
    }
    return picture;
}

}  // namespace gridwright::nonogram
