// Everything that the kernels include, apart from each other, must come before the switch of
// instruction set: see simd/isa.hpp.
#include <array>
#include <cstddef>
#include <cstdint>

#include "simd/avx512.hpp"
#include "sudoku/classic/marks/candidates.hpp"
#include "sudoku/classic/solve/branch.hpp"
#include "sudoku/classic/solve/kernels.hpp"
#include "sudoku/houses_9x9.hpp"

#if GRIDWRIGHT_HAS_AVX2_KERNELS

GRIDWRIGHT_BEGIN_AVX512
#include "sudoku/classic/solve/dive.hpp"
#include "sudoku/classic/solve/narrow_round.hpp"
#include "sudoku/classic/solve/wide_round.hpp"
GRIDWRIGHT_END_AVX512

namespace gridwright::sudoku::solving {

constinit const Kernels avx512_kernels = {WideRound<simd::Avx512Planes>::run<full_lanes>,
                                          WideRound<simd::Avx512>::run<wide_lanes>,
                                          NarrowRound<simd::Avx512>::run, Dive<simd::Avx512>::run};

}  // namespace gridwright::sudoku::solving

#endif
