#include "gridwright/sudoku/puzzle.hpp"

#include <algorithm>
#include <bit>
#include <ostream>

#include "core/format.hpp"
#include "sudoku/grid_access.hpp"
#include "sudoku/puzzle_access.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

/// The symbol of each digit, after that of a blank.
constexpr std::string_view symbols = ".123456789ABCDEFGHIJKLMNOP";

// These two do not branch, since a CPU cannot guess which cells are blank.
int given_of(Digits digits) noexcept {
    return static_cast<int>(is_given(digits)) *
           (std::countr_zero(digits.bits() | 1U << max_side) + 1);
}

Digits cell_with(int digit, int side) noexcept {
    const unsigned if_blank = -static_cast<unsigned>(digit == 0) & ((1U << side) - 1);
    return Digits::from_bits(if_blank | 1U << digit >> 1);
}

int index_of(int row, int column, int side) {
    if (row < 0 || row >= side || column < 0 || column >= side) {
        throw Error(core::format("a cell's row and column must be from 0 to {}", side - 1));
    }
    return row * side + column;
}

void check_digits(Digits digits, int side) {
    if (digits.bits() >> side != 0) {
        throw Error(core::format("a {0}x{0} puzzle has no digit past {0}", side));
    }
}

/// The digit of a symbol in the cell at `index`, or 0 for a blank.
int read_symbol(char symbol, int index, int side) {
    const bool is_lower = symbol >= 'a' && symbol <= 'z';
    const char upper = is_lower ? static_cast<char>(symbol - 'a' + 'A') : symbol;
    const std::size_t digit = symbols.substr(0, side + 1).find(upper == '0' ? '.' : upper);
    if (digit == std::string_view::npos) {
        throw Error(core::format("{0} is neither a blank nor a digit of a {1}x{1} puzzle",
                                 cell_name(index, side), side));
    }
    return static_cast<int>(digit);
}

void check_mark(int digit, int position, int index, int side) {
    if (digit != 0 && digit != position + 1) {
        throw Error(core::format("the pencil mark {} of {} is out of its place", symbols[digit],
                                 cell_name(index, side)));
    }
}

Digits read_marks(std::string_view marks, int index, int side) {
    unsigned bits = 0;
    for (int position = 0; position < side; ++position) {
        const char mark = marks[position];
        const bool is_usual = (mark == '.') != (mark == symbols[position + 1]);
        if (!is_usual) [[unlikely]] {
            check_mark(read_symbol(mark, index, side), position, index, side);
        }
        bits |= static_cast<unsigned>(mark > '0') << position;
    }
    return Digits::from_bits(bits);
}

/// The givens of each house.
class Placed {
public:
    explicit Placed(const Rules& rules)
        : geometry_(Geometry::of(rules)), givens_(geometry_.houses().size()) {}

    [[nodiscard]] unsigned around(int cell) const noexcept {
        unsigned digits = 0;
        for (const int house : geometry_.stated_houses_at(cell)) {
            digits |= givens_[house];
        }
        return digits;
    }

    /// Adds the givens in row order, up to the first that clashes. Returns its index.
    std::optional<int> add(std::span<const Digits> cells) noexcept {
        for (int cell = 0; cell < std::ssize(cells); ++cell) {
            if (!is_given(cells[cell])) {
                continue;
            }
            if ((around(cell) & cells[cell].bits()) != 0) {
                return cell;
            }
            for (const int house : geometry_.stated_houses_at(cell)) {
                givens_[house] |= cells[cell].bits();
            }
        }
        return std::nullopt;
    }

private:
    const Geometry& geometry_;
    std::vector<unsigned> givens_;
};

}  // namespace

Puzzle::Puzzle(Rules rules)
    : rules_(std::move(rules)), cells_(rules_.cell_count(), rules_.digits()) {}

Puzzle::Puzzle(const Grid& grid) : cells_(cell_count) {
    std::ranges::transform(grid.digits(), cells_.begin(),
                           [](int digit) { return cell_with(digit, 9); });
}

Puzzle::Puzzle(Rules rules, std::vector<Digits> cells)
    : rules_(std::move(rules)), cells_(std::move(cells)) {
    if (std::ssize(cells_) != rules_.cell_count()) {
        throw Error(core::format("a {0}x{0} puzzle has {1} cells, not {2}", side(),
                                 rules_.cell_count(), cells_.size()));
    }
    for (const Digits digits : cells_) {
        check_digits(digits, side());
    }
}

