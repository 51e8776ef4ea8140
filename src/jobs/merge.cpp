// The two calls that only read a job's folder.

#include "commands/output.hpp"
#include "core/format.hpp"
#include "jobs/completion.hpp"
#include "jobs/folder.hpp"

namespace gridwright::jobs {
namespace {

/// Another sink, until the session stops.
class Stoppable final : public RecordSink {
public:
    Stoppable(RecordSink& sink, const Session& session) : sink_(sink), session_(session) {}

    void take(std::uint64_t unit, std::string_view record) override { sink_.take(unit, record); }
    void pass(std::uint64_t last) override { sink_.pass(last); }
    [[nodiscard]] bool satisfied() const override {
        return sink_.satisfied() || session_.stopping();
    }

private:
    RecordSink& sink_;
    const Session& session_;
};

std::string planned_output(const JobFolder& job) {
    const std::filesystem::path output = job.manifest().output;
    if (output.empty() || output.is_absolute()) {
        return output;
    }
    const std::filesystem::path parent =
        std::filesystem::proximate(job.path() / output.parent_path());
    return (parent / output.filename()).lexically_normal();
}

}  // namespace

JobStatus status(const std::filesystem::path& folder, const Listener& listener,
                 const std::stop_token& stop) {
    JobFolder job(folder, listener, stop);
    job.migrate();
    JobStatus found;
    job.enter([&](Session& session, Task& task) {
        FinishedWork finished = job.finished(session, false);
        found = Completion(finished, {0, job.manifest().layout.units}, task).status(job.manifest());
        return commands::exit_success;
    });
    return found;
}

commands::Outcome merge(const std::filesystem::path& folder, const Listener& listener,
                        const std::optional<std::filesystem::path>& output,
                        const std::stop_token& stop) {
    JobFolder job(folder, listener, stop);
    const std::string target = output ? output->string() : planned_output(job);
    job.check_output(target);
    job.migrate();
    const auto write_results = [&](Session& session, Task& task) {
        if (output) {
            commands::check_output_name(session.settings());
        }
        FinishedWork finished = job.finished(session, true);
        const auto missing = Completion(finished, {0, job.manifest().layout.units}, task).missing();
        if (!missing.empty()) {
            throw Error(
                folder.string(), 0,
                core::format("the job is not complete: units {} are missing; 'job run' does them",
                             listed(missing)));
        }
        const int exit_status = task.merge([&](RecordSink& sink) {
            Stoppable stoppable(sink, session);
            finished.replay(stoppable, 0);
        });
        if (!output && !target.empty() && !session.stopping()) {
            session.console().say(core::format("The plan sends the results to {}.", target));
        }
        return exit_status;
    };
    return job.enter(write_results, target);
}

}  // namespace gridwright::jobs
