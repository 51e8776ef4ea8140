#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace gridwright::core {

/// Sixteen bytes in one register of any CPU's baseline: SSE2, NEON or WebAssembly SIMD.
using Bytes16 = std::uint8_t __attribute__((vector_size(16)));
/// What comparing two of them gives: all ones in the lanes where the comparison holds.
using Mask16 = decltype(Bytes16{} == 0);

inline Bytes16 load16(const void* from) noexcept {
    Bytes16 bytes;
    std::memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

inline void store16(void* to, Bytes16 bytes) noexcept {
    std::memcpy(to, &bytes, sizeof bytes);
}

/// Lane i of the result is lane `i + By`, or 0 if there is none.
template <int By>
Bytes16 shifted(Bytes16 bytes) noexcept {
    return [&]<int... Lane>(std::integer_sequence<int, Lane...>) {
        return __builtin_shufflevector(By < 0 ? Bytes16{} : bytes, By < 0 ? bytes : Bytes16{},
                                       Lane + (By + 16) % 16 ...);
    }(std::make_integer_sequence<int, 16>());
}

inline Bytes16 to_bytes(Mask16 mask) noexcept {
    return std::bit_cast<Bytes16>(mask);
}

inline bool any(Mask16 mask) noexcept {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(mask);
    return (halves[0] | halves[1]) != 0;
}

/// The lowest lane that is set. There must be one.
inline int first_lane(Mask16 mask) noexcept {
    static_assert(std::endian::native == std::endian::little);
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(mask);
    return low != 0 ? std::countr_zero(low) / 8 : 8 + std::countr_zero(high) / 8;
}

}  // namespace gridwright::core
