#include <filesystem>
#include <optional>

#include "cli/job/standing.hpp"
#include "cli/job/stored_job.hpp"
#include "cli/job/verbs.hpp"
#include "commands/commands.hpp"
#include "commands/options.hpp"
#include "commands/output_format.hpp"
#include "commands/session.hpp"
#include "gridwright/command.hpp"

namespace gridwright::commands {
namespace {

/// Another stage, until the session stops.
class Stoppable final : public jobs::Stage {
public:
    Stoppable(jobs::Stage& stage, const Session& session) : stage_(stage), session_(session) {}

    void take(std::uint64_t unit, std::string_view record) override { stage_.take(unit, record); }
    void pass(std::uint64_t last) override { stage_.pass(last); }
    [[nodiscard]] bool satisfied() const override {
        return stage_.satisfied() || session_.stopping();
    }

private:
    jobs::Stage& stage_;
    const Session& session_;
};

std::string planned_output(const StoredJob& job) {
    const std::filesystem::path output = job.manifest().output;
    if (output.empty() || output.is_absolute()) {
        return output;
    }
    const std::filesystem::path parent =
        std::filesystem::proximate(job.folder() / output.parent_path());
    return (parent / output.filename()).lexically_normal();
}

int merge_job(const StoredJob& job, Session& session, Cut& cut) {
    jobs::Archive archive = job.archive(session, true);
    if (const Standing standing(archive, {0, job.manifest().layout.units}, cut);
        !standing.missing().empty()) {
        throw Error(job.folder().string(), 0,
                    "the job is not complete: units " + standing.list_missing() +
                        " are missing; 'job run' does them");
    }
    return cut.merge([&](jobs::Stage& stage) {
        Stoppable stoppable(stage, session);
        archive.replay(stoppable, 0);
    });
}

class JobMerge final : public Command {
public:
    Syntax syntax() override {
        return {.options = {{"-o,--output", "FILE",
                             "Write to this file (default: where the planned command would)",
                             [this](const std::string& path) { output_ = parse_output(path); }}},
                .operands = "DIR",
                .examples = {"job merge search -o puzzles.txt"}};
    }

    int run(const Settings& settings) override {
        StoredJob job(settings);
        const std::string output = output_.value_or(planned_output(job));
        job.check_output(output);
        if (const int status = job.migrate(); status != exit_success) {
            return status;
        }
        const auto merge = [&](Session& session, Cut& cut) {
            if (output_) {
                check_output_name(session.settings());
            }
            const int status = merge_job(job, session, cut);
            if (!output_ && !output.empty() && !session.stopping()) {
                session.console().say("The plan sends the results to " + output + '.');
            }
            return status;
        };
        return job.enter(merge, output);
    }

private:
    std::optional<std::string> output_;
};

}  // namespace

std::unique_ptr<Command> job_merge() {
    return std::make_unique<JobMerge>();
}

}  // namespace gridwright::commands
