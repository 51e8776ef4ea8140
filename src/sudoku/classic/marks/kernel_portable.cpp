#include "simd/portable.hpp"
#include "sudoku/classic/marks/lanes/kernel.hpp"

namespace gridwright::sudoku {

constinit const Kernel portable_kernel = lanes::kernel<simd::Portable>;

const Kernel& kernel_for([[maybe_unused]] simd::Isa isa) noexcept {
#if GRIDWRIGHT_HAS_AVX2_KERNELS
    if (isa >= simd::Isa::avx2) {
        return avx2_kernel;
    }
#endif
    return portable_kernel;
}

}  // namespace gridwright::sudoku
