#include "sudoku/formats/alphabet.hpp"

#include <string_view>

namespace gridwright::sudoku {
namespace {

std::string_view symbols_of(Alphabet alphabet) noexcept {
    if (alphabet == Alphabet::hex) {
        return ".0123456789ABCDEFGHIJKLMNO";
    }
    return alphabet == Alphabet::letters ? ".ABCDEFGHIJKLMNOPQRSTUVWXY"
                                         : ".123456789ABCDEFGHIJKLMNOP";
}

std::string respelled(std::string text, Alphabet alphabet) {
    if (alphabet == Alphabet::hex || alphabet == Alphabet::letters) {
        for (char& symbol : text) {
            symbol = symbol_of(digit_of(symbol, Alphabet::digits), alphabet);
        }
    }
    return text;
}

}  // namespace

char symbol_of(int digit, Alphabet alphabet) noexcept {
    return symbols_of(alphabet)[digit];
}

int digit_of(char32_t code, Alphabet alphabet) noexcept {
    const int from_zero = alphabet == Alphabet::hex ? 1 : 0;
    if (code >= '0' && code <= '9') {
        return alphabet == Alphabet::letters ? 0 : static_cast<int>(code - '0') + from_zero;
    }
    const char32_t lower = code | 0x20;
    if (lower < 'a' || lower > 'z') {
        return 0;
    }
    const int digit =
        static_cast<int>(lower - 'a') + (alphabet == Alphabet::letters ? 1 : 10 + from_zero);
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
    return respelled(puzzle.to_string(), alphabet_for(puzzle.shape().side(), alphabet));
}

std::string spell_marks(const Puzzle& puzzle, Alphabet alphabet) {
    return respelled(puzzle.to_pencil_marks(), alphabet_for(puzzle.shape().side(), alphabet));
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
