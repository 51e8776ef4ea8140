#include "commands/nonogram/session.hpp"

namespace gridwright::commands {

std::vector<Choice> nonogram_input_formats() {
    std::vector<Choice> names;
    for (const nonogram::FormatDescription& format : nonogram::list_formats()) {
        if (format.is_read) {
            names.push_back({format.name, format.summary});
        }
    }
    return names;
}

std::vector<Choice> nonogram_output_formats(std::string_view line_summary) {
    std::vector<Choice> names(line_summary.empty() ? 0 : 1, {"line", line_summary});
    for (const nonogram::FormatDescription& format : nonogram::list_formats()) {
        if (format.is_written && format.is_read && format.format != nonogram::Format::json) {
            names.push_back({format.name, format.summary});
        }
    }
    names.insert(names.end(),
                 {{"json", "one JSON object a line"}, {"drawn", "pictures, with their clues"}});
    return names;
}

std::vector<Choice> nonogram_reasoning_formats(std::string_view line_summary) {
    return {{"line", line_summary},
            {"json", "one JSON object a line"},
            {"drawn", "words and pictures, for a terminal"}};
}

Option state_option(Settings& settings) {
    return text_option("--state", "FILE", "Start from this board: # filled, . empty, ? undecided",
                       settings.state);
}

Option colours_option(int& target) {
    return number_option("--colours,--colors", "N", "Use up to N colours, at most 26 (default: 1)",
                         target, 1, nonogram::max_colours);
}

std::pair<int, int> parse_board_size(std::string_view text, bool may_omit) {
    const std::size_t cross = text.find_first_of("xX");
    refuse_if(text.empty() || (cross == 0 && text.size() == 1),
              core::format("expected a width and a height, as in 15x10{}, not '{}'",
                           may_omit ? ", or one of them, as in 15x or x10" : "", text));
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

}  // namespace gridwright::commands
