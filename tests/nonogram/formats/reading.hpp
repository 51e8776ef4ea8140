#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nonogram/samples.hpp"
#include "nonogram/support.hpp"

namespace gridwright::nonogram {

inline std::vector<Entry> entries_of(const std::string& text, const std::string& name = "f",
                                     std::optional<Format> format = {}) {
    return read_all({io::open_text(text), name}, {format});
}

/// Each entry's clues or error, with `; ` between them.
inline std::string reading_of(const std::string& text, const std::string& name = "f",
                              std::optional<Format> format = {}) {
    std::string summary;
    for (const Entry& entry : entries_of(text, name, format)) {
        summary += summary.empty() ? "" : "; ";
        summary += entry.error ? entry.error->what() : clues_text(*entry.puzzle);
    }
    return summary;
}

}  // namespace gridwright::nonogram
