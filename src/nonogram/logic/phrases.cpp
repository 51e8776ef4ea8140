#include "nonogram/logic/phrases.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>

#include "nonogram/clues.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

std::string numbers_of(std::span<const int> positions, std::string_view last) {
    std::vector<std::string> parts;
    for (std::size_t first = 0, end = 1; first < positions.size(); first = end++) {
        while (end < positions.size() && positions[end] == positions[end - 1] + 1) {
            ++end;
        }
        end = end - first == 2 ? first + 1 : end;
        parts.push_back(std::to_string(positions[first] + 1));
        if (end - first > 1) {
            parts.back().append(" to ").append(std::to_string(positions[end - 1] + 1));
        }
    }
    return listed(parts, last);
}

std::string ordinal(std::size_t number) {
    constexpr std::array<std::string_view, 6> words = {"first",  "second", "third",
                                                       "fourth", "fifth",  "sixth"};
    if (number <= words.size()) {
        return std::string(words[number - 1]);
    }
    constexpr std::array<std::string_view, 4> endings = {"th", "st", "nd", "rd"};
    const std::size_t unit = number / 10 % 10 == 1 ? 0 : number % 10;
    return std::to_string(number).append(endings[unit < endings.size() ? unit : 0]);
}

}  // namespace

std::string cells_of(Stretch cells) {
    if (cells.size() == 1) {
        return "cell " + std::to_string(cells.end);
    }
    return "cells " + std::to_string(cells.begin + 1) + (cells.size() == 2 ? " and " : " to ") +
           std::to_string(cells.end);
}

std::string cells_of(std::span<const int> positions) {
    return (positions.size() == 1 ? "cell " : "cells ") + numbers_of(positions, "and");
}

std::string any_cell_of(std::span<const int> positions) {
    const std::string numbers = numbers_of(positions, "or");
    return (numbers.find("to") == std::string::npos ? "cell " : "one of cells ") + numbers;
}

std::string name_of(const Nonogram& puzzle, Value value) {
    if (value == 0 || puzzle.palette().empty()) {
        return value == 0 ? "empty" : "filled";
    }
    return std::string("colour ") + puzzle.palette()[value - 1].letter;
}

std::string LinePhrases::introduction(bool supposed) const {
    const Axis axis = sheet_->axis_of(line_);
    const int index = sheet_->index_of(line_);
    std::string text = capitalised(name_of(axis)) + ' ' + std::to_string(index + 1) +
                       " has the clue " + join(sheet_->puzzle(), axis, index, ' ');
    if (std::ranges::none_of(state_->cells, is_single)) {
        text += " and " + std::to_string(state_->length()) +
                (state_->length() == 1 ? " undecided cell." : " undecided cells.");
    } else {
        text += (supposed ? " and would read " : " and reads ") + picture(state_->cells) + '.';
    }
    return text + losses();
}

std::string LinePhrases::conclusion(const Finding& finding, bool supposed) const {
    // In colour, a technique may rule out one value, and decide a cell only as that was its last.
    const bool rules_out = !sheet_->puzzle().palette().empty() && finding.value != 0 &&
                           (finding.cuts.front().kept & only(finding.value)) == 0;
    std::map<Value, std::vector<int>, std::greater<>> placed;  // the empty ones last
    std::map<Value, std::vector<int>> lost;
    for (const Cut cut : finding.cuts) {
        if (is_single(cut.kept)) {
            placed[lowest_value(cut.kept)].push_back(cut.position);
        }
        for (Values rest = state_->at(cut.position) & ~cut.kept;
             rest != 0 && (rules_out || !is_single(cut.kept)); rest &= rest - 1) {
            lost[lowest_value(rest)].push_back(cut.position);
        }
    }
    std::vector<std::string> losses;
    std::vector<std::string> placements;
    losses.reserve(lost.size());
    for (const auto& [each, cells] : lost) {
        losses.push_back(cells_of(cells) + (supposed ? " could not be " : " cannot be ") +
                         value(each));
    }
    for (const auto& [each, cells] : placed) {
        const char* verb = cells.size() == 1 ? " is " : " are ";
        placements.push_back(cells_of(cells) + (supposed ? " would be " : verb) + value(each));
    }
    if (rules_out && !placements.empty()) {
        return "So " + listed(losses) + ". With nothing else left, " + listed(placements) + '.';
    }
    placements.insert(placements.end(), losses.begin(), losses.end());
    if (placements.size() == 2) {
        placements.front() += ',';
    }
    return "So " + listed(placements) + '.';
}

std::string LinePhrases::run(int index) const {
    const Run& run = state_->runs[index];
    const auto is_alike = [&](const Run& other) {
        return other.length == run.length && other.value == run.value;
    };
    std::string text = "the ";
    if (std::ranges::count_if(state_->runs, is_alike) > 1) {
        text += ordinal(std::ranges::count_if(state_->runs.first(index + 1), is_alike)) + ' ';
    }
    text += std::to_string(run.length);
    const std::vector<Colour>& palette = sheet_->puzzle().palette();
    return palette.empty() ? text : text + palette[run.value - 1].letter;
}

std::string LinePhrases::arrangement(std::span<const int> starts) const {
    std::vector<Values> cells(state_->length(), only(0));
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const Run& run = state_->runs[index];
        std::fill_n(cells.begin() + starts[index], run.length, only(run.value));
    }
    return picture(cells);
}

std::string LinePhrases::backwards() const {
    return sheet_->axis_of(line_) == Axis::row ? "left" : "up";
}

std::string LinePhrases::forwards() const {
    return sheet_->axis_of(line_) == Axis::row ? "right" : "down";
}

std::string LinePhrases::towards_start() const {
    return sheet_->axis_of(line_) == Axis::row ? "to the left" : "to the top";
}

/// In groups of five, which makes cells easy to count.
std::string LinePhrases::picture(std::span<const Values> cells) const {
    const Symbols symbols(sheet_->puzzle().palette());
    constexpr std::size_t group = 5;
    std::string text(cells.size() + (cells.size() - 1) / group, ' ');
    for (std::size_t position = 0; position < cells.size(); ++position) {
        const Values values = cells[position];
        text[position + position / group] =
            symbols(is_single(values) ? static_cast<Cell>(lowest_value(values)) : Cell::unknown);
    }
    return '[' + text + ']';
}

std::string LinePhrases::losses() const {
    Values relevant = only(0);
    for (const Run& run : state_->runs) {
        relevant |= only(run.value);
    }
    std::vector<std::string> parts;
    for (; relevant != 0; relevant &= relevant - 1) {
        std::vector<int> cells;
        for (int position = 0; position < state_->length(); ++position) {
            if (!is_single(state_->at(position)) &&
                !state_->may_be(position, lowest_value(relevant))) {
                cells.push_back(position);
            }
        }
        if (!cells.empty()) {
            parts.push_back(cells_of(cells) + " cannot be " + value(lowest_value(relevant)));
        }
    }
    return parts.empty() ? "" : " From earlier steps, " + listed(parts) + '.';
}

}  // namespace gridwright::nonogram
