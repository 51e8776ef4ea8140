// The three ways to put a 9x9 killer on one line.

#include <algorithm>

#include "core/format.hpp"
#include "sudoku/formats/setters.hpp"
#include "sudoku/rules/geometry.hpp"

namespace gridwright::sudoku {
namespace {

/// After `3x3:`, a `d` for diagonals and `:k:`, each cell is 256 times its cage's sum plus its
/// label.
Draft read_jsudoku(std::string_view line) {
    Draft draft;
    take_until(line, ":");
    if (take_until(line, ":") == "d") {
        draft.add("diagonal");
    }
    take_until(line, ":");
    std::vector<int> labels;
    std::vector<int> sums;
    while (!line.empty()) {
        const int number = clue_number(take_until(line, ":"));
        const bool is_first = std::ranges::count(labels, number) == 0;
        labels.push_back(number < 256 ? -1 : number);
        sums.push_back(is_first ? number / 256 : 0);
    }
    if (labels.size() != cell_count) {
        throw Error(wrong_count("killer", labels.size(), "cell", cell_count));
    }
    draft.add_cages(labels, sums);
    return draft;
}

constexpr std::string_view short_sums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/// The nine steps in row order; the middle one stays.
constexpr std::string_view short_steps = "`^'< >,v.";

/// One cell of a cage has its sum, and the others point the way there.
Draft read_short_killer(std::string_view line) {
    if (line.size() != cell_count) {
        throw Error(wrong_count("killer", line.size(), "cell", cell_count));
    }
    std::vector<int> labels;
    std::vector<int> sums;
    for (int cell = 0; cell < cell_count; ++cell) {
        int head = cell;
        for (int steps = 0; !contains(short_sums, line[head]); ++steps) {
            const int step = static_cast<int>(short_steps.find(line[head]));
            const std::optional<int> next = Clue{{}, {}, 9}.step(head, step / 3 - 1, step % 3 - 1);
            if (!next || steps == cell_count) {
                throw Error(core::format("the arrows from {} {}", cell_name(cell, 9),
                                         next ? "go round in a circle" : "leave the grid"));
            }
            head = *next;
        }
        labels.push_back(head);
        sums.push_back(head == cell ? static_cast<int>(short_sums.find(line[cell])) : 0);
    }
    Draft draft;
    draft.add_cages(labels, sums);
    return draft;
}

/// A colour for each cell, a comma, and two digits of a sum for each. A cage is a patch of one
/// colour.
Draft read_sudokuwiki_killer(std::string_view line) {
    std::vector<int> sums;
    for (std::string_view rest = line.substr(cell_count + 1); !rest.empty();
         rest.remove_prefix(2)) {
        sums.push_back(clue_number(rest.substr(0, 2)));
    }
    Draft draft;
    draft.add_cages(patches(9, [&](int cell, int next) { return line[cell] == line[next]; }), sums);
    return draft;
}

bool is_short_killer(std::string_view line) {
    const auto fits = [](char symbol) {
        return symbol != ' ' && (contains(short_sums, symbol) || contains(short_steps, symbol));
    };
    const auto points = [](char symbol) { return is_one_of(symbol, "<>^v`"); };
    return line.size() > 60 && line.size() < 100 && std::ranges::count_if(line, points) > 8 &&
           line.find_first_of("<>^`") != std::string_view::npos && std::ranges::all_of(line, fits);
}

}  // namespace

bool is_sudokuwiki_killer(std::string_view line) {
    return line.size() == 3 * cell_count + 1 && line[cell_count] == ',' &&
           has_only(line.substr(0, cell_count), "123456") &&
           has_only(line.substr(cell_count + 1), "0123456789");
}

std::optional<Parsed> read_killer(std::string_view line) {
    line.remove_prefix(line.starts_with("bd=") ? 3 : 0);
    const auto read = line.starts_with("3x3::k:") || line.starts_with("3x3:d:k:") ? read_jsudoku
                      : is_sudokuwiki_killer(line) ? read_sudokuwiki_killer
                      : is_short_killer(line)      ? read_short_killer
                                                   : nullptr;
    return read != nullptr ? std::optional(finish([&] { return read(line); })) : std::nullopt;
}

}  // namespace gridwright::sudoku
