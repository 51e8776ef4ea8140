// Usage: gridwright_judge grid|smallest|minimal
// The benchmark's plain searches, which would be too slow in Python. They share nothing with the
// engines. Each answers a line of standard input with a line.

#include <algorithm>
#include <iostream>
#include <map>
#include <span>

#include "seeded_grids.hpp"
#include "sudoku/twin.hpp"

namespace gridwright::bench {
namespace {

using LineOrder = std::array<int, 9>;

/// Whether `line` may come next after those of `before`, so that bands stay together.
bool may_follow(std::span<const int> before, int line) {
    const bool opens_band = before.size() % 3 == 0;
    return std::ranges::find(before, line) == before.end() &&
           (opens_band || line / 3 == before.back() / 3);
}

/// The orders of the columns that keep a Sudoku one.
std::vector<LineOrder> column_orders() {
    std::vector<LineOrder> orders;
    LineOrder order{0, 1, 2, 3, 4, 5, 6, 7, 8};
    do {
        std::size_t place = 0;
        while (place < order.size() && may_follow({order.data(), place}, order[place])) {
            ++place;
        }
        if (place == order.size()) {
            orders.push_back(order);
        }
    } while (std::ranges::next_permutation(order).found);
    return orders;
}

/// Renames digits in the order in which they are met, which is the smallest naming.
struct Renaming {
    std::array<char, 9> names = {};
    char next = '1';

    char operator()(char cell) {
        if (cell != '.' && names[cell - '1'] == 0) {
            names[cell - '1'] = next++;
        }
        return cell == '.' ? cell : names[cell - '1'];
    }
};

/// Tries every order of the rows below the first `placed`, which spell the start of `smallest`.
void lower(std::string& smallest, const std::string& puzzle, const LineOrder& columns,
           LineOrder& rows, std::size_t placed, const Renaming& so_far) {
    for (int row = 0; row < 9; ++row) {
        if (!may_follow({rows.data(), placed}, row)) {
            continue;
        }
        Renaming rename = so_far;
        std::string cells(9, '.');
        std::ranges::transform(columns, cells.begin(),
                               [&](int column) { return rename(puzzle[9 * row + column]); });
        const int order = smallest.compare(9 * placed, 9, cells);
        if (order > 0) {
            smallest.replace(9 * placed, std::string::npos, cells).resize(81, '~');
        }
        if (order >= 0) {
            rows[placed] = row;
            lower(smallest, puzzle, columns, rows, placed + 1, rename);
        }
    }
}

std::string smallest_equivalent(const std::string& puzzle) {
    static const std::vector<LineOrder> orders = column_orders();
    std::string transposed = puzzle;
    for (std::size_t cell = 0; cell < puzzle.size(); ++cell) {
        transposed[cell] = puzzle[cell % 9 * 9 + cell / 9];
    }
    std::string smallest(81, '~');
    LineOrder rows = {};
    for (const LineOrder& columns : orders) {
        lower(smallest, puzzle, columns, rows, 0, {});
        lower(smallest, transposed, columns, rows, 0, {});
    }
    return smallest;
}

/// Whether the puzzle has one solution, and more once any given is taken out.
std::string is_minimal(const std::string& line) {
    const Grid puzzle = Grid::parse(line);
    bool minimal = sudoku::twin::solutions(puzzle, 2).size() == 1;
    for (int index = 0; minimal && index < sudoku::cell_count; ++index) {
        Grid thinner = puzzle;
        thinner.put(Cell::at(index), 0);
        minimal = thinner == puzzle || sudoku::twin::solutions(thinner, 2).size() == 2;
    }
    return minimal ? "yes" : "no";
}

std::string seeded_grid(const std::string& index) {
    core::Rng rng = core::Rng::for_item(1, std::stoull(index));
    Grid grid;
    fill_from(0, grid, rng);
    return grid.to_string();
}

}  // namespace
}  // namespace gridwright::bench

int main(int count, char** words) try {
    using namespace gridwright::bench;
    const std::map<std::string, std::string (*)(const std::string&)> questions = {
        {"grid", seeded_grid}, {"smallest", smallest_equivalent}, {"minimal", is_minimal}};
    if (count != 2 || !questions.contains(words[1])) {
        throw gridwright::Error("usage: gridwright_judge grid|smallest|minimal");
    }
    for (std::string line; std::getline(std::cin, line);) {
        std::cout << questions.at(words[1])(line) << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
