#include "gridwright/sudoku/puzzle.hpp"

#include <algorithm>
#include <array>
#include <ostream>
#include <utility>

#include "sudoku/grid_access.hpp"
#include "sudoku/puzzle_access.hpp"

namespace gridwright::sudoku {
namespace {

/// The symbol of each digit, after that of a blank.
constexpr std::string_view symbols = ".123456789ABCDEFGHIJKLMNOP";

int given_of(Digits digits) noexcept {
    return is_given(digits) ? *digits.begin() : 0;
}

Digits cell_with(int digit, Shape shape) noexcept {
    return digit == 0 ? shape.digits() : Digits::from_bits(1U << (digit - 1));
}

std::string size_name(Shape shape) {
    return std::to_string(shape.side()) + 'x' + std::to_string(shape.side());
}

std::string place_name(int index, Shape shape) {
    return 'r' + std::to_string(index / shape.side() + 1) + 'c' +
           std::to_string(index % shape.side() + 1);
}

int index_of(int row, int column, Shape shape) {
    if (row < 0 || row >= shape.side() || column < 0 || column >= shape.side()) {
        throw Error("a cell's row and column must be from 0 to " +
                    std::to_string(shape.side() - 1));
    }
    return row * shape.side() + column;
}

void check_digits(Digits digits, Shape shape) {
    if (digits.bits() > shape.digits().bits()) {
        throw Error("a " + size_name(shape) + " puzzle has no digit past " +
                    std::to_string(shape.side()));
    }
}

/// The digit of a symbol in the cell at `index`, or 0 for a blank.
int read_symbol(char symbol, int index, Shape shape) {
    const bool is_lower = symbol >= 'a' && symbol <= 'z';
    const char upper = is_lower ? static_cast<char>(symbol - 'a' + 'A') : symbol;
    const std::size_t digit = symbols.substr(0, shape.side() + 1).find(upper == '0' ? '.' : upper);
    if (digit == std::string_view::npos) {
        throw Error(place_name(index, shape) + " is neither a blank nor a digit of a " +
                    size_name(shape) + " puzzle");
    }
    return static_cast<int>(digit);
}

void check_mark(int digit, int position, int index, Shape shape) {
    if (digit != 0 && digit != position + 1) {
        throw Error("the pencil mark " + std::string(1, symbols[digit]) + " of " +
                    place_name(index, shape) + " is out of its place");
    }
}

Digits read_marks(std::string_view marks, int index, Shape shape) {
    unsigned bits = 0;
    for (int position = 0; position < shape.side(); ++position) {
        const char mark = marks[position];
        const bool is_usual = (mark == '.') != (mark == symbols[position + 1]);
        if (!is_usual) [[unlikely]] {
            check_mark(read_symbol(mark, index, shape), position, index, shape);
        }
        bits |= static_cast<unsigned>(mark > '0') << position;
    }
    return Digits::from_bits(bits);
}

/// The givens of each row, column and box.
class Placed {
public:
    explicit Placed(Shape shape) noexcept : shape_(shape) {}

    [[nodiscard]] unsigned around(int row, int column) const noexcept {
        return rows_[row] | columns_[column] | boxes_[shape_.box(row, column)];
    }

