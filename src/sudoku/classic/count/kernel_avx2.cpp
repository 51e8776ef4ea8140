// Everything that the loops include must come before the switch to AVX2: see simd/isa.hpp.
#include <algorithm>
#include <cstdint>
#include <limits>

#include "sudoku/classic/count/kernel.hpp"

#if GRIDWRIGHT_HAS_AVX2_KERNELS

GRIDWRIGHT_BEGIN_AVX2
#include "sudoku/classic/count/loops.hpp"
GRIDWRIGHT_END_AVX2

namespace gridwright::sudoku::counting {

constinit const SumKernel avx2_sum_kernel = Loops<simd::Isa::avx2>::kernel;

}  // namespace gridwright::sudoku::counting

#endif
