#include "sudoku/rules/geometry.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "core/format.hpp"

namespace gridwright::sudoku {

const Geometry& Geometry::of(const Rules& rules) {
    if (rules.variant_) {
        return *rules.variant_;
    }
    struct Classic {
        std::once_flag made;
        std::optional<Geometry> geometry;
    };
    constexpr int longest_box = max_side / 2;
    // Never destroyed, since a thread may still be solving while the program exits.
    static auto& all = *new std::array<std::array<Classic, longest_box + 1>, longest_box + 1>();
    const Shape shape = *rules.boxes();
    Classic& classic = all[shape.box_height()][shape.box_width()];
    std::call_once(classic.made, [&] {
        classic.geometry.emplace(shape.side(), shape, boxes_as_regions(shape),
                                 std::vector<Constraint>());
    });
    return *classic.geometry;
}

Geometry::Geometry(int side, std::optional<Shape> boxes, std::vector<int> regions,
                   std::vector<Constraint> constraints)
    : side_(side),
      boxes_(boxes),
      regions_(std::move(regions)),
      constraints_(std::move(constraints)),
      primitives_(side) {
    add_lines_and_regions();
    for (const Constraint& constraint : constraints_) {
        lower(constraint);
    }
    std::ranges::move(std::exchange(primitives_.implied_houses, {}),
                      std::back_inserter(primitives_.houses));
    index_houses();
}

void Geometry::add_lines_and_regions() {
    const std::array<std::string_view, 3> kinds = {"row", "column", boxes_ ? "box" : "region"};
    const int count = (regions_.empty() ? 2 : 3) * side_;
    primitives_.houses.reserve(count + side_);
    primitives_.house_names.reserve(count + side_);
    for (int house = 0; house < count; ++house) {
        primitives_.add_house({}, {kinds[house / side_], house % side_ + 1});
        primitives_.houses.back().reserve(side_);
    }
    for (int row = 0, cell = 0; row < side_; ++row) {
        for (int column = 0; column < side_; ++column, ++cell) {
            primitives_.houses[row].push_back(cell);
            primitives_.houses[side_ + column].push_back(cell);
            if (!regions_.empty()) {
                primitives_.houses[2 * side_ + regions_[cell]].push_back(cell);
            }
        }
    }
}

void Geometry::lower(const Constraint& constraint) {
    const bool is_as_before = !variants_.empty() && variants_.back()->name == constraint.kind;
    variants_.push_back(is_as_before ? variants_.back() : &variant_named(constraint.kind));
    try {
        variants_.back()->lower(clue(constraint), primitives_);
        if (side_ > largest_variant_side && !primitives_.has_only_houses()) {
            throw Error("it is for grids up to 16x16");
        }
    } catch (const Error& error) {
        throw Error(core::format("{}: {}", constraint_name(constraint, side_), error.cause()));
    }
}

void Geometry::index_houses() {
    // The memory of a search grows with the square of this.
    constexpr int most_houses_at_a_cell = 16;
    starts_.assign(cell_count() + 2, 0);
    for (const House& house : houses()) {
        for (const int cell : house) {
            if (++starts_[cell + 2] > most_houses_at_a_cell) {
                throw Error(core::format("{} is in more than the limit of {} houses",
                                         cell_name(cell, side_), most_houses_at_a_cell));
            }
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    houses_at_.resize(starts_.back());
    for (int index = 0; const House& house : houses()) {
        for (const int cell : house) {
            houses_at_[starts_[cell + 1]++] = index;
        }
        ++index;
    }
}

std::string Geometry::house_name(int house) const {
    const auto [kind, number] = primitives_.house_names[house];
    return number == 0 ? std::string(kind) : core::format("{} {}", kind, number);
}

bool Geometry::is_solution(std::span<const Digits> cells) const {
    unsigned faults = 0;
    for (const Digits digits : cells) {
        faults |= digits.bits() & (digits.bits() - 1);
    }
    for (const House& house : houses()) {
        unsigned seen = 0;
        for (const int cell : house) {
            seen |= cells[cell].bits();
        }
        faults |= seen ^ ((1U << side_) - 1);
    }
    if (faults != 0 || constraints_.empty()) {
        return faults == 0;
    }
    std::vector<int> digits(cells.size());
    std::ranges::transform(cells, digits.begin(), [](Digits one) { return *one.begin(); });
    for (std::size_t index = 0; index < constraints_.size(); ++index) {
        if (!variants_[index]->holds(clue(constraints_[index]), digits)) {
            return false;
        }
    }
    return true;
}

void Geometry::check(std::span<const Digits> solution, std::span<const Digits> puzzle) const {
    unsigned strays = 0;
    for (int cell = 0; cell < cell_count(); ++cell) {
        strays |= solution[cell].bits() & ~puzzle[cell].bits();
    }
    if (strays != 0 || !is_solution(solution)) {
        throw std::logic_error("the search gave a grid that is not a solution");
    }
}

std::vector<int> boxes_as_regions(Shape shape) {
    std::vector<int> regions(shape.cell_count());
    for (int cell = 0; cell < shape.cell_count(); ++cell) {
        regions[cell] = shape.box(cell / shape.side(), cell % shape.side());
    }
    return regions;
}

std::string constraint_name(const Constraint& constraint, int side) {
    return constraint.cells.empty() ? "the rule " + constraint.kind
                                    : core::format("the {} at {}", constraint.kind,
                                                   cell_name(constraint.cells[0], side));
}

std::string cell_name(int cell, int side) {
    return core::format("r{}c{}", cell / side + 1, cell % side + 1);
}

}  // namespace gridwright::sudoku
