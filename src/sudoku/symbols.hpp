#pragma once

#include <string_view>

#include "gridwright/sudoku/file.hpp"

namespace gridwright::sudoku {

/// The alphabet that a puzzle of this side is written in: up to 9x9 there is only one.
constexpr Alphabet alphabet_for(int side, Alphabet wanted) noexcept {
    return side > 9 ? wanted : Alphabet::digits;
}

/// That of a blank, and then those of the digits.
constexpr std::string_view symbols_of(Alphabet alphabet) noexcept {
    if (alphabet == Alphabet::hex) {
        return ".0123456789ABCDEFGHIJKLMNO";
    }
    return alphabet == Alphabet::letters ? ".ABCDEFGHIJKLMNOPQRSTUVWXY"
                                         : ".123456789ABCDEFGHIJKLMNOP";
}

/// The one character of a digit, or `.` for 0.
constexpr char symbol_of(int digit, Alphabet alphabet) noexcept {
    return symbols_of(alphabet)[digit];
}

}  // namespace gridwright::sudoku
