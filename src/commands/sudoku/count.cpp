#include "gridwright/sudoku/count.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <span>

#include "commands/caption.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/options.hpp"
#include "commands/sudoku/drawing.hpp"
#include "commands/sudoku/each_puzzle.hpp"
#include "commands/sudoku/format_options.hpp"
#include "commands/sudoku/printer.hpp"
#include "sudoku/classic/count/stages.hpp"

namespace gridwright::commands {
namespace {

using sudoku::CountResult;

void append_line(const CountResult& result, std::string& text) {
    if (result.limit_reached) {
        text += ">=";
    }
    text += result.count ? result.count->to_string() : std::string(to_string(result.status));
    text += '\n';
}

std::string heading(const Terminal& terminal, const std::string& source,
                    const CountResult& result) {
    if (!result.count) {
        return caption(terminal, source, result.status);
    }
    return caption(terminal, source + (result.limit_reached ? ": at least " : ": ") +
                                 result.count->to_string() +
                                 (*result.count == 1U ? " solution" : " solutions"));
}

/// Answers one chunk. Chunks visit solutions side by side, but crowded puzzles wait until all
/// before them are printed. They then get all the threads, and their counts appear as they come.
class ChunkCount {
public:
    ChunkCount(Session& session, const SudokuPrinter& printer, const sudoku::CountOptions& options,
               const SudokuChunk& chunk, Report& report)
        : session_(session),
          printer_(printer),
          options_(options),
          chunk_(chunk),
          report_(report),
          results_(chunk.batch.grids.size()) {}

    void run() {
        if (chunk_.batch.puzzles.empty()) {
            crowded_ = sudoku::counting::count_by_visits(chunk_.batch.grids, results_, options_);
        } else {
            results_ = sudoku::count(chunk_.batch.puzzles, options_);
        }
        printer_.for_each(chunk_, report_, [&](std::size_t index) { answer(index); });
    }

private:
    void answer(std::size_t index) {
        if (counted_ < crowded_.size() && crowded_[counted_] == index) {
            count_next_group();
        }
        const CountResult& result = results_[index];
        if (result.status == Status::invalid) {
            printer_.reject_clash(chunk_, index, report_);
        } else if (!printer_.stops_at(result.status, report_)) {
            write(index, result);
        }
    }

    /// Groups grow while they are quick, so that threads can take whole puzzles.
    void count_next_group() {
        using namespace std::chrono_literals;
        if (!show_progress(0)) {
            return;
        }
        const auto start = std::chrono::steady_clock::now();
        const std::span group = std::span(crowded_).subspan(
            counted_, std::min(group_size_, crowded_.size() - counted_));
        if (group.size() == 1) {
            count_alone(group.front());
        } else {
            sudoku::counting::count_crowded(chunk_.batch.grids, group, results_, options_);
        }
        counted_ += group.size();
        const bool was_quick = std::chrono::steady_clock::now() - start < 100ms;
        group_size_ = was_quick ? 2 * group.size() : (group.size() + 1) / 2;
    }

    void count_alone(std::size_t index) {
        sudoku::CountOptions options = options_;
        options.progress = [&](std::uint64_t done, std::uint64_t total) {
            show_progress(static_cast<double>(done) / static_cast<double>(total));
        };
        results_[index] = sudoku::counting::count_by_layouts(chunk_.batch.grids[index], options);
    }

    /// `share` is that of the next crowded puzzle. Returns false if the run is stopping.
    bool show_progress(double share) {
        const double done = static_cast<double>(counted_) + share;
        return session_.flush(report_, done / static_cast<double>(crowded_.size()));
    }

    void write(std::size_t index, const CountResult& result) {
        printer_.begin_result(report_);
        if (printer_.writes_lines()) {
            append_line(result, report_.text);
        } else if (printer_.writes_json()) {
            report_.text +=
                chunk_.json_line(index, [&](const auto& form) { return to_json(result, form); });
        } else {
            const SudokuDrawing drawing = {session_.terminal(), chunk_.alphabet(index)};
            report_.text += heading(session_.terminal(), chunk_.source(index), result);
            report_.text += drawing.of(chunk_.batch.puzzle(index));
        }
        // Any count is an answer, so its status must not make the run fail.
        if (result.count) {
            ++report_.tally.puzzles;
        } else {
            report_.tally.count(result.status);
        }
    }

    Session& session_;
    const SudokuPrinter& printer_;
    const sudoku::CountOptions& options_;
    const SudokuChunk& chunk_;
    Report& report_;
    std::vector<CountResult> results_;
    std::vector<std::size_t> crowded_;
    /// How many of the crowded puzzles have their results.
    std::size_t counted_ = 0;
    std::size_t group_size_ = 1;
};

class SudokuCount final : public Command {
public:
    Syntax syntax() override {
        return {
            .options = with_reading_options(
                {{"--limit", "N", "Stop a count at N solutions, and print >=N",
                  [this](const std::string& text) {
                      limit_ = parse_integer(text, 1, std::numeric_limits<std::uint64_t>::max());
                  }}},
                intake_.options),
            .input_formats = sudoku_input_formats(),
            .output_formats = {{"line", "the count in decimal"},
                               {"json", "one JSON object a line"},
                               {"drawn", "the count above the framed puzzle"}},
            .examples = {"sudoku count puzzles.txt", "sudoku count --limit 1000 puzzles.txt",
                         "sudoku count --to json < puzzle.sdk"},
        };
    }

    int run(const Settings& settings) override {
        Session session(settings, SudokuPrinter::separator(settings.to));
        const SudokuPrinter printer(session);
        const sudoku::CountOptions options = {
            .limit = limit_, .threads = settings.threads, .limits = session.limits()};
        return for_each_sudoku(session, intake_, [&](const SudokuChunk& chunk, Report& report) {
            ChunkCount(session, printer, options, chunk, report).run();
        });
    }

private:
    Intake intake_;
    std::optional<std::uint64_t> limit_;
};

}  // namespace

std::unique_ptr<Command> sudoku_count() {
    return std::make_unique<SudokuCount>();
}

}  // namespace gridwright::commands
