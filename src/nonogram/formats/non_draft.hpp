#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "nonogram/formats/clue_line.hpp"
#include "nonogram/formats/source.hpp"

namespace gridwright::nonogram {

/// The row clues or the column clues of a `.non` puzzle.
struct NonBlock {
    /// The number of clues that the file states.
    std::optional<std::size_t> size;
    /// The line of `rows` or `columns`; 0 until it is met.
    std::uint64_t opened_at = 0;
    /// Blank lines included, since only the whole block shows what they mean.
    std::vector<ClueLine> lines;
    /// How many of them are not blank.
    std::size_t written = 0;

    void add(ClueLine line);
    [[nodiscard]] bool is_full() const noexcept { return size == written; }
};

/// What the lines of one `.non` puzzle have said so far.
struct NonDraft {
    /// 0 until its first key.
    std::uint64_t first_line = 0;
    NonBlock rows;
    NonBlock columns;
    Details details;
    Inks inks;
    /// The cells of its pictures, row by row.
    std::string goal;
    std::string saved;
    std::string givens;
    std::string ignored;
    /// Whether a size was given before any clue.
    bool size_leads = false;
    /// The first fault met.
    std::optional<Error> error;

    [[nodiscard]] NonBlock& block(Axis axis) noexcept { return axis == Axis::row ? rows : columns; }
    /// Whether it has anything but details.
    [[nodiscard]] bool is_begun() const noexcept {
        return error || rows.size || columns.size || rows.opened_at != 0 || columns.opened_at != 0;
    }
};

[[nodiscard]] Entry finish(NonDraft draft, const Source& source);

}  // namespace gridwright::nonogram
