#pragma once

// What the Sudoku commands share: options.cpp, pattern.cpp, reading.cpp, writing.cpp and
// records.cpp.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "commands/inputs.hpp"
#include "commands/options.hpp"
#include "commands/reply.hpp"
#include "commands/sudoku/drawing.hpp"
#include "core/format.hpp"
#include "gridwright/sudoku/json.hpp"
#include "gridwright/sudoku/writer.hpp"
#include "io/json_line.hpp"

namespace gridwright::commands {

std::vector<Choice> sudoku_input_formats();
/// Those that are written, then `drawn`. Formats that cannot be read back, such as `cnf`, state a
/// problem for another program, and are only for a command that `exports`.
std::vector<Choice> sudoku_output_formats(bool exports = false);
/// `line`, with this summary, then `json` and `drawn`.
std::vector<Choice> sudoku_reasoning_formats(std::string_view line_summary);

/// A command's own options, then `--box`, `--alphabet` and `--rules`.
std::vector<Option> with_reading_options(std::vector<Option> options, Settings& settings);
/// `--rules`, of the variants that need no clues unless the puzzles are to be made.
Option rules_option(std::vector<std::string>& target, bool makes_puzzles);
/// `--rules` for a verb that takes only classic puzzles, and so refuses it.
Option no_rules_option(std::string_view verb);

/// An option for a band within `widest`, of which each end is the `expected` number.
Option band_option(std::string name, std::string help, std::optional<sudoku::Band>& target,
                   sudoku::Band widest, std::string_view expected);
Option rating_option(std::optional<sudoku::Band>& target);

class RecordStage;
Option append_option(Settings& settings);
/// What `append_result` needs while the session runs; null without `--append`.
std::unique_ptr<RecordStage> stage_to_append(Session& session);
/// Without control characters, but for tabs and line ends, which may be part of a table.
std::string printable_line(std::string_view line);

/// `--size`, of the puzzles that are to be made.
Option size_option(sudoku::Rules& target);
/// Throws UsageError for a size with no boxes, unless one of the `variants` brings regions.
void require_regions(const sudoku::Rules& size, const std::vector<std::string>& variants);
/// `--ladder`, for the steps of `hint` and `explain`.
Option ladder_option(sudoku::Ladder& target);

/// These throw Error. Boxes are as in `3x2`, or `3` for `3x3`.
std::pair<int, int> parse_boxes(const std::string& text);
sudoku::Alphabet parse_alphabet(const std::string& text);

/// The pattern that `argument` holds or names the file of: a puzzle, or a mask with marks in place
/// of digits. Its clues are the filled cells of the result. Throws UsageError if it is neither.
sudoku::Grid pattern_argument(const std::string& argument, const Settings& settings);

/// As in `ED=7.1/1.2/1.2`, or off that scale its level and effort.
std::string figures_of(const sudoku::Rating& rating);

/// A session that writes Sudoku in the format of `--to`.
class SudokuSession : public Session {
public:
    /// Left out, the alphabet is each puzzle's own.
    explicit SudokuSession(const Settings& settings, std::optional<sudoku::Alphabet> alphabet = {});

    /// Present in the forms `line` and `file`.
    std::optional<sudoku::Writer> writer;
};

/// How a command takes its puzzles.
struct Intake {
    /// The most in one chunk. This keeps the solver's lanes full.
    std::size_t chunk_size = 4096;
    /// If it takes only plain 9x9 puzzles, its name. Every chunk then holds grids.
    std::string_view grids_only = {};
    /// If so, the output format need not hold a variant's rules.
    bool writes_solutions = false;
    /// They are read anyway if the output is a file format that holds them.
    bool wants_details = false;
    /// For a command that copies puzzles: the details, and all else that stands beside the cells.
    bool wants_columns = false;
    /// All that, and each puzzle's line as it came.
    bool wants_lines = false;
    /// If not, the output format need not hold the puzzles.
    bool is_copied = true;
    /// If not, its format is detected whatever `--from` says.
    bool heeds_from = true;
};

struct SudokuChunk : sudoku::Chunk {
    /// How many readable puzzles all earlier chunks of the run hold.
    std::uint64_t puzzles_before = 0;
    /// Its share of `--threads`. Grids get one, since none of them is hard to solve.
    unsigned threads = 1;

