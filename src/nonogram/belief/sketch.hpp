#pragma once

#include <cstdint>
#include <vector>

#include "nonogram/belief/beliefs.hpp"
#include "nonogram/network/network.hpp"

namespace gridwright::nonogram {

/// A guess at a solution, in which every strip has an arrangement but a row and a column may differ
/// about a cell.
struct Sketch {
    Filling cells;
    /// By run.
    std::vector<std::uint16_t> starts;
};

/// Each strip takes the arrangement that the beliefs favour most.
[[nodiscard]] Sketch sketch_of(const Network& region, const Beliefs& beliefs);
[[nodiscard]] Sketch sketch_of(const Network& region, const Filling& solution);

/// The open cells to which an arrangement of the sketch gives another value than its filling does.
[[nodiscard]] std::vector<CellId> faults_of(const Network& region, const Sketch& sketch);

}  // namespace gridwright::nonogram
