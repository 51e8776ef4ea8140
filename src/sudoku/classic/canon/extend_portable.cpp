#include "sudoku/classic/canon/extend_loop.hpp"

namespace gridwright::sudoku::canon {
namespace {

// Exchanges each of the `later` places with the one before it if its name is smaller. Open columns
// stand in rising order, so ties end as in a kernel that sorts by name and column. No two of the
// places are neighbours, so the nibble above each has room for the borrow that tells.
void order_pairs(ArrangedRow& row, Places later) {
    const Nibbles mask = later * 0xF;
    const Nibbles difference = ((row.names & mask) | later << 4) - (row.names >> 4 & mask);
    const Nibbles exchanged = (~difference >> 4 & later) * 0xF;
    row.names = exchange_bits(row.names, exchanged, 4);
    row.columns = exchange_bits(row.columns, exchanged, 4);
}

class NibbleReader {
public:
    explicit NibbleReader(const Stage& stage)
        : seconds_(stage.open_second_columns()), thirds_(stage.open_third_columns()) {}

    [[nodiscard]] ArrangedRow read(const View& view, int row, const Partial& partial) const {
        ArrangedRow read = {0, partial.columns};
        for (int place = 0; place < 9; ++place) {
            const int digit = view.rows[row][nibble(partial.columns, place)];
            read.names = read.names << 4 | partial.name_of(digit);
        }
        if (thirds_ != 0) {
            order_pairs(read, seconds_);
            order_pairs(read, thirds_);
        }
        order_pairs(read, seconds_);
        return read;
    }

private:
    Places seconds_;
    Places thirds_;
};

}  // namespace

Nibbles extend_portable(const Stage& stage, const Partials& parents, Partials& children) {
    return extend_with<NibbleReader>(stage, parents, children);
}

}  // namespace gridwright::sudoku::canon
