#include "books/publish/series.hpp"

#include <algorithm>
#include <fstream>
#include <vector>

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

/// Two puzzles may not share any of these.
std::vector<std::string> signs_of(const SolvedSudoku& solved) {
    const sudoku::Puzzle& puzzle = solved.entry.puzzle;
    std::vector<std::string> signs = {solved.solution.to_string()};
    if (const std::optional<sudoku::Grid> grid = puzzle.to_grid()) {
        signs.push_back("form " + canonicalize(*grid).form.to_string());
    }
    return signs;
}

/// The first of its flipped and turned pictures, with the colours named in their order of coming.
std::vector<std::string> signs_of(const nonogram::Nonogram& picture) {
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
                colours.append(colours.find(value) == std::string::npos ? 1 : 0, value);
                text += static_cast<char>('a' + colours.find(value));
            }
            text += '/';
        }
    }
    return {std::ranges::min(forms)};
}

Solved solved_in(std::string_view line) {
    if (line.starts_with(nonogram_opening)) {
        nonogram::Nonogram picture = nonogram::Nonogram::parse(line, {nonogram::Format::json});
        return picture.is_solved() ? std::move(picture) : throw Error("its solution is missing");
    }
    if (!line.starts_with(sudoku_opening)) {
        throw Error("expected a line of the list that was written beside an earlier book");
    }
    sudoku::Entry entry = sudoku::parse_all(line, {sudoku::Format::json}).at(0);
    const std::optional<sudoku::Puzzle> solution = solve(entry.puzzle, {.first = true}).solution;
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

void Series::add_volume(const std::filesystem::path& list) {
    io::LineReader lines(io::open_file(list), list.string());
    while (const std::optional<std::string_view> line = lines.next()) {
        try {
            if (!line->empty()) {
                const auto signs =
                    std::visit([](const auto& each) { return signs_of(each); }, solved_in(*line));
                seen_.insert(signs.begin(), signs.end());
            }
        } catch (const Error& error) {
            throw Error(list.string(), lines.line_number(), error.cause());
        }
    }
}

bool Series::add(const Solved& puzzle) {
    const auto signs = std::visit([](const auto& each) { return signs_of(each); }, puzzle);
    if (std::ranges::any_of(signs, [&](const std::string& sign) { return seen_.contains(sign); })) {
        return false;
    }
    seen_.insert(signs.begin(), signs.end());
    return true;
}

}  // namespace gridwright::books
