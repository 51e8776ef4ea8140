#include "cli/options.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <limits>
#include <utility>

#include "cli/page_options.hpp"
#include "cli/suggest.hpp"

namespace gridwright::cli {
namespace {

constexpr unsigned most_threads = 1024;

Option format_option(std::string names, std::string help, const std::vector<FormatName>& formats,
                     std::string& target) {
    std::vector<std::string> known;
    std::string list;
    for (const FormatName& format : formats) {
        known.emplace_back(format.name);
        list += (list.empty() ? "" : ", ") + known.back();
    }
    return {std::move(names), "FORMAT", std::move(help), [=, &target](const std::string& name) {
                if (std::ranges::find(known, name) == known.end()) {
                    throw UsageError("unknown format '" + name + "' (there are " + list + ")" +
                                     did_you_mean(name, known));
                }
                target = name;
            }};
}

}  // namespace

Option flag(std::string names, std::string help, bool& target) {
    return {std::move(names), "", std::move(help),
            [&target](const std::string&) { target = true; }};
}

std::vector<Option> shared_options(const Syntax& syntax, Settings& settings) {
    std::vector<Option> options = {
        format_option("--to", "Write this format", syntax.output_formats, settings.to),
        {"-o,--output", "FILE", "Write to this file instead of standard output",
         [&](const std::string& path) {
             if (path.empty()) {
                 throw UsageError("expected a file name");
             }
             settings.output = path == "-" ? "" : path;
         }},
        {"--threads", "N", "Use up to N threads (default: all cores)",
         [&](const std::string& text) {
             settings.threads = static_cast<unsigned>(parse_integer(text, 0, most_threads));
         }},
        {"--timeout", "SECONDS", std::string(syntax.timeout_help),
         [&](const std::string& text) {
             settings.timeout.emplace(parse_number(text, 1e-9, 1e9, "a number of seconds above 0"));
         }},
        {"--seed", "N", std::string(syntax.seed_help),
         [&](const std::string& text) {
             settings.seed = parse_integer(text, 0, std::numeric_limits<std::uint64_t>::max());
         }},
    };
    if (!syntax.input_formats.empty()) {
        options.insert(options.begin(),
                       format_option("--from", "Read this format (default: detect it)",
                                     syntax.input_formats, settings.from));
    }
    const std::vector<Option> for_pages = page_options(syntax.pictures.kind, settings.pages);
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

double parse_number(const std::string& text, double least, double most, std::string_view expected) {
    char* stop = nullptr;
    const double value = std::strtod(text.c_str(), &stop);
    const bool in_range = value >= least && value <= most;  // false for NaN
    if (text.empty() || *stop != '\0' || !in_range) {
        throw UsageError("expected " + std::string(expected) + ", not '" + text + "'");
    }
    return value;
}

}  // namespace gridwright::cli
