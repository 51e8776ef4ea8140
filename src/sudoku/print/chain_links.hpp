#pragma once

// The links of a chain, as arrows between pencil marks. Lengths are in cells.

#include <span>

#include "draw/signs.hpp"
#include "sudoku/print/mark_places.hpp"
#include "sudoku/variants/look.hpp"

namespace gridwright::sudoku {

inline constexpr draw::Rgb link_ink = 0x8A2BB0;

/// An outlined band along each end that is a group. It goes under all else.
void draw_link_groups(const Brush& brush, const MarkPlaces& places,
                      std::span<const ChainLink> links);

/// Each arrow curves around the boxes of the `digits` if it can, and otherwise passes behind them.
void draw_link_arrows(const Brush& brush, const MarkPlaces& places,
                      std::span<const ChainLink> links, std::span<const draw::Box> digits);

/// Adds the kinds of link and end that the steps have.
void add_links_to_key(std::span<const Deduction> steps, draw::Key& key);

}  // namespace gridwright::sudoku
