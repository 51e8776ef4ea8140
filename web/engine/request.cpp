#include "request.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "core/text.hpp"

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

std::string_view Request::text(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::string_view() : found->second;
}

std::optional<bool> Request::flag(std::string_view name) const {
    const std::optional<int> index = choice(name, {"false", "true"});
    return index ? std::optional(*index == 1) : std::nullopt;
}

template <class Integer>
std::optional<Integer> Request::whole(std::string_view name, const char* expected) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const std::string digits(text(name));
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
    const std::string digits(text(name));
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

std::optional<int> Request::choice(std::string_view name,
                                   const std::vector<std::string>& names) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(names, text(name));
    if (found == names.end()) {
        throw refusal(name, core::listed(names, "or"));
    }
    return static_cast<int>(found - names.begin());
}

Error Request::refusal(std::string_view name, const std::string& expected) const {
    constexpr std::size_t longest_quote = 40;
    return Error(std::string(name) + " must be " + expected + ", not '" +
                 std::string(text(name).substr(0, longest_quote)) + "'");
}

}  // namespace gridwright::web
