// Everything that the lane templates include, apart from each other, must come before the switch
// to AVX2: see simd/isa.hpp.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "simd/avx2.hpp"
#include "sudoku/classic/marks/guess.hpp"
#include "sudoku/classic/marks/kernel.hpp"
#include "sudoku/grid_access.hpp"
#include "sudoku/houses_9x9.hpp"

#if GRIDWRIGHT_HAS_AVX2_KERNELS

GRIDWRIGHT_BEGIN_AVX2
#include "sudoku/classic/marks/lanes/kernel.hpp"
GRIDWRIGHT_END_AVX2

namespace gridwright::sudoku {

constinit const Kernel avx2_kernel = lanes::kernel<simd::Avx2>;

}  // namespace gridwright::sudoku

#endif
