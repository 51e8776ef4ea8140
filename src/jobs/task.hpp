#pragma once

#include "commands/job_hook.hpp"
#include "commands/session.hpp"
#include "jobs/manifest.hpp"

namespace gridwright::jobs {

using commands::Report;
using commands::Session;
using commands::SudokuSession;
using commands::UsageError;

/// A command's work as numbered units, whose results depend on nothing but the command, its inputs
/// and their number. A change to those results needs a row in migration.cpp.
class Task {
public:
    /// Gives a sink all the records of a job that it wants.
    using Replay = std::function<void(RecordSink&)>;

    virtual ~Task() = default;

    /// Reads all the input. Throws Error if no job can be made of it.
    virtual Layout survey() = 0;
    /// As `CoordinatedJob::load`.
    virtual std::string load(Layout /*layout*/, Range& /*range*/) { return {}; }
    /// Runs the units in order on this thread, until the recorder has enough or the session stops.
    virtual void run(Layout layout, const Assignment& assignment, Recorder& recorder) = 0;
    /// The record without what may be worded differently, for comparing it with another.
    [[nodiscard]] virtual std::string answer_in(std::string_view record) const {
        return std::string(record);
    }
    /// For a command that may not need all its units, a sink that prints nothing. It starts at
    /// unit `first`: if those from there on satisfy it, so do those from 0 to the same end.
    virtual std::unique_ptr<RecordSink> watch(std::uint64_t /*first*/) { return nullptr; }
    /// Prints the results as the plain command would, and returns its exit status.
    virtual int merge(const Replay& replay) = 0;
};

/// Prints `report_` after each range, or without a session only watches.
class PrintingSink : public RecordSink {
public:
    explicit PrintingSink(Session* session) : session_(session) {}

    void pass(std::uint64_t /*last*/) override {
        if (session_ != nullptr) {
            report_.share_done = share() > 0 ? std::optional(share()) : std::nullopt;
            session_->publish(report_);
            report_.clear();
        }
    }

protected:
    Session* session_;
    Report report_;
};

/// Gives a command its files, and makes a Task of the work that it hands over. The files in tasks/
/// each do that for one kind of work.
class TaskHook : public commands::JobHook {
public:
    /// Returns the exit status.
    using Use = std::function<int(Session&, Task&)>;

    /// Starts the command, once `adjust` has seen its settings, and has `use` deal with its work.
    commands::Outcome enter(const std::vector<std::string>& command, const Listener& listener,
                            const std::stop_token& stop,
                            const std::function<void(commands::Settings&)>& adjust, Use use);
    /// The same for a planned command. `output` is its `-o`, if its results are to be printed.
    commands::Outcome enter(const Manifest& manifest, const Listener& listener,
                            const std::stop_token& stop, Use use,
                            const std::optional<std::string>& output = {});

private:
    int answer_sudoku(SudokuSession& session, const commands::Intake& intake,
                      const commands::SudokuAnswer& answer) override;
    int answer_nonograms(Session& session, const NextNonogram& next,
                         const NonogramAnswer& answer) override;
    int generate_sudoku(SudokuSession& session, const commands::SudokuOrder& order) override;
    int generate_nonograms(commands::NonogramSession& session,
                           const nonogram::SeriesOptions& order) override;
    int find(SudokuSession& session, const sudoku::Finder& finder,
             const sudoku::FindOptions& options) override;
    int find_in_grids(SudokuSession& session, const sudoku::GridsQuery& query,
                      const std::string& argument, const sudoku::FindOptions& options) override;
    int count_grids(SudokuSession& session, const sudoku::Grids& grids,
                    const sudoku::FindOptions& options) override;

    Use use_;
};

/// Throws UsageError if the session has a time-out, which for its command would end the whole run.
void refuse_timeout(const Session& session);

}  // namespace gridwright::jobs
