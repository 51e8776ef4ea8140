#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "nonogram/logic/sheet.hpp"

namespace gridwright::nonogram {

using core::capitalised;
using core::listed;

/// "cell 4", "cells 4 and 5", "cells 4 to 6".
[[nodiscard]] std::string cells_of(Stretch cells);
/// "cells 1, 3 and 5 to 7", from positions in order.
[[nodiscard]] std::string cells_of(std::span<const int> positions);
/// "cell 4", "cell 4 or 5", "one of cells 1, 3 or 5 to 7".
[[nodiscard]] std::string any_cell_of(std::span<const int> positions);
/// "empty", "filled", "colour a".
[[nodiscard]] std::string name_of(const Nonogram& puzzle, Value value);

/// The phrases from which the explanations of one line of a sheet are built.
class LinePhrases {
public:
    /// The sheet and the state must outlive it.
    LinePhrases(const Sheet& sheet, int line, const LineState& state) noexcept
        : sheet_(&sheet), line_(line), state_(&state) {}

    /// Sentences that give the clue, the cells, and the values that undecided cells have lost.
    [[nodiscard]] std::string introduction(bool supposed) const;
    /// Sentences that say what the cuts do.
    [[nodiscard]] std::string conclusion(const Finding& finding, bool supposed) const;
    /// "the 4", "the second 4", "the 4a".
    [[nodiscard]] std::string run(int index) const;
    [[nodiscard]] std::string value(Value value) const { return name_of(sheet_->puzzle(), value); }
    /// The line with its runs at these starts.
    [[nodiscard]] std::string arrangement(std::span<const int> starts) const;
    /// "left" or "up", and "right" or "down".
    [[nodiscard]] std::string backwards() const;
    [[nodiscard]] std::string forwards() const;
    /// "to the left" or "to the top".
    [[nodiscard]] std::string towards_start() const;

private:
    [[nodiscard]] std::string picture(std::span<const Values> cells) const;
    [[nodiscard]] std::string losses() const;

    const Sheet* sheet_;
    int line_;
    const LineState* state_;
};

}  // namespace gridwright::nonogram
