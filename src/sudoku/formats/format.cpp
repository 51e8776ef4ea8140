#include "sudoku/formats/format.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/text.hpp"

namespace gridwright::sudoku {

std::string alphabet_tag(std::string_view symbols, const Puzzle& puzzle, Alphabet alphabet) {
    const int side = puzzle.side();
    alphabet = alphabet == Alphabet::numbers ? Alphabet::digits : alphabet_for(side, alphabet);
    return guess_alphabet(symbols, side).alphabet == alphabet
               ? ""
               : " alphabet=" + std::string(to_string(alphabet));
}

std::string box_tag(const Puzzle& puzzle, bool is_in_doubt) {
    const std::optional<Shape> boxes = puzzle.rules().boxes();
    return boxes && (is_in_doubt || boxes != Shape::of_side(puzzle.side()))
               ? " box=" + box_text(*boxes)
               : "";
}

std::string FormatInfo::obstacle(const Rules& rules) const {
    if (write == nullptr) {
        return core::format("the format {} is only read", name);
    }
    const auto refusal = [&](std::string_view kinds) {
        return core::format("the format {} cannot hold {}{} rules; json can", name,
                            holds.rules ? "these " : "", kinds);
    };
    if (!rules.boxes() && holds.regions != nullptr && !holds.regions(rules)) {
        return refusal(rules.names()[0]);
    }
    for (const Constraint& constraint : rules.constraints()) {
        if (holds.constraint != nullptr && !holds.constraint(constraint, rules)) {
            return refusal(constraint.kind);
        }
    }
    if (!rules.is_classic()) {
        return holds.rules ? "" : refusal(core::listed(rules.names()));
    }
    const Shape shape = *rules.boxes();
    if (sizes == Sizes::nine && shape != Shape()) {
        return core::format("the format {} holds only 9x9 puzzles, not {}", name,
                            size_text(shape.side()));
    }
    if (sizes == Sizes::square_boxes && shape.box_height() != shape.box_width()) {
        return core::format("the format {} holds only square boxes, not {}", name, box_text(shape));
    }
    return {};
}

std::string FormatInfo::obstacle(const Puzzle& puzzle) const {
    if (!holds.marks && puzzle.has_pencil_marks()) {
        return core::format("the format {} cannot hold pencil marks", name);
    }
    return puzzle.rules().is_classic_9x9() && write != nullptr ? "" : obstacle(puzzle.rules());
}

std::vector<std::string> FormatInfo::left_out(Style style) const {
    std::vector<std::string> names;
    for (const DetailField& field : detail_fields) {
        if (!holds.details && std::ranges::count(holds.some_details, field.name) == 0 &&
            !(style.details->*field.member).empty()) {
            names.emplace_back(field.name);
        }
    }
    for (const auto& [column, text] : style.details->columns) {
        const bool is_in_header =
            std::ranges::count(style.first->columns, column, &Column::name) > 0;
        if (!text.empty() && format != Format::json && (format != Format::csv || !is_in_header)) {
            names.push_back(column);
        }
    }
    return names;
}

std::string kind_name(const Puzzle& puzzle) {
    if (!puzzle.rules().is_classic()) {
        return "one with " + core::listed(puzzle.rules().names()) + " rules";
    }
    return puzzle.side() == 9 ? "one with pencil marks" : "one of " + size_text(puzzle.side());
}

}  // namespace gridwright::sudoku
