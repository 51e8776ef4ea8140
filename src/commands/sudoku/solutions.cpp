#include "gridwright/sudoku/solutions.hpp"

#include <limits>

#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/options.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/printer.hpp"
#include "gridwright/sudoku/solve.hpp"

namespace gridwright::commands {
namespace {

/// A longer list is printed while it grows.
constexpr std::size_t most_bytes_held = std::size_t{1} << 17;

/// Lists the solutions of one chunk. A batch settles the puzzles with at most one, and the others
/// are walked one by one.
template <class Board>
class ChunkListing {
public:
    ChunkListing(Session& session, const SudokuPrinter& printer, std::uint64_t limit,
                 const SudokuChunk& chunk, const std::vector<Board>& puzzles, Report& report)
        : session_(session),
          printer_(printer),
          limit_(limit),
          chunk_(chunk),
          puzzles_(puzzles),
          report_(report) {}

    void run() {
        const auto results =
            sudoku::solve(puzzles_, {.first = limit_ == 1, .limits = session_.limits()});
        printer_.for_each(chunk_, report_,
                          [&](std::size_t index) { answer(index, results[index]); });
    }

private:
    void answer(std::size_t index, const sudoku::BasicResult<Board>& result) {
        if (result.status == Status::invalid) {
            printer_.reject_clash(chunk_, index, report_);
        } else if (result.status == Status::unknown) {
            give_up(index);
        } else if (result.status == Status::multiple) {
            walk(index);
        } else if (result.solution) {
            write_solution(index, 1, *result.solution);
            ++report_.tally.puzzles;
        } else {
            write_none(index);
            ++report_.tally.puzzles;
        }
    }

    void walk(std::size_t index) {
        // The wait for earlier chunks must not use up this puzzle's time.
        if (session_.settings().timeout && !flush(index)) {
            return;
        }
        sudoku::BasicSolutions<Board> solutions(puzzles_[index], session_.limits());
        std::uint64_t number = 0;
        for (const Board& solution : solutions) {
            write_solution(index, ++number, solution);
            if (number == limit_) {
                break;
            }
            if (report_.text.size() > most_bytes_held && !flush(index)) {
                return;
            }
        }
        if (solutions.interrupted()) {
            give_up(index);
        } else {
            ++report_.tally.puzzles;
        }
    }

    bool flush(std::size_t index) {
        const auto size = static_cast<double>(puzzles_.size());
        return session_.flush(report_, static_cast<double>(index) / size);
    }

    void write_solution(std::size_t index, std::uint64_t number, const Board& solution) {
        std::string& text = report_.text;
        printer_.begin_result(report_);
        if (printer_.file_format() != nullptr) {
            printer_.write_solution(solution, report_, chunk_.style(index));
        } else if (printer_.writes_json()) {
            JsonLine json(text);
            chunk_.add_puzzle(json.add("source", chunk_.source(index)), index);
            json.add("solution", chunk_.spell(index, solution)).close();
        } else {
            text += caption(session_.terminal(),
                            chunk_.source(index) + ": solution " + std::to_string(number));
            text += SudokuDrawing{session_.terminal(), chunk_.alphabet(index)}.grid(
                chunk_.batch.puzzle(index), sudoku::Puzzle(solution));
        }
    }

    /// A file of solutions gets nothing, so that its lines can be counted.
    void write_none(std::size_t index) {
        if (printer_.file_format() != nullptr) {
            report_.say(chunk_.source(index) + ": no solution");
        } else {
            write_status(index, Status::none);
        }
    }

    void give_up(std::size_t index) {
        if (!printer_.stops_at(Status::unknown, report_)) {
            write_status(index, Status::unknown);
            report_.tally.count(Status::unknown);
        }
    }

    void write_status(std::size_t index, Status status) {
        std::string& text = report_.text;
        printer_.begin_result(report_);
        if (printer_.file_format() != nullptr) {
            printer_.write(status, report_);
        } else if (printer_.writes_json()) {
            JsonLine json(text);
            json.add("source", chunk_.source(index)).add("status", to_string(status));
            chunk_.add_puzzle(json, index);
            json.close();
        } else {
            text += caption(session_.terminal(), chunk_.source(index), status);
        }
    }

    Session& session_;
    const SudokuPrinter& printer_;
    const std::uint64_t limit_;
    const SudokuChunk& chunk_;
    const std::vector<Board>& puzzles_;
    Report& report_;
};

class SudokuSolutions final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = with_reading_options(
                {{"--limit", "N", "List at most N solutions of each puzzle",
                  [this](const std::string& text) { limit_ = parse_integer(text, 1, no_limit); }}},
                intake_.options),
            .input_formats = sudoku_input_formats(),
            .output_formats = sudoku_output_formats(),
            .examples = {"sudoku solutions puzzle.sdk", "sudoku solutions --limit 10 puzzles.txt",
                         "sudoku solutions --to json puzzles.txt"},
        };
    }

    int run(const Settings& settings) override {
        Session session(settings, SudokuPrinter::separator(settings.to));
        const SudokuPrinter printer(session);
        return for_each_sudoku(session, intake_, [&](const SudokuChunk& chunk, Report& report) {
            chunk.visit([&](const auto& puzzles) {
                ChunkListing(session, printer, limit_, chunk, puzzles, report).run();
            });
        });
    }

private:
    static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();
    Intake intake_;
    std::uint64_t limit_ = no_limit;
};

}  // namespace

std::unique_ptr<Command> sudoku_solutions() {
    return std::make_unique<SudokuSolutions>();
}

}  // namespace gridwright::commands
