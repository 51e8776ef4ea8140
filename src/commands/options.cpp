#include "commands/options.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <limits>
#include <utility>

#include "commands/page_options.hpp"
#include "core/suggest.hpp"
#include "io/text_decoder.hpp"

namespace gridwright::commands {

Option::Kind Option::kind() const {
    if (value_name.empty()) {
        return Kind::flag;
    }
    const bool is_file = value_name == "FILE" || value_name == "GRID" || value_name == "MASK" ||
                         value_name == "PUZZLE";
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

Option format_option(std::string names, std::string help, std::vector<Choice> formats,
                     std::string& target) {
    const auto set = [formats, &target](const std::string& name) {
        std::vector<std::string> known;
        std::string list;
        for (const Choice& format : formats) {
            list += (list.empty() ? "" : ", ") + known.emplace_back(format.name);
        }
        if (std::ranges::find(known, name) == known.end()) {
            throw UsageError("unknown format '" + name + "' (there are " + list + ")" +
                             core::did_you_mean(name, known));
        }
        target = name;
    };
    return {std::move(names), "FORMAT", std::move(help), set, std::move(formats)};
}

Option output_option(std::string help, std::string& target) {
    return {"-o,--output", "FILE", std::move(help),
            [&target](const std::string& path) { target = parse_output(path); }};
}

Option units_option(std::string help, std::optional<std::array<std::uint64_t, 2>>& target) {
    return {"--units", "A:B", std::move(help), [&target](const std::string& text) {
                const auto [first, last] = parse_units(text);
                target = {first, last};
            }};
}

Option flag(std::string names, std::string help, bool& target) {
    return {std::move(names), "", std::move(help),
            [&target](const std::string&) { target = true; }};
}

Option threads_option(unsigned& target) {
    constexpr unsigned most_threads = 1024;
    return {"--threads", "N", "Use up to N threads (default: all cores)",
            [&target](const std::string& text) {
                target = static_cast<unsigned>(parse_integer(text, 0, most_threads));
            }};
}

Option timeout_option(std::string help, std::optional<std::chrono::duration<double>>& target) {
    return {"--timeout", "SECONDS", std::move(help), [&target](const std::string& text) {
                target.emplace(parse_number(text, 1e-9, 1e9, "a number of seconds above 0"));
            }};
}

Option encoding_option(std::string& target) {
    return {"--encoding", "NAME", "Read text that is not UTF-8, such as windows-1252",
            [&target](const std::string& name) {
                try {
                    io::check_encoding(name);
                } catch (const Error& error) {
                    throw UsageError(error.cause());
                }
                target = name;
            }};
}

std::vector<Option> shared_options(const Syntax& syntax, Settings& settings) {
    std::vector<Option> options = {
        format_option("--to", "Write this format", syntax.output_formats, settings.to),
        output_option("Write to this file instead of standard output", settings.output),
        threads_option(settings.threads),
        timeout_option(std::string(syntax.timeout_help), settings.timeout),
    };
    if (!syntax.seed_help.empty()) {
        options.push_back(
            {"--seed", "N", std::string(syntax.seed_help), [&](const std::string& text) {
                 settings.seed = parse_integer(text, 0, std::numeric_limits<std::uint64_t>::max());
             }});
    }
    if (syntax.reads_text.value_or(!syntax.input_formats.empty())) {
        options.insert(options.begin(), encoding_option(settings.encoding));
    }
    if (!syntax.input_formats.empty()) {
        options.insert(options.begin(),
                       format_option("--from", "Read this format (default: detect it)",
                                     syntax.input_formats, settings.from));
    }
    const std::vector<Option> for_pages = page_options(syntax.pictures, settings.pages);
    options.insert(options.end(), for_pages.begin(), for_pages.end());
    return options;
}

std::uint64_t parse_integer(std::string_view text, std::uint64_t least, std::uint64_t most) {
    std::uint64_t value = 0;
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    const auto [stop, failure] = std::from_chars(begin, end, value);
    if (failure != std::errc{} || stop != end || value < least || value > most) {
        throw UsageError("expected a whole number from " + std::to_string(least) + " to " +
                         std::to_string(most) + ", not '" + std::string(text) + "'");
    }
    return value;
}

std::string parse_output(const std::string& path) {
    if (path.empty()) {
        throw UsageError("expected a file name");
    }
    return path == "-" ? "" : path;
}

std::pair<std::optional<Count>, std::optional<Count>> parse_range(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || text.find_first_not_of("0123456789") != colon ||
        text.find_last_not_of("0123456789") != colon) {
        throw UsageError("expected a range of whole numbers, as in 0:1000 or 1000:, not '" +
                         std::string(text) + "'");
    }
    const auto bound = [](std::string_view digits) {
        return digits.empty() ? std::nullopt : std::optional(Count::parse(digits));
    };
    return {bound(text.substr(0, colon)), bound(text.substr(colon + 1))};
}

std::pair<std::uint64_t, std::uint64_t> parse_units(std::string_view text) {
    const Count end = std::numeric_limits<std::uint64_t>::max();
    const auto [first, last] = parse_range(text);
    return {std::min(first.value_or(0), end).to_uint64(),
            std::min(last.value_or(end), end).to_uint64()};
}

double parse_number(const std::string& text, double least, double most, std::string_view expected) {
    char* stop = nullptr;
    const double value = std::strtod(text.c_str(), &stop);
    const bool in_range = value >= least && value <= most;  // false for NaN
    if (text.empty() || *stop != '\0' || !in_range) {
        throw UsageError("expected " + std::string(expected) + ", not '" + text + "'");
    }
    return value;
}

}  // namespace gridwright::commands
