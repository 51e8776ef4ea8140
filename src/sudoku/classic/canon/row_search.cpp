// The search keeps every partial arrangement that gives the smallest rows so far, and tries each
// with each row that may come next. Two things keep their number small:
//
// - Columns of one stack that have been blank so far are *open*: their order is left undecided, as
//   is that of stacks which have been blank so far. Blanks sort first, so the open columns lead
//   their stack and the open stacks lead the row. A row is made smallest by sorting what is open.
//   Which places are open follows from the rows written, so all arrangements agree on it.
// - Of empty rows that could be exchanged, only the first is tried.
//
// Both are multiplied back into the count at the end.

#include "sudoku/classic/canon/views.hpp"

#include <algorithm>
#include <bit>

#include "sudoku/classic/canon/extend.hpp"
#include "sudoku/grid_access.hpp"

namespace gridwright::sudoku::canon {
namespace {

// The digits of a first row are always 1, 2, 3 and so on, so only its `View::blanks` matter. The
// higher this is, the smaller the row.
constexpr auto first_row_merit = [] {
    std::array<std::uint8_t, 64> table{};
    for (int blanks = 0; blanks < 64; ++blanks) {
        std::array counts = {blanks & 3, blanks >> 2 & 3, blanks >> 4};
        sort_three(counts);
        table[blanks] = static_cast<std::uint8_t>(counts[2] << 4 | counts[1] << 2 | counts[0]);
    }
    return table;
}();
constexpr std::uint8_t all_blank = 63;

Stage first_stage(const Views& views) {
    std::uint8_t best = 0;
    for (const View& view : views.of) {
        for (const std::uint8_t blanks : view.blanks) {
            best = std::max(best, first_row_merit[blanks]);
        }
    }
    Stage stage = {views};
    for (const bool transposed : {false, true}) {
        for (int row = 0; row < 9; ++row) {
            const std::uint8_t blanks = views.of[transposed].blanks[row];
            stage.first_rows[transposed] |= LineSet{first_row_merit[blanks] == best} << row;
            stage.empty_rows[transposed] |= LineSet{blanks == all_blank} << row;
        }
    }
    return stage;
}

Extend& kernel_for([[maybe_unused]] simd::Isa isa) {
#if GRIDWRIGHT_HAS_AVX2_KERNELS
    if (isa >= simd::Isa::avx2) {
        return extend_avx2;
    }
#endif
    return extend_portable;
}

// Adds copies in which the column or stack of `bits` bits at `shift` changes places with each of
// the `peers` before it. Done for each member of a tie in turn, this makes all the tie's orders.
void add_exchanges(Partials& partials, int shift, int bits, int peers) {
    const std::size_t originals = partials.size();
    partials.reserve(originals * (1 + peers));
    const Nibbles mask = ((Nibbles{1} << bits) - 1) << shift;
    Partial* copy = partials.end();
    for (int distance = bits; distance <= peers * bits; distance += bits) {
        for (const Partial& original : partials) {
            *copy = original;
            copy++->columns = exchange_bits(original.columns, mask, distance);
        }
    }
    partials.set_size(originals * (1 + peers));
}

// Open columns that hold new digits give the same row in any order, but name the digits
// differently, so each order is kept. Likewise for open stacks that look alike.
void branch_on_ties(const Stage& stage, Nibbles row, Places fresh, Partials& partials) {
    fresh &= stage.open;
    const Places like_previous = fresh & fresh >> 4 & 0x011011011;
    const Places like_both = like_previous & like_previous >> 4;
    for (Places tied = like_previous & ~like_both; tied != 0; tied &= tied - 1) {
        add_exchanges(partials, std::countr_zero(tied), 4, 1);
    }
    for (Places tied = like_both; tied != 0; tied &= tied - 1) {
        add_exchanges(partials, std::countr_zero(tied), 4, 2);
    }
    int alike = 0;
    for (int stack = 1; stack < 3 && stage.is_open_stack(stack); ++stack) {
        const int shift = shift_of(3 * stack + 2);
        const Nibbles names = row >> shift & 0xFFF;
        alike = names != 0 && names == (row >> (shift + 12) & 0xFFF) ? alike + 1 : 0;
        add_exchanges(partials, shift, 12, alike);
    }
}

// Returns the row with the new names in it.
Nibbles name_new_digits(const Views& views, Nibbles row, Places fresh, unsigned& names_given,
                        const Partials& partials) {
    while (fresh != 0) {
        const int shift = 63 - std::countl_zero(fresh);
        fresh ^= Places{1} << shift;
        const std::uint64_t change = unnamed ^ ++names_given;
        row ^= change << shift;
        for (Partial& partial : partials) {
            const Line& line = views.of[partial.transposed].rows[partial.latest_row()];
            partial.names ^= change << 4 * line[partial.columns >> shift & 0xF];
        }
    }
    return row;
}

Arrangement unpack(const Partial& partial) {
    Arrangement arrangement = {{}, {}, {}, partial.transposed};
    for (int place = 0; place < 9; ++place) {
        arrangement.rows[place] = nibble(partial.rows, place);
        arrangement.columns[place] = nibble(partial.columns, place);
        arrangement.names[place + 1] = static_cast<std::uint8_t>(partial.name_of(place + 1));
    }
    return arrangement;
}

}  // namespace

Smallest search_by_rows(const Views& views, simd::Isa isa) {
    Extend& extend = kernel_for(isa);
    Stage stage = first_stage(views);
    std::array<Partials, 2> lists;
    lists[0].begin()[0] = Partial::start(false);
    lists[0].begin()[1] = Partial::start(true);
    lists[0].set_size(2);

    Grid form;
    std::uint8_t* cell = GridAccess::digits(form);
    for (unsigned names_given = 0; stage.depth < 9; ++stage.depth) {
        Partials& partials = lists[1 - stage.depth % 2];
        Nibbles row = extend(stage, lists[stage.depth % 2], partials);
        // Of all names, only `unnamed` has both its high bits set.
        if (const Places fresh = row >> 3 & row >> 2 & all_places; fresh != 0) {
            branch_on_ties(stage, row, fresh, partials);
            row = name_new_digits(views, row, fresh, names_given, partials);
        }
        stage.open &= ~nonzero_places(row);
        for (int place = 0; place < 9; ++place) {
            *cell++ = nibble(row, place);
        }
    }
    const Partials& complete = lists[1];
    const int untried_orders =
        empty_line_orders[stage.empty_rows[0]] * empty_line_orders[stage.empty_rows[1]];
    return {form, unpack(*complete.begin()), static_cast<int>(complete.size()) * untried_orders};
}

}  // namespace gridwright::sudoku::canon
