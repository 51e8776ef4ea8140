#include "gridwright/sudoku/rules.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

/// The boxes, if that is what the regions are.
std::optional<Shape> boxes_of(const std::vector<int>& regions, int side) {
    for (int height = 2; height < side; ++height) {
        if (side % height == 0 && regions == boxes_as_regions({height, side / height})) {
            return Shape(height, side / height);
        }
    }
    return std::nullopt;
}

void check_form(const Constraint& constraint) {
    if (variant_named(constraint.kind).needs_clues()) {
        throw Error(
            core::format("the rule {} needs regions, and not only its name", constraint.kind));
    }
    if (!constraint.cells.empty() || !constraint.values.empty()) {
        throw Error(core::format("the rule {} takes no cells or values", constraint.kind));
    }
}

}  // namespace

Rules::Rules(int side, std::vector<int> regions, std::vector<Constraint> constraints)
    : side_(side), boxes_(boxes_of(regions, side)) {
    std::sort(constraints.begin(), constraints.end());
    constraints.erase(std::unique(constraints.begin(), constraints.end()), constraints.end());
    if (!boxes_ || !constraints.empty()) {
        variant_ =
            std::make_shared<Geometry>(side, boxes_, std::move(regions), std::move(constraints));
    }
}

Rules Rules::of_side(int side) {
    if (side < 4 || side > max_side) {
        throw Error(core::format("a side must be from 4 to 25, not {}", side));
    }
    return Shape::has_side(side) ? Rules(Shape::of_side(side)) : Rules(side, {}, {});
}

Rules Rules::with_regions(std::span<const int> labels) const {
    if (!labels.empty() && std::ssize(labels) != cell_count()) {
        throw Error(core::format("the regions have {} cells, not {}", labels.size(), cell_count()));
    }
    std::vector<int> seen;
    std::vector<int> regions;
    for (const int label : labels) {
        regions.push_back(static_cast<int>(std::ranges::find(seen, label) - seen.begin()));
        if (regions.back() == std::ssize(seen)) {
            seen.push_back(label);
            if (const auto size = std::ranges::count(labels, label); size != side_) {
                throw Error(core::format("the region of {} has {} cells, not {}",
                                         cell_name(static_cast<int>(regions.size()) - 1, side_),
                                         size, side_));
            }
        }
    }
    return {side_, std::move(regions), Geometry::of(*this).constraints()};
}

Rules Rules::with(std::span<const Constraint> constraints) const {
    const Geometry& geometry = Geometry::of(*this);
    std::vector<Constraint> all = geometry.constraints();
    for (const Constraint& constraint : constraints) {
        check_form(constraint);
        all.push_back(constraint);
    }
    return {side_, geometry.regions(), std::move(all)};
}

Rules Rules::with(const Constraint& constraint) const {
    return with(std::span(&constraint, 1));
}

Rules Rules::with(std::string_view name) const {
    return with(Constraint{std::string(name)});
}

std::span<const int> Rules::regions() const {
    return Geometry::of(*this).regions();
}

std::span<const Constraint> Rules::constraints() const noexcept {
    return variant_ ? variant_->constraints() : std::span<const Constraint>();
}

std::vector<std::string> Rules::names() const {
    std::vector<std::string> names;
    if (!boxes_) {
        names.emplace_back(regions().empty() ? "latin" : "jigsaw");
    }
    for (const Constraint& constraint : constraints()) {
        if (names.empty() || names.back() != constraint.kind) {
            names.push_back(constraint.kind);
        }
    }
    return names;
}

std::span<const std::vector<int>> Rules::houses() const {
    return Geometry::of(*this).houses();
}

std::vector<int> Rules::peers(int cell) const {
    if (cell < 0 || cell >= cell_count()) {
        throw Error(core::format("a cell must be from 0 to {}, not {}", cell_count() - 1, cell));
    }
    const Geometry& geometry = Geometry::of(*this);
    std::vector<int> cells;
    for (const int house : geometry.houses_at(cell)) {
        std::ranges::remove_copy(geometry.houses()[house], std::back_inserter(cells), cell);
    }
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

bool operator==(const Rules& a, const Rules& b) noexcept {
    if (!a.variant_ || !b.variant_ || a.variant_ == b.variant_) {
        return a.variant_ == b.variant_ && a.boxes_ == b.boxes_;
    }
    return a.side_ == b.side_ && a.variant_->regions() == b.variant_->regions() &&
           a.variant_->constraints() == b.variant_->constraints();
}

}  // namespace gridwright::sudoku