    /// Calls `answer` with the span that holds the puzzles, be it of Grid or of Puzzle.
    void visit(const auto& answer) const {
        puzzles().empty() ? answer(grids()) : answer(puzzles());
    }
};

/// One readable puzzle of a chunk, and the ways to write a result for it.
struct SudokuItem : Reply {
    const SudokuChunk& chunk;
    std::size_t index;
    /// Null unless the form is `line` or `file`.
    const sudoku::Writer* writer;

    [[nodiscard]] sudoku::Puzzle puzzle() const { return chunk.puzzle(index); }
    /// For an intake of grids only.
    [[nodiscard]] const sudoku::Grid& grid() const { return chunk.grids()[index]; }
    [[nodiscard]] sudoku::Alphabet alphabet() const noexcept { return chunk.alphabet(index); }
    [[nodiscard]] SudokuDrawing drawing() const { return {terminal(), alphabet()}; }

    /// Whether a result with this status is to be written. If it is `invalid`, this has reported
    /// it. It also calls `note_prose`.
    [[nodiscard]] bool admits(Status status) const;
    /// Says that the file's rules in prose are not applied, if that may be the status's cause.
    void note_prose(Status status) const;
    /// For a result that is no puzzle: names a variant's rules, once in a run, unless the form
    /// does.
    void note_rules() const;
    /// Each returns true if it has rejected the puzzle: for two givens that clash, or because the
    /// output format cannot hold `answer`.
    [[nodiscard]] bool rejects_clash() const;
    [[nodiscard]] bool rejects_unfit(const sudoku::Puzzle& answer,
                                     std::string_view remedy = {}) const;
    /// As `reject`, with the puzzle in the JSON.
    void reject_puzzle(const Error& error) const;

    /// These need a writer. They say once what its format has no place for.
    void write(const sudoku::Grid& answer) const;
    void write(const sudoku::Puzzle& answer) const;
    void write_solution(const sudoku::Grid& solution) const { write(solution); }
    void write_solution(const sudoku::Puzzle& solution) const;
    /// In any form, with its details and columns.
    void write_copy(const sudoku::Puzzle& shown, std::optional<sudoku::Alphabet> digits = {}) const;
    /// In the form `line`: its line as it came, if it had one. Returns the header of its table.
    [[nodiscard]] std::string write_record() const;
    /// The same with one more column or key.
    void append_result(std::string_view name, std::string_view result) const;
    /// A result that is only a status, in any form.
    void write_status(Status status) const;
    void write_unrated(Status status) const;

    /// The JSON of the puzzle, with its details and columns.
    [[nodiscard]] std::string puzzle_json() const;
    /// That of a result for it.
    [[nodiscard]] std::string json(const auto& result) const {
        return to_json(result, {source(), puzzle_json(), alphabet()});
    }
    [[nodiscard]] std::string json(Status status) const { return json(sudoku::Result{status}); }
    /// Starts a result with keys of the command's own, which must close it.
    [[nodiscard]] io::JsonLine start_json(std::optional<Status> status = {}) const;
};

using SudokuAnswer = std::function<void(const SudokuChunk&, Report&)>;
using ItemAnswer = std::function<void(const SudokuItem&)>;

/// Reads the session's inputs in chunks, and has `answer`, which runs on several threads at once,
/// report one result for each puzzle. A puzzle that the output format cannot hold comes as
/// unreadable. Returns the exit status.
int for_each_sudoku_chunk(SudokuSession& session, const Intake& intake, const SudokuAnswer& answer);
/// Answers each readable puzzle and rejects the others, until the report is cut short.
void for_each_item(SudokuSession& session, const SudokuChunk& chunk, Report& report,
                   const ItemAnswer& answer);
/// Both, for a command that takes its puzzles one by one.
int for_each_sudoku(SudokuSession& session, const Intake& intake, const ItemAnswer& answer);
/// The same for a verb that solves as a person. A clash, or an Error from `answer`, rejects one.
int reason_about_each(SudokuSession& session, const ItemAnswer& answer);

}  // namespace gridwright::commands
