#pragma once

#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "bindings.hpp"
#include "gridwright/nonogram/logic.hpp"

namespace gridwright::python {

/// Cells cross as bytes.
inline std::vector<nonogram::Cell> cells_of(const nb::bytes& bytes) {
    const auto* first = static_cast<const nonogram::Cell*>(bytes.data());
    return {first, first + bytes.size()};
}

inline nb::bytes bytes_of(std::span<const nonogram::Cell> cells) {
    return nb::bytes(cells.data(), cells.size());
}

inline auto mark_tuples(const std::vector<nonogram::Mark>& marks) {
    return mapped(marks, [](const nonogram::Mark& mark) {
        return std::tuple(mark.x, mark.y, static_cast<int>(mark.cell));
    });
}

}  // namespace gridwright::python
