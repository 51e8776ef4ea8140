#pragma once

#include <type_traits>

namespace gridwright::simd {

/// A record is a run of 16-bit words. It is named by the first, or by a struct with them as
/// `words`.
template <class Record>
[[gnu::always_inline]] inline auto* words_of(Record& record) noexcept {
    if constexpr (std::is_class_v<Record>) {
        return record.words.data();
    } else {
        return &record;
    }
}

}  // namespace gridwright::simd
