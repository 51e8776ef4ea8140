#include "nonogram/count/steps.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace gridwright::nonogram {
namespace {

using State = Steps::State;

/// The automaton for single cells, whether open or constant.
class CellReader {
public:
    CellReader(std::span<const Run> runs, bool is_backward) : is_backward_(is_backward) {
        for (const Run& run : runs) {
            is_inside_run_.push_back(false);
            is_inside_run_.insert(is_inside_run_.end(), run.length - 1, true);
            colours_.insert(colours_.end(), run.length, run.value);
        }
        is_inside_run_.push_back(false);
    }

    [[nodiscard]] State start() const noexcept {
        return is_backward_ ? static_cast<State>(2 * colours_.size()) : 0;
    }
    [[nodiscard]] bool is_end(State state) const noexcept { return colour_after(state / 2) == 0; }

    [[nodiscard]] State after(State state, Value value) const noexcept {
        const std::size_t count = state / 2;
        if (state == Steps::dead || value == 0) {
            return state == Steps::dead || is_inside_run_[count] ? Steps::dead : state & ~1;
        }
        if (state % 2 != 0 || colour_after(count) != value) {
            return Steps::dead;
        }
        const std::size_t next = is_backward_ ? count - 1 : count + 1;
        const bool needs_gap = !is_inside_run_[next] && colour_after(next) == value;
        return static_cast<State>(2 * next + (needs_gap ? 1 : 0));
    }

private:
    /// 0 at the end.
    [[nodiscard]] Value colour_after(std::size_t count) const noexcept {
        const std::size_t index = is_backward_ ? count - 1 : count;
        return index < colours_.size() ? colours_[index] : 0;
    }

    bool is_backward_;
    /// By the number of coloured cells before.
    std::vector<Value> colours_;
    std::vector<bool> is_inside_run_;
};

/// Each open cell with the constants before it, and the last also with those after it.
std::vector<std::vector<CellId>> stretches_of(const Network& network, const Strip& strip) {
    std::vector<std::vector<CellId>> stretches;
    std::vector<CellId> cells;
    for (const CellId cell : network.cells_of(strip)) {
        cells.push_back(cell);
        if (!network.is_constant(cell)) {
            stretches.push_back(std::exchange(cells, {}));
        }
    }
    stretches.back().insert(stretches.back().end(), cells.begin(), cells.end());
    return stretches;
}

State after_stretch(const Network& network, const CellReader& reader,
                    std::span<const CellId> stretch, State state, Value value) noexcept {
    for (const CellId cell : stretch) {
        const Value shown = network.is_constant(cell) ? static_cast<Value>(cell) : value;
        state =
            (network.values[cell] & only(shown)) != 0 ? reader.after(state, shown) : Steps::dead;
    }
    return state;
}

}  // namespace

std::size_t Steps::state_count(const Network& network, const Strip& strip) noexcept {
    std::size_t count = 2;
    for (const Run& run : network.runs_of(strip)) {
        count += std::size_t{2} * run.length;
    }
    return count;
}

Steps::Steps(const Network& network, const Strip& strip, bool is_backward)
    : stride_(state_count(network, strip) * network.value_count) {
    const CellReader reader(network.runs_of(strip), is_backward);
    std::vector<std::vector<CellId>> stretches = stretches_of(network, strip);
    start_ = reader.start();
    next_.resize(stretches.size() * stride_);
    // From the far end, so that it is known which states lead on.
    std::vector<bool> leads_on(state_count(network, strip));
    for (std::size_t state = 0; state < leads_on.size(); ++state) {
        leads_on[state] = reader.is_end(static_cast<State>(state));
    }
    for (std::size_t done = 0; done < stretches.size(); ++done) {
        const std::size_t cell = is_backward ? done : stretches.size() - 1 - done;
        if (is_backward) {
            std::ranges::reverse(stretches[cell]);
        }
        std::vector<bool> led_on(leads_on.size());
        for (std::size_t index = 0; index < stride_; ++index) {
            const auto state = static_cast<State>(index / network.value_count);
            const State next = after_stretch(network, reader, stretches[cell], state,
                                             static_cast<Value>(index % network.value_count));
            const bool is_alive = next != dead && leads_on[next];
            next_[cell * stride_ + index] = is_alive ? next : dead;
            led_on[state] = led_on[state] || is_alive;
        }
        leads_on = std::move(led_on);
    }
}

}  // namespace gridwright::nonogram
