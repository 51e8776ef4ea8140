#include "simd/portable.hpp"
#include "sudoku/search/clues/sweep_kernel.hpp"

namespace gridwright::sudoku::search {

Sweep sweep_for([[maybe_unused]] simd::Isa isa) noexcept {
#if GRIDWRIGHT_HAS_AVX2_KERNELS
    if (isa >= simd::Isa::avx2) {
        return avx2_sweep;
    }
#endif
    return SweepKernel<simd::Portable>::sweep;
}

}  // namespace gridwright::sudoku::search
