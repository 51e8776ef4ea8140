#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "nonogram/network/network.hpp"

namespace gridwright::nonogram {

/// A strip as an automaton that reads its open cells from one end. A state is twice the number of
/// coloured cells between there and the strip's start, plus 1 if the next cell must keep two runs
/// apart. So the states of the two ends fit together if they are equal but for that bit, and not
/// both have it.
class Steps {
public:
    using State = std::uint16_t;
    /// Where a value leads if no arrangement goes on from there.
    static constexpr State dead = UINT16_MAX;

    [[nodiscard]] static std::size_t state_count(const Network& network,
                                                 const Strip& strip) noexcept;

    Steps(const Network& network, const Strip& strip, bool is_backward);

    [[nodiscard]] State start() const noexcept { return start_; }
    /// By state and then by value, the state after the open cell of this number.
    [[nodiscard]] const State* after(std::size_t cell) const noexcept {
        return &next_[cell * stride_];
    }

private:
    State start_;
    std::size_t stride_;
    std::vector<State> next_;
};

}  // namespace gridwright::nonogram
