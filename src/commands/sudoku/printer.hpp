#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "commands/session.hpp"
#include "commands/sudoku/chunk.hpp"
#include "sudoku/formats/format.hpp"

namespace gridwright::commands {

/// Null for `drawn` and pictures, and for `json`, to which each command adds keys of its own.
const sudoku::FormatInfo* file_format_named(std::string_view name);

/// What the Sudoku commands share in writing their results in the session's output format.
class SudokuPrinter {
public:
    /// For the Session. Every result starts with it.
    static std::string_view separator(std::string_view format);

    /// `own_separator` is for a command that gave the session another than the format's.
    explicit SudokuPrinter(Session& session, std::optional<std::string_view> own_separator = {});

    /// Null for `json`, `drawn` and pictures.
    [[nodiscard]] const sudoku::FormatInfo* file_format() const noexcept { return file_format_; }
    [[nodiscard]] bool writes_lines() const noexcept { return writes_lines_; }
    [[nodiscard]] bool writes_json() const noexcept { return writes_json_; }
    [[nodiscard]] bool writes_pictures() const { return is_picture_format(session_.settings().to); }
    [[nodiscard]] const PageSettings& pages() const noexcept { return session_.settings().pages; }
    [[nodiscard]] const Terminal& terminal() const noexcept { return session_.terminal(); }

    void begin_result(Report& report) const { report.text += separator_; }
    /// These need a file format, which must be able to hold the puzzle. They say once what it
    /// has no place for.
    void write(const sudoku::Grid& grid, Report& report, sudoku::Style style = {}) const;
    void write(const sudoku::Puzzle& puzzle, Report& report, sudoku::Style style = {}) const;
    /// The same, but a `line` is only the cells, which the puzzle's own line gives a meaning.
    void write_solution(const sudoku::Grid& grid, Report& report, sudoku::Style style) const {
        write(grid, report, style);
    }
    void write_solution(const sudoku::Puzzle& puzzle, Report& report, sudoku::Style style) const;
    void write(Status status, Report& report) const;

    /// Has `answer(index)` report on each readable puzzle, and reports the others as invalid, until
    /// the report is cut short.
    void for_each(const SudokuChunk& chunk, Report& report, const auto& answer) const {
        open_output(chunk, report);
        chunk.batch.for_each(
            [&](std::size_t index) {
                if (!report.cut_short) {
                    answer(index);
                }
            },
            [&](const sudoku::Fault& fault) { reject(chunk, fault, "", report); });
    }

    /// Each adds the result `invalid` and its message. `puzzle` is empty if it could not be read.
    void reject(const SudokuChunk& chunk, const sudoku::Fault& fault, const std::string& puzzle,
                Report& report) const;
    void reject_clash(const SudokuChunk& chunk, std::size_t index, Report& report) const;
    /// Rejects the puzzle at `index`, and returns true, if the file format cannot hold `answer`.
    bool reject_unfit(const SudokuChunk& chunk, std::size_t index, const sudoku::Puzzle& answer,
                      Report& report) const;

    /// Cuts the report short, and returns true, if a stop request left the status unknown.
    bool stops_at(Status status, Report& report) const;

private:
    void open_output(const SudokuChunk& chunk, const Report& report) const;
    void say_left_out(sudoku::Style style, Report& report) const;

    Session& session_;
    const sudoku::FormatInfo* file_format_;
    std::string_view separator_;
    bool writes_lines_;
    bool writes_json_;
};

}  // namespace gridwright::commands
