#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "gridwright/sudoku/file.hpp"
#include "gridwright/sudoku/writer.hpp"
#include "sudoku/symbols.hpp"

namespace gridwright::sudoku {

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

/// The digit that a character stands for, in either case; 0 if it is not in the alphabet.
int digit_of(char code, Alphabet alphabet) noexcept;

/// For example "1-9A-G".
std::string alphabet_text(Alphabet alphabet, int side);

}  // namespace gridwright::sudoku
