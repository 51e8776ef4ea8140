#include "gridwright/sudoku/canon.hpp"

#include <algorithm>

#include "sudoku/classic/canon/views.hpp"

namespace gridwright::sudoku {
namespace {

canon::Smallest find_smallest(const Grid& grid) {
    const canon::Views views(grid);
    if (views.has_clash) {
        grid.validate();  // throws, naming the cells
    }
    return views.is_full ? canon::search_solved(views) : canon::search_by_rows(views);
}

Transformation to_transformation(const canon::Arrangement& arrangement) {
    Transformation::Order rows{};
    Transformation::Order columns{};
    Transformation::Order digits{};
    std::copy(arrangement.rows.begin(), arrangement.rows.end(), rows.begin());
    std::copy(arrangement.columns.begin(), arrangement.columns.end(), columns.begin());
    int highest_free = 9;
    for (int digit = 9; digit >= 1; --digit) {
        const int name = arrangement.names[digit];
        digits[digit - 1] = name == canon::unnamed ? highest_free-- : name;
    }
    return {arrangement.transposed, rows, columns, digits};
}

}  // namespace

Grid canonical_form(const Grid& grid) {
    return find_smallest(grid).form;
}

Canonical canonicalize(const Grid& grid) {
    const canon::Smallest smallest = find_smallest(grid);
    return {smallest.form, to_transformation(smallest.arrangement), smallest.arrangement_count};
}

Grid shuffle(const Grid& grid, std::uint64_t seed, std::uint64_t index) {
    return Transformation::random(seed, index).apply(grid);
}

}  // namespace gridwright::sudoku
