#include "call.hpp"
#include "gridwright/job.hpp"

// clang-format off

CROSSES(Copied, jobs::Seconds, "float",
    static object write(Value time) { return cast(time.count()); });
CROSSES(Copied, jobs::Range, "range",
    static Value read(handle it) {
        return {cast<std::uint64_t>(it.attr("start")), cast<std::uint64_t>(it.attr("stop"))};
    }
    static object write(Value it) { return builtins()["range"](it.first, it.last); });
RECORD(jobs::Failure, "gridwright.jobs.Failure", it.unit, it.cause);
RECORD(jobs::JobStatus, "gridwright.jobs.JobStatus", it.done, it.total, it.exact, it.needed, it.rate,
    it.time_to_go, it.missing, it.failed);

// clang-format on

namespace gridwright::python {
namespace {

using Path = std::filesystem::path;
using Callback = std::optional<nb::callable>;

/// Returns `use(listener, stop)`. Messages go to `on_messages` as bytes, and progress as the units
/// done and their share of the job.
auto call_job(Call& call, const Callback& on_messages, const Callback& on_progress,
              const auto& use) {
    jobs::Listener listener;
    if (on_messages) {
        listener.on_messages = [&](std::string_view lines) {
            call.with_python([&] { (*on_messages)(nb::bytes(lines.data(), lines.size())); });
        };
    }
    if (on_progress) {
        listener.on_progress = [&](const commands::RunProgress& progress) {
            call.with_python([&] { (*on_progress)(progress.done, progress.share.value_or(0)); });
        };
    }
    decltype(use(listener, std::stop_token())) result;
    call.watch([&] { result = use(listener, call.limits().stop); });
    return result;
}

auto plan_job(const Path& folder, const std::vector<nb::bytes>& words, const Callback& on_messages,
              Call& call) {
    std::vector<std::string> command;
    command.reserve(words.size());
    for (const nb::bytes& word : words) {
        command.emplace_back(word.c_str(), word.size());
    }
    return call_job(call, on_messages, {}, [&](const auto& listener, const auto& stop) {
        return jobs::plan(folder, command, listener, stop);
    });
}

auto run_job(const Path& folder, std::optional<jobs::Range> units, unsigned threads, bool salvage,
             const std::optional<Path>& program, const std::optional<std::string>& dask,
             const Callback& on_messages, const Callback& on_progress, Call& call) {
    const jobs::RunOptions options = {
        units, threads, call.limits().timeout, salvage, program.value_or(""), dask};
    return call_job(call, on_messages, on_progress, [&](const auto& listener, const auto& stop) {
        return jobs::run(folder, options, listener, stop);
    });
}

auto job_status(const Path& folder, Call& call) {
    return call_job(call, {}, {}, [&](const auto& listener, const auto& stop) {
        return jobs::status(folder, listener, stop);
    });
}

/// The results that went to no file, and the exit status.
auto merge_job(const Path& folder, const std::optional<Path>& output, const Callback& on_messages,
               Call& call) {
    std::string results;
    const int exit_status =
        call_job(call, on_messages, {}, [&](jobs::Listener listener, const auto& stop) {
            listener.on_results = [&](std::string_view text) { results += text; };
            return jobs::merge(folder, listener, output, stop).exit_status;
        });
    return std::pair(nb::bytes(results.data(), results.size()), exit_status);
}

}  // namespace

void bind_jobs(nb::module_& module) {
    module.def("job_plan", plan_job);
    module.def("job_run", run_job);
    module.def("job_status", job_status);
    module.def("job_merge", merge_job);
}

}  // namespace gridwright::python
