#include "sudoku/search/cover.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace gridwright::sudoku::search {

void Cover::load(const Geometry& geometry, std::span<const std::uint32_t> cells) {
    add_cell_needs(geometry, cells);
    link_options(geometry);
    list_ways();
}

void Cover::write(ConstNode node, std::span<std::uint32_t> cells) const noexcept {
    for (std::uint32_t need = 0; need < open_cell_count_; ++need) {
        std::uint32_t rest = node[need] & ~met;
        auto [cell, digits] = options_[option(need, rest)];
        while ((rest &= rest - 1) != 0) {
            digits |= options_[option(need, rest)].digit_bit;
        }
        cells[cell] = digits;
    }
}

void Cover::add_cell_needs(const Geometry& geometry, std::span<const std::uint32_t> cells) {
    options_.clear();
    open_cell_count_ = 0;
    arity_ = 1;
    for (int cell = 0; cell < geometry.cell_count(); ++cell) {
        if ((cells[cell] & (cells[cell] - 1)) == 0) {
            continue;
        }
        ++open_cell_count_;
        arity_ = std::max(arity_, 1 + geometry.houses_at(cell).size());
        for (std::uint32_t rest = cells[cell]; rest != 0; rest &= rest - 1) {
            options_.push_back({cell, rest & -rest});
        }
    }
}

void Cover::link_options(const Geometry& geometry) {
    house_needs_.assign(geometry.houses().size() * geometry.side(), 0);
    way_counts_.assign(open_cell_count_ + house_needs_.size(), 0);
    links_.resize(options_.size() * arity_);
    const auto link_to = [&](std::uint32_t need) { return Link{need, 1U << way_counts_[need]++}; };
    std::uint32_t needs = open_cell_count_;
    std::uint32_t cell_need = 0;
    for (std::size_t option = 0; option < options_.size(); ++option) {
        const auto [cell, digit_bit] = options_[option];
        cell_need += option > 0 && cell != options_[option - 1].cell ? 1 : 0;
        Link* const first = &links_[option * arity_];
        Link* next = first;
        *next++ = link_to(cell_need);
        for (const int house : geometry.houses_at(cell)) {
            std::uint16_t& need =
                house_needs_[house * geometry.side() + std::countr_zero(digit_bit)];
            const bool is_new = need == 0;
            need = is_new ? static_cast<std::uint16_t>(needs) : need;
            needs += is_new ? 1 : 0;
            *next++ = link_to(need);
        }
        std::fill(next, first + arity_, *first);
    }
    way_counts_.resize(needs);
}

void Cover::list_ways() {
    way_starts_.assign(way_counts_.size() + 1, 0);
    std::partial_sum(way_counts_.begin(), way_counts_.end(), way_starts_.begin() + 1);
    ways_.resize(way_starts_.back() + max_side);
    for (std::size_t option = 0; option < options_.size(); ++option) {
        for (const auto [need, way_bit] : links(option)) {
            ways_[way_starts_[need] + std::countr_zero(way_bit)] =
                static_cast<std::uint16_t>(option);
        }
    }
}

}  // namespace gridwright::sudoku::search
