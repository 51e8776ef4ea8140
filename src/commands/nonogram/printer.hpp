#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "commands/command.hpp"
#include "commands/json.hpp"
#include "commands/report.hpp"
#include "commands/session.hpp"
#include "gridwright/nonogram/json.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "nonogram/formats/format.hpp"

namespace gridwright::commands {

/// The file formats that can be written, then `json` and `drawn`. With a summary for it, `line`
/// comes first.
std::vector<FormatName> nonogram_output_formats(std::string_view line_summary = {});

/// A session that prints nonograms in the format of `--to`.
class NonogramSession : public Session {
public:
    /// With `converts`, its JSON stands for the input, as a puzzle file always does.
    explicit NonogramSession(const Settings& settings, bool converts = false);

    [[nodiscard]] bool prints(std::string_view format) const { return settings().to == format; }
    [[nodiscard]] bool prints_pictures() const { return is_picture_format(settings().to); }
    /// Null for `line`, `json`, `drawn` and pictures.
    [[nodiscard]] const nonogram::FormatInfo* file_format() const noexcept { return file_format_; }
    /// Whether the output may be kept in place of the input.
    [[nodiscard]] bool copies_puzzles() const noexcept {
        return file_format_ != nullptr || (converts_ && prints("json"));
    }

    /// Prints a puzzle, with its picture if its board is solved; `number` is its place in the
    /// output. If the format cannot hold it, it reports `invalid` and returns false.
    bool print_puzzle(const std::string& source, const nonogram::Nonogram& puzzle,
                      std::uint64_t number, Report& report) const;
    /// As `print_puzzle`, for a solution that a state may have bound beyond the puzzle's givens.
    bool print_solution(const std::string& source, const nonogram::Nonogram& puzzle,
                        nonogram::Nonogram solution, std::uint64_t number, Report& report) const;
    /// Starts a drawing: a blank line, and the puzzle's source and title before `verdict`.
    void print_caption(const std::string& source, const nonogram::Nonogram& puzzle,
                       const std::string& verdict, Report& report) const;
    void print_caption(const std::string& source, const nonogram::Nonogram& puzzle, Status status,
                       Report& report) const;
    /// A puzzle file cannot hold the result `invalid`, so there the message stands alone.
    void print_invalid(const std::string& source, const std::string& cause, Report& report) const;

private:
    const nonogram::FormatInfo* file_format_;
    bool converts_;
};

}  // namespace gridwright::commands
