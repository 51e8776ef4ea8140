#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/line_reader.hpp"
#include "gridwright/error.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "nonogram/formats/format.hpp"

namespace gridwright::nonogram {

/// One puzzle of a stream: exactly one of `puzzle` and `error` is present.
struct Entry {
    /// Where the puzzle starts, from 1.
    std::uint64_t line = 0;
    std::optional<Nonogram> puzzle = {};
    std::optional<Error> error = {};
    /// What the reader assumed or ignored, as sentences with no file name or line.
    std::vector<std::string> notices = {};
    /// A partly filled board that the file keeps, in the form of `Nonogram::rows`.
    std::vector<std::string> saved = {};
};

struct ReaderOptions {
    /// Left out, it is detected from the content and the source's name.
    std::optional<Format> format = {};
    /// `.non` and tournament puzzles have no end mark. With this set, one whose clues are complete
    /// is returned when the source has nothing more ready, so that a pipe gets its answer; a goal
    /// or details that arrive later are lost.
    bool prompt = false;
};

/// Reads a stream one puzzle at a time, in memory that does not grow with their number.
class Reader {
public:
    /// `lines` must outlive the reader.
    explicit Reader(core::LineReader& lines, const ReaderOptions& options = {});
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    ~Reader();

    /// The next puzzle, good or bad; nothing once the input is over. It throws no Error: a failed
    /// read and input with no puzzle each give one last entry.
    [[nodiscard]] std::optional<Entry> next();
    /// How many titles and other lines of free text were passed over so far.
    [[nodiscard]] std::uint64_t skipped_lines() const noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace gridwright::nonogram
