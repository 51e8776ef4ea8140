#include <algorithm>

#include "commands/sudoku/session.hpp"
#include "io/line_reader.hpp"

namespace gridwright::commands {
namespace {

constexpr std::string_view clue_marks = "xX#*@?";

/// Titles and comments have letters; the rows of a mask have none but x.
bool has_words(std::string_view line) {
    return std::ranges::any_of(line, [](char symbol) {
        const int lower = symbol | 0x20;
        return lower >= 'a' && lower <= 'z' && lower != 'x';
    });
}

bool is_mask(const std::string& argument) {
    return argument.size() > sudoku::cell_count / 2 && !has_words(argument);
}

std::string with_marks_as_digits(std::string_view line) {
    std::string digits(line);
    if (!has_words(line)) {
        std::ranges::replace_if(
            digits, [](char symbol) { return clue_marks.find(symbol) != std::string_view::npos; },
            '1');
    }
    return digits;
}

/// Among digits, `x` and `*` are blanks, as in any puzzle.
std::optional<sudoku::Grid> as_puzzle(const std::string& text) {
    try {
        const sudoku::Grid puzzle = sudoku::Grid::parse(text);
        return puzzle.given_count() > 0 ? std::optional(puzzle) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

sudoku::Grid read_pattern(io::LineReader& lines) {
    constexpr std::size_t most_bytes = 1 << 16;
    std::string text;
    std::string mask;
    while (const std::optional<std::string_view> line = lines.next()) {
        text.append(*line) += '\n';
        mask += with_marks_as_digits(*line) + '\n';
        if (text.size() > most_bytes) {
            throw Error(lines.name(), lines.line_number(), "too long for one pattern");
        }
    }
    if (const std::optional<sudoku::Grid> puzzle = as_puzzle(text)) {
        return *puzzle;
    }
    try {
        return sudoku::Grid::parse(mask);
    } catch (const Error& error) {
        throw Error(lines.name(), error.line(),
                    error.cause() + " (a mask has 81 cells: x for a clue, . for a blank)");
    }
}

}  // namespace

sudoku::Grid pattern_argument(const std::string& argument, const Settings& settings) {
    try {
        Input input = open_input(argument, settings, settings.stop, is_mask);
        io::LineReader lines(std::move(input.bytes), input.name, encoding_of(input, settings));
        return read_pattern(lines);
    } catch (const Error& error) {
        throw UsageError(core::format("--pattern: {}", error.what()));
    }
}

}  // namespace gridwright::commands
