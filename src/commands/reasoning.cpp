#include "commands/reasoning.hpp"

#include "io/json_line.hpp"

namespace gridwright::commands {

Option hint_detail_option(HintDetail& target) {
    const std::vector<Choice> choices = {{"nudge"}, {"technique"}, {"step"}};
    const auto set = [choices, &target](const std::string& text) {
        target = static_cast<HintDetail>(parse_choice(text, choices, "detail"));
    };
    return {"--detail", "HOW", "nudge (where to look), technique (what for) or step (default)", set,
            choices};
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

std::string with_hidden_step(std::string_view result, const HintWords& words) {
    const io::JsonText step = io::JsonLine::object([&](io::JsonLine& json) {
        (words.technique.empty() ? json : json.add("technique", words.technique))
            .add("text", words.text);
    });
    return io::JsonLine::object(
               [&](io::JsonLine& json) { json.merge(result).add("steps", std::vector{step}); })
        .text;
}

}  // namespace gridwright::commands
