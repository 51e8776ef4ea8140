#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridwright/sudoku/rules.hpp"
#include "sudoku/variants/variant.hpp"

namespace gridwright::sudoku {

/// What Rules amount to, worked out once. Every engine for any size takes its geometry from here.
class Geometry {
public:
    /// Lasts as long as `rules` or a copy of them.
    [[nodiscard]] static const Geometry& of(const Rules& rules);

    /// The regions and constraints are as Rules give them. Throws Error if one of those cannot
    /// stand.
    Geometry(int side, std::optional<Shape> boxes, std::vector<int> regions,
             std::vector<Constraint> constraints);

    [[nodiscard]] int side() const noexcept { return side_; }
    [[nodiscard]] int cell_count() const noexcept { return side_ * side_; }
    [[nodiscard]] const std::vector<int>& regions() const noexcept { return regions_; }
    [[nodiscard]] const std::vector<Constraint>& constraints() const noexcept {
        return constraints_;
    }
    [[nodiscard]] Clue clue(const Constraint& constraint) const noexcept {
        return {constraint.cells, constraint.values, side_, boxes_};
    }

    [[nodiscard]] const std::vector<House>& houses() const noexcept { return primitives_.houses; }
    /// For example "box 3".
    [[nodiscard]] const std::string& house_name(int house) const noexcept {
        return primitives_.house_names[house];
    }
    /// The indices of the houses that hold a cell, in rising order.
    [[nodiscard]] std::span<const int> houses_at(int cell) const noexcept {
        return houses_at_[cell];
    }

    /// Whether each cell has one digit, and all rules hold. It asks the variants themselves, and
    /// so does not trust what they told the search.
    [[nodiscard]] bool is_solution(std::span<const Digits> cells) const;
    /// Throws std::logic_error, for a fault of the search, unless `solution` is one of `puzzle`.
    void check(std::span<const Digits> solution, std::span<const Digits> puzzle) const;

private:
    void add_lines_and_regions();

    int side_;
    std::optional<Shape> boxes_;
    std::vector<int> regions_;
    std::vector<Constraint> constraints_;
    /// That of each constraint.
    std::vector<const Variant*> variants_;
    Primitives primitives_;
    std::vector<std::vector<int>> houses_at_;
};

/// Each cell's box.
[[nodiscard]] std::vector<int> boxes_as_regions(Shape shape);

/// For example "r1c2", counted from 1 as solvers do.
[[nodiscard]] std::string cell_name(int cell, int side);

}  // namespace gridwright::sudoku
