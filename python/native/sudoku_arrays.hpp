#pragma once

#include "types.hpp"

namespace gridwright::python {

/// A 9x9 grid in each row.
using GridArray = nb::ndarray<const std::uint8_t, nb::shape<-1, sudoku::cell_count>, nb::c_contig,
                              nb::device::cpu>;

using ByteArray = nb::ndarray<nb::numpy, std::uint8_t, nb::ndim<1>>;

/// Throws Error unless the puzzle is classic 9x9 and has no pencil marks.
sudoku::Grid plain_grid(const sudoku::Puzzle& puzzle);
/// The cause of that error.
std::string why_no_grid(const sudoku::Puzzle& puzzle);

/// Appends each cell's given, or 0.
void append_digits(std::vector<std::uint8_t>& digits, const sudoku::Puzzle& puzzle);

/// Hands the bytes to NumPy, without a copy.
template <class Item>
ByteArray array_of(std::vector<Item> items) {
    using Items = std::vector<Item>;
    auto kept = std::make_unique<Items>(std::move(items));
    const nb::capsule owner(kept.get(),
                            [](void* held) noexcept { delete static_cast<Items*>(held); });
    Items* owned = kept.release();
    return {owned->data(), {owned->size() * sizeof(Item)}, owner};
}

}  // namespace gridwright::python
