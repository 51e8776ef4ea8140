#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>

#include "core/workers.hpp"

namespace gridwright::core {

/// Sizes chunks to take some milliseconds, going by the last one. Slow puzzles then come in
/// small chunks, so that a short file still uses every thread and none idles long at the end.
class ChunkSizer {
public:
    explicit ChunkSizer(std::size_t largest) : largest_(largest), size_(bounded(0)) {}

    [[nodiscard]] std::size_t size() const noexcept { return size_; }

    /// From any thread.
    void record(std::size_t puzzles, std::chrono::nanoseconds time) noexcept {
        constexpr std::chrono::nanoseconds wanted = std::chrono::milliseconds(8);
        if (puzzles > 0) {
            size_ = bounded(puzzles * wanted.count() / (time.count() + 1));
        }
    }

private:
    /// Fewer than this would leave the engine's lanes idle too often.
    static constexpr std::size_t smallest = 128;

    [[nodiscard]] std::size_t bounded(std::size_t size) const noexcept {
        return std::min(std::max(size, smallest), largest_);
    }

    std::size_t largest_;
    std::atomic<std::size_t> size_;
};

/// Enough in all that the others go on while one thread loses its core for a time slice.
inline std::size_t chunks_per_thread(unsigned threads) {
    return std::max(2U, 32 / thread_count(threads));
}

}  // namespace gridwright::core
