#include "commands/nonogram/puzzle_options.hpp"

#include "commands/options.hpp"

namespace gridwright::commands {

BoardSize parse_board_size(std::string_view text, bool may_omit) {
    const std::size_t cross = text.find_first_of("xX");
    if (text.empty() || (cross == 0 && text.size() == 1)) {
        throw UsageError(std::string("expected a width and a height, as in 15x10")
                             .append(may_omit ? ", or one of them, as in 15x or x10" : "")
                             .append(", not '")
                             .append(text) += "'");
    }
    const auto side = [&](std::string_view digits) {
        return may_omit && digits.empty()
                   ? 0
                   : static_cast<int>(parse_integer(digits, 1, nonogram::max_side));
    };
    if (cross == std::string_view::npos) {
        return {side(text), may_omit ? 0 : side(text)};
    }
    return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

nonogram::Level parse_nonogram_level(const std::string& text) {
    using enum nonogram::Level;
    for (const nonogram::Level level : {easy, medium, hard, expert}) {
        if (text == to_string(level)) {
            return level;
        }
    }
    throw UsageError("expected easy, medium, hard or expert, not '" + text + "'");
}

Option colours_option(int& colours) {
    return {"--colours,--colors", "N", "Use up to N colours, at most 26 (default: 1)",
            [&colours](const std::string& text) {
                colours = static_cast<int>(parse_integer(text, 1, nonogram::max_colours));
            }};
}

void require_format_holds(const nonogram::FormatInfo* format, const nonogram::Nonogram& sample) {
    try {
        if (format != nullptr) {
            static_cast<void>(nonogram::write_puzzle(*format, sample));
        }
    } catch (const Error& error) {
        throw UsageError(error.cause());
    }
}

}  // namespace gridwright::commands
