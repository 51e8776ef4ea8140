#include "sudoku/logic/words.hpp"

#include <array>

#include "sudoku/logic/clues.hpp"
#include "sudoku/rules/geometry.hpp"
#include "sudoku/symbols.hpp"

namespace gridwright::sudoku::logic {
namespace {

std::vector<std::string> texts_of(const auto& set, const auto& text_of) {
    std::vector<std::string> texts;
    for (const int member : set) {
        texts.push_back(text_of(member));
    }
    return texts;
}

Primitives::Name stated_name(const Layout& layout, int house) {
    return Geometry::of(layout.rules()).primitives().house_names[house];
}

}  // namespace

std::string number_text(int number) {
    constexpr std::array words = {"one", "two",   "three", "four", "five",
                                  "six", "seven", "eight", "nine"};
    return number >= 1 && number <= 9 ? words[number - 1] : std::to_string(number);
}

Words::Words(const Layout& layout, Alphabet alphabet)
    : layout_(layout), alphabet_(alphabet_for(layout.side(), alphabet)) {}

std::string Words::digit(int digit) const {
    return alphabet_ == Alphabet::numbers ? std::to_string(digit + 1)
                                          : std::string{symbol_of(digit + 1, alphabet_)};
}

std::string Words::digits(Mask digits, std::string_view last) const {
    return listed(texts_of(Each(digits), [&](int each) { return digit(each); }), last);
}

std::string Words::the_digits(Mask digits) const {
    return (count(digits) > 1 ? "the digits " : "the digit ") + this->digits(digits);
}

std::string Words::cell(int cell) const {
    return cell_name(cell, layout_.side());
}

std::string Words::cells(const CellSet& cells, std::string_view last) const {
    return listed(texts_of(cells, [&](int each) { return cell(each); }), last);
}

std::string Words::house_kind(int house) const {
    const std::string_view kind = stated_name(layout_, house).kind;
    return std::string(
        kind.substr(kind.ends_with("line") ? kind.find(' ') + 1 : kind.rfind(' ') + 1));
}

int Words::house_number(int house) const {
    return stated_name(layout_, house).number;
}

std::string Words::house(int house) const {
    constexpr std::array boxes = {"top-left",    "top-middle",    "top-right",
                                  "middle-left", "centre",        "middle-right",
                                  "bottom-left", "bottom-middle", "bottom-right"};
    const auto [kind, number] = stated_name(layout_, house);
    if (kind == "box" && layout_.side() == 9) {
        return core::format("the {} box", boxes[number - 1]);
    }
    if (layout_.is_line(house) || kind.starts_with("the ")) {
        return Geometry::of(layout_.rules()).house_name(house);
    }
    return core::format("the {} at {}", house_kind(house), cell(layout_.cells(house).first()));
}

std::string Words::houses(const HouseSet& houses) const {
    const int first = houses.first();
    if (houses.size() == 1 || house_kind(first) == "box") {
        return listed(texts_of(houses, [&](int each) { return house(each); }));
    }
    if (!layout_.is_line(first)) {
        return core::format(
            "the {}s at {}", house_kind(first),
            listed(texts_of(houses, [&](int each) { return cell(layout_.cells(each).first()); })));
    }
    return house_kind(first) + "s " +
           listed(texts_of(houses, [&](int each) { return std::to_string(house_number(each)); }));
}

std::string Words::any_house(std::string_view last) const {
    std::vector<std::string> kinds;
    for (int each = 0; each < layout_.house_count(); ++each) {
        if (std::ranges::count(kinds, house_kind(each)) == 0) {
            kinds.push_back(house_kind(each));
        }
    }
    return listed(kinds, last);
}

std::string Words::clue(int index) const {
    const Constraint& constraint = layout_.rules().constraints()[index];
    if (constraint.cells.empty()) {
        return "the " + constraint.kind + " rule";
    }
    const Layer layer = variant_named(constraint.kind).look.layer;
    std::string noun = constraint.kind;
    std::ranges::replace(noun, '-', ' ');
    if (layer == Layer::outside) {
        const int house =
            layout_.house_with(CellSet::of({constraint.cells[0], constraint.cells.back()}));
        return core::format(
            "the {} clue {} {}", noun, constraint.values[0],
            house != no_id && std::ssize(constraint.cells) == layout_.side() &&
                    layout_.is_line(house)
                ? core::format("on {}, at {}", this->house(house), cell(constraint.cells[0]))
                : "from " + cell(constraint.cells[0]));
    }
    if (layer == Layer::marks) {
        noun =
            constraint.values.empty() ? "cage" : core::format("cage of {}", constraint.values[0]);
    } else if (!noun.ends_with("dot") && !noun.ends_with("arrow") && !noun.ends_with("thermo")) {
        const bool is_drawn_through = layer == Layer::lines || layer == Layer::wide_lines;
        noun += is_drawn_through && constraint.cells.size() > 1 ? " line" : " clue";
    }
    return core::format("the {} at {}", noun, cell(constraint.cells[0]));
}

std::string Words::rule(int index) const {
    const Constraint& constraint = layout_.rules().constraints()[index];
    const Variant& variant = variant_named(constraint.kind);
    return variant.tell != nullptr ? variant.tell(Geometry::of(layout_.rules()).clue(constraint))
                                   : std::string(variant.rule);
}

std::string Words::removal(const MarkSet& marks) const {
    std::vector<CellSet> by_digit(layout_.side());
    for (const int mark : marks) {
        by_digit[layout_.digit_of(mark)].insert(layout_.cell_of(mark));
    }
    std::vector<std::string> parts;
    for (int first = 0; first < layout_.side(); ++first) {
        if (const CellSet own = by_digit[first]; !own.empty()) {
            Mask alike = 0;
            for (int other = first; other < layout_.side(); ++other) {
                if (by_digit[other] == own) {
                    alike |= bit(other);
                    by_digit[other] = {};
                }
            }
            parts.push_back(core::format("{} from {}", digits(alike), cells(own)));
        }
    }
    return core::joined(parts, "; ");
}

std::string Words::claim(int claim) const {
    const int mark = mark_of(claim);
    return core::format("{} is {}{}", cell(layout_.cell_of(mark)), is_on(claim) ? "" : "not ",
                        digit(layout_.digit_of(mark)));
}

std::string Words::node(const Node& node) const {
    return core::format("{} is {}", cells(node.cells, "or"), digit(node.digit));
}

std::string Words::ruled_out_by(const Node& node, int mark) const {
    const CellSet own = CellSet::of({layout_.cell_of(mark)});
    if (node.cells == own) {
        return core::format("that cell itself is {}", digit(node.digit));
    }
    const int shared = layout_.house_with(node.cells | own);
    if (shared != no_id && node.digit == layout_.digit_of(mark)) {
        return core::format("{} in the same {} is {}", cells(node.cells, "or"), house_kind(shared),
                            digit(node.digit));
    }
    if (node.cells.has_several()) {
        return core::format("{}, and it sees each of those", this->node(node));
    }
    const int cause = layout_.mark_at(node.cells.first(), node.digit);
    return core::format("{}, by {}", this->node(node),
                        clue(layout_.clues()->clue_between(cause, mark)));
}

std::string Words::confined(const Pattern& pattern) const {
    return core::format("In {}, {} can only go in", houses(pattern.houses),
                        the_digits(pattern.digits));
}

std::string Words::single_left(const Move& move) const {
    return move.placed == no_id ? ""
                                : core::format(" That leaves {} as the only place for {} in {}.",
                                               cell(layout_.cell_of(move.placed)),
                                               digits(move.set.digits), houses(move.set.houses));
}

std::string Words::seen_by_all(const CellSet& cells, Mask digit) const {
    return core::format(
        "{0} is {1}. A cell that {2} each of them therefore cannot be {1}.",
        this->cells(cells, "or"), digits(digit),
        layout_.clues() ? "must differ from" : "shares a " + any_house("or") + " with");
}

std::string Words::eureka_cells(const CellSet& cells) const {
    std::string rows;
    std::string columns;
    for (const int each : cells) {
        rows += std::to_string(each / layout_.side() + 1);
        columns += std::to_string(each % layout_.side() + 1);
    }
    const int first = cells.first();
    if (layout_.side() <= 9 && cells.is_within(layout_.cells(layout_.row_of(first)))) {
        return core::format("r{}c{}", rows[0], columns);
    }
    if (layout_.side() <= 9 && cells.is_within(layout_.cells(layout_.column_of(first)))) {
        return core::format("r{}c{}", rows, columns[0]);
    }
    return core::joined(texts_of(cells, [&](int each) { return cell(each); }), ",");
}

std::string Words::eureka(std::span<const Inference> links) const {
    std::string text = core::format("({}", digit(links[0].from.digit));
    for (const Inference& link : links) {
        const char sign = link.is_strong ? '=' : '-';
        text += link.from.cells == link.to.cells
                    ? std::string{sign}
                    : core::format("){}{}(", eureka_cells(link.from.cells), sign);
        text += digit(link.to.digit);
    }
    return core::format("{}){}", text, eureka_cells(links.back().to.cells));
}

}  // namespace gridwright::sudoku::logic
