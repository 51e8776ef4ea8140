#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>

#include "gridwright/sudoku/find.hpp"

namespace gridwright::sudoku {

class GridCatalogue;

/// The essentially different solved grids, each as its canonical form, in dictionary order. Their
/// first bands are the 416 smallest forms of a band, which count from 1 in that order too.
///
/// Each band is cut into 2,048 units, any of which can be run without those before it.
class Grids {
public:
    static constexpr int band_count = 416;

    /// Those of these bands and all between. Throws Error unless they are from 1 to 416, and rise.
    explicit Grids(int first_band = 1, int last_band = band_count);

    [[nodiscard]] std::uint64_t unit_count() const noexcept;
    /// A rough time to count them on one core.
    [[nodiscard]] std::chrono::duration<double> estimate() const noexcept;

    /// Their number in the options' units, or nothing if the limits end it first. Throws Error if
    /// the options have a `limit`.
    [[nodiscard]] std::optional<std::uint64_t> count(const FindOptions& options = {}) const;
    /// A search that finds each of them. `GridsQuery::in` searches inside them.
    [[nodiscard]] Finder finder() const;

private:
    friend GridsQuery;
    std::shared_ptr<const GridCatalogue> catalogue_;
};

}  // namespace gridwright::sudoku
