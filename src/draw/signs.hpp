#pragma once

#include <string>
#include <vector>

#include "draw/figure.hpp"

// How both puzzles mark the parts of a step. Each has a shape of its own as well as a colour, so
// that it also shows in grey.

namespace gridwright::draw {

inline constexpr Rgb premise_ink = 0x1256B0;
inline constexpr Rgb premise_tint = 0xDDEAFB;
inline constexpr Rgb conclusion_ink = 0x0A7A33;
inline constexpr Rgb conclusion_tint = 0xDDF3E1;
inline constexpr Rgb denial_ink = 0xC4161C;
inline constexpr Rgb denial_tint = 0xFDE3E1;

/// A ring within `box`: a step rests on what is in it.
void ring(Scene& scene, Box box, Rgb colour = premise_ink);
/// A heavy frame within `box`: a step decides what is in it.
void emphasise(Scene& scene, Box box);
/// A stroke across `box`: what is in it is ruled out, or wrong.
void strike(Scene& scene, Box box);

/// A sign in one cell, and what it means.
struct KeyEntry {
    std::string meaning;
    std::function<void(Scene& scene, const Lattice& lattice)> draw;
};

using Key = std::vector<KeyEntry>;

}  // namespace gridwright::draw
