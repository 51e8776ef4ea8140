#include "commands/sudoku/each_puzzle.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>

#include "commands/command.hpp"
#include "commands/job_hook.hpp"
#include "commands/sudoku/feed.hpp"
#include "core/workers.hpp"
#include "sudoku/formats/file.hpp"

namespace gridwright::commands {
namespace {

class SudokuTask final : public Task {
public:
    SudokuTask(SudokuFeed& feed, const SudokuAnswer& answer) : feed_(feed), answer_(answer) {}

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
    SudokuFeed& feed_;
    const SudokuAnswer& answer_;
    SudokuChunk chunk_;
    std::optional<Error> failure_;
};

}  // namespace

sudoku::Grid grid_argument(const std::string& argument, const Settings& settings) {
    try {
        if (!names_input(argument, settings) && is_sudoku(argument)) {
            return sudoku::Grid::parse(argument);
        }
        return sudoku::read_only_grid(
            {open_input(argument, settings, settings.stop), argument, settings.encoding});
    } catch (const Error& error) {
        throw UsageError(error.file().empty() ? error.cause() : error.what());
    }
}

int for_each_sudoku(Session& session, const Intake& intake, const SudokuAnswer& answer) {
    if (session.settings().job != nullptr) {
        return session.settings().job->answer_sudoku(session, intake, answer);
    }
    // Enough in all that the others go on while one thread loses its core for a time slice.
    const unsigned chunks_per_thread =
        std::max(2U, 32 / core::thread_count(session.settings().threads));
    SudokuFeed feed(session, session.settings().inputs, intake);
    return session.run([&] { return std::make_unique<SudokuTask>(feed, answer); },
                       chunks_per_thread);
}

}  // namespace gridwright::commands
