#include <algorithm>
#include <filesystem>
#include <optional>

#include "cli/job/briefing.hpp"
#include "cli/job/standing.hpp"
#include "cli/job/stored_job.hpp"
#include "cli/job/verbs.hpp"
#include "commands/commands.hpp"
#include "commands/options.hpp"
#include "commands/session.hpp"
#include "core/deadline.hpp"
#include "core/workers.hpp"
#include "gridwright/command.hpp"
#include "io/output_file.hpp"
#include "jobs/claim.hpp"
#include "jobs/coordinator.hpp"

namespace gridwright::commands {
namespace {

struct RunOptions {
    std::optional<jobs::Range> units;
    std::optional<std::string> dask;
    unsigned threads = 0;
    std::optional<jobs::Seconds> timeout;
    bool salvage = false;
};

jobs::Ledger open_own_ledger(const StoredJob& job, std::optional<jobs::Range> part) {
    const std::filesystem::path path = jobs::ledger_path(job.folder(), job.manifest(), part);
    if (std::filesystem::create_directories(path.parent_path())) {
        io::sync_folder(job.folder());
    }
    return {path, job.manifest().identity(), jobs::Access::write};
}

/// One run of a job or a part, whose claim is held.
class Run final : private jobs::Docket {
public:
    Run(StoredJob& job, const RunOptions& options, Session& session, Cut& cut)
        : job_(job),
          options_(options),
          session_(session),
          cut_(cut),
          limits_{options.timeout, session.limits().stop},
          ledger_(open_own_ledger(job, options.units)),
          archive_(job.archive(session, true, ledger_.path())),
          standing_(archive_, options.units.value_or(jobs::Range{0, job.manifest().layout.units}),
                    cut) {}

    int run() {
        const std::uint64_t done_before = standing_.done();
        // It outlives the summary, since a cluster takes longer to close than a signal waits.
        std::unique_ptr<jobs::Crew> crew;
        if (const std::vector<jobs::Range> todo = standing_.missing(); !todo.empty()) {
            crew = hire();
            session_.console().begin_progress("unit", standing_.share());
            jobs::coordinate(todo, *this, *crew);
            session_.console().end_progress();
        }
        return conclude(standing_.done() - std::min(done_before, standing_.done()));
    }

private:
    std::unique_ptr<jobs::Crew> hire() {
        Briefing briefing = {job_.manifest()};
        for (const jobs::Input& input : job_.manifest().inputs) {
            if (input.shared) {
                briefing.files[input.name] = job_.shared_input(input);
            }
        }
        const jobs::CrewOptions crew = {
            .command = std::filesystem::read_symlink("/proc/self/exe"),
            .briefing = briefing.pack(),
            .workers = core::thread_count(options_.threads),
            .say = [this](const std::string& news) { session_.console().say(news); }};
        return options_.dask ? jobs::dask_crew(*options_.dask, crew) : jobs::local_crew(crew);
    }

    std::string load(jobs::Range& range) override {
        std::string input = cut_.load(job_.manifest().layout, range);
        job_.check_inputs();
        // A stop looks like the end of the input, which may cut a unit short.
        return session_.stopping() ? "" : input;
    }

    void record(std::span<const jobs::Outcome> outcomes) override {
        for (const jobs::Entry& entry : ledger_.record(outcomes)) {
            archive_.add(entry);
            units_ += entry.range.size();
        }
        ranges_ += outcomes.size();
        standing_.update();
        session_.console().set_progress(units_, standing_.share());
    }

    void give_up(const jobs::Failure& failure) override {
        ledger_.record(failure);
        standing_.pass_over(failure.unit);
        session_.console().say("Unit " + std::to_string(failure.unit) +
                               " failed three times: " + failure.cause);
    }

    [[nodiscard]] bool is_over() override { return standing_.has_enough() || deadline_.passed(); }
    [[nodiscard]] double horizon() const override { return standing_.horizon(); }

