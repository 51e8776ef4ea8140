#pragma once

#include <string>
#include <vector>

#include "draw/document.hpp"
#include "draw/page.hpp"
#include "draw/panel.hpp"

namespace gridwright::draw {

struct Book {
    std::string title;
    std::vector<Panel> puzzles = {};
    std::vector<Panel> answers = {};
};

/// The puzzles in order, then the answers. `per_page` is 1, 2, 4 or 6, and a page has fewer only
/// where they could not be read. For 0 it has as many as are pleasant to write in. It holds for
/// the answers only if there are no puzzles.
Document lay_out(Book book, const Paper& paper, int per_page);

/// The pages that it gives if every figure is small.
std::uint64_t fewest_pages(std::uint64_t puzzles, std::uint64_t answers, int per_page);

}  // namespace gridwright::draw
