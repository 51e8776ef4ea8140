// Everything that the template includes must come before the switch to AVX-512: see simd/isa.hpp.
#include <algorithm>
#include <array>

#include "nonogram/belief/kernel.hpp"

#if GRIDWRIGHT_HAS_AVX2_KERNELS

GRIDWRIGHT_BEGIN_AVX512
#include "nonogram/belief/sum_product.hpp"
GRIDWRIGHT_END_AVX512

namespace gridwright::nonogram {

void update_pack_avx512(const PackJob& job) noexcept {
    using Floats = float __attribute__((vector_size(64)));
    using Ints = std::int32_t __attribute__((vector_size(64)));
    update_pack<Floats, Ints>(job);
}

}  // namespace gridwright::nonogram

#endif
