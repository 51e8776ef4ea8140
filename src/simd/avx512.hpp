#pragma once

#include "simd/avx2.hpp"

#if GRIDWRIGHT_HAS_AVX2_KERNELS

namespace gridwright::simd {

/// The vectors of AVX2, for code that is compiled with AVX-512's three-input logic and its 32
/// registers. Twice the width would take a kernel's state out of the first-level cache.
struct Avx512 : Avx2 {};

}  // namespace gridwright::simd

#endif
