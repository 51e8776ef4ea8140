// The formats that have a line of cells for each puzzle, and their one tolerant reader.

#include <algorithm>
#include <iterator>

#include "sudoku/formats/alphabet.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/json.hpp"
#include "sudoku/formats/notations.hpp"
#include "sudoku/formats/setters.hpp"

namespace gridwright::sudoku {
namespace {

constexpr std::size_t widest_row = max_side + 2;
constexpr std::size_t half_a_puzzle = (cell_count + 1) / 2;

bool is_whole(std::size_t count) {
    return side_of_area(count) != 0 || side_of_marks(count) != 0;
}

/// Rules have no digit or dot, and words and hashes have too many strays for their length.
bool looks_like_cells(std::string_view text, std::size_t count) {
    const Census census(text);
    if (count < half_a_puzzle && contains(text, '-') &&
        3 * (census.cells - census.givens) < count) {
        return false;  // a serial number, such as an ISBN
    }
    if (count < 90) {
        return census.givens + census.plain_blanks > 0 &&
               (count < half_a_puzzle ? census.strays <= 2 : census.is_mostly_cells());
    }
    const bool is_large = is_whole(count) && !census.has_both_cases && census.letters > 0;
    return census.strays - census.letters <= count / 32 &&
           (is_large || 8 * census.plain_blanks > count || census.givens > 8 * census.letters);
}

/// The fault of a line of the wrong length, by the size that it is nearest to.
Parsed wrong_length(const Token& cells, std::size_t count, const Hints& hints) {
    if (std::string stray = first_stray(cells.text, cells.column); !stray.empty() && count < 90) {
        return Parsed::bad(std::move(stray));
    }
    const bool is_large = Census(cells.text).letters > 8;
    const auto distance = [&](std::size_t length) {
        return std::max(count, length) - std::min(count, length);
    };
    const std::size_t side = hints.shape ? hints.shape->side() : hints.last_side;
    std::size_t meant = side > 0 && side * side != count ? side * side : cell_count;
    for (const std::size_t length : {81, 144, 256, 625, 729, 4096, 15625}) {
        const bool is_near = distance(length) < distance(meant) && distance(length) < length / 2;
        meant = is_near && (length == 81 || (length == 729) != is_large) ? length : meant;
    }
    return Parsed::bad(
        wrong_count("puzzle", count, side_of_area(meant) != 0 ? "cell" : "pencil mark", meant));
}

/// A 9x9 line that was cut short or ran on may have the length of another size. So after a 9x9
/// puzzle, a small one must be sound, and a 10x10 one must show its tenth digit.
Parsed read_run(const Token& run, const Hints& hints) {
    const std::size_t count = run.text.size();
    if (!is_whole(count)) {
        return wrong_length(run, count, hints);
    }
    Parsed parsed = read_symbols(run, hints);
    const int side = side_of_area(count);
    const bool is_in_doubt =
        hints.last_side == 9 && count <= 100 && side != 9 && !hints.has_side(side);
    const bool lacks_a_digit =
        side == 10 && parsed.alphabet == Alphabet::digits && Census(run.text).letters == 0;
    return is_in_doubt && (lacks_a_digit || !parsed.is_sound()) ? wrong_length(run, count, hints)
                                                                : parsed;
}

/// Removes the empty fields that pad a puzzle, and returns how many cells precede the empty end.
std::size_t strip_padding(std::vector<Token>& cells) {
    const auto is_filled = [](const Token& cell) { return !cell.text.empty(); };
    const std::size_t filled = cells.rend() - std::find_if(cells.rbegin(), cells.rend(), is_filled);
    if (side_of_area(cells.size()) == 0 && filled < cells.size()) {
        const std::size_t count = side_of_area(cells.size() - 1) != 0 || filled > cell_count
                                      ? cells.size() - 1
                                      : std::min<std::size_t>(cells.size(), cell_count);
        cells.resize(side_of_area(count) != 0 ? count : cells.size());
    }
    return filled;
}

/// Cells with something between them: `5 3 . .`, `5,3,,,` or `53..7..../6..195...`.
std::optional<Parsed> read_spread(std::string_view line, const Hints& hints, bool is_alone) {
    Split split = split_cells(line);
    std::vector<Token>& cells = split.cells;
    const std::size_t filled = strip_padding(cells);
    const std::size_t count = cells.size();
    const Census census(line);
    const bool is_row = filled <= widest_row && count != cell_count && !is_alone;
    const bool are_cells = census.strays == 0 || (split.is_even && count >= 90) ||
                           (census.is_mostly_cells() && count >= half_a_puzzle);
    if (is_row || count < 16 || !are_cells || census.givens + census.plain_blanks == 0) {
        return std::nullopt;
    }
    if (side_of_area(count) != 0 && split.is_even) {
        return read_cells(cells, hints);
    }
    if (side_of_marks(count) != 0 && split.is_even) {
        std::string marks;
        for (const Token& cell : cells) {
            marks += cell.text.size() == 1 ? cell.text[0] : cell.text.empty() ? '.' : '#';
        }
        return read_symbols({.text = marks, .column = 1}, hints);
    }
    return is_whole(count) && census.strays == 0
               ? Parsed::bad("the cells are in groups of unequal length, so some may be a tail")
               : wrong_length({line, 1}, count, hints);
}

/// The first long run, but for a hash or a solution before a better one; else the longest run.
const Token* find_run(std::span<const Token> tokens) {
    const Token* best = nullptr;
    bool is_settled = false;
    for (const Token& token : tokens) {
        const std::size_t size = token.text.size();
        if (size < 16 || is_settled || !looks_like_cells(token.text, size) ||
            (best != nullptr && size < best->text.size() && size != cell_count)) {
            continue;
        }
        // What follows a puzzle that was cut short is its solution.
        if (best != nullptr && best->text.size() > 20 && Census(best->text).strays == 0 &&
            Census(token.text).givens == size) {
            break;
        }
        best = &token;
        const bool is_solution =
            best != tokens.data() && names_a_solution(core::lower_case((best - 1)->text));
        is_settled = size >= half_a_puzzle && !is_solution &&
                     (Census(token.text).strays <= 8 || side_of_area(size) > 9);
    }
    return best;
}

/// As `1.23457E+80`, perhaps after an id.
bool is_rounded(std::string_view line) {
    const std::size_t mark = line.substr(0, 32).find("E+");
    return mark != std::string_view::npos && has_only(line.substr(0, mark), "0123456789.,;\t") &&
           number_in(line.substr(mark + 2, 2)) > 40;
}

std::string with_tags(const std::string& symbols, const Puzzle& puzzle, Alphabet alphabet) {
    const bool is_in_doubt =
        symbols.size() == 64 && are_small_marks(symbols) != (puzzle.side() == 4);
    return symbols + box_tag(puzzle, is_in_doubt) + alphabet_tag(symbols, puzzle, alphabet);
}

/// A program that reads a line of cells would take a variant for a classic puzzle.
void write_line(std::string& text, const Puzzle& puzzle, Style style) {
    if (!puzzle.rules().is_classic()) {
        write_json(text, puzzle, {style.alphabet});
        return;
    }
    text.append(line_with_tags(puzzle, style.alphabet)) += '\n';
}

void write_sdm(std::string& text, const Puzzle& puzzle, Style /*style*/) {
    std::ranges::replace_copy(puzzle.to_string() + '\n', std::back_inserter(text), '.', '0');
}

void write_marks(std::string& text, const Puzzle& puzzle, Style style) {
    text.append(with_tags(spell_marks(puzzle, style.alphabet), puzzle, style.alphabet)) += '\n';
}

}  // namespace

std::optional<Parsed> read_line(std::string_view line, const Hints& hints, bool is_alone,
                                Token* run) {
    if (line.size() < (is_alone ? 16 : 18)) {
        return std::nullopt;
    }
    const std::vector<Token> tokens = tokens_of(line);
    const Token* const best = find_run(tokens);
    const std::size_t size = best != nullptr ? best->text.size() : 0;
    const auto is_as_long = [&](const Token& token) { return token.text.size() == size; };
    const bool is_in_groups =
        size <= widest_row && tokens.size() * size >= 64 && std::ranges::all_of(tokens, is_as_long);
    if (best == nullptr || is_in_groups || tokens.size() >= 100) {
        return read_spread(line, hints, is_alone);
    }
    // A row of a large grid may have a short label, or be groups of candidates.
    const Census census(line);
    if (size <= widest_row && !is_alone &&
        (census.cells + census.strays <= size + 2 || tokens.size() >= size)) {
        return std::nullopt;
    }
    if (run != nullptr) {
        *run = *best;
    }
    return read_run(*best, hints);
}

std::optional<Parsed> read_notation(std::string_view line, const Hints& hints) {
    if (std::optional<Parsed> killer = read_killer(line)) {
        return killer;
    }
    if (is_rounded(line)) {
        return Parsed::bad(
            "a spreadsheet took the puzzle for a number and rounded it; import it as text");
    }
    for (const FormatInfo& format : formats()) {
        if (auto parsed = format.read_line != nullptr ? format.read_line(line) : std::nullopt) {
            return parsed;
        }
    }
    return read_link(line, hints);
}

std::optional<Parsed> read_field(std::string_view text, Hints hints) {
    std::optional<Parsed> parsed = read_notation(trimmed(text), hints);
    if (parsed || text.size() < 16) {
        return parsed;
    }
    hints.read_tags(text);
    return read_line(plain_line(text), hints, true);
}

std::string line_with_tags(const Puzzle& puzzle, Alphabet alphabet) {
    return with_tags(spell(puzzle, alphabet), puzzle, alphabet);
}

FormatInfo line_format() {
    return {.format = Format::line,
            .name = "line",
            .summary = "one puzzle a line",
            .sizes = Sizes::any,
            .holds = {.marks = true, .rules = true},
            .write = write_line};
}

FormatInfo sdm_format() {
    return {.format = Format::sdm,
            .name = "sdm",
            .summary = "81 digits a line",
            .extension = ".sdm",
            .write = write_sdm};
}

FormatInfo marks_format() {
    return {.format = Format::marks,
            .name = "marks",
            .summary = "pencil marks: 729 characters at 9x9",
            .sizes = Sizes::any,
            .holds = {.marks = true},
            .write = write_marks};
}

}  // namespace gridwright::sudoku
