#pragma once

// The kernel, as plain loops over the lanes for the compiler to vectorise. Everything is a template
// over the instruction set, so that the linker keeps the copies apart.

#include <algorithm>
#include <cstdint>
#include <limits>

#include "sudoku/classic/count/kernel.hpp"

namespace gridwright::sudoku::counting {

template <simd::Isa>
struct Loops {
    static void fill_row(std::span<const Term> terms, std::span<const Lanes> crossings,
                         const Targets& targets, Row& row) noexcept {
        std::ranges::fill(row.cells, Lanes{});
        for (auto term = terms.begin(); term != terms.end();) {
            const Split middle = term->middle;
            Lanes group = {};
            for (; term != terms.end() && term->middle == middle; ++term) {
                add(group, crossings[term->inner]);
            }
            for (const std::uint16_t cell : targets[middle]) {
                add(row.cells[cell], group);
            }
        }
        row.most = greatest(row.cells);
    }

    static std::uint64_t sum_products(const std::array<Row, 3>& rows,
                                      std::span<const Pick> picks) noexcept {
        const bool is_narrow =
            rows[0].most * rows[1].most <= std::numeric_limits<std::int16_t>::max();
        return is_narrow ? sum_as<std::int16_t>(rows, picks) : sum_as<std::int32_t>(rows, picks);
    }

    static constexpr SumKernel kernel = {fill_row, sum_products};

private:
    static void add(Lanes& sum, const Lanes& term) noexcept {
        for (std::size_t lane = 0; lane < unit_size; ++lane) {
            sum.counts[lane] = static_cast<std::int16_t>(sum.counts[lane] + term.counts[lane]);
        }
    }

    static int greatest(std::span<const Lanes> cells) noexcept {
        Lanes most = {};
        for (const Lanes& cell : cells) {
            for (std::size_t lane = 0; lane < unit_size; ++lane) {
                most.counts[lane] = std::max(most.counts[lane], cell.counts[lane]);
            }
        }
        return std::ranges::max(most.counts);
    }

    /// `Product` must hold the product of the first two counts. In 16 bits, the rest is a dot
    /// product, for which CPUs have an instruction. One pick gives at most 64 * 288^3 < 2^31.
    template <class Product>
    static std::uint64_t sum_as(const std::array<Row, 3>& rows,
                                std::span<const Pick> picks) noexcept {
        std::uint64_t total = 0;
        for (const Pick& pick : picks) {
            const auto& first = rows[0].cells[pick[0]].counts;
            const auto& second = rows[1].cells[pick[1]].counts;
            const auto& third = rows[2].cells[pick[2]].counts;
            std::int32_t sum = 0;
            for (std::size_t lane = 0; lane < unit_size; ++lane) {
                sum += static_cast<Product>(first[lane] * second[lane]) * third[lane];
            }
            total += static_cast<std::uint32_t>(sum);
        }
        return total;
    }
};

#if GRIDWRIGHT_HAS_AVX2_KERNELS
extern const SumKernel avx2_sum_kernel;
#endif

}  // namespace gridwright::sudoku::counting
