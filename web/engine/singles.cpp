#include "singles.hpp"

#include <algorithm>
#include <array>

namespace gridwright::web {
namespace {

using sudoku::Puzzle;
using sudoku::Shape;

constexpr std::array house_kinds = {"box", "row", "column"};

/// In the order of `house_kinds`.
std::array<int, 3> houses_of(Shape shape, int cell) {
    const int row = cell / shape.side();
    const int column = cell % shape.side();
    return {shape.box(row, column), row, column};
}

class SingleFinder {
public:
    SingleFinder(const Puzzle& filled, const Puzzle& solution)
        : filled_(filled), solution_(solution), marks_(candidates(filled)) {
        for (int cell = 0; cell < shape().cell_count(); ++cell) {
            if (digit_at(filled, cell) == 0) {
                blanks_.push_back(cell);
            }
        }
    }

    [[nodiscard]] std::optional<Single> find() const {
        for (int kind = 0; kind < 3; ++kind) {
            for (const int cell : blanks_) {
                if (std::optional<Single> single = hidden(cell, kind)) {
                    return single;
                }
            }
        }
        const auto fewest = std::ranges::min_element(
            blanks_, {}, [&](int cell) { return marks_.cells()[cell].size(); });
        if (fewest == blanks_.end()) {
            return std::nullopt;
        }
        return marks_.cells()[*fewest].size() == 1 ? naked(*fewest) : revealed(*fewest);
    }

private:
    [[nodiscard]] Shape shape() const noexcept { return filled_.shape(); }

    [[nodiscard]] std::string name(int cell) const {
        const auto [box, row, column] = houses_of(shape(), cell);
        return std::string("r").append(std::to_string(row + 1)) + 'c' + std::to_string(column + 1);
    }
    [[nodiscard]] std::string symbol(int cell) const { return {solution_.to_string()[cell]}; }

    /// `reason` is a sentence.
    [[nodiscard]] Single step(std::optional<sudoku::Technique> technique, int cell,
                              const std::string& place, const std::string& reason) const {
        return {.technique = technique,
                .placement = {cell, digit_at(solution_, cell)},
                .premises = {},
                .nudge = "Look at " + place + '.',
                .text = reason + " Put " + symbol(cell) + " in " + name(cell) + '.'};
    }

    /// Adds a filled cell that keeps `digit` out of `cell`, unless a premise does so already.
    void cite(int cell, int digit, std::vector<Placed>& premises) const {
        const auto excludes = [&](Placed other) {
            return other.digit == digit && are_peers(shape(), cell, other.cell);
        };
        for (int other = 0; other < shape().cell_count(); ++other) {
            const Placed placed = {other, digit_at(filled_, other)};
            if (excludes(placed) && std::ranges::none_of(premises, excludes)) {
                premises.push_back(placed);
            }
        }
    }

    [[nodiscard]] std::optional<Single> hidden(int cell, int kind) const {
        const int digit = digit_at(solution_, cell);
        const int house = houses_of(shape(), cell)[kind];
        std::vector<int> others = blanks_;
        std::erase_if(others, [&](int other) {
            return other == cell || houses_of(shape(), other)[kind] != house;
        });
        if (std::ranges::any_of(others,
                                [&](int other) { return marks_.cells()[other].contains(digit); })) {
            return std::nullopt;
        }
        const std::string place = std::string(house_kinds[kind]) + ' ' + std::to_string(house + 1);
        Single single =
            step(sudoku::Technique::hidden_single, cell, place,
                 "In " + place + ", only " + name(cell) + " can take " + symbol(cell) + '.');
        for (const int other : others) {
            cite(other, digit, single.premises);
        }
        return single;
    }

    [[nodiscard]] Single naked(int cell) const {
        Single single = step(sudoku::Technique::naked_single, cell, name(cell),
                             "Every other digit is ruled out of " + name(cell) + '.');
        for (const int digit : shape().digits()) {
            cite(cell, digit, single.premises);
        }
        return single;
    }

    [[nodiscard]] Single revealed(int cell) const {
        return step(std::nullopt, cell, name(cell),
                    "No single is left, and harder steps are explained only for plain 9x9 puzzles. "
                    "This digit comes from the solution.");
    }

    const Puzzle& filled_;
    const Puzzle& solution_;
    Puzzle marks_;
    std::vector<int> blanks_;
};

}  // namespace

std::optional<Single> next_single(const Puzzle& filled, const Puzzle& solution) {
    return SingleFinder(filled, solution).find();
}

bool are_peers(Shape shape, int first, int second) noexcept {
    return !std::ranges::equal(houses_of(shape, first), houses_of(shape, second),
                               std::not_equal_to());
}

int digit_at(const Puzzle& puzzle, int cell) {
    return puzzle.get(cell / puzzle.shape().side(), cell % puzzle.shape().side());
}

}  // namespace gridwright::web
