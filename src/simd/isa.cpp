#include "simd/isa.hpp"

#include <array>
#include <cstddef>
#include <cstdlib>

namespace gridwright::simd {

std::string_view name(Isa isa) noexcept {
    return std::array{"portable", "avx2", "avx512"}[static_cast<std::size_t>(isa)];
}

std::vector<Isa> supported_isas() {
    std::vector<Isa> isas = {Isa::portable};
#if GRIDWRIGHT_HAS_AVX2_KERNELS
    __builtin_cpu_init();  // the caller may be a static initialiser that runs before the runtime's
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
        isas.push_back(Isa::avx2);
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
            __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq")) {
            isas.push_back(Isa::avx512);
        }
    }
#endif
    return isas;
}

Isa default_isa() noexcept {
    static const Isa chosen = [] {
        const char* setting = std::getenv("GRIDWRIGHT_SIMD");  // NOLINT(concurrency-mt-unsafe)
        const std::vector<Isa> isas = supported_isas();
        for (const Isa isa : isas) {
            if (setting != nullptr && setting == name(isa)) {
                return isa;
            }
        }
        return isas.back();
    }();
    return chosen;
}

}  // namespace gridwright::simd
