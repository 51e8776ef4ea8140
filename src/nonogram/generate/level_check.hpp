#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/deadline.hpp"
#include "gridwright/nonogram/logic.hpp"

namespace gridwright::nonogram {

/// How a picture's puzzle stands to a level. One with several solutions is too hard for any.
struct LevelFit {
    enum class Kind : std::uint8_t { right, too_easy, too_hard, stopped };

    Kind kind;
    /// For `too_hard`, the places of the cells that are to blame.
    std::vector<std::size_t> open = {};
};

/// With no level, any that needs only line logic is right.
[[nodiscard]] LevelFit check_level(const Nonogram& picture, std::optional<Level> wanted,
                                   const core::Deadline& deadline);

}  // namespace gridwright::nonogram
