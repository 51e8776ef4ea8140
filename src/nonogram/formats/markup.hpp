#pragma once

#include <string>
#include <string_view>

#include "core/utf8.hpp"

// The text of details, which `.non` and XML both write with entities.

namespace gridwright::nonogram {

using core::clean_text;

/// `text` with the entities that HTML has and XML lacks, such as `&copy;`, decoded.
[[nodiscard]] std::string without_html_entities(std::string_view text);
/// The clean text of a `.non` value, quoted or not, with all its entities decoded.
[[nodiscard]] std::string read_non_string(std::string_view text);

/// The clean text, with entities for `"`, `&` and any of `<>` that are in `also`.
[[nodiscard]] std::string escaped(std::string_view text, std::string_view also = {});

}  // namespace gridwright::nonogram
