#include <algorithm>

#include "commands/sudoku/session.hpp"
#include "io/scan.hpp"

namespace gridwright::commands {

std::vector<Choice> sudoku_input_formats() {
    std::vector<Choice> names;
    for (const sudoku::FormatDescription& format : sudoku::list_formats()) {
        if (format.is_read) {
            names.push_back({format.name, format.summary});
        }
    }
    return names;
}

std::vector<Choice> sudoku_output_formats(bool exports) {
    std::vector<Choice> names;
    for (const sudoku::FormatDescription& format : sudoku::list_formats()) {
        if (format.is_written && (format.is_read || exports)) {
            names.push_back({format.name, format.summary});
        }
    }
    names.push_back({"drawn", "framed grids, with the givens set apart"});
    return names;
}

std::vector<Choice> sudoku_reasoning_formats(std::string_view line_summary) {
    return {{"line", line_summary},
            {"json", "one JSON object a line"},
            {"drawn", "words and framed grids, for a terminal"}};
}

std::vector<Option> with_reading_options(std::vector<Option> options, Settings& settings) {
    sudoku::ReadOptions& reading = settings.reading;
    options.insert(options.end(),
                   {{"--box", "HxW", "Read boxes this high and wide (default: as drawn, or wide)",
                     [&](const std::string& text) {
                         reading.shape = std::make_from_tuple<sudoku::Shape>(parse_boxes(text));
                     }},
                    {"--alphabet", "NAME",
                     "Above 9x9, read digits (1-9A-P), hex (0-9A-F), letters (A-Y) or numbers",
                     [&](const std::string& text) { reading.alphabet = parse_alphabet(text); }},
                    rules_option(reading.rules, false)});
    return options;
}

Option rules_option(std::vector<std::string>& target, bool makes_puzzles) {
    std::vector<Choice> all;
    std::vector<Choice> usable;
    for (const sudoku::VariantInfo& variant : sudoku::variants()) {
        all.push_back({variant.name, variant.rule});
        if (makes_puzzles ? variant.is_generated : !variant.needs_clues) {
            usable.push_back(all.back());
        }
    }
    const auto set = [all, usable, makes_puzzles, &target](const std::string& text) {
        refuse_if(text.empty(), "expected the names of variants, with commas between them");
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view name =
                all[parse_choice(io::take_until(rest, ","), all, "rule")].name;
            refuse_if(
                std::ranges::count(usable, name, &Choice::name) == 0,
                core::format(
                    "{} {}", name,
                    makes_puzzles
                        ? "puzzles cannot be generated; --help lists those that can"
                        : "needs more than its name, so each puzzle must state it, as JSON does"));
            if (std::ranges::count(target, name) == 0) {
                target.emplace_back(name);
            }
        }
    };
    return {"--rules", "NAME,...",
            makes_puzzles ? "Make puzzles of these variants" : "Add these rules to each puzzle",
            set, usable};
}

Option no_rules_option(std::string_view verb) {
    return {"--rules", "NAME,...", "Refused: this command is only for classic 9x9 puzzles",
            [verb](const std::string& names) {
                throw UsageError(core::format(
                    "{} takes only plain 9x9 puzzles, not those with {} rules", verb, names));
            }};
}

Option band_option(std::string name, std::string help, std::optional<sudoku::Band>& target,
                   sudoku::Band widest, std::string_view expected) {
    return {std::move(name), "LO:HI", std::move(help), [=, &target](const std::string& text) {
                const auto number = [&](const std::optional<std::string>& end, double otherwise) {
                    return end ? parse_number(*end, widest.low, widest.high, expected) : otherwise;
                };
                const auto [low, high] = ends_of(text);
                target = {number(low, widest.low), number(high, widest.high)};
            }};
}

Option rating_option(std::optional<sudoku::Band>& target) {
    return band_option("--rating", "Keep only puzzles with such a rating (9x9 only)", target, {},
                       "a rating from 0 to 20");
}

Option size_option(sudoku::Rules& target) {
    return {"--size", "S", "The side, from 4 to 25, or the boxes as HxW (default: 9)",
            [&target](const std::string& text) {
                const auto [height, width] = parse_boxes(text);
                // `16` and `16x16` are a side, but `3x3` is boxes.
                const bool is_side = height == width && (text.size() != 3 || height >= 4);
                target = is_side ? sudoku::Rules::of_side(height) : sudoku::Shape(height, width);
            }};
}

void require_regions(const sudoku::Rules& size, const std::vector<std::string>& variants) {
    refuse_if(
        !size.boxes() && std::ranges::count(variants, "jigsaw") == 0,
        core::format("--size: {} is a prime, so it has no boxes; add --rules jigsaw", size.side()));
}

Option ladder_option(sudoku::Ladder& target) {
    return enum_option("--ladder", "players (default), or explainer for the steps behind a rating",
                       target, sudoku::ladder_count);
}

std::pair<int, int> parse_boxes(const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto side = [](std::string_view part) {
        return static_cast<int>(parse_integer(part, 2, sudoku::max_side));
    };
    return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

sudoku::Alphabet parse_alphabet(const std::string& text) {
    using enum sudoku::Alphabet;
    constexpr auto ranges =
        std::to_array<std::pair<std::string_view, sudoku::Alphabet>>({{"1-9a-g", digits},
                                                                      {"1-9a-p", digits},
                                                                      {"0-9a-f", hex},
                                                                      {"a-p", letters},
                                                                      {"a-y", letters}});
    for (const auto& [range, alphabet] : ranges) {
        if (range == core::lower_case(text)) {
            return alphabet;
        }
    }
    sudoku::Alphabet named = digits;
    enum_option("--alphabet", "", named, sudoku::alphabet_count).set(text);
    return named;
}

}  // namespace gridwright::commands
