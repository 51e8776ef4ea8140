#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "commands/nonogram/session.hpp"
#include "commands/sudoku/session.hpp"
#include "gridwright/nonogram/series.hpp"
#include "gridwright/sudoku/generate.hpp"
#include "gridwright/sudoku/grids.hpp"

namespace gridwright::commands {

/// The puzzles that `sudoku generate` is asked for.
struct SudokuOrder {
    sudoku::Rules rules = {};
    std::uint64_t count = 1;
    sudoku::GenerateOptions options = {};

    /// Whether they are classic 9x9.
    [[nodiscard]] bool makes_grids() const {
        return rules.is_classic_9x9() && options.rules.empty();
    }
};

/// How a job takes the place of a plain run. The command reads its options and starts as usual, but
/// gets its files from the hook, and then hands over its work with one of the other calls. Each of
/// those returns the exit status.
class JobHook {
public:
    /// Gives nothing after the last.
    using NextNonogram = std::function<std::optional<InputNonogram>()>;
    using NonogramAnswer = std::function<void(const InputNonogram&, Report&)>;

    virtual ~JobHook() = default;

    /// Whether the argument names an input, as opposed to being a puzzle itself.
    [[nodiscard]] virtual bool has_file(const std::string& argument) const = 0;
    virtual std::unique_ptr<ByteSource> open(const std::string& argument) = 0;

    virtual int answer_sudoku(SudokuSession& session, const Intake& intake,
                              const SudokuAnswer& answer) = 0;
    virtual int answer_nonograms(Session& session, const NextNonogram& next,
                                 const NonogramAnswer& answer) = 0;
    virtual int generate_sudoku(SudokuSession& session, const SudokuOrder& order) = 0;
    virtual int generate_nonograms(NonogramSession& session,
                                   const nonogram::SeriesOptions& order) = 0;
    virtual int find(SudokuSession& session, const sudoku::Finder& finder,
                     const sudoku::FindOptions& options) = 0;
    /// In the grids that `argument` holds or names the file of, which are never all in memory.
    virtual int find_in_grids(SudokuSession& session, const sudoku::GridsQuery& query,
                              const std::string& argument, const sudoku::FindOptions& options) = 0;
    virtual int count_grids(SudokuSession& session, const sudoku::Grids& grids,
                            const sudoku::FindOptions& options) = 0;
};

// How the commands that make puzzles write them and end, which a job does when it merges. `number`
// counts from 1.

void write_found(SudokuSession& session, const sudoku::Found& found, std::uint64_t number,
                 Report& report);
/// With no count, it was cut short.
Conclusion write_grid_count(Session& session, std::optional<std::uint64_t> count);

void write_generated(SudokuSession& session, const SudokuOrder& order,
                     const sudoku::Generated& made, std::uint64_t number, Report& report);
void write_generated(SudokuSession& session, const SudokuOrder& order,
                     const sudoku::GeneratedPuzzle& made, std::uint64_t number, Report& report);
Conclusion conclude_generating(Session& session, const SudokuOrder& order, bool timed_out);

void write_generated(NonogramSession& session, const nonogram::Series& series,
                     const nonogram::Nonogram& puzzle, std::uint64_t number, Report& report);
/// Turns the session's exit status into the command's.
int conclude_generating(Session& session, const nonogram::Series& series, int status);

}  // namespace gridwright::commands