    /// Adds the givens in row order, up to the first that clashes. Returns its index.
    std::optional<int> add(std::span<const Digits> cells) noexcept {
        for (int row = 0, index = 0; row < shape_.side(); ++row) {
            for (int column = 0; column < shape_.side(); ++column, ++index) {
                if (!is_given(cells[index])) {
                    continue;
                }
                const unsigned bit = cells[index].bits();
                if ((around(row, column) & bit) != 0) {
                    return index;
                }
                rows_[row] |= bit;
                columns_[column] |= bit;
                boxes_[shape_.box(row, column)] |= bit;
            }
        }
        return std::nullopt;
    }

private:
    Shape shape_;
    std::array<unsigned, max_side> rows_{};
    std::array<unsigned, max_side> columns_{};
    std::array<unsigned, max_side> boxes_{};
};

/// For example "row 1", or nothing if the two cells are not peers.
std::string shared_house(int first, int second, Shape shape) {
    const int side = shape.side();
    if (first / side == second / side) {
        return "row " + std::to_string(first / side + 1);
    }
    if (first % side == second % side) {
        return "column " + std::to_string(first % side + 1);
    }
    const int box = shape.box(first / side, first % side);
    return box == shape.box(second / side, second % side) ? "box " + std::to_string(box + 1) : "";
}

}  // namespace

Puzzle::Puzzle(Shape shape) : shape_(shape), cells_(shape.cell_count(), shape.digits()) {}

Puzzle::Puzzle(const Grid& grid) : cells_(cell_count) {
    std::ranges::transform(grid.digits(), cells_.begin(),
                           [](int digit) { return cell_with(digit, Shape()); });
}

Puzzle::Puzzle(Shape shape, std::vector<Digits> cells) : shape_(shape), cells_(std::move(cells)) {
    if (std::ssize(cells_) != shape.cell_count()) {
        throw Error("a " + size_name(shape) + " puzzle has " + std::to_string(shape.cell_count()) +
                    " cells, not " + std::to_string(cells_.size()));
    }
    for (const Digits digits : cells_) {
        check_digits(digits, shape);
    }
}

Puzzle Puzzle::from_string(Shape shape, std::string_view text) {
    const std::size_t side = shape.side();
    const bool has_marks = text.size() == side * side * side;
    if (!has_marks && text.size() != side * side) {
        throw Error("a " + size_name(shape) + " puzzle has " + std::to_string(side * side) +
                    " characters, or " + std::to_string(side * side * side) +
                    " with pencil marks, not " + std::to_string(text.size()));
    }
    Puzzle puzzle(shape);
    for (int index = 0; index < shape.cell_count(); ++index) {
        puzzle.cells_[index] = has_marks ? read_marks(text.substr(index * side, side), index, shape)
                                         : cell_with(read_symbol(text[index], index, shape), shape);
    }
    return puzzle;
}

int Puzzle::get(int row, int column) const {
    return given_of(candidates(row, column));
}

void Puzzle::put(int row, int column, int digit) {
    if (digit < 0 || digit > shape_.side()) {
        throw Error("a digit must be from 1 to " + std::to_string(shape_.side()) +
                    ", or 0 for a blank, not " + std::to_string(digit));
    }
    cells_[index_of(row, column, shape_)] = cell_with(digit, shape_);
}

Digits Puzzle::candidates(int row, int column) const {
    return cells_[index_of(row, column, shape_)];
}

void Puzzle::set_candidates(int row, int column, Digits digits) {
    check_digits(digits, shape_);
    cells_[index_of(row, column, shape_)] = digits;
}

int Puzzle::given_count() const noexcept {
    return static_cast<int>(std::ranges::count_if(cells_, is_given));
}

bool Puzzle::has_pencil_marks() const noexcept {
    return std::ranges::any_of(
        cells_, [&](Digits digits) { return !is_given(digits) && digits != shape_.digits(); });
}

bool Puzzle::is_solved() const {
    return given_count() == shape_.cell_count() && !Placed(shape_).add(cells_);
}

std::optional<Error> Puzzle::clash() const {
    const std::optional<int> second = Placed(shape_).add(cells_);
    if (!second) {
        return std::nullopt;
    }
    int first = 0;
    while (cells_[first] != cells_[*second] || shared_house(first, *second, shape_).empty()) {
        ++first;
    }
    // The digit is named by its number, which means the same in every alphabet.
    return Error("two " + std::to_string(given_of(cells_[first])) + "s in " +
                 shared_house(first, *second, shape_) + ", at " + place_name(first, shape_) +
                 " and " + place_name(*second, shape_));
}

void Puzzle::validate() const {
    if (const std::optional<Error> error = clash()) {
        throw Error(*error);
    }
}

std::optional<Grid> Puzzle::to_grid() const {
    if (shape_ != Shape() || has_pencil_marks()) {
        return std::nullopt;
    }
    Grid grid;
    std::ranges::transform(cells_, GridAccess::digits(grid), [](Digits digits) {
        return static_cast<std::uint8_t>(given_of(digits));
    });
    return grid;
}

std::string Puzzle::to_string() const {
    if (has_pencil_marks()) {
        return to_pencil_marks();
    }
    std::string text(cells_.size(), '.');
    std::ranges::transform(cells_, text.begin(),
                           [](Digits digits) { return symbols[given_of(digits)]; });
    return text;
}

std::string Puzzle::to_pencil_marks() const {
    const std::size_t side = shape_.side();
    std::string text(cells_.size() * side, '.');
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        for (const int digit : cells_[index]) {
            text[index * side + digit - 1] = symbols[digit];
        }
    }
    return text;
}

Puzzle candidates(const Puzzle& puzzle) {
    puzzle.validate();
    const int side = puzzle.shape().side();
    Placed placed(puzzle.shape());
    placed.add(puzzle.cells());
    Puzzle marked = puzzle;
    for (int index = 0; Digits & digits : PuzzleAccess::cells(marked)) {
        if (!is_given(digits)) {
            digits = Digits::from_bits(digits.bits() & ~placed.around(index / side, index % side));
        }
        ++index;
    }
    return marked;
}

std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle) {
    return out << puzzle.to_string();
}

}  // namespace gridwright::sudoku
