#include "simd/portable.hpp"
#include "sudoku/classic/solve/dive.hpp"
#include "sudoku/classic/solve/narrow_round.hpp"
#include "sudoku/classic/solve/wide_round.hpp"

namespace gridwright::sudoku::solving {

constinit const Kernels portable_kernels = {
    WideRound<simd::Portable>::run<full_lanes>, WideRound<simd::Portable>::run<wide_lanes>,
    NarrowRound<simd::Portable>::run, Dive<simd::Portable>::run};

const Kernels& kernels_for([[maybe_unused]] simd::Isa isa) noexcept {
#if GRIDWRIGHT_HAS_AVX2_KERNELS
    if (isa != simd::Isa::portable) {
        return isa == simd::Isa::avx512 ? avx512_kernels : avx2_kernels;
    }
#endif
    return portable_kernels;
}

}  // namespace gridwright::sudoku::solving
