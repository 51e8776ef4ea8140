#include "jobs/task.hpp"

#include "commands/command.hpp"

namespace gridwright::jobs {

commands::Outcome TaskHook::enter(const std::vector<std::string>& command, const Listener& listener,
                                  const std::stop_token& stop,
                                  const std::function<void(commands::Settings&)>& adjust, Use use) {
    use_ = std::move(use);
    return commands::run_in_job(commands::parse(command), listener, stop, *this, adjust);
}

commands::Outcome TaskHook::enter(const Manifest& manifest, const Listener& listener,
                                  const std::stop_token& stop, Use use,
                                  const std::optional<std::string>& output) {
    const auto adjust = [&](commands::Settings& settings) {
        settings.seed = manifest.seed;
        settings.output = output.value_or("");
        settings.pages.drawn = output ? settings.pages.drawn : commands::Pictures::none;
        settings.threads = 1;
    };
    return enter(manifest.command, listener, stop, adjust, std::move(use));
}

void refuse_timeout(const Session& session) {
    if (session.settings().timeout) {
        throw UsageError("a job's results cannot depend on the clock; give --timeout to 'job run'");
    }
}

}  // namespace gridwright::jobs
