#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gridwright::core {

/// The name that `typed` is a misspelling or the start of, if any is near enough.
std::optional<std::string> nearest_name(std::string_view typed, std::span<const std::string> names);

/// "; did you mean 'NAME'?", or nothing if no name is near.
std::string did_you_mean(std::string_view typed, std::span<const std::string> names);

}  // namespace gridwright::core
