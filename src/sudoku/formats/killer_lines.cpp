// The three ways to put a 9x9 killer on one line.

#include <algorithm>
#include <set>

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
    for (std::set<int> seen; !line.empty();) {
        const int number = clue_number(take_until(line, ":"));
        labels.push_back(number < 256 ? -1 : number % 256);
        sums.push_back(seen.insert(number).second ? number / 256 : 0);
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
    for (std::string_view rest = line.substr(cell_count + 1, std::size_t{2} * cell_count);
         !rest.empty(); rest.remove_prefix(2)) {
        sums.push_back(clue_number(rest.substr(0, 2)));
    }
    Draft draft;
    draft.add_cages(patches(9, [&](int cell, int next) { return line[cell] == line[next]; }), sums);
    return draft;
}

/// Neither a classic line with a few strays, nor a title between runs of `>` and `<`.
bool is_short_killer(std::string_view word) {
    const auto fits = [](char symbol) {
        return contains(short_sums, symbol) || contains(short_steps, symbol);
    };
    const auto points = [](char symbol) { return is_one_of(symbol, "<>^v`"); };
    const auto is_a_sum = [](char symbol) { return contains(short_sums.substr(0, 36), symbol); };
    return word.size() < 100 && word.find_first_of("<>^`") != std::string_view::npos &&
           std::ranges::count_if(word, points) > 8 && std::ranges::count_if(word, is_a_sum) > 4 &&
           std::ranges::all_of(word, fits);
}

/// A few quick scans, which spare classic files the look at each word.
bool may_have_a_killer(std::string_view line) {
    const auto has = [&](char symbol) { return line.find(symbol) != std::string_view::npos; };
    return (line.size() > 60 && (has('<') || has('>') || has('^') || has('`'))) ||
           (line.size() > std::size_t{3} * cell_count && has(',')) ||
           (has(':') && line.find(":k:") != std::string_view::npos);
}

}  // namespace

bool starts_sudokuwiki_killer(std::string_view text) {
    constexpr std::size_t length = 3 * cell_count + 1;
    return text.size() >= length && text[cell_count] == ',' &&
           (text.size() == length || !is_cell(text[length])) &&
           std::ranges::all_of(text.substr(cell_count + 1, length - cell_count - 1),
                               core::is_digit) &&
           std::ranges::all_of(text.substr(0, cell_count), core::is_digit);
}

std::optional<Parsed> read_killer(std::string_view line) {
    if (!may_have_a_killer(line)) {
        return std::nullopt;
    }
    while ((line.size() > 60 || line.starts_with("3x3:")) && line[0] != '#') {
        std::string_view word = take_until(line, " \t\";");
        word.remove_prefix(word.starts_with("bd=") ? 3 : 0);
        const auto read = word.starts_with("3x3::k:") || word.starts_with("3x3:d:k:") ? read_jsudoku
                          : starts_sudokuwiki_killer(word) && !contains(word, '&')
                              ? read_sudokuwiki_killer
                          : word.size() > 60 && is_short_killer(word) ? read_short_killer
                                                                      : nullptr;
        if (read != nullptr) {
            return finish([&] { return read(word); });
        }
    }
    return std::nullopt;
}

}  // namespace gridwright::sudoku
