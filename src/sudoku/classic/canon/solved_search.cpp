// The first row of a solved form is 123456789, so a digit's name is the place of its column in that
// row. Take two rows of a band, and link each column to the one where the upper row has the lower
// row's digit: the second row of the form is then the places of the linked columns.
//
// A stack's links go all to one other stack, or two to one and one to the other. So the second row
// starts at best with 456 or 457, and choosing the first three columns decides the other six. That
// leaves 18 or 6 orders of the columns for each of the 36 pairs of rows, and only those with the
// smallest second row are written out in full.

#include <algorithm>
#include <cstring>
#include <vector>

#include "sudoku/classic/canon/views.hpp"
#include "sudoku/grid_access.hpp"

namespace gridwright::sudoku::canon {
namespace {

constexpr Line stack_of = {0, 0, 0, 1, 1, 1, 2, 2, 2};

using Triple = std::array<std::uint8_t, 3>;

// The first rows and the columns of an arrangement.
struct Opening {
    bool transposed;
    std::uint8_t upper;
    std::uint8_t lower;
    Line columns;
};

// The third of the band's rows, or of the stack's columns.
constexpr std::uint8_t third_line(int one, int other) {
    return static_cast<std::uint8_t>(9 * stack_of[one] + 3 - one - other);
}

Line columns_after(const Triple& first, const Line& link) {
    const std::uint8_t fourth = link[first[0]];
    const std::uint8_t fifth = link[first[1]];
    Line columns = {first[0], first[1], first[2], fourth, fifth, third_line(fourth, fifth)};
    // The last stack's columns come in the order in which the second row asks for them.
    const int last_stack = 3 - stack_of[first[0]] - stack_of[fourth];
    std::array<std::uint8_t, 4> asked{};
    int count = 0;
    for (int place = 2; place < 6; ++place) {
        asked[count] = link[columns[place]];
        count += stack_of[asked[count]] == last_stack ? 1 : 0;
    }
    std::copy_n(asked.begin(), 3, columns.begin() + 6);
    return columns;
}

// Four bits a cell, the first highest, with names counted from 0.
std::uint64_t second_row(const Line& columns, const Line& link) {
    Line place_of{};
    for (std::uint8_t place = 0; place < 9; ++place) {
        place_of[columns[place]] = place;
    }
    std::uint64_t row = 0;
    for (const std::uint8_t column : columns) {
        row = row << 4 | place_of[link[column]];
    }
    return row;
}

// Collects the openings with the smallest second row.
class Openings {
public:
    explicit Openings(const Views& views) {
        constexpr std::size_t usual_most = 64;
        best_.reserve(usual_most);
        for (const bool transposed : {false, true}) {
            for (std::uint8_t upper = 0; upper < 9; ++upper) {
                try_upper_row(views.of[transposed], {transposed, upper, 0, {}});
            }
        }
    }

    [[nodiscard]] const std::vector<Opening>& best() const { return best_; }

private:
    void try_upper_row(const View& view, Opening opening) {
        std::array<std::uint8_t, 10> column_of{};
        for (std::uint8_t column = 0; column < 9; ++column) {
            column_of[view.rows[opening.upper][column]] = column;
        }
        for (const int step : {1, 2}) {
            opening.lower =
                static_cast<std::uint8_t>(3 * stack_of[opening.upper] + (opening.upper + step) % 3);
            Line link{};
            for (int column = 0; column < 9; ++column) {
                link[column] = column_of[view.rows[opening.lower][column]];
            }
            for (const int left : {0, 3, 6}) {
                try_first_stack(opening, link, left);
            }
        }
    }

    void try_first_stack(const Opening& opening, const Line& link, int left) {
        const int a = stack_of[link[left]];
        const int b = stack_of[link[left + 1]];
        const int c = stack_of[link[left + 2]];
        if (a == b && b == c) {
            for (int third = 0; third < 3; ++third) {
                try_third_column(opening, link, left, third, 0x345);
            }
        } else {
            try_third_column(opening, link, left, (a == c ? 1 : 0) + (a == b ? 2 : 0), 0x346);
        }
    }

    // `start` is what the second row then begins with.
    void try_third_column(const Opening& opening, const Line& link, int left, int third,
                          std::uint64_t start) {
        const auto column = [&](int step) {
            return static_cast<std::uint8_t>(left + (third + step) % 3);
        };
        try_first_columns(opening, link, {column(1), column(2), column(0)}, start);
        try_first_columns(opening, link, {column(2), column(1), column(0)}, start);
    }

    void try_first_columns(Opening opening, const Line& link, const Triple& first,
                           std::uint64_t start) {
        // Most fail by the fourth cell, which is 1 only if two links lead back to the first column.
        const std::uint64_t fourth_at_least = link[link[first[0]]] == first[0] ? 0 : 1;
        if ((start << 4 | fourth_at_least) > smallest_ >> 20) {
            return;
        }
        opening.columns = columns_after(first, link);
        const std::uint64_t row = second_row(opening.columns, link);
        if (row < smallest_) {
            smallest_ = row;
            best_.clear();
        }
        if (row == smallest_) {
            best_.push_back(opening);
        }
    }

    std::uint64_t smallest_ = ~std::uint64_t{0};
    std::vector<Opening> best_;
};

// With the columns and names decided, the first column decides the order of the last six rows.
Arrangement complete(const Opening& opening, const View& view) {
    Arrangement arrangement = {
        {opening.upper, opening.lower, third_line(opening.upper, opening.lower)},
        opening.columns,
        {},
        opening.transposed};
    for (int place = 0; place < 9; ++place) {
        arrangement.names[view.rows[opening.upper][opening.columns[place]]] =
            static_cast<std::uint8_t>(place + 1);
    }
    // Each row stands as its first digit, followed by four bits of its number.
    std::array<std::array<int, 3>, 2> bands{};
    for (int band = 0; band < 2; ++band) {
        for (int offset = 0; offset < 3; ++offset) {
            const int row = (stack_of[opening.upper] + 1 + band) % 3 * 3 + offset;
            bands[band][offset] = arrangement.names[view.rows[row][opening.columns[0]]] << 4 | row;
        }
        sort_three(bands[band]);
    }
    const int earlier = bands[0][0] < bands[1][0] ? 0 : 1;
    for (int offset = 0; offset < 3; ++offset) {
        arrangement.rows[3 + offset] = bands[earlier][offset] & 0xF;
        arrangement.rows[6 + offset] = bands[1 - earlier][offset] & 0xF;
    }
    return arrangement;
}

Grid arrange(const View& view, const Arrangement& arrangement) {
    Grid grid;
    std::uint8_t* cell = GridAccess::digits(grid);
    for (const std::uint8_t row : arrangement.rows) {
        for (const std::uint8_t column : arrangement.columns) {
            *cell++ = arrangement.names[view.rows[row][column]];
        }
    }
    return grid;
}

}  // namespace

Smallest search_solved(const Views& views) {
    const Openings openings(views);
    Smallest smallest = {{}, {}, 0};
    for (const Opening& opening : openings.best()) {
        const View& view = views.of[opening.transposed];
        const Arrangement arrangement = complete(opening, view);
        const Grid form = arrange(view, arrangement);
        const int order =
            std::memcmp(form.digits().data(), smallest.form.digits().data(), cell_count);
        if (smallest.arrangement_count == 0 || order < 0) {
            smallest = {form, arrangement, 1};
        } else if (order == 0) {
            ++smallest.arrangement_count;
        }
    }
    return smallest;
}

}  // namespace gridwright::sudoku::canon
