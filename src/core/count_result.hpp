#pragma once

#include <cstdint>
#include <optional>

#include "gridwright/count.hpp"
#include "gridwright/error.hpp"
#include "gridwright/status.hpp"

// What the limit of a count means, for both puzzles.

namespace gridwright::core {

inline void check_count_limit(const std::optional<std::uint64_t>& limit) {
    if (limit == 0U) {
        throw Error("the limit of a count must be at least 1");
    }
}

/// The result for `solutions`, which must be all that there are unless they reach the limit.
template <class Result>
Result count_result(const Count& solutions, const std::optional<std::uint64_t>& limit) {
    if (limit && solutions >= *limit) {
        return {*limit == 1 ? Status::solved : Status::multiple, *limit, true};
    }
    if (solutions == 1U) {
        return {Status::unique, solutions};
    }
    return {solutions == 0U ? Status::none : Status::multiple, solutions};
}

}  // namespace gridwright::core
