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
        return {constraint.cells, constraint.values, side_, boxes_, regions_, constraints_};
    }
    [[nodiscard]] const Primitives& primitives() const noexcept { return primitives_; }

    /// Those that the rules state, and then those that follow from them.
    [[nodiscard]] const std::vector<House>& houses() const noexcept { return primitives_.houses; }
    [[nodiscard]] int stated_house_count() const noexcept {
        return static_cast<int>(primitives_.house_names.size());
    }
    /// For a stated house; for example "box 3".
    [[nodiscard]] std::string house_name(int house) const;
    /// The indices of the houses that hold a cell, in rising order.
    [[nodiscard]] std::span<const int> houses_at(int cell) const noexcept {
        return {houses_at_.data() + starts_[cell], houses_at_.data() + starts_[cell + 1]};
    }
    [[nodiscard]] std::span<const int> stated_houses_at(int cell) const noexcept {
        std::span<const int> all = houses_at(cell);
        while (all.back() >= stated_house_count()) {
            all = all.first(all.size() - 1);
        }
        return all;
    }

    /// Whether each cell has one digit, and all rules hold. It asks the variants themselves, and
    /// so does not trust what they told the search.
    [[nodiscard]] bool is_solution(std::span<const Digits> cells) const;
    /// Throws std::logic_error, for a fault of the search, unless `solution` is one of `puzzle`.
    void check(std::span<const Digits> solution, std::span<const Digits> puzzle) const;

private:
    void add_lines_and_regions();
    void lower(const Constraint& constraint);
    void index_houses();

    int side_;
    std::optional<Shape> boxes_;
    std::vector<int> regions_;
    std::vector<Constraint> constraints_;
    /// That of each constraint.
    std::vector<const Variant*> variants_;
    Primitives primitives_;
    /// Those of each cell in turn, and where each cell's start.
    std::vector<int> houses_at_;
    std::vector<int> starts_;
};

/// Whether the rules have more than houses.
[[nodiscard]] inline bool has_clues(const Rules& rules) {
    return !rules.is_classic() && !Geometry::of(rules).primitives().has_only_houses();
}

/// Each cell's box.
[[nodiscard]] std::vector<int> boxes_as_regions(Shape shape);

/// For example "the killer at r1c2", or "the rule diagonal".
[[nodiscard]] std::string constraint_name(const Constraint& constraint, int side);

/// For example "r1c2", counted from 1 as solvers do.
[[nodiscard]] std::string cell_name(int cell, int side);

}  // namespace gridwright::sudoku
