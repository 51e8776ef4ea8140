#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "gridwright/select.hpp"

namespace gridwright::core {

/// Mixes a list of numbers, and its length, into an identity.
void add_to_identity(Identity& identity, const auto& numbers) noexcept {
    const auto add = [&](std::uint64_t number) {
        // Each step is a bijection of all 128 bits, so nothing that came before is lost.
        identity[0] ^= mix(identity[1], number);
        identity[1] ^= scramble(identity[0] + 1);
    };
    for (const auto number : numbers) {
        add(static_cast<std::uint64_t>(number));
    }
    add(~std::uint64_t{numbers.size()});
}

}  // namespace gridwright::core
