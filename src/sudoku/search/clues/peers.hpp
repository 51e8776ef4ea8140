#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku::search {

/// For each cell of a grid up to 16x16, all that must differ from it.
class Peers {
public:
    explicit Peers(const Geometry& geometry);

    /// None for a helper.
    [[nodiscard]] const CellBits& of(int variable) const noexcept {
        return cells_[std::min<std::size_t>(variable, cells_.size() - 1)];
    }
    [[nodiscard]] bool differ(int first, int second) const noexcept {
        return second + 1 < std::ssize(cells_) && of(first).has(second);
    }
    [[nodiscard]] bool all_differ(Cells variables) const noexcept;
    /// The cells of each house.
    [[nodiscard]] const std::vector<CellBits>& houses() const noexcept { return houses_; }

private:
    void add_pairs(const Geometry& geometry);

    std::vector<CellBits> houses_;
    /// With one more, which is empty.
    std::vector<CellBits> cells_;
};

/// The same relation, seen from its second variable.
[[nodiscard]] Primitives::Relation converse(const Primitives::Relation& relation) noexcept;
/// The sets of digits of a plain sum, if its cells all differ.
[[nodiscard]] std::optional<Primitives::Table> as_cage(const Primitives::Sum& sum,
                                                       const Peers& peers, int side);

/// Moves to the front a large group of terms that have one factor and differ. Returns its size.
std::size_t gather_group(std::span<Primitives::Term> terms, const Peers& peers);
[[nodiscard]] std::vector<int> variables_of(std::span<const Primitives::Term> terms);

}  // namespace gridwright::sudoku::search
