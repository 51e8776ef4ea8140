#include "commands/options.hpp"
#include "core/deadline.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "core/workers.hpp"
#include "io/output_file.hpp"
#include "jobs/completion.hpp"
#include "jobs/coordinator.hpp"
#include "jobs/folder.hpp"

namespace gridwright::jobs {
namespace {

Ledger open_own_ledger(const JobFolder& job, std::optional<Range> part) {
    const std::filesystem::path path = job.ledger_path(part);
    if (std::filesystem::create_directories(path.parent_path())) {
        io::sync_folder(job.path());
    }
    return {path, job.manifest().identity(), Access::write};
}

/// One run of a job or a part, whose lock is held.
class Run final : private CoordinatedJob {
public:
    Run(const JobFolder& job, const RunOptions& options, Session& session, Task& task)
        : job_(job),
          options_(options),
          session_(session),
          task_(task),
          limits_{options.timeout, session.limits().stop},
          ledger_(open_own_ledger(job, options.units)),
          finished_(job.finished(session, true, ledger_.path())),
          completion_(finished_, options.units.value_or(Range{0, job.manifest().layout.units}),
                      task) {}

    JobStatus run() {
        const std::uint64_t done_before = completion_.done();
        // They outlive the summary, since a cluster takes longer to close than a signal waits.
        std::unique_ptr<Workers> workers;
        if (const std::vector<Range> todo = completion_.missing(); !todo.empty()) {
            workers = start_workers();
            session_.console().begin_progress("unit", completion_.share());
            coordinate(todo, *this, *workers);
            session_.console().end_progress();
        }
        JobStatus status = completion_.status(job_.manifest());
        sum_up(status, status.done - std::min(done_before, status.done));
        return status;
    }

private:
    std::unique_ptr<Workers> start_workers() {
        WorkerSetup setup = {job_.manifest()};
        for (const JobInput& input : job_.manifest().inputs) {
            if (input.shared) {
                setup.files[input.name] = job_.shared_input(input);
            }
        }
        const unsigned count = core::thread_count(options_.threads);
        if (options_.dask) {
            return dask_workers(setup, count, options_.program, *options_.dask,
                                [this](const std::string& news) { session_.console().say(news); });
        }
        return options_.program.empty() ? thread_workers(std::move(setup), count)
                                        : process_workers(setup, count, options_.program);
    }

    std::string load(Range& range) override {
        std::string input = task_.load(job_.manifest().layout, range);
        job_.check_inputs();
        // A stop looks like the end of the input, which may cut a unit short.
        return session_.stopping() ? "" : input;
    }

    void record(std::span<const UnitResults> finished) override {
        for (const LedgerRow& row : ledger_.record(finished)) {
            finished_.add(row);
            units_ += row.range.size();
        }
        ranges_ += finished.size();
        completion_.update();
        session_.console().set_progress(units_, completion_.share());
    }

    void give_up(const Failure& failure) override {
        ledger_.record(failure);
        completion_.pass_over(failure.unit);
        session_.console().say(
            core::format("Unit {} failed three times: {}", failure.unit, failure.cause));
    }

    [[nodiscard]] bool is_over() override { return completion_.has_enough() || deadline_.passed(); }
    [[nodiscard]] double expected_end() const override { return completion_.expected_end(); }

    void sum_up(const JobStatus& status, std::uint64_t units) {
        commands::Console& console = session_.console();
        std::string rest =
            options_.units ? "This part is complete." : "The job is complete: see 'job merge'.";
        if (!status.complete()) {
            rest = core::format("Still missing: {}. Run again to go on.", listed(status.missing));
            console.print(session_.stopping() && console.terminal().present ? "\n" : "");
        }
        console.say(core::format("{} done in {} and {}. {}", core::counted(units, "unit"),
                                 core::counted(ranges_, "range"),
                                 commands::seconds_text(console.seconds_elapsed()), rest));
    }

    const JobFolder& job_;
    const RunOptions& options_;
    Session& session_;
    Task& task_;
    Limits limits_;
    core::Deadline deadline_{limits_};
    Ledger ledger_;
    FinishedWork finished_;
    Completion completion_;
    std::uint64_t units_ = 0;
    std::uint64_t ranges_ = 0;
};

Descriptor lock_and_prepare(JobFolder& job, const RunOptions& options) {
    Descriptor lock = job.lock(options.units);
    job.find_inputs();
    if (options.salvage) {
        job.salvage(options.units);
    }
    return lock;
}

}  // namespace

std::vector<commands::Option> options_of(RunOptions& options) {
    return {{"--units", "A:B", "Run only the units from A up to B, as a part of its own",
             [&options](const std::string& text) {
                 const auto [first, last] = commands::parse_units(text);
                 options.units = {first, last};
             }},
            {"--dask", "ADDRESS",
             "Run on the Dask cluster at ADDRESS, or on a new one here for 'local'",
             [&options](const std::string& text) { options.dask = text; }},
            commands::threads_option(options.threads),
            commands::timeout_option("End this run after this long", options.timeout),
            commands::flag("--salvage", "First replace a damaged ledger with what is intact",
                           options.salvage)};
}

JobStatus run(const std::filesystem::path& folder, const RunOptions& options,
              const Listener& listener, const std::stop_token& stop) {
    JobFolder job(folder, listener, stop);
    if (options.units && options.units->first > options.units->last) {
        throw UsageError(
            core::format("--units: {} ends before it starts", options.units->to_string()));
    }
    if (options.dask && options.program.empty()) {
        throw UsageError("a run on Dask needs the path of the gridwright program");
    }
    if (job.is_outdated()) {
        // Parts that start together all come to the same manifest, so each may write it.
        const Descriptor lock = lock_and_prepare(job, options);
        job.migrate();
        io::write_file(manifest_path(folder), job.manifest().to_json());
    }
    JobStatus status = {.command = job.manifest().command};
    RunOptions bounded = options;
    if (std::optional<Range>& units = bounded.units) {
        const std::uint64_t total = job.manifest().layout.units;
        units = {std::min(units->first, total), std::min(units->last, total)};
        if (units->empty()) {
            job.say(core::format("Nothing to do: that range has none of the job's {}.",
                                 core::counted(total, "unit")));
            return status;
        }
    }
    const Descriptor lock = lock_and_prepare(job, bounded);
    job.enter([&](Session& session, Task& task) {
        status = Run(job, bounded, session, task).run();
        return commands::exit_success;
    });
    return status;
}

}  // namespace gridwright::jobs
