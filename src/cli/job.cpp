// The `job` commands: arguments in, a call of job.hpp, text out.

#include "gridwright/job.hpp"

#include <poll.h>
#include <unistd.h>

#include <mutex>
#include <thread>

#include "cli/program.hpp"
#include "core/format.hpp"

namespace gridwright::cli {
namespace {

using commands::exit_success;
using commands::Listener;
using Operands = std::vector<std::string>;

const std::string& folder_in(const Operands& operands) {
    if (operands.size() != 1) {
        throw UsageError(operands.empty() ? "the job's folder is missing"
                                          : core::format("unexpected argument '{}'", operands[1]));
    }
    return operands.front();
}

class PlanVerb final : public OwnCommand {
    Usage usage() override {
        return {
            .operands = "DIR -- COMMAND...",
            .examples = {"job plan search -- sudoku find --grid grids.txt --clues 17",
                         "job plan ratings -- sudoku rate --to json puzzles.txt",
                         "job plan hard -- nonogram generate --size 25x25 --level hard -n 500"}};
    }

    int run(const Operands& operands, const Listener& listener,
            const std::stop_token& stop) override {
        if (operands.size() < 3) {
            throw UsageError("expected a folder and a command, as in: job plan DIR -- sudoku find");
        }
        jobs::plan(operands.front(), {operands.begin() + 1, operands.end()}, listener, stop);
        return exit_success;
    }
};

class RunVerb final : public OwnCommand {
    Usage usage() override {
        return {.options = jobs::options_of(options_),
                .operands = "DIR",
                .examples = {"job run search", "job run search --units 0:1000",
                             "job run search --dask local",
                             "job run search --dask tls://scheduler:8786"}};
    }

    int run(const Operands& operands, const Listener& listener,
            const std::stop_token& stop) override {
        options_.program = std::filesystem::read_symlink("/proc/self/exe");
        if (jobs::run(folder_in(operands), options_, listener, stop).complete()) {
            return exit_success;
        }
        return stop.stop_requested() ? commands::exit_interrupted : commands::exit_unsolved;
    }

    jobs::RunOptions options_ = {.threads = 0};
};

class StatusVerb final : public OwnCommand {
    Usage usage() override {
        const auto set = [this](const std::string& name) {
            if (name != "text" && name != "json") {
                throw UsageError(core::format("unknown format '{}' (there are text, json)", name));
            }
            as_json_ = name == "json";
        };
        return {.options = {{"--to",
                             "FORMAT",
                             "Write text (the default) or json",
                             set,
                             {{"text", ""}, {"json", ""}}}},
                .operands = "DIR",
                .examples = {"job status search", "job status search --to json"}};
    }

    int run(const Operands& operands, const Listener& listener,
            const std::stop_token& stop) override {
        const jobs::JobStatus status = jobs::status(folder_in(operands), listener, stop);
        write_standard_output(as_json_ ? status.to_json() : status.to_string());
        return exit_success;
    }

    bool as_json_ = false;
};

class MergeVerb final : public OwnCommand {
    Usage usage() override {
        const auto set = [this](const std::string& path) {
            if (path.empty()) {
                throw UsageError("expected a file name");
            }
            output_ = path == "-" ? "" : path;
        };
        return {.options = {{"-o,--output", "FILE",
                             "Write to this file (default: where the planned command would)", set}},
                .operands = "DIR",
                .examples = {"job merge search -o puzzles.txt"}};
    }

    int run(const Operands& operands, const Listener& listener,
            const std::stop_token& stop) override {
        return jobs::merge(folder_in(operands), listener, output_, stop).exit_status;
    }

    std::optional<std::filesystem::path> output_;
};

template <class Verb>
std::unique_ptr<OwnCommand> make_verb() {
    return std::make_unique<Verb>();
}

/// A unit may take years, and nobody wants it once the coordinator has gone.
void exit_when_input_closes() {
    std::thread([] {
        pollfd hang_up = {.fd = STDIN_FILENO, .events = 0, .revents = 0};
        while (::poll(&hang_up, 1, -1) <= 0) {
        }
        ::_exit(exit_success);
    }).detach();
}

}  // namespace

std::span<const ProgramCommand> job_commands() {
    static constexpr auto rows = std::to_array<ProgramCommand>({
        {{"job", "plan", "Cut a long command into numbered units, in a new folder"},
         make_verb<PlanVerb>},
        {{"job", "run", "Run what is left of a job, here or on a Dask cluster"},
         make_verb<RunVerb>},
        {{"job", "status", "Say how far a job has got"}, make_verb<StatusVerb>},
        {{"job", "merge", "Print the results of a finished job"}, make_verb<MergeVerb>},
    });
    return rows;
}

int work_for_job() {
    const std::stop_token stop = stop_on_signals();
    // Not before its first answer, so that a setup which it refuses is reported.
    std::once_flag is_ready;
    const auto answer = [&](std::string_view bytes) {
        std::call_once(is_ready, exit_when_input_closes);
        write_standard_output(bytes);
    };
    jobs::work({.on_results = answer}, stop);
    return stop.stop_requested() ? commands::exit_interrupted : exit_success;
}

}  // namespace gridwright::cli
