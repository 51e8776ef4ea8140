#include "sudoku/formats/cells.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "sudoku/formats/alphabet.hpp"
#include "sudoku/puzzle_access.hpp"

namespace gridwright::sudoku {
namespace {

using Tokens = std::span<const Token>;

bool is_empty(const Token& cell) {
    return cell.text.empty();
}

/// A line with a bar at both ends has no field outside them.
std::optional<std::vector<Token>> fields_of(std::string_view line, Tokens tokens, char separator) {
    const std::string_view inner = trimmed(line);
    const bool is_framed = separator == '|' && inner.starts_with('|') && inner.ends_with('|');
    if (std::ranges::count(line, separator) < (is_framed ? 5 : 3)) {
        return std::nullopt;
    }
    std::vector<Token> fields;
    fields.reserve(line.size() + 1);
    for (std::size_t end = 0; end <= line.size(); ++end) {
        end = std::min(line.find(separator, end), line.size());
        const bool is_filled = !tokens.empty() && tokens[0].column <= end;
        fields.push_back(is_filled ? tokens[0] : Token{{}, end + 1});
        tokens = tokens.subspan(is_filled ? 1 : 0);
        if (!tokens.empty() && tokens[0].column <= end) {
            return std::nullopt;
        }
    }
    if (is_framed) {
        fields.pop_back();
        fields.erase(fields.begin());
    }
    return fields;
}

/// Where blanks are marked, empty fields at even steps only part the boxes.
bool are_spacers(Tokens fields) {
    const std::size_t step = std::ranges::find_if(fields, is_empty) - fields.begin() + 1;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (is_empty(fields[index]) != ((index + 1) % step == 0)) {
            return false;
        }
    }
    return step > 2 && (fields.size() + 1) % step == 0;
}

bool is_number_or_blank(const Token& cell) {
    const std::string_view text = cell.text;
    return text.size() < 2 || number_in(text) ||
           (text.size() == 2 && role_of(text[0]) == Role::blank && text[1] == text[0]);
}

/// As SudoCue marks a player's digit, such as `u5`.
bool is_players_digit(const Token& cell) {
    return cell.text.size() == 2 && cell.text[0] == 'u' && role_of(cell.text[1]) == Role::given;
}

bool has_no_candidate(const Token& cell) {
    return cell.text == "?" || cell.text == "??";
}

/// Groups of one length may also be the boxes of a full row, so their digits must rise.
bool are_candidates(Tokens groups, bool must_rise) {
    // A row with a cell too few or too many must still be known as one.
    const int count = static_cast<int>(groups.size());
    const int side = count <= max_side + 1 ? std::min(count + 1, max_side) : side_of_area(count);
    const auto is_set = [&](const Token& group, Alphabet alphabet) {
        unsigned seen = 0;
        return std::ranges::all_of(group.text, [&](char symbol) {
            const int digit = digit_of(symbol, alphabet_for(count, alphabet));
            const bool is_new = must_rise ? 1U << digit > seen : (seen >> digit & 1U) == 0;
            seen |= 1U << digit;
            return digit > 0 && digit <= side && is_new;
        });
    };
    return count >= 4 && std::ranges::all_of(groups, [&](const Token& group) {
               return is_set(group, Alphabet::digits) || is_set(group, Alphabet::hex) ||
                      is_set(group, Alphabet::letters) || is_players_digit(group) ||
                      has_no_candidate(group);
           });
}

/// The digit, 0 for a blank, or nothing for a stray. A mark for a blank may be a digit too.
std::optional<int> value_of(char symbol, Alphabet alphabet, int side) noexcept {
    const int digit = digit_of(symbol, alphabet);
    if (digit > 0 && digit <= side) {
        return digit;
    }
    const bool is_blank = role_of(symbol) == Role::blank && symbol != unreadable_cell;
    return is_blank ? std::optional(0) : std::nullopt;
}

std::string describe_misfit(const Token& cell, std::size_t at, Alphabet alphabet, int side) {
    return describe_stray(cell.text.substr(at), cell.column + at) +
           (side == 9
                ? ""
                : ", in a " + size_text(side) + " puzzle of " + alphabet_text(alphabet, side));
}

/// An empty puzzle with the boxes and the alphabet that the hints give, or else the usual ones.
Parsed begin_puzzle(int side, std::string_view symbols, const Hints& hints) {
    Parsed parsed = {Puzzle(hints.has_side(side) ? *hints.shape : Shape::of_side(side))};
    const AlphabetGuess guess = guess_alphabet(symbols, side);
    parsed.alphabet = alphabet_for(side, hints.alphabet.value_or(guess.alphabet));
    if (!hints.alphabet && !guess.is_sure) {
        parsed.assumptions.push_back("assumed the alphabet " + alphabet_text(guess.alphabet, side));
    }
    return parsed;
}

/// A full grid shows its own boxes.
Parsed with_boxes(Parsed parsed, const Hints& hints) {
    const Puzzle& puzzle = *parsed.puzzle;
    const int side = puzzle.side();
    if (hints.has_side(side) || side == 4 || side == 9) {
        return parsed;
    }
    if (puzzle.given_count() == side * side && !puzzle.is_solved()) {
        for (int height = 2; height < side; ++height) {
            const std::vector<Digits> cells(puzzle.cells().begin(), puzzle.cells().end());
            if (side % height == 0 && Puzzle(Shape(height, side / height), cells).is_solved()) {
                parsed.puzzle = Puzzle(Shape(height, side / height), cells);
                break;
            }
        }
    }
    const Shape shape = parsed.puzzle->shape();
    if (shape.box_height() != shape.box_width()) {
        parsed.assumptions.push_back(core::format("assumed boxes {} high and {} wide",
                                                  shape.box_height(), shape.box_width()));
    }
    return parsed;
}

/// Each cell is one symbol or none, or if `are_sets` any number.
Parsed read_groups(Tokens cells, int side, bool are_sets, const Hints& hints) {
    std::string symbols = are_sets ? "." : "";
    for (const Token& cell : side > 9 ? cells : Tokens()) {
        symbols += is_empty(cell) ? "." : cell.text;
    }
    Parsed parsed = begin_puzzle(side, symbols, hints);
    parsed.had_progress = are_sets && std::ranges::any_of(cells, is_players_digit);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Token& cell = cells[index];
        if (parsed.had_progress && cell.text.size() > 1) {
            continue;
        }
        unsigned bits = 0;
        for (std::size_t at = 0; at < cell.text.size(); ++at) {
            const std::optional<int> digit = value_of(cell.text[at], parsed.alphabet, side);
            if (!digit) {
                return Parsed::bad(describe_misfit(cell, at, parsed.alphabet, side), index);
            }
            bits |= (1U << *digit) >> 1;
        }
        if (!are_sets && cell.text.size() > 1) {
            return Parsed::bad("a field holds more than one digit", index);
        }
        if (bits != 0 || (are_sets && has_no_candidate(cell))) {
            PuzzleAccess::cells(*parsed.puzzle)[index] = Digits::from_bits(bits);
        }
    }
    return with_boxes(std::move(parsed), hints);
}

