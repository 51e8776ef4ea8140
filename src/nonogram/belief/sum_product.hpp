#pragma once

#include <algorithm>
#include <array>

#include "nonogram/belief/kernel.hpp"

namespace gridwright::nonogram {

/// The forward-backward algorithm on the lanes of a pack from `first_lane` that fit one vector.
/// `fixed_values` is the number of values, or 0 if the job has it.
template <class Floats, class Ints, int fixed_values>
class SumProduct {
public:
    static constexpr int width = sizeof(Floats) / sizeof(float);

    SumProduct(const PackJob& job, int first_lane) noexcept
        : job_(job),
          lane_(first_lane),
          first_(job.pack->first_position),
          bands_(&job.side->bands[first_]),
          shows_(&job.side->shows[std::size_t{job.pack->first_state} * values()]),
          follows_skip_(&job.side->follows_skip[job.pack->first_state]),
          states_(job.states + 2) {}

    void run() noexcept {
        const auto length = static_cast<int>(job_.pack->length);
        for (int position = 0; position < length; ++position) {
            weigh(position);
        }
        backward(forward());
    }

private:
    using PerValue = std::array<Floats, fixed_values != 0 ? fixed_values : max_colours + 1>;
    static constexpr bool has_colours = fixed_values != 2;
    /// The weights of the states are scaled to add up to `total`, and kept above `least`. So no
    /// product of two overflows, and none is subnormal, which would be slow.
    static constexpr float total = 0x1p56F;
    static constexpr float least = 0x1p-56F;
    /// No value that a cell can hold weighs less than this against its best one.
    static constexpr float faintest = -16;

    /// What the strip hears about a cell: all but its own last message. Leaves that in the belief.
    void weigh(int position) const noexcept {
        const std::size_t index = std::size_t{first_ + position} * values();
        const std::uint32_t* twins = &job_.twins[first_ + position][lane_];
        PerValue heard;
        Floats top = splat(2 * ruled_out);
        for (int value = 0; value < values(); ++value) {
            heard[value] = load(job_.priors[index + value]) +
                           load(job_.beliefs[index + value]) * job_.reinforcement;
            if (value > 0) {
                heard[value] += gather(job_.crossing + std::ptrdiff_t{value} * pack_lanes, twins);
            }
            top = max(top, heard[value]);
        }
        for (int value = 0; value < values(); ++value) {
            store(job_.beliefs[index + value], heard[value]);
            store(job_.weights[position * values() + value],
                  keep(is_allowed(index + value), exp2(max(heard[value] - top, splat(faintest)))));
        }
    }

    /// Records the weight of all ways to arrive in each state, and returns the end of that record.
    [[nodiscard]] Lanes<float>* forward() const noexcept {
        clear_states(-2, static_cast<int>(job_.pack->state_count) + 2);
        store(states_[0], splat(total));
        Lanes<float>* arrivals = job_.arrivals;
        Floats sum = splat(total);
        int begin = 0;
        for (int position = 0; position < static_cast<int>(job_.pack->length); ++position) {
            const Band band = bands_[position];
            const PerValue weights = scaled_weights(position, total / sum);
            Floats two_back = load(states_[band.begin - 2]);
            Floats one_back = load(states_[band.begin - 1]);
            sum = Floats{};
            for (int state = band.begin; state < band.end; ++state) {
                const Floats here = load(states_[state]);
                Floats arrival = one_back + keep(shows(state, 0), here);
                if constexpr (has_colours) {
                    arrival += keep(load_mask(follows_skip_[state]), two_back);
                }
                store(*arrivals++, arrival);
                const Floats weight = arrival * weight_of(state, weights) + least;
                store(states_[state], weight);
                sum += weight;
                two_back = one_back;
                one_back = here;
            }
            clear_states(begin, band.begin);
            begin = band.begin;
        }
        return arrivals;
    }

    void backward(const Lanes<float>* arrivals_end) const noexcept {
        int end = static_cast<int>(job_.pack->state_count);
        const Lanes<std::int32_t>* is_last = &job_.side->is_last[job_.pack->first_state];
        for (int state = 0; state < end; ++state) {
            store(states_[state], keep(load_mask(is_last[state]), splat(total)));
        }
        Floats sum = splat(total);
        for (int position = static_cast<int>(job_.pack->length) - 1; position >= 0; --position) {
            const Band band = bands_[position];
            const PerValue weights = scaled_weights(position, total / sum);
            const Lanes<float>* arrivals = arrivals_end -= band.end - band.begin;
            PerValue support;
            std::fill_n(support.begin(), values(), Floats{});
            Floats here = load(states_[band.begin]);
            sum = Floats{};
            for (int state = band.begin; state < band.end; ++state) {
                const Floats next = load(states_[state + 1]);
                Floats onward = next + keep(shows(state, 0), here);
                if constexpr (has_colours) {
                    onward += keep(load_mask(follows_skip_[state + 2]), load(states_[state + 2]));
                }
                const Floats through = load(*arrivals++) * onward;
                for (int value = 0; value < values(); ++value) {
                    support[value] += keep(shows(state, value), through);
                }
                const Floats weight = onward * weight_of(state, weights) + least;
                store(states_[state], weight);
                sum += weight;
                here = next;
            }
            clear_states(band.end, end);
            end = band.end;
            tell(position, support);
        }
    }

