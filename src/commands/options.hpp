#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "commands/command.hpp"
#include "gridwright/count.hpp"

namespace gridwright::commands {

inline constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

/// Throws UsageError if a rule about the options is `broken`.
void refuse_if(bool broken, const std::string& message);

/// Returns `make()`, whose Error is about the options.
auto as_usage(const auto& make) {
    try {
        return make();
    } catch (const Error& error) {
        throw UsageError(error.cause());
    }
}

// These throw UsageError unless all of `text` is such a value.

std::uint64_t parse_integer(std::string_view text, std::uint64_t least, std::uint64_t most);
double parse_number(const std::string& text, double least, double most, std::string_view expected);
/// `A:B`, where either may be left out.
std::pair<std::optional<Count>, std::optional<Count>> parse_range(std::string_view text);
/// The same for units, which end at the largest number.
std::pair<std::uint64_t, std::uint64_t> parse_units(std::string_view text);
/// The ends of `LO:HI`. Either may be left out, and one number stands for both.
std::array<std::optional<std::string>, 2> ends_of(const std::string& text);
/// The same as whole numbers, of which both belong to the range.
std::pair<int, int> parse_bounds(const std::string& text, int least, int most);
/// The place of a name among the choices, which are each a `noun`. Capitals are taken too, and a
/// space or an underscore for a hyphen.
std::size_t parse_choice(std::string_view text, const std::vector<Choice>& choices,
                         std::string_view noun);

/// The values of a `FILE...`.
std::vector<std::string> lines_of(std::string_view text);

// Rows of a table of options. A target may be a value, or a std::optional of one.

template <class Target>
using ValueOf = std::remove_cvref_t<decltype(*std::optional(std::declval<Target>()))>;

Option flag(std::string names, std::string help, bool& target);
Option text_option(std::string names, std::string value_name, std::string help,
                   std::optional<std::string>& target);

template <class Target>
Option number_option(std::string names, std::string value_name, std::string help, Target& target,
                     std::uint64_t least, std::uint64_t most = any_number) {
    return {std::move(names), std::move(value_name), std::move(help),
            [=, &target](const std::string& text) {
                target = static_cast<ValueOf<Target>>(parse_integer(text, least, most));
            }};
}

/// Takes the `to_string` of one of the first `count` enumerators.
template <class Target>
Option enum_option(const std::string& name, std::string help, Target& target, int count) {
    std::vector<Choice> choices(count);
    for (int index = 0; index < count; ++index) {
        choices[index].name = to_string(static_cast<ValueOf<Target>>(index));
    }
    const auto set = [=, &target](const std::string& text) {
        target = static_cast<ValueOf<Target>>(parse_choice(text, choices, name.substr(2)));
    };
    return {name, "NAME", std::move(help), set, choices};
}

Option threads_option(unsigned& target);
Option timeout_option(std::string help, std::optional<std::chrono::duration<double>>& target);
/// `-n`, for the commands that make puzzles.
Option count_option(std::uint64_t& target);

/// Adds the options that follow from what the command reads and writes, and its picture formats.
void add_shared_options(Command& command, Settings& settings);

/// Those of a command that draws this kind.
std::vector<Option> page_options(Pictures kind, PageSettings& pages);
/// Once the format is chosen: has the results drawn if it is a picture format. Throws UsageError
/// for an option that cannot apply.
void settle_pages(Settings& settings, Pictures kind);

}  // namespace gridwright::commands
