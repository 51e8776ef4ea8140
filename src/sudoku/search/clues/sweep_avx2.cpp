// Everything that the kernel's templates include must come before the switch to AVX2: see
// simd/isa.hpp.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "simd/avx2.hpp"
#include "sudoku/search/clues/sweep.hpp"

#if GRIDWRIGHT_HAS_AVX2_KERNELS

GRIDWRIGHT_BEGIN_AVX2
#include "sudoku/search/clues/sweep_kernel.hpp"
GRIDWRIGHT_END_AVX2

namespace gridwright::sudoku::search {

constinit const Sweep avx2_sweep = SweepKernel<simd::Avx2>::sweep;

}  // namespace gridwright::sudoku::search

#endif
