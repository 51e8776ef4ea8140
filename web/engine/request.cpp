#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "core/format.hpp"
#include "core/text.hpp"
#include "engine.hpp"

namespace gridwright::web {
namespace {

std::string_view take_field(std::string_view& bytes) {
    std::uint32_t size = 0;
    std::memcpy(&size, bytes.data(), std::min(sizeof size, bytes.size()));
    const std::string_view field = bytes.substr(sizeof size, size);
    bytes.remove_prefix(sizeof size + field.size());
    return field;
}

}  // namespace

Request::Request(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::string_view name = take_field(bytes);
        values_[name] = take_field(bytes);
    }
}

std::string Request::text(std::string_view name) const {
    const auto found = values_.find(name);
    return std::string(found == values_.end() ? std::string_view() : found->second);
}

std::vector<std::uint8_t> Request::bytes(std::string_view name) const {
    const std::string_view value = has(name) ? values_.at(name) : "";
    return {value.begin(), value.end()};
}

Names Request::list(std::string_view name) const {
    Names items;
    for (std::string rest = text(name); !rest.empty(); rest.erase(0, items.back().size() + 1)) {
        items.push_back(rest.substr(0, rest.find(',')));
    }
    return items;
}

template <class Integer>
std::optional<Integer> Request::whole(std::string_view name, const char* expected) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const std::string digits = text(name);
    const char* const end = digits.data() + digits.size();
    Integer value = 0;
    const std::from_chars_result read = std::from_chars(digits.data(), end, value);
    if (read.ec != std::errc() || read.ptr != end) {
        throw refusal(name, expected);
    }
    return value;
}

std::optional<int> Request::integer(std::string_view name) const {
    return whole<int>(name, "a whole number");
}

std::optional<std::uint64_t> Request::natural(std::string_view name) const {
    return whole<std::uint64_t>(name, "a whole number from 0 to 18446744073709551615");
}

std::optional<double> Request::number(std::string_view name) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const std::string digits = text(name);
    char* end = nullptr;
    const double value = std::strtod(digits.c_str(), &end);
    if (digits.empty() || *end != '\0' || !std::isfinite(value) || value < 0) {
        throw refusal(name, "a number from 0 up");
    }
    return value;
}

Limits Request::limits() const {
    Limits limits;
    if (const std::optional<double> seconds = number("timeout")) {
        limits.timeout.emplace(*seconds);
    }
    return limits;
}

int Request::place_among(std::string_view name, const Names& names) const {
    const auto found = std::ranges::find(names, text(name));
    return found != names.end() ? static_cast<int>(found - names.begin())
                                : throw refusal(name, core::listed(names, "or"));
}

Error Request::refusal(std::string_view name, const std::string& expected) const {
    constexpr std::size_t longest_quote = 40;
    return Error(core::format("{} must be {}, not '{}'", name, expected,
                              text(name).substr(0, longest_quote)));
}

}  // namespace gridwright::web
