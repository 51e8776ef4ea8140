#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "nonogram/formats/non_draft.hpp"

namespace gridwright::nonogram {

enum class NonKind : std::uint8_t { size, block, credit, colour, picture };

struct NonKey {
    std::string_view name;
    NonKind kind;
    Axis axis = Axis::row;
    std::string Details::* credit = nullptr;
    std::string NonDraft::* picture = nullptr;
};

struct NonKeyLine {
    const NonKey* key;
    std::string_view value;
};

/// Keys are in either letter case, and `:` or `=` may follow. A spreadsheet adds its separators.
[[nodiscard]] std::optional<NonKeyLine> as_non_key(std::string_view text);

}  // namespace gridwright::nonogram
