#include "commands/sudoku/format_options.hpp"

#include <array>
#include <string_view>
#include <tuple>
#include <utility>

#include "commands/options.hpp"
#include "core/text.hpp"
#include "sudoku/formats/format.hpp"

namespace gridwright::commands {
namespace {

using sudoku::Alphabet;

constexpr auto alphabets = std::to_array<std::pair<std::string_view, Alphabet>>({
    {"digits", Alphabet::digits},
    {"1-9a-g", Alphabet::digits},
    {"1-9a-p", Alphabet::digits},
    {"hex", Alphabet::hex},
    {"0-9a-f", Alphabet::hex},
    {"letters", Alphabet::letters},
    {"a-p", Alphabet::letters},
    {"a-y", Alphabet::letters},
    {"numbers", Alphabet::numbers},
});

/// One number stands for both.
std::pair<int, int> parse_two_sides(const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto side = [](std::string_view part) {
        return static_cast<int>(parse_integer(part, 2, sudoku::max_side));
    };
    return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

sudoku::Shape as_argument(const auto& make) {
    try {
        return make();
    } catch (const Error& error) {
        throw UsageError(error.cause());
    }
}

}  // namespace

std::vector<FormatName> sudoku_input_formats() {
    std::vector<FormatName> names;
    for (const sudoku::FormatInfo& format : sudoku::formats()) {
        names.push_back({format.name, format.summary});
    }
    return names;
}

std::vector<FormatName> sudoku_output_formats() {
    std::vector<FormatName> names = sudoku_input_formats();
    names.push_back({"drawn", "framed grids, with the givens set apart"});
    return names;
}

std::vector<Option> with_reading_options(std::vector<Option> options,
                                         sudoku::ReadOptions& reading) {
    options.push_back({"--box", "HxW", "Read boxes this high and wide (default: as drawn, or wide)",
                       [&](const std::string& text) { reading.shape = parse_box(text); }});
    options.push_back({"--alphabet", "NAME",
                       "Above 9x9, read digits (1-9A-P), hex (0-9A-F), letters (A-Y) or numbers",
                       [&](const std::string& text) { reading.alphabet = parse_alphabet(text); }});
    return options;
}

sudoku::Shape parse_box(const std::string& text) {
    return as_argument([&] { return std::make_from_tuple<sudoku::Shape>(parse_two_sides(text)); });
}

sudoku::Shape parse_size(const std::string& text) {
    const std::pair sides = parse_two_sides(text);
    if (sides.first != sides.second || (text.size() == 3 && sides.first < 4)) {
        return parse_box(text);
    }
    return as_argument([&] { return sudoku::Shape::of_side(sides.first); });
}

Alphabet parse_alphabet(const std::string& text) {
    for (const auto& [name, alphabet] : alphabets) {
        if (name == core::lower_case(text)) {
            return alphabet;
        }
    }
    throw UsageError("unknown alphabet '" + text + "' (there are digits, hex, letters, numbers)");
}

}  // namespace gridwright::commands
