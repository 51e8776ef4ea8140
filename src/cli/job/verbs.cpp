#include "cli/job/verbs.hpp"

#include "commands/dispatch.hpp"

namespace gridwright::cli {
namespace {

template <auto MakeVerb>
class JobVerb final : public OwnCommand {
public:
    static std::unique_ptr<OwnCommand> make() { return std::make_unique<JobVerb>(); }

    Usage usage() override {
        const commands::Syntax syntax = verb_->syntax();
        return {
            .options = syntax.options, .operands = syntax.operands, .examples = syntax.examples};
    }
    int run(const std::vector<std::string>& operands, const commands::Listener& /*listener*/,
            const std::stop_token& /*stop*/) override {
        commands::Settings settings;
        settings.inputs = operands;
        return verb_->run(settings);
    }

private:
    std::unique_ptr<commands::Command> verb_ = MakeVerb();
};

}  // namespace

std::span<const ProgramCommand> job_commands() {
    static constexpr auto rows = std::to_array<ProgramCommand>({
        {{"job", "plan", "Cut a long command into numbered units, in a new folder"},
         JobVerb<commands::job_plan>::make},
        {{"job", "run", "Run what is left of a job, here or on a Dask cluster"},
         JobVerb<commands::job_run>::make},
        {{"job", "status", "Say how far a job has got"}, JobVerb<commands::job_status>::make},
        {{"job", "merge", "Print the results of a finished job"},
         JobVerb<commands::job_merge>::make},
    });
    return rows;
}

int work_for_job() {
    stop_on_signals();
    return commands::work_for_job();
}

}  // namespace gridwright::cli

int gridwright::commands::dispatch_in_job(const std::vector<std::string>& words, JobRole& job,
                                          const std::function<void(Settings&)>& adjust) {
    return run_in_job(parse(words), cli::standard_listener(), cli::stop_on_signals(), job, adjust)
        .exit_status;
}