Parsed read_marks(const Token& marks, int side, const Hints& hints) {
    Parsed parsed = begin_puzzle(side, marks.text, hints);
    for (std::size_t at = 0; Digits & digits : PuzzleAccess::cells(*parsed.puzzle)) {
        unsigned bits = 0;
        for (int place = 1; place <= side; ++place, ++at) {
            const std::optional<int> digit = value_of(marks.text[at], parsed.alphabet, side);
            if (!digit) {
                return Parsed::bad(describe_misfit(marks, at, parsed.alphabet, side));
            }
            if (digit != 0 && digit != place) {
                return Parsed::bad(core::format(
                    "the pencil mark at column {} is not in its digit's place", marks.column + at));
            }
            bits |= (1U << *digit) >> 1;
        }
        digits = Digits::from_bits(bits);
    }
    return with_boxes(std::move(parsed), hints);
}

int side_with(std::size_t count, int power) noexcept {
    for (std::size_t side = 4; side <= max_side && side * side <= count; ++side) {
        if (count == side * side * (power == 3 ? side : 1)) {
            return Shape::has_side(static_cast<int>(side)) ? static_cast<int>(side) : 0;
        }
    }
    return 0;
}

}  // namespace

bool Hints::read_tags(std::string_view line) {
    bool found = false;
    while (contains(line, '=')) {
        std::string_view name = take_until(line, "=");
        name.remove_prefix(name.find_last_of(" \t#,;\"") + 1);
        const std::string_view value = line.substr(0, line.find_first_of(" \t,;\""));
        if (name == "box" && box_in(value)) {
            shape = box_in(value);
            found = true;
        } else if (name == "alphabet" && alphabet_named(value)) {
            alphabet = alphabet_named(value);
            found = true;
        }
    }
    return found;
}

Split split_cells(std::string_view line) {
    Split split = {tokens_of(line)};
    const Tokens tokens = split.cells;
    std::vector<Token> other;  // keeps the tokens, if the cells become fields
    const bool marks_blanks =
        std::ranges::any_of(line, [](char byte) { return is_one_of(byte, "._"); });
    for (const char separator : std::string_view(tokens.size() == 1 && tokens[0].text == line ? ""
                                                 : marks_blanks ? ",;\t"
                                                                : ",;\t|")) {
        if (auto fields = fields_of(line, tokens, separator);
            fields && !(marks_blanks && are_spacers(*fields))) {
            other = std::exchange(split.cells, std::move(*fields));
            split.has_fields = true;
            break;
        }
    }
    const auto is_integer = [](const Token& token) {
        return token.text.size() == 1 || number_in(token.text);
    };
    split.is_integers = !tokens.empty() && split.cells.size() <= tokens.size() + 1 &&
                        std::ranges::all_of(Tokens(split.cells).first(tokens.size()), is_integer) &&
                        std::ranges::none_of(line, [](char byte) {
                            return is_stray(byte) || role_of(byte) == Role::bar;
                        });
    const auto length = [](const Token& token) { return token.text.size(); };
    if (tokens.empty() || length(std::ranges::max(tokens, {}, length)) == 1) {
        return split;
    }
    split.is_even = std::ranges::adjacent_find(tokens, std::not_equal_to(), length) == tokens.end();
    const bool are_numbers =
        split.cells.size() > 9 && std::ranges::all_of(tokens, is_number_or_blank);
    // In a sheet, `12` among single digits is a slip, and cutting it would shift the row.
    if (are_numbers || are_candidates(tokens, split.is_even) ||
        (split.has_fields && !split.is_even)) {
        split.is_even = are_numbers || !split.has_fields || Census(line).letters == 0;
        return split;
    }
    return {one_by_one(tokens), false, split.is_even, split.is_integers};
}

