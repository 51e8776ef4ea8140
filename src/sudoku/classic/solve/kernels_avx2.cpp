// Everything that the kernels include, apart from each other, must come before the switch of
// instruction set: see simd/isa.hpp.
#include <array>
#include <cstddef>
#include <cstdint>

#include "simd/avx2.hpp"
#include "sudoku/classic/marks/candidates.hpp"
#include "sudoku/classic/solve/branch.hpp"
#include "sudoku/classic/solve/kernels.hpp"
#include "sudoku/houses_9x9.hpp"

#if GRIDWRIGHT_HAS_AVX2_KERNELS

GRIDWRIGHT_BEGIN_AVX2
#include "sudoku/classic/solve/dive.hpp"
#include "sudoku/classic/solve/narrow_round.hpp"
#include "sudoku/classic/solve/wide_round.hpp"
GRIDWRIGHT_END_AVX2

namespace gridwright::sudoku::solving {

constinit const Kernels avx2_kernels = {WideRound<simd::Avx2>::run<full_lanes>,
                                        WideRound<simd::Avx2>::run<wide_lanes>,
                                        NarrowRound<simd::Avx2>::run, Dive<simd::Avx2>::run};

}  // namespace gridwright::sudoku::solving

#endif
