#include "books/publish/series.hpp"

#include <algorithm>
#include <fstream>
#include <vector>

#include "books/contents.hpp"
#include "gridwright/nonogram/json.hpp"
#include "gridwright/sudoku/canon.hpp"
#include "gridwright/sudoku/json.hpp"
#include "gridwright/sudoku/solve.hpp"
#include "io/byte_source.hpp"
#include "io/json_line.hpp"
#include "io/line_reader.hpp"

namespace gridwright::books {
namespace {

constexpr std::string_view sudoku_opening = R"({"kind":"sudoku",)";
constexpr std::string_view nonogram_opening = R"({"kind":"nonogram",)";

/// Two puzzles repeat each other if they share a key.
std::vector<std::string> keys_of(const SolvedSudoku& solved) {
    const sudoku::Puzzle& puzzle = solved.entry.puzzle;
    std::vector<std::string> keys = {solved.solution.to_string()};
    if (const std::optional<sudoku::Grid> grid = puzzle.to_grid()) {
        keys.push_back("form " + canonicalize(*grid).form.to_string());
    }
    return keys;
}

/// The least text of its eight flipped and turned pictures, with colours lettered as they appear.
std::vector<std::string> keys_of(const nonogram::Nonogram& picture) {
    std::vector<std::string> forms;
    for (int form = 0; form < 8; ++form) {
        std::string colours = {static_cast<char>(nonogram::Cell::empty)};
        std::string& text = forms.emplace_back();
        const nonogram::Axis axis = (form & 4) != 0 ? nonogram::Axis::column : nonogram::Axis::row;
        const auto count = static_cast<int>(picture.clues(axis).size());
        for (int index = 0; index < count; ++index) {
            std::vector<nonogram::Cell> line =
                picture.line(axis, (form & 2) != 0 ? count - 1 - index : index);
            if ((form & 1) != 0) {
                std::ranges::reverse(line);
            }
            for (const nonogram::Cell cell : line) {
                const auto value = static_cast<char>(cell);
                if (colours.find(value) == std::string::npos) {
                    colours += value;
                }
                text += static_cast<char>('a' + colours.find(value));
            }
            text += '/';
        }
    }
    return {std::ranges::min(forms)};
}

std::vector<std::string> keys_of_either(const Solved& puzzle) {
    return std::visit([](const auto& each) { return keys_of(each); }, puzzle);
}

Solved solved_in(std::string_view line, const core::Deadline& deadline) {
    if (line.starts_with(nonogram_opening)) {
        nonogram::Nonogram picture = nonogram::Nonogram::parse(line, {nonogram::Format::json});
        return picture.is_solved() ? std::move(picture) : throw Error("its solution is missing");
    }
    if (!line.starts_with(sudoku_opening)) {
        throw Error("expected a line of the list that was written beside an earlier book");
    }
    sudoku::Entry entry = sudoku::parse_all(line, {sudoku::Format::json}).at(0);
    const std::optional<sudoku::Puzzle> solution =
        solve(entry.puzzle, {.first = true, .limits = deadline.rest()}).solution;
    if (!solution && deadline.passed()) {
        throw LimitHit();
    }
    return solution ? SolvedSudoku{std::move(entry), *solution} : throw Error("it has no solution");
}

}  // namespace

std::string list_line(const Solved& puzzle, const Listing& listing) {
    const auto* const solved = std::get_if<SolvedSudoku>(&puzzle);
    std::string line;
    io::JsonLine json(line);
    json.add("kind", solved != nullptr ? "sudoku" : "nonogram");
    json.add("number", static_cast<int>(listing.number));
    for (const auto& [key, page] :
         {std::pair("page", listing.page), {"answer_page", listing.answer_page}}) {
        if (page != 0) {
            json.add(key, static_cast<int>(page));
        }
    }
    if (!listing.date.empty()) {
        json.add("date", listing.date);
    }
    json.add("section", listing.section).add("level", listing.level);
    if (solved != nullptr) {
        json.merge(
            to_json(sudoku::Entry{solved->entry.puzzle, {.title = solved->entry.details.title}}));
        json.add("solution", solved->solution.to_string());
    } else {
        json.merge(to_json(std::get<nonogram::Nonogram>(puzzle)));
    }
    json.close();
    return line;
}

bool is_list(const std::filesystem::path& path) {
    std::string start(nonogram_opening.size(), ' ');
    std::ifstream(path).read(start.data(), std::ssize(start));
    return start.starts_with(sudoku_opening) || start == nonogram_opening;
}

void Series::add_volume(const std::filesystem::path& list, const core::Deadline& deadline) {
    io::LineReader lines(io::open_file(list), list.string());
    while (const std::optional<std::string_view> line = lines.next()) {
        if (deadline.passed()) {
            throw LimitHit();
        }
        try {
            if (!line->empty()) {
                const std::vector<std::string> keys = keys_of_either(solved_in(*line, deadline));
                seen_.insert(keys.begin(), keys.end());
            }
        } catch (const Error& error) {
            throw Error(list.string(), lines.line_number(), error.cause());
        }
    }
}

bool Series::add(const Solved& puzzle) {
    const std::vector<std::string> keys = keys_of_either(puzzle);
    if (std::ranges::any_of(keys, [&](const std::string& key) { return seen_.contains(key); })) {
        return false;
    }
    seen_.insert(keys.begin(), keys.end());
    return true;
}

}  // namespace gridwright::books
