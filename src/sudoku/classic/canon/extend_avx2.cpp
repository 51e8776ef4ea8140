// All that extend_loop.hpp includes must come before the switch to AVX2: see simd/isa.hpp.
#include <algorithm>
#include <bit>
#include <cstddef>

#include "sudoku/classic/canon/extend.hpp"

#if GRIDWRIGHT_HAS_AVX2_KERNELS

#include <immintrin.h>

GRIDWRIGHT_BEGIN_AVX2
#include "sudoku/classic/canon/extend_loop.hpp"

namespace gridwright::sudoku::canon {
namespace {

// One byte for each nibble, the lowest first. Of a row, that is the last place.
__m128i spread(Nibbles nibbles) {
    const __m128i packed = _mm_cvtsi64_si128(static_cast<long long>(nibbles));
    return _mm_and_si128(_mm_unpacklo_epi8(packed, _mm_srli_epi64(packed, 4)), _mm_set1_epi8(0xF));
}

// The reverse, in eight lanes of 16 bits, for the low nibbles of the first nine bytes.
__m128i join_pairs(__m128i bytes) {
    const __m128i weights = _mm_setr_epi8(1, 16, 1, 16, 1, 16, 1, 16, 1, 0, 0, 0, 0, 0, 0, 0);
    return _mm_maddubs_epi16(_mm_and_si128(bytes, _mm_set1_epi8(0xF)), weights);
}

__m128i byte_mask(Places places) {
    return _mm_cmpgt_epi8(spread(places), _mm_setzero_si128());
}

// Exchanges each of the `later` cells with the one before it if it is smaller, by moving the
// excess.
__m128i order_pairs(__m128i cells, __m128i later) {
    const __m128i excess = _mm_and_si128(_mm_subs_epu8(_mm_srli_si128(cells, 1), cells), later);
    return _mm_sub_epi8(_mm_add_epi8(cells, excess), _mm_slli_si128(excess, 1));
}

// Two byte shuffles look up all nine names. A cell is then one byte, its name above its column.
class ShuffleReader {
public:
    explicit ShuffleReader(const Stage& stage)
        : seconds_(byte_mask(stage.open_second_columns())),
          thirds_(byte_mask(stage.open_third_columns())) {}

    [[nodiscard]] ArrangedRow read(const View& view, int row, const Partial& partial) const {
        const __m128i columns = spread(partial.columns);
        const __m128i names = _mm_slli_epi64(spread(partial.names), 4);
        const __m128i digits = _mm_shuffle_epi8(load_row(view, row), columns);
        __m128i cells = _mm_or_si128(_mm_shuffle_epi8(names, digits), columns);
        cells = order_pairs(order_pairs(order_pairs(cells, seconds_), thirds_), seconds_);
        const __m128i both =
            _mm_packus_epi16(join_pairs(_mm_srli_epi64(cells, 4)), join_pairs(cells));
        return {static_cast<Nibbles>(_mm_cvtsi128_si64(both)),
                static_cast<Nibbles>(_mm_extract_epi64(both, 1))};
    }

private:
    // The seven bytes after the row are ignored, and even those of the last are within the view.
    static __m128i load_row(const View& view, std::ptrdiff_t row) {
        static_assert(offsetof(View, rows) == 0 && sizeof(View) >= 8 * sizeof(Line) + 16);
        const char* start = reinterpret_cast<const char*>(&view) + 9 * row;
        return _mm_loadu_si128(reinterpret_cast<const __m128i*>(start));
    }

    __m128i seconds_;
    __m128i thirds_;
};

}  // namespace
}  // namespace gridwright::sudoku::canon
GRIDWRIGHT_END_AVX2

namespace gridwright::sudoku::canon {

Nibbles extend_avx2(const Stage& stage, const Partials& parents, Partials& children) {
    return extend_with<ShuffleReader>(stage, parents, children);
}

}  // namespace gridwright::sudoku::canon

#endif
