#include "sudoku/logic/words.hpp"

#include <array>

#include "sudoku/clash.hpp"

#include "core/format.hpp"

namespace gridwright::sudoku::logic {
namespace {

std::vector<std::string> texts_of(auto set, std::string (*text_of)(int)) {
    std::vector<std::string> texts;
    for (const int member : Each(set)) {
        texts.push_back(text_of(member));
    }
    return texts;
}

}  // namespace

std::string digit_text(int digit) {
    return std::to_string(digit + 1);
}

std::string digits_text(unsigned digits, std::string_view last) {
    return listed(texts_of(digits, digit_text), last);
}

std::string the_digits_text(unsigned digits) {
    return (count(digits) > 1 ? "the digits " : "the digit ") + digits_text(digits);
}

std::string cell_text(int cell) {
    return cell_name(Cell::at(cell));
}

std::string cells_text(CellSet cells, std::string_view last) {
    return listed(texts_of(cells, cell_text), last);
}

std::string house_kind(int house) {
    return house >= first_box ? "box" : house >= first_column ? "column" : "row";
}

std::string house_text(int house) {
    constexpr std::array boxes = {
        "the top-left box",    "the top-middle box",    "the top-right box",
        "the middle-left box", "the centre box",        "the middle-right box",
        "the bottom-left box", "the bottom-middle box", "the bottom-right box"};
    return house >= first_box ? boxes[house - first_box]
                              : house_kind(house) + ' ' + digit_text(house % 9);
}

std::string houses_text(HouseSet set) {
    const int first = lowest(set);
    return set == house_bit(first) ? house_text(first)
                                   : house_kind(first) + "s " + digits_text(set >> first / 9 * 9);
}

std::string removal_text(const MarkSet& marks) {
    std::array<CellSet, 9> cells{};
    marks.for_each([&](int mark) { cells[digit_of(mark)] |= cell_bit(cell_of(mark)); });
    std::string text;
    for (int digit = 0; digit < 9; ++digit) {
        if (const CellSet own = cells[digit]; own != 0) {
            Mask alike = 0;
            for (int other = digit; other < 9; ++other) {
                if (cells[other] == own) {
                    alike |= bit(other);
                    cells[other] = 0;
                }
            }
            text.append(text.empty() ? "" : "; ").append(digits_text(alike));
            text.append(" from ").append(cells_text(own));
        }
    }
    return text;
}

std::string claim_text(int claim) {
    const int mark = mark_of(claim);
    return cell_text(cell_of(mark)) + (is_on(claim) ? " is " : " is not ") +
           digit_text(digit_of(mark));
}

std::string number_text(int number) {
    constexpr std::array words = {"two", "three", "four", "five", "six", "seven", "eight", "nine"};
    return words[number - 2];
}

std::string confined_text(const Pattern& pattern) {
    return core::format("In {}, {} can only go in", houses_text(pattern.houses),
                        the_digits_text(pattern.digits));
}

std::string single_left_text(int mark, HouseSet house) {
    return mark == no_id ? ""
                         : core::format(" That leaves {} as the only place for {} in {}.",
                                        cell_text(cell_of(mark)), digit_text(digit_of(mark)),
                                        houses_text(house));
}

std::string seen_by_all_text(CellSet cells, Mask digit) {
    return core::format(
        "{0} is {1}. A cell that shares a row, column or box with each of them therefore cannot be "
        "{1}.",
        cells_text(cells, "or"), digits_text(digit));
}

}  // namespace gridwright::sudoku::logic
