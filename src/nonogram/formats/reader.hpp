#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridwright/error.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "gridwright/nonogram/stream.hpp"
#include "io/line_reader.hpp"
#include "nonogram/formats/format.hpp"
#include "nonogram/formats/source.hpp"

namespace gridwright::nonogram {

/// Reads a stream one puzzle at a time, in memory that does not grow with their number. Where a
/// puzzle's end is certain, it does not wait for the line after.
class Reader {
public:
    /// `lines` must outlive the reader. A `format` left out is detected from the content and the
    /// name.
    explicit Reader(io::LineReader& lines, std::optional<Format> format = {})
        : lines_(&lines), source_(lines, format), format_(format) {}
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    /// The next puzzle, good or bad; nothing once the input is over. It throws no Error: a failed
    /// read and input with no puzzle each give one last entry.
    [[nodiscard]] std::optional<Entry> next();
    /// How many titles and other lines of free text were passed over so far.
    [[nodiscard]] std::uint64_t skipped_lines() const noexcept { return source_.skipped(); }

private:
    [[nodiscard]] std::optional<Entry> read();

    const io::LineReader* lines_;
    Source source_;
    std::optional<Format> format_;
    std::optional<Format> detected_;
    std::uint64_t bad_in_a_row_ = 0;
    bool has_entry_ = false;
    bool is_over_ = false;
};

}  // namespace gridwright::nonogram
