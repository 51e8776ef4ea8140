#pragma once

#include <string>
#include <utility>
#include <vector>

#include "sudoku/formats/format.hpp"
#include "sudoku/formats/reader.hpp"
#include "support/sudoku_samples.hpp"

namespace gridwright::sudoku {

/// For each puzzle, its `line` or `LINE: cause`; last, any error that ended the stream.
using Reading = std::vector<std::string>;

/// `pattern` again and again, with the next of `cells` for each `c`.
inline std::string laid_out(std::string_view pattern, std::string_view blank = ".",
                            std::string_view cells = testing::unique_puzzle) {
    std::string text;
    while (!cells.empty()) {
        for (const char& mark : pattern) {
            if (mark != 'c') {
                text += mark;
            } else if (!cells.empty()) {
                text += cells[0] == '.' ? blank : cells.substr(0, 1);
                cells.remove_prefix(1);
            }
        }
    }
    return text;
}

inline bool goes_both_ways(const FormatInfo& format) {
    return format.is_read && format.write != nullptr;
}

inline Reading describe(const Batch& batch) {
    Reading reading;
    batch.for_each([&](std::size_t index) { reading.push_back(batch.puzzle(index).to_string()); },
                   [&](const Fault& fault) {
                       reading.push_back(std::to_string(fault.line) + ": " + fault.cause);
                   });
    return reading;
}

inline Reading read_all(std::unique_ptr<io::ByteSource> source, const ReadOptions& options = {}) {
    io::LineReader lines(std::move(source), "f");
    Reader reader(lines, options);
    Batch batch;
    try {
        while (reader.read(batch, batch.weight() + 7)) {
        }
    } catch (const Error& error) {
        Reading reading = describe(batch);
        reading.emplace_back(error.what());
        return reading;
    }
    return describe(batch);
}

inline Reading read_all(std::string text, const ReadOptions& options = {}) {
    return read_all(io::open_text(std::move(text)), options);
}

}  // namespace gridwright::sudoku