    int conclude(std::uint64_t units) {
        Console& console = session_.console();
        const std::string done = counted(units, "unit") + " done in " + counted(ranges_, "range") +
                                 " and " + seconds_text(console.seconds_elapsed()) + ". ";
        if (standing_.missing().empty()) {
            console.say(done + (options_.units ? "This part is complete."
                                               : "The job is complete: see 'job merge'."));
            return exit_success;
        }
        console.print(session_.stopping() && console.terminal().present ? "\n" : "");
        console.say(done + "Still missing: " + standing_.list_missing() + ". Run again to go on.");
        return session_.stopping() ? exit_interrupted : exit_unsolved;
    }

    StoredJob& job_;
    const RunOptions& options_;
    Session& session_;
    Cut& cut_;
    Limits limits_;
    core::Deadline deadline_{limits_};
    jobs::Ledger ledger_;
    jobs::Archive archive_;
    Standing standing_;
    std::uint64_t units_ = 0;
    std::uint64_t ranges_ = 0;
};

class JobRun final : public Command {
public:
    Syntax syntax() override {
        return {.options = {{"--units", "A:B",
                             "Run only the units from A up to B, as a part of its own",
                             [this](const std::string& text) {
                                 const auto [first, last] = parse_units(text);
                                 options_.units = {first, last};
                             }},
                            {"--dask", "ADDRESS",
                             "Run on the Dask cluster at ADDRESS, or on a new one here for 'local'",
                             [this](const std::string& text) { options_.dask = text; }},
                            threads_option(options_.threads),
                            timeout_option("End this run after this long", options_.timeout),
                            flag("--salvage", "First replace a damaged ledger with what is intact",
                                 options_.salvage)},
                .operands = "DIR",
                .examples = {"job run search", "job run search --units 0:1000",
                             "job run search --dask local",
                             "job run search --dask tls://scheduler:8786"}};
    }

    int run(const Settings& settings) override {
        StoredJob job(settings);
        if (options_.units && options_.units->first > options_.units->last) {
            throw UsageError("--units: " + options_.units->to_string() + " ends before it starts");
        }
        if (job.is_outdated()) {
            // Parts that start together all come to the same manifest, so each may write it.
            const jobs::Claim claim = prepare(job);
            if (const int status = job.migrate(); status != exit_success) {
                return status;
            }
            job.save_manifest();
        }
        if (std::optional<jobs::Range>& units = options_.units) {
            const std::uint64_t total = job.manifest().layout.units;
            units = {std::min(units->first, total), std::min(units->last, total)};
            if (units->empty()) {
                write_standard_error("Nothing to do: that range has none of the job's " +
                                     counted(total, "unit") + ".\n");
                return exit_success;
            }
        }
        const jobs::Claim claim = prepare(job);
        return job.enter(
            [&](Session& session, Cut& cut) { return Run(job, options_, session, cut).run(); });
    }

private:
    [[nodiscard]] jobs::Claim prepare(StoredJob& job) const {
        jobs::Claim claim(job.folder(), options_.units);
        job.find_inputs();
        if (options_.salvage) {
            salvage(job.folder(), job.manifest());
        }
        return claim;
    }

    void salvage(const std::filesystem::path& folder, const jobs::Manifest& manifest) const {
        for (const std::filesystem::path& path : jobs::ledger_paths(folder)) {
            if ((options_.units && path != jobs::ledger_path(folder, manifest, options_.units)) ||
                jobs::is_of_later_job(path, manifest)) {
                continue;
            }
            const jobs::Earlier* const earlier = jobs::earlier_job_of(path, manifest);
            const std::string identity =
                earlier != nullptr ? earlier->identity : manifest.identity();
            if (const auto original = jobs::Ledger::salvage(path, identity)) {
                write_standard_error("Salvaged " + printable(path.string()) +
                                     "; the damaged file is now " + printable(original->string()) +
                                     ".\n");
            }
        }
    }

    RunOptions options_;
};

}  // namespace

std::unique_ptr<Command> job_run() {
    return std::make_unique<JobRun>();
}

}  // namespace gridwright::commands
