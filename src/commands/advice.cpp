#include "commands/advice.hpp"
#include "io/json_line.hpp"

#include <algorithm>
#include <sstream>

namespace gridwright::commands {
namespace {

/// The last space within the width, and if possible outside square brackets; 0 if none is needed or
/// there is none.
std::size_t break_in(const std::string& line, std::size_t width) {
    std::size_t last = 0;
    std::size_t outside = 0;
    bool in_brackets = false;
    for (std::size_t index = 0; line.size() > width && index <= width; ++index) {
        in_brackets = line[index] == '[' || (in_brackets && line[index] != ']');
        if (line[index] == ' ') {
            last = index;
            outside = in_brackets ? outside : index;
        }
    }
    return outside > width / 2 ? outside : last;
}

}  // namespace

Option hint_detail_option(HintDetail& detail) {
    const auto set = [&detail](const std::string& text) {
        if (text != "nudge" && text != "technique" && text != "step") {
            throw UsageError("expected nudge, technique or step, not '" + text + "'");
        }
        const HintDetail more = text == "step" ? HintDetail::step : HintDetail::technique;
        detail = text == "nudge" ? HintDetail::nudge : more;
    };
    return {"--detail", "HOW", "nudge (where to look), technique (what for) or step (default)",
            set};
}

std::string why_unrated(const std::string& source, Status status) {
    const std::string opening = source + ": not rated, as ";
    switch (status) {
        case Status::multiple:
            return opening + "it has several solutions";
        case Status::none:
            return opening + "it has no solution";
        case Status::partial:
            return opening + "no technique applies";
        default:
            return opening + "time ran out";
    }
}

std::string fit_lines(const Terminal& terminal, const std::string& text) {
    const auto width = static_cast<std::size_t>(std::clamp(terminal.columns, 40, 100));
    std::string fitted;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t indent = line.find_first_not_of(' ');
        const std::string margin(indent == 0 ? 0 : std::min(indent + 2, width / 2), ' ');
        for (std::size_t cut = 0; (cut = break_in(line, width)) > margin.size();) {
            fitted.append(line, 0, cut) += '\n';
            line.replace(0, cut + 1, margin);
        }
        fitted.append(line) += '\n';
    }
    return fitted;
}

std::string on_one_line(const std::string& text) {
    std::string line;
    for (const char letter : text) {
        if (const bool is_space = letter == ' ' || letter == '\n';
            !is_space || !line.ends_with(' ')) {
            line += is_space ? ' ' : letter;
        }
    }
    return line;
}

std::string partial_hint_json(std::string_view result, HintDetail detail,
                              std::string_view technique, std::string_view text) {
    const auto step = io::JsonLine::object([&](io::JsonLine& json) {
        (detail == HintDetail::technique ? json.add("technique", technique) : json)
            .add("text", text);
    });
    return io::JsonLine::object(
               [&](io::JsonLine& json) { json.merge(result).add("steps", std::vector{step}); })
        .text;
}

}  // namespace gridwright::commands
