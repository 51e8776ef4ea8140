#include "sudoku/classic/count/loops.hpp"

namespace gridwright::sudoku::counting {

const SumKernel& sum_kernel_for([[maybe_unused]] simd::Isa isa) noexcept {
#if GRIDWRIGHT_HAS_AVX2_KERNELS
    if (isa >= simd::Isa::avx2) {
        return avx2_sum_kernel;
    }
#endif
    return Loops<simd::Isa::portable>::kernel;
}

}  // namespace gridwright::sudoku::counting
