#include "nonogram/belief/sum_product.hpp"

namespace gridwright::nonogram {

BeliefKernel belief_kernel([[maybe_unused]] simd::Isa isa) noexcept {
#if GRIDWRIGHT_HAS_AVX2_KERNELS
    if (isa >= simd::Isa::avx512) {
        return update_pack_avx512;
    }
    if (isa >= simd::Isa::avx2) {
        return update_pack_avx2;
    }
#endif
    using Floats = float __attribute__((vector_size(16)));
    using Ints = std::int32_t __attribute__((vector_size(16)));
    return update_pack<Floats, Ints>;
}

}  // namespace gridwright::nonogram
