#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// A kernel is a template over a vector type (simd/portable.hpp, simd/avx2.hpp), compiled once for
// each instruction set. Only the code between these two macros may use AVX2. A compiler flag on
// the whole file would not do: the linker may keep that file's copy of any inline function, and
// the program would then crash on older CPUs. So include all other headers before the first macro.
#if defined(__x86_64__)
#define GRIDWRIGHT_HAS_AVX2_KERNELS 1
#define GRIDWRIGHT_PRAGMA(...) _Pragma(#__VA_ARGS__)
#if defined(__clang__)
#define GRIDWRIGHT_BEGIN_TARGET(names) \
    GRIDWRIGHT_PRAGMA(clang attribute push(__attribute__((target(names))), apply_to = function))
#define GRIDWRIGHT_END_AVX2 GRIDWRIGHT_PRAGMA(clang attribute pop)
#else
#define GRIDWRIGHT_BEGIN_TARGET(names) \
    GRIDWRIGHT_PRAGMA(GCC push_options) GRIDWRIGHT_PRAGMA(GCC target(names))
#define GRIDWRIGHT_END_AVX2 GRIDWRIGHT_PRAGMA(GCC pop_options)
#endif
#define GRIDWRIGHT_BEGIN_AVX2 GRIDWRIGHT_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
#define GRIDWRIGHT_BEGIN_AVX512 \
    GRIDWRIGHT_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq")
#define GRIDWRIGHT_END_AVX512 GRIDWRIGHT_END_AVX2
#else
#define GRIDWRIGHT_HAS_AVX2_KERNELS 0
#endif

namespace gridwright::simd {

/// An instruction set that kernels are compiled for. Each includes those before it.
enum class Isa : std::uint8_t { portable, avx2, avx512 };

std::string_view name(Isa isa) noexcept;

/// Those that this CPU runs, slowest first.
std::vector<Isa> supported_isas();

/// The fastest that this CPU runs, unless `GRIDWRIGHT_SIMD` named a slower one at the first call.
Isa default_isa() noexcept;

}  // namespace gridwright::simd
