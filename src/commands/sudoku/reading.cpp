#include "commands/sudoku/reading.hpp"

#include <chrono>

#include "commands/job_hook.hpp"
#include "core/workers.hpp"
#include "io/scan.hpp"

namespace gridwright::commands {
namespace {

sudoku::Demands demands_of(const Intake& intake, const SudokuSession& session) {
    const auto refusal = [intake, &writer = session.writer](const sudoku::Puzzle& puzzle) {
        if (!intake.grids_only.empty()) {
            return core::format("{} takes only plain 9x9 puzzles, not {}", intake.grids_only,
                                sudoku::kind_name(puzzle));
        }
        return !writer || !intake.is_copied ? ""
               : intake.writes_solutions    ? writer->obstacle_to_solution(puzzle.rules())
                                            : writer->obstacle(puzzle.rules());
    };
    const bool keeps_details =
        session.writer && sudoku::describe_format(session.settings().to)->holds_details;
    const bool columns = intake.wants_columns || intake.wants_lines;
    return {refusal, intake.wants_details || columns || keeps_details, columns, true,
            intake.wants_lines};
}

/// The option that replaces an assumption.
std::string_view remedy_for(std::string_view assumption) {
    return io::contains(assumption, "boxes")      ? "; --box overrides that"
           : io::contains(assumption, "alphabet") ? "; --alphabet overrides that"
           : io::contains(assumption, "marks")    ? "; --from marks overrides that"
           : io::contains(assumption, "state")    ? "; --from grid overrides that"
                                                  : "";
}

class SudokuTask final : public Task {
public:
    SudokuTask(SudokuFeed& feed, const SudokuAnswer& answer) : feed_(feed), answer_(answer) {}

    bool read(Report& report) override {
        try {
            return feed_.read(chunk_, report);
        } catch (const Error& error) {
            chunk_ = {};
            report.fail_input(error);
            return true;
        }
    }

