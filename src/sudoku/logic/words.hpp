#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "sudoku/logic/move.hpp"

// The parts that explanations are made of. Lists are joined as in "1, 2 and 3", by `last`.

namespace gridwright::sudoku::logic {

using core::capitalised;
using core::listed;

std::string digit_text(int digit);
std::string digits_text(unsigned digits, std::string_view last = "and");
/// Such as "the digit 1" or "the digits 1 and 2", where a bare number could be misread.
std::string the_digits_text(unsigned digits);
/// Such as "r1c2".
std::string cell_text(int cell);
std::string cells_text(CellSet cells, std::string_view last = "and");
/// Such as "row 1" or "the top-left box".
std::string house_text(int house);
/// The same for one house, or for several rows or several columns.
std::string houses_text(HouseSet set);
/// "row", "column" or "box".
std::string house_kind(int house);
/// Such as "5 from r1c2 and r1c3; 7 from r1c2".
std::string removal_text(const MarkSet& marks);
/// Such as "r1c2 is 5" or "r1c2 is not 5".
std::string claim_text(int claim);
/// From "two" to "nine".
std::string number_text(int number);
/// Such as "In row 1, the digit 5 can only go in".
std::string confined_text(const Pattern& pattern);
/// The sentence on the hidden single that a direct technique leaves; nothing for `no_id`.
std::string single_left_text(int mark, HouseSet house);
/// Ends a sentence about a digit that one of several cells must hold.
std::string seen_by_all_text(CellSet cells, Mask digit);

}  // namespace gridwright::sudoku::logic
