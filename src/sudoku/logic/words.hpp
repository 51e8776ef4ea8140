#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/format.hpp"
#include "core/text.hpp"
#include "gridwright/sudoku/file.hpp"
#include "sudoku/logic/techniques.hpp"

namespace gridwright::sudoku::logic {

using core::capitalised;
using core::listed;

/// From "one" to "nine", and then in figures.
std::string number_text(int number);

/// The parts that explanations are made of. Lists are joined as in "1, 2 and 3", by `last`.
class Words {
public:
    /// The layout must outlive it.
    Words(const Layout& layout, Alphabet alphabet);

    [[nodiscard]] std::string digit(int digit) const;
    [[nodiscard]] std::string digits(Mask digits, std::string_view last = "and") const;
    /// Such as "the digit 1" or "the digits 1 and 2", where a bare number could be misread.
    [[nodiscard]] std::string the_digits(Mask digits) const;
    /// Such as "r1c2".
    [[nodiscard]] std::string cell(int cell) const;
    [[nodiscard]] std::string cells(const CellSet& cells, std::string_view last = "and") const;

    /// Such as "row", "box" or "diagonal".
    [[nodiscard]] std::string house_kind(int house) const;
    /// From 1, or 0 if houses of its kind have no numbers.
    [[nodiscard]] int house_number(int house) const;
    /// Such as "row 1" or "the top-left box".
    [[nodiscard]] std::string house(int house) const;
    /// The same for several, such as "rows 1 and 2".
    [[nodiscard]] std::string houses(const HouseSet& houses) const;
    /// Such as "row, column or box".
    [[nodiscard]] std::string any_house(std::string_view last) const;

    /// Such as "the cage at r1c2" or "the anti-knight rule", for an index of the constraints.
    [[nodiscard]] std::string clue(int index) const;
    /// Its rule, as a sentence.
    [[nodiscard]] std::string rule(int index) const;

    /// Such as "5 from r1c2 and r1c3; 7 from r1c2".
    [[nodiscard]] std::string removal(const MarkSet& marks) const;
    /// Such as "r1c2 is 5" or "r1c2 is not 5".
    [[nodiscard]] std::string claim(int claim) const;
    /// Such as "r1c2 or r1c3 is 5".
    [[nodiscard]] std::string node(const Node& node) const;
    /// Why a mark is false if the node is true, such as "r1c2 in the same row is 5".
    [[nodiscard]] std::string ruled_out_by(const Node& node, int mark) const;

    /// Such as "In row 1, the digit 5 can only go in".
    [[nodiscard]] std::string confined(const Pattern& pattern) const;
    /// The sentence on the hidden single that a direct technique leaves; nothing for another.
    [[nodiscard]] std::string single_left(const Move& move) const;
    /// Ends a sentence about a digit that one of several cells must hold.
    [[nodiscard]] std::string seen_by_all(const CellSet& cells, Mask digit) const;

    /// Such as "r1c23" or "r12c3".
    [[nodiscard]] std::string eureka_cells(const CellSet& cells) const;
    /// Links of which each starts where the last ended, such as "(5=3)r1c2-(3)r1c7".
    [[nodiscard]] std::string eureka(std::span<const Inference> links) const;

private:
    const Layout& layout_;
    Alphabet alphabet_;
};

}  // namespace gridwright::sudoku::logic