    void work(Report& report) override {
        if (chunk_.weight() > 0) {
            const auto start = std::chrono::steady_clock::now();
            chunk_.threads = chunk_.puzzles().empty() ? 1 : feed_.share_of_threads();
            answer_(chunk_, report);
            feed_.count_answered();
            feed_.sizer.record(chunk_.weight(), std::chrono::steady_clock::now() - start);
        }
    }

private:
    SudokuFeed& feed_;
    const SudokuAnswer& answer_;
    SudokuChunk chunk_;
};

}  // namespace

SudokuFeed::SudokuFeed(SudokuSession& session, std::vector<std::string> arguments,
                       const Intake& intake)
    : sizer(intake.chunk_size),
      session_(session),
      inputs_(std::move(arguments), session.settings(), session.limits().stop,
              sudoku::is_one_line_puzzle),
      demands_(demands_of(intake, session)),
      heeds_from_(intake.heeds_from) {}

void SudokuFeed::open_next() {
    const Settings& settings = session_.settings();
    Input input = inputs_.open_next();
    sudoku::ReadOptions options = settings.reading;
    if (const auto format = sudoku::describe_format(settings.from); format && heeds_from_) {
        options.format = format->format;
    }
    options.encoding = encoding_of(input, settings);
    options.on_assumption = [this, file = input.name](std::uint64_t line,
                                                      const std::string& words) {
        report_->say(core::format("{}: {}{}", source_name(file, line), words, remedy_for(words)));
    };
    reader_.emplace(std::move(input), options, demands_);
}

bool SudokuFeed::read(SudokuChunk& chunk, Report& report) {
    if (!reader_ && !inputs_.has_next()) {
        return false;
    }
    report_ = &report;
    const bool is_first = !std::exchange(has_read_, true);
    if (!reader_) {
        open_next();
    }
    const auto close = [&] {
        report.tally.skipped_lines = reader_->skipped_lines();
        reader_.reset();
    };
    try {
        if (!reader_->read(chunk, sizer.size())) {
            close();
        }
    } catch (const Error&) {
        close();
        throw;
    }
    // Only a copy of a file is headed by its first puzzle, since a job's units share nothing.
    if (is_first && demands_.columns && session_.writer) {
        session_.writer->head_with(chunk);
        session_.framing().opening = session_.writer->opening();
    }
    unanswered_ += chunk.weight() > 0 ? 1 : 0;
    chunk.puzzles_before = std::exchange(puzzles_read_, puzzles_read_ + chunk.size());
    report.share_done = inputs_.share_read(reader_ ? reader_->bytes_ahead() : 0);
    return true;
}

unsigned SudokuFeed::share_of_threads() const {
    return std::max(core::thread_count(session_.settings().threads) / unanswered_, 1U);
}

bool SudokuCursor::next() {
    while (reached_ == entries_.size()) {
        Report report;
        // A stop looks like the end of the input, which may cut a puzzle in two.
        try {
            if (!feed_.read(chunk_, report) || session_.stopping()) {
                return false;
            }
        } catch (const Error&) {
            return session_.stopping() ? false : throw;
        }
        for (const Report::Message& assumption : report.messages) {
            session_.console().say(assumption.text);
        }
        entries_.clear();
        reached_ = 0;
        chunk_.for_each([&](std::size_t index) { entries_.emplace_back(index, std::nullopt); },
                        [&](const Error& error) { entries_.emplace_back(0, error); });
    }
    ++reached_;
    return true;
}

const sudoku::Grid* SudokuCursor::next_grid(const std::function<void(const sudoku::Grid&)>& check) {
    if (!next()) {
        return nullptr;
    }
    if (error()) {
        throw Error(*error());
    }
    const sudoku::Grid& grid = chunk_.grids()[index()];
    try {
        if (check) {
            check(grid);
        }
    } catch (const Error& refusal) {
        throw Error(chunk_.name(), chunk_.line(index()), refusal.cause());
    }
    if (const std::optional<Error> clash = chunk_.clash(index())) {
        throw Error(*clash);
    }
    return &grid;
}

int for_each_sudoku_chunk(SudokuSession& session, const Intake& intake,
                          const SudokuAnswer& answer) {
    const Settings& settings = session.settings();
    if (settings.job != nullptr) {
        return settings.job->answer_sudoku(session, intake, answer);
    }
    SudokuFeed feed(session, settings.inputs, intake);
    return session.run([&] { return std::make_unique<SudokuTask>(feed, answer); },
                       core::chunks_per_thread(settings.threads));
}

void for_each_item(SudokuSession& session, const SudokuChunk& chunk, Report& report,
                   const ItemAnswer& answer) {
    const sudoku::Writer* const writer = session.writer ? &*session.writer : nullptr;
    const auto answer_at = [&](std::size_t index) {
        if (!report.cut_short) {
            answer({{session, report, chunk.name(), chunk.line(index)}, chunk, index, writer});
        }
    };
    if (chunk.error_count() > 0) {
        chunk.for_each(answer_at,
                       [&](const Error& error) { Reply{session, report}.reject(error); });
        return;
    }
    // This spares each puzzle two indirect calls.
    for (std::size_t index = 0, size = chunk.size(); index < size; ++index) {
        answer_at(index);
    }
}

int for_each_sudoku(SudokuSession& session, const Intake& intake, const ItemAnswer& answer) {
    return for_each_sudoku_chunk(session, intake, [&](const SudokuChunk& chunk, Report& report) {
        for_each_item(session, chunk, report, answer);
    });
}

int reason_about_each(SudokuSession& session, const ItemAnswer& answer) {
    // One puzzle can take a million times as long as the next.
    const Intake intake = {.chunk_size = 1, .wants_lines = session.settings().appends};
    return for_each_sudoku(session, intake, [&](const SudokuItem& item) {
        try {
            if (!item.rejects_clash()) {
                answer(item);
            }
        } catch (const Error& error) {
            item.reject_puzzle(error);
        }
    });
}

}  // namespace gridwright::commands
