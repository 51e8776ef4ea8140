#include "cli/sudoku/each_puzzle.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <utility>

#include "cli/chunk_sizer.hpp"
#include "cli/command.hpp"
#include "cli/inputs.hpp"
#include "core/workers.hpp"
#include "sudoku/clash.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/reader.hpp"

namespace gridwright::cli {
namespace {

using Answer = std::function<void(const SudokuChunk&, Report&)>;

/// A missing file with a long number in its name must still be reported as a file.
bool is_sudoku(const std::string& argument) {
    std::vector<sudoku::Glyph> glyphs;
    sudoku::split_into_glyphs(argument, glyphs);
    const sudoku::Census census = sudoku::census_of(glyphs);
    const bool is_long = census.cells + census.strays >= 100;
    const bool has_path = argument.find('/') != std::string::npos && census.strays > 0;
    if ((census.cells > 4 * census.strays && census.is_mostly_cells(sudoku::cell_count / 2)) ||
        (census.strays == 0 && census.cells >= 16) || (is_long && !has_path)) {
        return true;
    }
    return std::ranges::any_of(sudoku::formats(), [&](const sudoku::FormatInfo& format) {
        return format.read_notation != nullptr && format.read_notation(argument);
    });
}

sudoku::Demands demands_of(const Intake& intake, const Settings& settings) {
    const auto refusal = [command = std::string(intake.grids_only),
                          to = sudoku::find_format(settings.to)](const sudoku::Puzzle& puzzle) {
        if (!command.empty()) {
            return command + " takes only plain 9x9 puzzles, not " + sudoku::kind_name(puzzle);
        }
        return to != nullptr ? to->obstacle(puzzle.shape()) : "";
    };
    return {refusal, intake.wants_details};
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

/// The puzzles of all inputs, as one stream.
class Feed {
public:
    Feed(const Session& session, const Intake& intake)
        : inputs_(session.settings().inputs, session.limits().stop, is_sudoku),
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

    /// Fills `failure` if the file cannot be read past the puzzles in `chunk`.
    bool read(SudokuChunk& chunk, std::optional<Error>& failure, Report& report) {
        if (!reader_ && !inputs_.has_next()) {
            return false;
        }
        bool more = false;
        try {
            if (!reader_) {
                core::LineReader& lines = inputs_.open_next();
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
        chunk.puzzles_before = puzzles_read_;
        puzzles_read_ += chunk.batch.places.size();
        if (!more && reader_) {
            report.tally.skipped_lines = reader_->skipped_lines();
            reader_.reset();
        }
        report.share_done = inputs_.share_read();
        return true;
    }

    [[nodiscard]] ChunkSizer& sizer() noexcept { return sizer_; }

private:
    Inputs inputs_;
    ChunkSizer sizer_;
    sudoku::ReadOptions options_;
    sudoku::Demands demands_;
    std::vector<std::string> assumptions_;
    std::optional<sudoku::Reader> reader_;
    std::string file_;
    std::uint64_t puzzles_read_ = 0;
};

class SudokuTask final : public Task {
public:
    SudokuTask(Feed& feed, const Answer& answer) : feed_(feed), answer_(answer) {}

    bool read(Report& report) override {
        chunk_.batch.clear();
        failure_.reset();
        return feed_.read(chunk_, failure_, report);
    }

    void work(Report& report) override {
        const auto start = std::chrono::steady_clock::now();
        answer_(chunk_, report);
        feed_.sizer().record(chunk_.batch.weight(), std::chrono::steady_clock::now() - start);
        if (failure_) {
            report.say(failure_->what());
            ++report.tally.unreadable_inputs;
        }
    }

private:
    Feed& feed_;
    const Answer& answer_;
    SudokuChunk chunk_;
    std::optional<Error> failure_;
};

}  // namespace

sudoku::Grid grid_argument(const std::string& argument) {
    try {
        std::error_code unusable_name;
        const bool is_file =
            std::filesystem::exists(argument, unusable_name) || !is_sudoku(argument);
        return is_file ? sudoku::Grid::load(argument) : sudoku::Grid::parse(argument);
    } catch (const Error& error) {
        throw UsageError(error.file().empty() ? error.cause() : error.what());
    }
}

std::vector<sudoku::Grid> read_all_grids(const Session& session, std::string_view command) {
    Feed feed(session, {.grids_only = command});
    std::vector<sudoku::Grid> puzzles;
    SudokuChunk chunk;
    std::optional<Error> failure;
    Report unused;
    const auto refuse = [&](const sudoku::Fault& fault) {
        throw Error(chunk.file, fault.line, fault.cause);
    };
    const auto take = [&](std::size_t index) {
        if (sudoku::find_clash(puzzles.emplace_back(chunk.batch.grids[index]))) {
            refuse(chunk.clash(index));
        }
    };
    // A stop looks like the end of the input, which may cut a puzzle in two.
    for (; feed.read(chunk, failure, unused) && !session.stopping(); chunk.batch.clear()) {
        chunk.batch.for_each(take, refuse);
        if (failure) {
            throw Error(*failure);
        }
    }
    return puzzles;
}

int for_each_sudoku(Session& session, const Intake& intake, const Answer& answer) {
    // Enough in all that the others go on while one thread loses its core for a time slice.
    const unsigned chunks_per_thread =
        std::max(2U, 32 / core::thread_count(session.settings().threads));
    Feed feed(session, intake);
    return session.run([&] { return std::make_unique<SudokuTask>(feed, answer); },
                       chunks_per_thread);
}

}  // namespace gridwright::cli