std::vector<Token> one_by_one(Tokens groups) {
    std::vector<Token> cells;
    cells.reserve(groups.size() * groups[0].text.size());
    for (const Token& group : groups) {
        for (std::size_t at = 0; at < group.text.size(); ++at) {
            cells.push_back({group.text.substr(at, 1), group.column + at});
        }
    }
    return cells;
}

int side_of_area(std::size_t count) noexcept {
    return side_with(count, 2);
}

int side_of_marks(std::size_t count) noexcept {
    return side_with(count, 3);
}

Parsed read_numbers(Tokens cells, const Hints& hints) {
    const int side = side_of_area(cells.size());
    Parsed parsed = begin_puzzle(side, {}, hints);
    parsed.alphabet = alphabet_for(side, Alphabet::numbers);
    for (int index = 0; const Token& cell : cells) {
        const bool is_blank = is_number_or_blank(cell) && has_only(cell.text, "._*xX-?");
        const int digit = number_in(cell.text).value_or(is_blank ? 0 : side + 1);
        if (digit > side) {
            return Parsed::bad(
                cell.text.size() == 1 && !number_in(cell.text)
                    ? describe_stray(cell.text, cell.column)
                    : core::format("the cell at column {} is not a number from 0 to {}",
                                   cell.column, side),
                index);
        }
        parsed.puzzle->put(index / side, index % side, digit);
        ++index;
    }
    return with_boxes(std::move(parsed), hints);
}

Parsed read_cells(Tokens cells, const Hints& hints) {
    const int side = side_of_area(cells.size());
    std::size_t groups = 0;
    std::size_t numbers = 0;
    std::size_t letters = 0;
    std::size_t blanks = 0;
    for (const Token& cell : cells) {
        const char first = is_empty(cell) ? '.' : cell.text[0];
        groups += cell.text.size() > 1 ? 1 : 0;
        numbers += cell.text.size() > 1 && is_number_or_blank(cell) && !has_no_candidate(cell);
        letters += role_of(first) == Role::letter ? 1 : 0;
        blanks += first == '.' || first == '_' || (first == '0' && side <= 9) ? 1 : 0;
    }
    const bool are_symbols = hints.alphabet.value_or(Alphabet::numbers) != Alphabet::numbers;
    if (side > 9 && 2 * numbers > groups && numbers > letters && (!are_symbols || blanks > 0)) {
        return read_numbers(cells, hints);
    }
    // Among blanks, a cell with two digits is a slip.
    return read_groups(cells, side, groups > blanks, hints);
}

Parsed read_symbols(const Token& symbols, const Hints& hints) {
    const std::size_t count = symbols.text.size();
    const bool are_small =
        count == 64 && !hints.has_side(8) &&
        (hints.format == Format::marks || hints.has_side(4) || are_small_marks(symbols.text));
    if (side_of_area(count) != 0 && !are_small) {
        return read_groups(one_by_one({&symbols, 1}), side_of_area(count), false, hints);
    }
    // The places of the marks tell their alphabet.
    const int side = side_of_marks(count);
    Parsed parsed = read_marks(symbols, side, hints);
    for (const Alphabet alphabet : {Alphabet::digits, Alphabet::hex, Alphabet::letters}) {
        if (!parsed.puzzle && side > 9) {
            Parsed other = read_marks(symbols, side, {.shape = hints.shape, .alphabet = alphabet});
            if (other.puzzle) {
                return other;
            }
        }
    }
    return parsed;
}

bool are_small_marks(std::string_view symbols) {
    const Token token = {symbols, 1};
    return read_marks(token, 4, {}).puzzle &&
           !read_groups(one_by_one({&token, 1}), 8, false, {}).is_sound();
}

bool is_later_state(const Puzzle& later, const Puzzle& puzzle) {
    const auto keeps = [](Digits after, Digits before) {
        return (after.bits() & ~before.bits()) == 0;
    };
    return later != puzzle && puzzle.given_count() > 0 &&
           std::ranges::equal(later.cells(), puzzle.cells(), keeps);
}

}  // namespace gridwright::sudoku