Puzzle Puzzle::from_string(const Rules& rules, std::string_view text) {
    const int side = rules.side();
    const int cells = rules.cell_count();
    const bool has_marks = std::cmp_equal(text.size(), cells * side);
    if (!has_marks && std::ssize(text) != cells) {
        throw Error(
            core::format("a {0}x{0} puzzle has {1} characters, or {2} with pencil marks, not {3}",
                         side, cells, cells * side, text.size()));
    }
    Puzzle puzzle(rules);
    for (int index = 0; index < cells; ++index) {
        puzzle.cells_[index] =
            has_marks ? read_marks(text.substr(std::size_t{1} * index * side, side), index, side)
                      : cell_with(read_symbol(text[index], index, side), side);
    }
    return puzzle;
}

Shape Puzzle::shape() const {
    if (!rules_.boxes()) {
        throw Error("the puzzle has no boxes");
    }
    return *rules_.boxes();
}

Puzzle Puzzle::with_rules(Rules rules) const {
    return {std::move(rules), cells_};
}

int Puzzle::get(int row, int column) const {
    return given_of(candidates(row, column));
}

void Puzzle::put(int row, int column, int digit) {
    if (digit < 0 || digit > side()) {
        throw Error(
            core::format("a digit must be from 1 to {}, or 0 for a blank, not {}", side(), digit));
    }
    cells_[index_of(row, column, side())] = cell_with(digit, side());
}

Digits Puzzle::candidates(int row, int column) const {
    return cells_[index_of(row, column, side())];
}

void Puzzle::set_candidates(int row, int column, Digits digits) {
    check_digits(digits, side());
    cells_[index_of(row, column, side())] = digits;
}

int Puzzle::given_count() const noexcept {
    return static_cast<int>(std::ranges::count_if(cells_, is_given));
}

bool Puzzle::has_pencil_marks() const noexcept {
    // Counting, unlike a search, is done many cells at a time.
    return given_count() + std::ranges::count(cells_, rules_.digits()) < std::ssize(cells_);
}

bool Puzzle::is_solved() const {
    return given_count() == rules_.cell_count() && Geometry::of(rules_).is_solution(cells_);
}

std::optional<Error> Puzzle::clash() const {
    const std::optional<int> second = Placed(rules_).add(cells_);
    if (!second) {
        return std::nullopt;
    }
    const Geometry& geometry = Geometry::of(rules_);
    int first = *second;
    int house = 0;
    for (const int shared : geometry.stated_houses_at(*second)) {
        for (const int cell : geometry.houses()[shared]) {
            if (cell < first && cells_[cell] == cells_[*second]) {
                first = cell;
                house = shared;
            }
        }
    }
    // The digit is named by its number, which means the same in every alphabet.
    return Error(core::format("two {}s in {}, at {} and {}", given_of(cells_[first]),
                              geometry.house_name(house), cell_name(first, side()),
                              cell_name(*second, side())));
}

void Puzzle::validate() const {
    if (const std::optional<Error> error = clash()) {
        throw Error(*error);
    }
}

std::optional<Grid> Puzzle::to_grid() const {
    if (!rules_.is_classic_9x9() || has_pencil_marks()) {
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
    const std::size_t width = side();
    std::string text(cells_.size() * width, '.');
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        for (const int digit : cells_[index]) {
            text[index * width + digit - 1] = symbols[digit];
        }
    }
    return text;
}

Puzzle candidates(const Puzzle& puzzle) {
    Placed placed(puzzle.rules());
    if (placed.add(puzzle.cells())) {
        puzzle.validate();
    }
    Puzzle marked = puzzle;
    for (int cell = 0; Digits & digits : PuzzleAccess::cells(marked)) {
        if (!is_given(digits)) {
            digits = Digits::from_bits(digits.bits() & ~placed.around(cell));
        }
        ++cell;
    }
    for (int cell = 0; const CellBits& others : Geometry::of(puzzle.rules()).primitives().apart) {
        Digits& digits = PuzzleAccess::cells(marked)[cell];
        if (!is_given(puzzle.cells()[cell++])) {
            others.for_each([&](int other) {
                const Digits given = puzzle.cells()[other];
                digits = Digits::from_bits(digits.bits() & ~(is_given(given) ? given.bits() : 0));
            });
        }
    }
    return marked;
}

std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle) {
    return out << puzzle.to_string();
}

}  // namespace gridwright::sudoku
