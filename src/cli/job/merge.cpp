#include <filesystem>
#include <optional>

#include "cli/commands.hpp"
#include "cli/job/standing.hpp"
#include "cli/job/stored_job.hpp"
#include "cli/options.hpp"
#include "cli/page_options.hpp"
#include "cli/session.hpp"

namespace gridwright::cli {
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

int merge_job(const StoredJob& job, Session& session, Cut& cut) {
    const Settings& settings = session.settings();
    if (const std::string ending = extension_of(settings.output);
        is_picture_format(ending) && ending != settings.to) {
        throw Error(settings.output, 0,
                    "the job was planned to write " + settings.to + ", not " + ending);
    }
    jobs::Archive archive = job.archive(true);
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
        const std::string output = output_.value_or(job.manifest().output);
        for (const std::filesystem::path& file : job.files()) {
            if (std::error_code absent; std::filesystem::equivalent(output, file, absent)) {
                throw UsageError("the output would overwrite '" + output +
                                 "', which the job needs; choose another file");
            }
        }
        return job.enter([&](Session& session, Cut& cut) { return merge_job(job, session, cut); },
                         output);
    }

private:
    std::optional<std::string> output_;
};

}  // namespace

std::unique_ptr<Command> job_merge() {
    return std::make_unique<JobMerge>();
}

}  // namespace gridwright::cli
