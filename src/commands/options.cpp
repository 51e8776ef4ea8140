#include "commands/options.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "core/format.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "io/scan.hpp"
#include "io/text_decoder.hpp"

namespace gridwright::commands {
namespace {

Option format_option(std::string names, std::string help, std::vector<Choice> formats,
                     std::string& target) {
    const auto set = [formats, &target](const std::string& name) {
        target = formats[parse_choice(name, formats, "format")].name;
    };
    return {std::move(names), "FORMAT", std::move(help), set, std::move(formats)};
}

}  // namespace

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    do {
        lines.emplace_back(io::take_until(text, "\n"));
    } while (!text.empty());
    return lines;
}

Option exclude_option(std::string help, std::vector<std::string>& files) {
    return {"--exclude", "FILE...", std::move(help) + "; may be repeated",
            [&files](const std::string& text) { files = lines_of(text); }};
}

std::vector<Option> resource_options(unsigned& threads, Limits& limits, std::string timeout_help) {
    return {threads_option(threads), timeout_option(std::move(timeout_help), limits.timeout)};
}

Option::Kind Option::kind() const {
    if (value_name.empty()) {
        return Kind::flag;
    }
    const bool is_file = value_name.starts_with("FILE") || value_name == "GRID" ||
                         value_name == "MASK" || value_name == "PUZZLE";
    return is_file ? Kind::file : choices.empty() ? Kind::text : Kind::choice;
}

std::vector<std::string> Option::spellings() const {
    const std::size_t comma = names.find(',');
    if (comma == std::string::npos) {
        return {names};
    }
    return {names.substr(0, comma), names.substr(comma + 1)};
}

std::string Option::key() const {
    const std::size_t dashes = names.find("--");
    const std::size_t start = dashes == std::string::npos ? 1 : dashes + 2;
    return names.substr(start, names.find(',', start) - start);
}

void refuse_if(bool broken, const std::string& message) {
    if (broken) {
        throw UsageError(message);
    }
}

std::uint64_t parse_integer(std::string_view text, std::uint64_t least, std::uint64_t most) {
    std::uint64_t value = 0;
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    const auto [stop, failure] = std::from_chars(begin, end, value);
    if (failure != std::errc{} || stop != end || value < least || value > most) {
        throw UsageError(
            core::format("expected a whole number from {} to {}, not '{}'", least, most, text));
    }
    return value;
}

double parse_number(const std::string& text, double least, double most, std::string_view expected) {
    char* stop = nullptr;
    const double value = std::strtod(text.c_str(), &stop);
    const bool in_range = value >= least && value <= most;  // false for NaN
    refuse_if(text.empty() || *stop != '\0' || !in_range,
              core::format("expected {}, not '{}'", expected, text));
    return value;
}

std::pair<std::optional<Count>, std::optional<Count>> parse_range(std::string_view text) {
    const std::size_t colon = text.find(':');
    refuse_if(
        colon == std::string_view::npos || text.find_first_not_of("0123456789") != colon ||
            text.find_last_not_of("0123456789") != colon,
        core::format("expected a range of whole numbers, as in 0:1000 or 1000:, not '{}'", text));
    const auto bound = [](std::string_view digits) {
        return digits.empty() ? std::nullopt : std::optional(Count::parse(digits));
    };
    return {bound(text.substr(0, colon)), bound(text.substr(colon + 1))};
}

std::array<std::optional<std::string>, 2> ends_of(const std::string& text) {
    const auto end = [&](std::string part) {
        return part.empty() && text.size() > 1 ? std::nullopt : std::optional(std::move(part));
    };
    return {end(text.substr(0, text.find(':'))), end(text.substr(text.find(':') + 1))};
}

std::pair<int, int> parse_bounds(const std::string& text, int least, int most) {
    const auto number = [&](const std::optional<std::string>& end, int otherwise) {
        return end ? static_cast<int>(parse_integer(*end, least, most)) : otherwise;
    };
    const auto [low, high] = ends_of(text);
    const std::pair bounds(number(low, least), number(high, most));
    refuse_if(bounds.first > bounds.second, core::format("expected low to high, not '{}'", text));
    return bounds;
}

std::pair<std::uint64_t, std::uint64_t> parse_units(std::string_view text) {
    const Count end = any_number;
    const auto [first, last] = parse_range(text);
    return {std::min(first.value_or(0), end).to_uint64(),
            std::min(last.value_or(end), end).to_uint64()};
}

std::size_t parse_choice(std::string_view text, const std::vector<Choice>& choices,
                         std::string_view noun) {
    std::string typed = core::lower_case(text);
    std::ranges::replace_if(typed, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
    std::vector<std::string> known;
    for (const Choice& choice : choices) {
        if (known.emplace_back(choice.name) == typed) {
            return known.size() - 1;
        }
    }
    throw UsageError(core::format("unknown {} '{}' (there are {}){}", noun, text,
                                  core::joined(known, ", "), core::did_you_mean(typed, known)));
}

Option flag(std::string names, std::string help, bool& target) {
    return {std::move(names), "", std::move(help),
            [&target](const std::string&) { target = true; }};
}

Option text_option(std::string names, std::string value_name, std::string help,
                   std::optional<std::string>& target) {
    return {std::move(names), std::move(value_name), std::move(help),
            [&target](const std::string& text) { target = text; }};
}

Option threads_option(unsigned& target) {
    return number_option("--threads", "N", "Use up to N threads (default: all cores)", target, 0,
                         1024);
}

Option timeout_option(std::string help, std::optional<std::chrono::duration<double>>& target) {
    return {"--timeout", "SECONDS", std::move(help), [&target](const std::string& text) {
                target.emplace(parse_number(text, 1e-9, 1e9, "a number of seconds above 0"));
            }};
}

Option count_option(std::uint64_t& target) {
    return number_option("-n", "N", "How many to make (default: 1)", target, 1, 1'000'000'000'000);
}

void add_shared_options(Command& command, Settings& settings) {
    const bool reads = !command.input_formats.empty();
    if (command.pictures != Pictures::none) {
        command.output_formats.insert(command.output_formats.end(),
                                      {{"pdf", "pages to print"},
                                       {"svg", "a drawing, or a file for each page"},
                                       {"png", "an image, or a file for each page"}});
    }
    const auto add_if = [&](bool applies, Option option) {
        if (applies) {
            command.options.push_back(std::move(option));
        }
    };
    add_if(reads, format_option("--from", "Read this format (default: detect it)",
                                command.input_formats, settings.from));
    add_if(command.reads_text.value_or(reads),
           {"--encoding", "NAME", "Read text that is not UTF-8, such as windows-1252",
            [&](const std::string& name) { io::check_encoding(settings.encoding = name); }});
    add_if(true, format_option("--to", "Write this format", command.output_formats, settings.to));
    add_if(true, {"-o,--output", "FILE", "Write to this file instead of standard output",
                  [&](const std::string& path) {
                      refuse_if(path.empty(), "expected a file name");
                      settings.output = path == "-" ? "" : path;
                  }});
    add_if(true, threads_option(settings.threads));
    add_if(true, timeout_option(std::string(command.timeout_help), settings.timeout));
    add_if(!command.seed_help.empty(),
           number_option("--seed", "N", std::string(command.seed_help), settings.seed, 0));
    for (Option& option : page_options(command.pictures, settings.pages)) {
        const bool is_own = std::ranges::count(command.options, option.names, &Option::names) > 0;
        add_if(!is_own, std::move(option));
    }
}

}  // namespace gridwright::commands
