#pragma once

#include "simd/isa.hpp"

namespace gridwright::simd {

#if GRIDWRIGHT_HAS_AVX2_KERNELS
template <class Work>
[[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]] auto run_with_avx2(const Work& work) {
    return work();
}
#endif

/// Returns `work()`, from a copy for AVX2 if the CPU has it. That gives plain code the instructions
/// for counting and finding bits, and wider loops. The copy includes all that `work` calls and the
/// compiler can see, so keep that small. A function that other files could call is taken in only if
/// it is `inline`.
template <class Work>
auto tuned(const Work& work) {
#if GRIDWRIGHT_HAS_AVX2_KERNELS
    static const bool has_avx2 = default_isa() >= Isa::avx2;
    if (has_avx2) {
        return run_with_avx2(work);
    }
#endif
    return work();
}

}  // namespace gridwright::simd
