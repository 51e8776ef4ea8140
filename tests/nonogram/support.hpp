#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "gridwright/nonogram.hpp"
#include "nonogram/formats/reader.hpp"
#include "support/errors.hpp"

namespace gridwright::nonogram {

/// `text` with each `/` as a line break.
inline std::string lines_of(std::string text) {
    std::ranges::replace(text, '/', '\n');
    return text;
}

inline std::vector<Entry> read_all(io::LineReader lines, const ReadOptions& options = {}) {
    Reader reader(lines, options.format);
    std::vector<Entry> entries;
    while (std::optional<Entry> entry = reader.next()) {
        entries.push_back(std::move(*entry));
    }
    return entries;
}

inline bool same_clues(const Nonogram& left, const Nonogram& right) {
    return left.clues(Axis::row) == right.clues(Axis::row) &&
           left.clues(Axis::column) == right.clues(Axis::column);
}

using gridwright::testing::error_of;

}  // namespace gridwright::nonogram
