#include "sudoku/rules/house_sums.hpp"

#include <algorithm>

namespace gridwright::sudoku {
namespace {

/// Adds each union of `area` with up to `more` of the regions.
void add_unions(const Area& area, std::span<const Area> regions, int more,
                std::vector<Area>& areas) {
    for (std::size_t next = 0; next < regions.size() && more > 0; ++next) {
        areas.push_back(area + regions[next]);
        add_unions(area + regions[next], regions.subspan(next + 1), more - 1, areas);
    }
}

}  // namespace

std::vector<Area> stated_areas(const Geometry& geometry) {
    std::vector<Area> areas;
    for (const Primitives::Sum& sum : geometry.primitives().sums) {
        if (is_plain(sum)) {
            Area& area =
                areas.emplace_back(Area{{}, static_cast<int>(sum.terms.size()), sum.total});
            for (const Primitives::Term term : sum.terms) {
                area.cells.add(term.variable);
            }
        }
    }
    return areas;
}

std::vector<Area> areas_of_houses(const Geometry& geometry, std::span<const CellBits> cells,
                                  int most_regions) {
    const int side = geometry.side();
    std::vector<Area> wholes;
    for (const CellBits& house : cells) {
        wholes.push_back({house, side, side * (side + 1) / 2});
    }
    std::vector<Area> areas = wholes;
    for (int first = 0; most_regions > 1 && first < 2 * side; ++first) {
        Area run = wholes[first];
        for (int next = first + 1; next % side != 0; ++next) {
            areas.push_back(run = run + wholes[next]);
        }
    }
    for (int first = 0; first < side && !geometry.regions().empty(); ++first) {
        const std::span regions = std::span(wholes).subspan(std::size_t{2} * side, side);
        add_unions(regions[first], regions.subspan(first + 1), most_regions - 1, areas);
    }
    return areas;
}

std::array<Equation, 3> remainders(const Area& area, const std::vector<Area>& pieces) {
    std::array<Area, 3> taken;
    for (const Area& piece : pieces) {
        const CellBits within = piece.cells & area.cells;
        const int kinds = within.empty()                   ? 0
                          : within == piece.cells          ? 3
                          : 2 * within.size() > piece.size ? 2
                                                           : 1;
        for (Area& so_far : std::span(taken).first(kinds)) {
            so_far = (piece.cells & so_far.cells).empty() ? so_far + piece : so_far;
        }
    }
    std::array<Equation, 3> left;
    std::ranges::transform(taken, left.begin(), [&](const Area& pieces_taken) {
        const Equation rest = {area.cells - pieces_taken.cells, pieces_taken.cells - area.cells,
                               area.total - pieces_taken.total};
        const int excess = rest.plus.size() - rest.minus.size();
        return excess < 0 || (excess == 0 && rest.total < 0)
                   ? Equation{rest.minus, rest.plus, -rest.total}
                   : rest;
    });
    return left;
}

}  // namespace gridwright::sudoku
