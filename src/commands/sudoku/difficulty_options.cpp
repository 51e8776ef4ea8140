#include "commands/sudoku/difficulty_options.hpp"

#include <algorithm>

#include "commands/options.hpp"
#include "core/suggest.hpp"

namespace gridwright::commands {
namespace {

/// Capitals are taken too, and a space or an underscore for a hyphen.
template <class Enum>
Enum parse_enumerator(const std::string& text, Enum last, const std::string& what) {
    std::string typed = text;
    std::ranges::transform(typed, typed.begin(), [](char letter) {
        const bool is_capital = letter >= 'A' && letter <= 'Z';
        return letter == ' ' || letter == '_'
                   ? '-'
                   : static_cast<char>(letter + (is_capital ? 'a' - 'A' : 0));
    });
    std::vector<std::string> known;
    std::string list;
    for (int index = 0; index <= static_cast<int>(last); ++index) {
        if (known.emplace_back(to_string(static_cast<Enum>(index))) == typed) {
            return static_cast<Enum>(index);
        }
        list += (index == 0 ? "" : ", ") + known.back();
    }
    throw UsageError("unknown " + what + " '" + text + "' (there are " + list + ")" +
                     core::did_you_mean(typed, known));
}

/// Either end may be left out, and one number stands for both.
sudoku::Band parse_band(const std::string& text) {
    const sudoku::Band widest;
    const std::size_t colon = text.find(':');
    const auto end = [&](const std::string& part, double otherwise) {
        return part.empty() && text.size() > 1
                   ? otherwise
                   : parse_number(part, widest.low, widest.high, "a rating from 0 to 20");
    };
    return {end(text.substr(0, colon), widest.low), end(text.substr(colon + 1), widest.high)};
}

}  // namespace

Option level_option(sudoku::GenerateOptions& options) {
    return {"--level", "NAME", "easy, medium, hard, and at 9x9 also expert or extreme",
            [&](const std::string& text) {
                options.level = parse_enumerator(text, sudoku::Level::extreme, "level");
            }};
}

Option rating_option(sudoku::GenerateOptions& options) {
    return {"--rating", "LO:HI", "Keep only puzzles with such a rating (9x9 only)",
            [&](const std::string& text) { options.rating = parse_band(text); }};
}

Option technique_option(sudoku::GenerateOptions& options) {
    return {"--technique", "NAME",
            "Needed for the hardest step; with --level or --rating, for any (9x9 only)",
            [&](const std::string& text) {
                options.technique =
                    parse_enumerator(text, sudoku::Technique::nested_chains, "technique");
            }};
}

}  // namespace gridwright::commands
