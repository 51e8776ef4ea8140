#include "sudoku/formats/alphabet.hpp"

#include <algorithm>

#include "sudoku/formats/text.hpp"

namespace gridwright::sudoku {
namespace {

std::string respelled(std::string text, Alphabet alphabet) {
    if (alphabet == Alphabet::hex || alphabet == Alphabet::letters) {
        for (char& symbol : text) {
            symbol = symbol_of(digit_of(symbol, Alphabet::digits), alphabet);
        }
    }
    return text;
}

}  // namespace

std::string_view to_string(Alphabet alphabet) noexcept {
    return alphabet_names[static_cast<std::size_t>(alphabet)];
}

std::optional<Alphabet> alphabet_named(std::string_view name) noexcept {
    const auto index = std::ranges::find(alphabet_names, name) - alphabet_names.begin();
    return index < std::ssize(alphabet_names) ? std::optional(static_cast<Alphabet>(index))
                                              : std::nullopt;
}

AlphabetGuess guess_alphabet(std::string_view symbols, int side) {
    if (side <= 9) {
        return {};
    }
    const Census census(symbols);
    int last_letter = 0;  // leaves out `X`, which is also a blank
    for (const char symbol : symbols) {
        if (role_of(symbol) == Role::letter) {
            last_letter = std::max(last_letter, digit_of(symbol, Alphabet::letters));
        }
    }
    // Where `0` is a blank, nothing else is, and it comes more often than a digit can.
    const std::size_t zeros = std::ranges::count(symbols, '0');
    const bool zero_is_a_digit = zeros > 0 && (census.givens + zeros < census.cells ||
                                               zeros == static_cast<std::size_t>(side));
    if (zero_is_a_digit && last_letter < side - 9) {
        return {Alphabet::hex};
    }
    if (census.givens == 0 && last_letter > 0) {
        const bool is_sure = last_letter > side - 9;
        return {is_sure || side == 16 ? Alphabet::letters : Alphabet::digits, is_sure};
    }
    return {Alphabet::digits, last_letter >= side - 9 || census.givens == 0};
}

int digit_of(char code, Alphabet alphabet) noexcept {
    const int from_zero = alphabet == Alphabet::hex ? 1 : 0;
    if (code >= '0' && code <= '9') {
        return alphabet == Alphabet::letters ? 0 : code - '0' + from_zero;
    }
    const char lower = core::to_lower(code);
    if (lower < 'a' || lower > 'z') {
        return 0;
    }
    const int digit = lower - 'a' + (alphabet == Alphabet::letters ? 1 : 10 + from_zero);
    return digit <= max_side ? digit : 0;
}

std::string alphabet_text(Alphabet alphabet, int side) {
    const char first = symbol_of(1, alphabet);
    const char last = symbol_of(side, alphabet);
    if (last <= '9' || first == 'A') {
        return {first, '-', last};
    }
    return std::string{first, '-', '9', 'A'} + (last == 'A' ? "" : std::string{'-', last});
}

std::string spell(const Puzzle& puzzle, Alphabet alphabet) {
    return respelled(puzzle.to_string(), alphabet_for(puzzle.side(), alphabet));
}

std::string spell_marks(const Puzzle& puzzle, Alphabet alphabet) {
    return respelled(puzzle.to_pencil_marks(), alphabet_for(puzzle.side(), alphabet));
}

std::string spell_cell(int digit, Alphabet alphabet, int side) {
    alphabet = alphabet_for(side, alphabet);
    const char symbol = symbol_of(digit, alphabet);
    if (alphabet != Alphabet::numbers) {
        return {symbol};
    }
    return digit > 9 ? std::to_string(digit) : std::string{' ', symbol};
}

std::string spell_candidates(Digits digits, Alphabet alphabet, int side) {
    std::string text;
    for (const int digit : digits) {
        text += symbol_of(digit, alphabet_for(side, alphabet));
    }
    return text.empty() ? "?" : text;
}

}  // namespace gridwright::sudoku
