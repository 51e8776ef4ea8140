#include "commands/sudoku/feed.hpp"

#include <algorithm>
#include <utility>

#include "commands/sudoku/printer.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/formats/notations.hpp"

namespace gridwright::commands {
namespace {

sudoku::Demands demands_of(const Intake& intake, const Settings& settings) {
    const auto refusal = [command = std::string(intake.grids_only),
                          to = sudoku::find_format(settings.to)](const sudoku::Puzzle& puzzle) {
        if (!command.empty()) {
            return command + " takes only plain 9x9 puzzles, not " + sudoku::kind_name(puzzle);
        }
        return to != nullptr ? to->obstacle(puzzle.shape()) : "";
    };
    const sudoku::FormatInfo* const to = file_format_named(settings.to);
    const bool keeps_details = to != nullptr && to->holds.details;
    return {refusal, intake.wants_details || intake.wants_columns || keeps_details,
            intake.wants_columns};
}

/// The option that replaces an assumption.
std::string_view remedy_for(std::string_view assumption) {
    const auto mentions = [&](const char* word) {
        return assumption.find(word) != std::string_view::npos;
    };
    return mentions("boxes")      ? "; --box overrides that"
           : mentions("alphabet") ? "; --alphabet overrides that"
           : mentions("marks")    ? "; --from marks overrides that"
           : mentions("state")    ? "; --from grid overrides that"
                                  : "";
}

}  // namespace

// A missing file with a long number in its name must still be reported as a file.
bool is_sudoku(const std::string& argument) {
    const sudoku::Census census(sudoku::plain_line(argument));
    const bool is_long = census.cells + census.strays >= 100;
    const bool has_path = sudoku::contains(argument, '/') && census.strays > 0;
    const bool is_json =
        argument.starts_with("{\"") || argument.starts_with("[[") || argument.starts_with("[{");
    return (census.cells > 4 * census.strays && census.cells >= sudoku::cell_count / 2 &&
            census.is_mostly_cells()) ||
           (census.strays == 0 && census.cells >= 16) || (is_long && !has_path) || is_json ||
           sudoku::contains(argument, "://") || sudoku::contains(argument, " box=") ||
           sudoku::read_notation(argument, {});
}

SudokuFeed::SudokuFeed(const Session& session, const std::vector<std::string>& arguments,
                       const Intake& intake)
    : inputs_(arguments, session.settings(), session.limits().stop, is_sudoku),
      sizer_(intake.chunk_size),
      options_(intake.options),
      demands_(demands_of(intake, session.settings())) {
    if (const sudoku::FormatInfo* format = sudoku::find_format(session.settings().from)) {
        options_.format = format->format;
    }
    options_.on_assumption = [this](std::uint64_t line, const std::string& assumption) {
        assumptions_.push_back(source_name(file_, line) + ": " + assumption);
        assumptions_.back() += remedy_for(assumption);
    };
}

bool SudokuFeed::read(SudokuChunk& chunk, std::optional<Error>& failure, Report& report) {
    if (!reader_ && !inputs_.has_next()) {
        return false;
    }
    bool more = false;
    try {
        if (!reader_) {
            io::LineReader& lines = inputs_.open_next();
            file_ = lines.name();
            reader_.emplace(lines, options_, demands_);
        }
        chunk.file = file_;
        more = reader_->read(chunk.batch, sizer_.size());
    } catch (const Error& error) {
        failure = error;
    }
    for (std::string& assumption : std::exchange(assumptions_, {})) {
        report.say(std::move(assumption));
    }
    // Only a copy of a file is headed by its first puzzle, since a job's units share nothing.
    // After a bad first puzzle, whether the next is in this chunk depends on timing.
    const sudoku::Batch& batch = chunk.batch;
    if (!std::exchange(has_read_, true) && demands_.columns && !batch.extras.empty() &&
        (batch.unreadable.empty() || batch.unreadable[0].position > 0)) {
        first_ = batch.extras[0].record;
    }
    chunk.first = first_;
    chunk.puzzles_before = puzzles_read_;
    puzzles_read_ += chunk.batch.places.size();
    if (!more && reader_) {
        report.tally.skipped_lines = reader_->skipped_lines();
        reader_.reset();
    }
    report.share_done = inputs_.share_read();
    return true;
}

SudokuCursor::SudokuCursor(Session& session, const std::vector<std::string>& arguments,
                           const Intake& intake)
    : session_(session), feed_(session, arguments, intake) {}

bool SudokuCursor::next() {
    while (readable_ + unreadable_ == chunk_.batch.size()) {
        if (failure_) {
            throw Error(*failure_);
        }
        chunk_.batch.clear();
        readable_ = unreadable_ = 0;
        Report report;
        // A stop looks like the end of the input, which may cut a puzzle in two.
        if (!feed_.read(chunk_, failure_, report) || session_.stopping()) {
            chunk_.batch.clear();
            failure_.reset();
            return false;
        }
        for (const Report::Message& assumption : report.messages) {
            session_.console().say(assumption.text);
        }
    }
    const auto& faults = chunk_.batch.unreadable;
    const bool is_fault = unreadable_ < faults.size() && faults[unreadable_].position == readable_;
    fault_ = is_fault ? &faults[unreadable_].fault : nullptr;
    ++(is_fault ? unreadable_ : readable_);
    return true;
}

const sudoku::Grid* SudokuCursor::next_grid(const std::function<void(const sudoku::Grid&)>& check) {
    if (!next()) {
        return nullptr;
    }
    if (fault_ != nullptr) {
        throw Error(chunk_.file, fault_->line, fault_->cause);
    }
    const sudoku::Grid& grid = chunk_.batch.grids[index()];
    try {
        if (check) {
            check(grid);
        }
    } catch (const Error& error) {
        throw Error(chunk_.file, chunk_.batch.places[index()].line, error.cause());
    }
    if (sudoku::find_clash(grid)) {
        const sudoku::Fault clash = chunk_.clash(index());
        throw Error(chunk_.file, clash.line, clash.cause);
    }
    return &grid;
}

}  // namespace gridwright::commands
