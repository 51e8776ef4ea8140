#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/writer.hpp"

namespace gridwright::sudoku {

/// The alphabet that a puzzle of this side is written in: up to 9x9 there is only one.
constexpr Alphabet alphabet_for(int side, Alphabet wanted) noexcept {
    return side > 9 ? wanted : Alphabet::digits;
}

/// In the order of the enumeration.
inline constexpr std::array<std::string_view, 4> alphabet_names = {"digits", "hex", "letters",
                                                                   "numbers"};
std::optional<Alphabet> alphabet_named(std::string_view name) noexcept;

struct AlphabetGuess {
    Alphabet alphabet = Alphabet::digits;
    bool is_sure = true;
};

/// The alphabet that the characters of a puzzle's cells are in.
AlphabetGuess guess_alphabet(std::string_view symbols, int side);

/// The one character of a digit, or `.` for 0.
char symbol_of(int digit, Alphabet alphabet) noexcept;

/// The digit that a character stands for, in either case; 0 if it is not in the alphabet.
int digit_of(char code, Alphabet alphabet) noexcept;

/// For example "1-9A-G".
std::string alphabet_text(Alphabet alphabet, int side);

}  // namespace gridwright::sudoku
