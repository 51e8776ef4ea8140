#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "simd/transpose.hpp"
#include "sudoku/search/clues/sweep.hpp"
#include "sudoku/search/clues/sweep_rules.hpp"

namespace gridwright::sudoku::search {

template <class Simd>
class SweepKernel {
public:
    static void sweep(const Network& network, const Preferences& preferences, const Mask* before,
                      Mask* after, Mask* scratch, SweepResults& results) noexcept {
        const auto width = static_cast<int>(network.allowed.size());
        void* room = scratch;
        std::size_t bytes = sizeof(Mask) * 3 * sweep_lanes * width;
        auto* const columns =
            static_cast<Bits*>(std::align(sizeof(Bits), 2 * sizeof(Bits) * width, room, bytes));
        for (int first = 0; first < sweep_lanes; first += Simd::lanes) {
            std::array<const Mask*, Simd::lanes> rows;
            std::array<Mask*, Simd::lanes> narrowed;
            for (std::ptrdiff_t lane = 0; lane < Simd::lanes; ++lane) {
                rows[lane] = before + (first + lane) * width;
                narrowed[lane] = after + (first + lane) * width;
            }
            simd::gather_columns<Simd>(rows.data(), width, reinterpret_cast<Number*>(columns));
            narrow(network, columns, results, first);
            choose(network, preferences, columns, results, first);
            simd::scatter_columns<Simd>(reinterpret_cast<const Number*>(columns), width,
                                        narrowed.data());
        }
    }

private:
    using Steps = RuleSteps<Simd>;
    using Bits = Steps::Bits;
    using Number = Steps::Number;

    static constexpr std::int16_t no_score = -0x8000;

    static Number number(Bits bits) noexcept { return reinterpret_cast<Number>(bits); }
    static void store(SweepResults::Lanes& lanes, int first, Bits bits) noexcept {
        Simd::store(&lanes[first], number(bits));
    }

    static void narrow(const Network& network, Bits* digits, SweepResults& results,
                       int first) noexcept {
        const std::size_t width = network.allowed.size();
        Bits* const earlier = digits + width;
        for (std::size_t variable = 0; variable < width; ++variable) {
            earlier[variable] = digits[variable];
        }
        const Steps steps(network, digits);
        Bits failed_rule = {};
        Bits failed_digits = {};
        Bits number = {};
        for (const Network::Rule& rule : network.rules) {
            const Bits faults = steps.apply(rule) & Steps::is_empty(failed_digits);
            number += 1;
            failed_rule |= number & ~Steps::is_empty(faults);
            failed_digits |= faults;
        }
        Bits is_dead = failed_digits;
        Bits changes = {};
        for (std::size_t variable = 0; variable < width; ++variable) {
            is_dead |= Steps::is_empty(digits[variable]);
            changes -= Steps::bits(digits[variable] != earlier[variable]);
        }
        store(results.is_dead, first, is_dead);
        store(results.failed_rule, first, failed_rule);
        store(results.failed_digits, first, failed_digits);
        store(results.changes, first, changes);
    }

    /// The score, less about 15 levels for each doubling of the ways. One way is no guess.
    static Number score_of(Number score, Number ways) noexcept {
        const Number levels = Simd::min(Simd::min(9 * ways - 3, 5 * ways + 10), 2 * ways + 28);
        return ways > 1 ? score - (levels << 8) : Simd::splat(no_score);
    }

    /// The lowest digit of the best cell, unless a hot digit has better places in some house.
    static void choose(const Network& network, const Preferences& preferences, const Bits* digits,
                       SweepResults& results, int first) noexcept {
        Number best = Simd::splat(no_score);
        Bits digit = {};
        for (int cell = 0; cell < network.cell_count; ++cell) {
            const Number score = score_of(Simd::splat(preferences.scores[cell]),
                                          number(Simd::count_bits(digits[cell])));
            digit = score > best ? digits[cell] : digit;
            best = Simd::max(best, score);
        }
        digit &= -digit;
        for (const auto [hot, bonus] :
             std::span(preferences.hot_digits).first(preferences.hot_digit_count)) {
            for (const Network::Rule& house : std::span(network.rules).first(network.house_count)) {
                Number places = {};
                Number top = {};
                Bits is_placed = {};
                for (const int cell : house.variables.of(network.members)) {
                    const Number has_it = (digits[cell] & hot) != 0;
                    places -= has_it;
                    top = Simd::max(top, has_it & preferences.scores[cell]);
                    is_placed |= Steps::bits(digits[cell] == hot);
                }
                const Number score = score_of(top + bonus, places & ~number(is_placed));
                digit = score > best ? Steps::splat(hot) : digit;
                best = Simd::max(best, score);
            }
        }
        store(results.cell, first, Steps::bits(best) & 0xFF);
        store(results.digit, first, digit);
    }
};

}  // namespace gridwright::sudoku::search