    /// `support` is the weight of the arrangements that give the cell each value, without its own.
    void tell(int position, PerValue& support) const noexcept {
        const std::size_t index = std::size_t{first_ + position} * values();
        Floats top = splat(ruled_out);
        for (int value = 0; value < values(); ++value) {
            support[value] = log2(support[value]);
            if constexpr (has_colours) {
                support[value] = is_allowed(index + value) ? support[value] : splat(ruled_out);
            }
            top = max(top, support[value]);
        }
        const Floats lowest = top + faintest;
        const Floats empty = max(support[0], lowest);
        for (int value = 1; value < values(); ++value) {
            const Floats fresh = max(support[value], lowest) - empty;
            const Floats message =
                fresh + (load(job_.messages[index + value]) - fresh) * job_.damping;
            store(job_.messages[index + value], message);
            store(job_.beliefs[index + value], load(job_.beliefs[index + value]) + message);
        }
    }

    [[nodiscard]] PerValue scaled_weights(int position, Floats scale) const noexcept {
        PerValue weights;
        for (int value = 0; value < values(); ++value) {
            weights[value] = load(job_.weights[position * values() + value]) * scale;
        }
        return weights;
    }

    [[nodiscard]] Floats weight_of(int state, const PerValue& weights) const noexcept {
        Ints bits{};
        for (int value = 0; value < values(); ++value) {
            bits |= shows(state, value) & reinterpret_cast<Ints>(weights[value]);
        }
        return reinterpret_cast<Floats>(bits);
    }

    void clear_states(int begin, int end) const noexcept {
        for (int state = begin; state < end; ++state) {
            store(states_[state], Floats{});
        }
    }

    [[nodiscard]] int values() const noexcept {
        return fixed_values != 0 ? fixed_values : job_.value_count;
    }
    [[nodiscard]] Ints shows(int state, int value) const noexcept {
        return load_mask(shows_[state * values() + value]);
    }
    [[nodiscard]] Ints is_allowed(std::size_t index) const noexcept {
        return load(job_.priors[index]) > ruled_out / 2;
    }

    [[nodiscard]] Floats load(const Lanes<float>& lanes) const noexcept {
        return *reinterpret_cast<const Floats*>(&lanes[lane_]);
    }
    [[nodiscard]] Ints load_mask(const Lanes<std::int32_t>& lanes) const noexcept {
        return *reinterpret_cast<const Ints*>(&lanes[lane_]);
    }
    void store(Lanes<float>& lanes, Floats numbers) const noexcept {
        *reinterpret_cast<Floats*>(&lanes[lane_]) = numbers;
    }
    static Floats gather(const float* from, const std::uint32_t* indices) noexcept {
        Floats numbers{};
        for (int lane = 0; lane < width; ++lane) {
            numbers[lane] = from[indices[lane]];
        }
        return numbers;
    }

    static Floats splat(float number) noexcept { return Floats{} + number; }
    static Floats max(Floats a, Floats b) noexcept { return a > b ? a : b; }
    static Floats keep(Ints mask, Floats numbers) noexcept {
        return reinterpret_cast<Floats>(mask & reinterpret_cast<Ints>(numbers));
    }
    // A float's bits, read as an integer, are its logarithm drawn with straight lines between the
    // powers of two. That is close enough, and unlike the C library it is the same everywhere.
    static Floats log2(Floats numbers) noexcept {
        return __builtin_convertvector(reinterpret_cast<Ints>(numbers), Floats) * 0x1p-23F - 127;
    }
    static Floats exp2(Floats powers) noexcept {
        return reinterpret_cast<Floats>(__builtin_convertvector((powers + 127) * 0x1p23F, Ints));
    }

    const PackJob job_;
    const int lane_;
    const std::uint32_t first_;
    const Band* const bands_;
    const Lanes<std::int32_t>* const shows_;
    const Lanes<std::int32_t>* const follows_skip_;
    Lanes<float>* const states_;
};

template <class Floats, class Ints>
void update_pack(const PackJob& job) noexcept {
    for (int lane = 0; lane < job.pack->lanes_used; lane += sizeof(Floats) / sizeof(float)) {
        if (job.value_count == 2) {
            SumProduct<Floats, Ints, 2>(job, lane).run();
        } else {
            SumProduct<Floats, Ints, 0>(job, lane).run();
        }
    }
}

}  // namespace gridwright::nonogram
