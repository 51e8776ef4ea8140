#pragma once

#include <cstdint>
#include <optional>

#include "gridwright/limits.hpp"
#include "gridwright/nonogram/logic.hpp"
#include "gridwright/nonogram/nonogram.hpp"

namespace gridwright::nonogram {

struct GenerateOptions {
    /// The same `seed` and `index` give the same puzzle everywhere, and with other options an
    /// unrelated one. On a small board, two indices may give the same puzzle.
    std::uint64_t seed = 0;
    std::uint64_t index = 0;
    /// Where a few are quickly made, the one of middle effort is taken. Left out, any level that
    /// needs only line logic.
    std::optional<Level> level = {};
    /// As in RandomOptions, for the board that is repaired; the puzzle stays about as full. Left
    /// out, it suits the level.
    std::optional<double> fill = {};
    bool cluster = true;
    int colours = 1;
    Limits limits = {};
};

/// A puzzle with one solution, which is on its board. Gives nothing at a limit, or after a fixed
/// amount of fruitless work: a tiny or a nearly full board cannot be hard. Throws Error where
/// `Nonogram::random` does.
[[nodiscard]] std::optional<Nonogram> generate(int width, int height,
                                               const GenerateOptions& options = {});

}  // namespace gridwright::nonogram
