#include "sudoku/classic/grids/chutes.hpp"

#include <algorithm>
#include <numeric>

namespace gridwright::sudoku::grids {
namespace {

constexpr Chute first_band = {false, 0};

constexpr std::array<std::array<int, 3>, 6> orders_of_three = {
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

/// For each place in the first box, the line or the cross that its digit has in another.
using Parts = std::array<int, 9>;

int sum_of(const Parts& parts) {
    return std::accumulate(parts.rbegin(), parts.rend(), 0,
                           [](int sum, int part) { return 3 * sum + part; });
}

bool is_deal(const Parts& lines) {
    int place = 0;
    return std::ranges::none_of(lines, [&](int line) { return line == place++ / 3; });
}

/// Whether each line and each cross share one digit.
bool fill_a_box(const Parts& lines, const Parts& crosses) {
    unsigned cells = 0;
    for (int place = 0; place < 9; ++place) {
        cells |= 1U << (3 * lines[place] + crosses[place]);
    }
    return cells == all_digits;
}

}  // namespace

const ChuteClasses& ChuteClasses::get() {
    static const auto& only = *new ChuteClasses();
    return only;
}

void ChuteClasses::number_boxes() {
    std::vector<Parts> all_deals;
    std::vector<Parts> all_splits;
    Parts parts = {0, 0, 0, 1, 1, 1, 2, 2, 2};
    for (bool has_more = true; has_more; has_more = std::ranges::next_permutation(parts).found) {
        if (is_deal(parts)) {
            deal_of_[sum_of(parts)] = static_cast<std::uint8_t>(all_deals.size());
            all_deals.push_back(parts);
        }
        if (parts[0] == 0 && std::ranges::find(parts, 1) < std::ranges::find(parts, 2)) {
            for (const auto& order : orders_of_three) {
                Parts renamed;
                std::ranges::transform(parts, renamed.begin(),
                                       [&](int part) { return order[part]; });
                split_of_[sum_of(renamed)] = static_cast<std::uint16_t>(all_splits.size());
            }
            all_splits.push_back(parts);
        }
    }
    std::uint16_t next = 0;
    for (int deal = 0; deal < deals; ++deal) {
        for (int split = 0; split < splits; ++split) {
            box_codes_[deal][split] = fill_a_box(all_deals[deal], all_splits[split]) ? next++ : 0;
        }
    }
}

// Any band can be made to start with 123456789 45. Those come in dictionary order, so the first of
// a class is its smallest.
ChuteClasses::ChuteClasses() {
    constexpr std::uint16_t unknown = 0xFFFF;
    number_boxes();
    classes.fill(unknown);
    Cells cells = {1, 2, 3, 4, 5, 6, 7, 8, 9, 4, 5};
    const auto visit = [&] {
        if (classes[code(cells, first_band)] == unknown) {
            const auto number = static_cast<std::uint16_t>(smallest_.size());
            smallest_.push_back(cells);
            for (const Isomorphism& each : isomorphisms(number)) {
                classes[each.code] = number;
            }
        }
    };
    BandFiller(cells, 0, 11).fill<11, 27>(visit, all_digits & ~digit_bit(4) & ~digit_bit(5));
}

// The order of the rows, of the boxes and of the first box's columns decides all the rest.
std::vector<Isomorphism> ChuteClasses::isomorphisms(int number) const {
    const Cells& band = smallest_band(number);
    std::vector<Isomorphism> all;
    for (const auto& rows : orders_of_three) {
        for (const auto& boxes : orders_of_three) {
            for (const auto& columns : orders_of_three) {
                Cells image = {};
                for (int cell = 0; cell < 27; ++cell) {
                    image[cell] =
                        band[9 * rows[cell / 9] + 3 * boxes[cell % 9 / 3] + columns[cell % 3]];
                }
                Isomorphism& made = all.emplace_back();
                made.code = code(image, first_band);
                made.top = static_cast<int>(std::ranges::find(rows, 0) - rows.begin());
                for (int place = 0; place < 9; ++place) {
                    made.names[place] = image[first_band.cell(place / 3, place % 3)];
                }
            }
        }
    }
    std::ranges::stable_sort(all, {}, &Isomorphism::code);
    return all;
}

}  // namespace gridwright::sudoku::grids
