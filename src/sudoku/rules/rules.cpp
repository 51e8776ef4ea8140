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

/// Bounds the memory and the time for setting up a search.
constexpr std::size_t most_constraints = 2000;
constexpr int largest_value = 100'000;

std::string amount(int fewest, int most, std::string_view noun) {
    return most == 0        ? core::format("no {}s", noun)
           : fewest == most ? core::format("{} {}{}", most, noun, most == 1 ? "" : "s")
                            : core::format("{} to {} {}s", fewest, most, noun);
}

/// What is wrong with the cells and values of a constraint; empty if nothing is.
std::string fault_of(const Constraint& constraint, const Form& form, int side) {
    const auto& [kind, cells, values] = constraint;
    if (std::ssize(cells) < form.fewest_cells || std::ssize(cells) > form.most_cells) {
        return core::format("it takes {}, not {}",
                            amount(form.fewest_cells, form.most_cells, "cell"), cells.size());
    }
    if (std::ssize(values) < form.fewest_values || std::ssize(values) > form.most_values) {
        return core::format("it takes {}, not {}",
                            amount(form.fewest_values, form.most_values, "value"), values.size());
    }
    if (std::ranges::any_of(values, [](int value) { return value < 0 || value > largest_value; })) {
        return core::format("a value must be from 0 to {}", largest_value);
    }
    const auto twice = form.is_ordered ? cells.end() : std::ranges::adjacent_find(cells);
    return twice == cells.end() ? "" : core::format("it has {} twice", cell_name(*twice, side));
}

/// With its cells in row order, unless their order matters. Throws Error if it is malformed.
Constraint checked(Constraint constraint, int side) {
    const Variant& variant = variant_named(constraint.kind);
    if (!variant.is_constraint() || (variant.needs_clues() && constraint.cells.empty())) {
        throw Error(core::format("the rule {} needs {}, and not only its name", constraint.kind,
                                 variant.lay_out != nullptr ? "regions" : "clues"));
    }
    for (const int cell : constraint.cells) {
        if (cell < 0 || cell >= side * side) {
            throw Error(core::format("a {} has the cell {}, which is not from 0 to {}",
                                     constraint.kind, cell, side * side - 1));
        }
    }
    if (!variant.form.is_ordered) {
        std::sort(constraint.cells.begin(), constraint.cells.end());
    }
    if (const std::string fault = fault_of(constraint, variant.form, side); !fault.empty()) {
        throw Error(core::format("{}: {}", constraint_name(constraint, side), fault));
    }
    return constraint;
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

Rules Rules::with_only(std::span<const Constraint> constraints) const {
    return Rules(side_, Geometry::of(*this).regions(), {}).with(constraints);
}

Rules Rules::with(std::span<const Constraint> constraints) const {
    const Geometry& geometry = Geometry::of(*this);
    std::vector<Constraint> all = geometry.constraints();
    if (all.size() + constraints.size() > most_constraints) {
        throw Error(
            core::format("the puzzle is over the limit of {} constraints", most_constraints));
    }
    all.reserve(all.size() + constraints.size());
    for (const Constraint& constraint : constraints) {
        all.push_back(checked(constraint, side_));
        if (constraint.cells.size() > 1 && variant_named(constraint.kind).form.is_for_each_cell) {
            all.pop_back();
            for (const int cell : constraint.cells) {
                all.push_back({constraint.kind, {cell}});
            }
        }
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

std::vector<RuleSentence> Rules::sentences() const {
    std::vector<RuleSentence> all;
    if (!boxes_) {
        all.push_back(
            {names()[0], regions().empty()
                             ? "Each row and column holds each digit once; there are no boxes."
                             : std::string(variant_named("jigsaw").rule)});
    }
    for (const Variant& variant : variant_table()) {
        for (const Constraint& constraint :
             std::ranges::equal_range(constraints(), variant.name, {}, &Constraint::kind)) {
            RuleSentence sentence = {constraint.kind, variant.tell != nullptr
                                                          ? variant.tell(variant_->clue(constraint))
                                                          : std::string(variant.rule)};
            if (std::ranges::count(all, sentence) == 0) {
                all.push_back(std::move(sentence));
            }
        }
    }
    return all;
}

std::span<const std::vector<int>> Rules::houses() const {
    const Geometry& geometry = Geometry::of(*this);
    return std::span(geometry.houses()).first(geometry.stated_house_count());
}

std::vector<int> Rules::peers(int cell) const {
    if (cell < 0 || cell >= cell_count()) {
        throw Error(core::format("a cell must be from 0 to {}, not {}", cell_count() - 1, cell));
    }
    const Geometry& geometry = Geometry::of(*this);
    std::vector<int> cells;
    for (const int house : geometry.stated_houses_at(cell)) {
        std::ranges::remove_copy(geometry.houses()[house], std::back_inserter(cells), cell);
    }
    if (const std::vector<CellBits>& apart = geometry.primitives().apart; !apart.empty()) {
        apart[cell].for_each([&](int other) { cells.push_back(other); });
    }
    return distinct_cells(cells);
}

bool operator==(const Rules& a, const Rules& b) noexcept {
    if (!a.variant_ || !b.variant_ || a.variant_ == b.variant_) {
        return a.variant_ == b.variant_ && a.boxes_ == b.boxes_;
    }
    return a.side_ == b.side_ && a.variant_->regions() == b.variant_->regions() &&
           a.variant_->constraints() == b.variant_->constraints();
}

}  // namespace gridwright::sudoku
