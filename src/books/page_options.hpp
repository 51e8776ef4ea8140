#pragma once

#include <optional>

#include "books/layout.hpp"
#include "gridwright/book.hpp"

namespace gridwright::books {

/// Throws Error for an option that is out of range, or that contradicts another.
void check(const PageOptions& options);

/// None for pictures with no page around them.
[[nodiscard]] std::optional<draw::Paper> paper_for(const PageOptions& options, Format format,
                                                   bool is_single);

/// 0 if it is to suit their size.
[[nodiscard]] int answers_per_page(const PageOptions& options) noexcept;

}  // namespace gridwright::books
