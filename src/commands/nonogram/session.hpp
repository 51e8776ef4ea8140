#pragma once

// What the nonogram commands share: options.cpp, reading.cpp and writing.cpp.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "commands/nonogram/drawing.hpp"
#include "commands/options.hpp"
#include "commands/reply.hpp"
#include "core/format.hpp"
#include "gridwright/nonogram/file.hpp"
#include "gridwright/nonogram/json.hpp"
#include "gridwright/nonogram/stream.hpp"

namespace gridwright::commands {

std::vector<Choice> nonogram_input_formats();
/// The file formats that can be written, then `json` and `drawn`. With a summary for it, `line`
/// comes first.
std::vector<Choice> nonogram_output_formats(std::string_view line_summary = {});
/// `line`, with this summary, then `json` and `drawn`.
std::vector<Choice> nonogram_reasoning_formats(std::string_view line_summary);

/// `--state`: a partly filled board that binds the solutions of each puzzle.
Option state_option(Settings& settings);
Option colours_option(int& target);
/// `15x10`, or `15` for a square. With `may_omit`, `15`, `15x` and `x10` leave the other side 0.
std::pair<int, int> parse_board_size(std::string_view text, bool may_omit);

/// A session that writes nonograms in the format of `--to`.
class NonogramSession : public Session {
public:
    explicit NonogramSession(const Settings& settings);

    /// Throws UsageError, before any is made, if the format could not hold puzzles like `sample`.
    void require_format_holds(const nonogram::Nonogram& sample) const;

    /// Present in the form `file`.
    std::optional<nonogram::FormatDescription> format;
    /// Whether the output may be kept in place of the input.
    bool copies_puzzles = form() == Form::file;
};

/// One puzzle, and the ways to write a result for it.
struct NonogramItem : Reply {
    /// Null unless the form is `file`.
    const nonogram::FormatDescription* format;
    /// As it was read or made, and with any `--state` among its givens.
    const nonogram::Nonogram& original;
    const nonogram::Nonogram& puzzle;
    /// Its place among all puzzles of the run, bad ones included, from 1.
    std::uint64_t number;
    /// How many threads it may use: more than one if there seem to be fewer puzzles than threads.
    unsigned threads = 1;

    /// For a puzzle that was not read from a puzzle file. Both arguments must outlive it.
    static NonogramItem made(NonogramSession& session, Report& report, const std::string& source,
                             const nonogram::Nonogram& puzzle, std::uint64_t number);

    /// Writes a puzzle, with its picture if its board is solved. If the format cannot hold it, it
    /// rejects it and returns false.
    [[nodiscard]] bool write(const nonogram::Nonogram& shown) const;
    /// The same for a solution, without the state that may have bound it.
    [[nodiscard]] bool write_solution(nonogram::Nonogram solution) const;
    /// A result that is only a status, for which a puzzle file and a book have no place.
    void write_status(Status status) const;
    void write_unrated(Status status) const { write_status(status); }

    [[nodiscard]] std::string json(const auto& result) const {
        return to_json(puzzle, result, {source()});
    }
};

/// What was read next from the inputs.
struct InputNonogram {
    std::string file;
    /// Empty at the end of each file, and for a file that cannot be read at all.
    std::optional<nonogram::Entry> entry;
    std::uint64_t number = 0;
    unsigned threads = 1;
};

/// Reads the session's inputs, rejects bad puzzles, and has `answer`, which runs on several threads
/// at once, report one result for each of the others. Returns the exit status.
int for_each_nonogram(NonogramSession& session,
                      const std::function<void(const NonogramItem&)>& answer);
/// The same in a session of its own.
int for_each_nonogram(const Settings& settings,
                      const std::function<void(const NonogramItem&)>& answer);

}  // namespace gridwright::commands
