// Workers in other processes: on this machine, or on a Dask cluster.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <list>
#include <optional>
#include <utility>

#include "jobs/child_process.hpp"

namespace gridwright::jobs {
/// The text of dask_runner.py, which the build puts here so that the command is all it takes.
const char* dask_runner_source();

namespace {

class ProcessWorkers final : public Workers {
public:
    ProcessWorkers(const WorkerSetup& setup, unsigned count, std::filesystem::path program)
        : setup_{"setup", 0, setup.pack()}, count_(count), program_(std::move(program)) {}

    [[nodiscard]] std::size_t window() const override { return count_; }

    void send(const Message& work) override {
        const auto idle = std::ranges::find_if(processes_, [](auto& one) { return !one.ticket; });
        Process& process =
            idle != processes_.end() ? *idle : processes_.emplace_back(program_, setup_);
        process.ticket = work.number;
        process.child.send(work);
    }

    std::vector<Message> wait() override {
        if (false_starts_ >= most_false_starts) {
            throw Error("a worker could not start: " + last_cause_);
        }
        std::vector<ChildProcess*> children;
        children.reserve(processes_.size());
        for (Process& process : processes_) {
            children.push_back(&process.child);
        }
        ChildProcess::exchange(children);
        std::vector<Message> replies;
        processes_.remove_if([&](Process& process) { return !hear(process, replies); });
        return replies;
    }

private:
    /// One may have been killed by chance.
    static constexpr int most_false_starts = 2;

    struct Process {
        Process(const std::filesystem::path& program, const Message& setup)
            : child({program.string(), "job", "work"}, {}, std::chrono::seconds(1)) {
            child.send(setup);
        }

        ChildProcess child;
        bool is_ready = false;
        std::optional<std::uint64_t> ticket;
    };

    /// Returns whether the worker is still there.
    bool hear(Process& process, std::vector<Message>& replies) {
        while (std::optional<Message> message = process.child.receive()) {
            if (message->kind == "ready") {
                process.is_ready = true;
                false_starts_ = 0;
            } else {
                replies.push_back(std::move(*message));
                process.ticket.reset();
            }
        }
        if (!process.child.has_ended()) {
            return true;
        }
        last_cause_ = process.child.cause_of_end();
        false_starts_ += process.is_ready ? 0 : 1;
        if (process.ticket) {
            replies.push_back({"failed", *process.ticket, "its worker stopped: " + last_cause_});
        }
        return false;
    }

    Message setup_;
    unsigned count_;
    std::filesystem::path program_;
    std::list<Process> processes_;
    int false_starts_ = 0;
    std::string last_cause_;
};

/// The one asked for, or the one of the environment that the command is installed in.
std::string python_for(const std::filesystem::path& command) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here changes the environment
    if (const char* chosen = std::getenv("GRIDWRIGHT_PYTHON"); chosen != nullptr && *chosen != 0) {
        return chosen;
    }
    const std::filesystem::path beside = command.parent_path() / "python3";
    std::error_code unreadable;
    return command.parent_path() != "/usr/bin" && std::filesystem::exists(beside, unreadable)
               ? beside.string()
               : "python3";
}

/// Passed in the environment, the source stays out of process listings. Modules are not looked for
/// in the current folder.
constexpr const char* runner_loader =
    "import os, sys; sys.path = [p for p in sys.path if p]; "
    "exec(compile(os.environ['GRIDWRIGHT_RUNNER'], 'dask_runner.py', 'exec'))";

class DaskWorkers final : public Workers {
public:
    DaskWorkers(const WorkerSetup& setup, unsigned count, const std::filesystem::path& program,
                const std::string& address, std::function<void(const std::string&)> say)
        : say_(std::move(say)),
          silence_("The Dask cluster at " + address + " has not answered."),
          runner_({python_for(program), "-c", runner_loader, address, std::to_string(count),
                   program.string()},
                  {std::string("GRIDWRIGHT_RUNNER=") + dask_runner_source()},
                  std::chrono::seconds(10)) {
        runner_.send({"setup", 0, setup.pack()});
    }

    ~DaskWorkers() override {
        if (!slots_ && !fatal_) {
            say_(silence_);
        }
    }

    [[nodiscard]] RangeTimes range_times() const override { return {Seconds(0.5), Seconds(60)}; }
    /// A few more than there are threads hide the round trip, and let an adaptive cluster grow.
    [[nodiscard]] std::size_t window() const override {
        return slots_ ? *slots_ + 1 + *slots_ / 4 : 0;
    }

    void send(const Message& work) override { runner_.send(work); }

    std::vector<Message> wait() override {
        if (fatal_) {
            throw Error(*fatal_);
        }
        ChildProcess::exchange(std::array{&runner_});
        std::vector<Message> replies;
        while (std::optional<Message> message = runner_.receive()) {
            if (message->kind == "slots") {
                note_slots(message->number);
            } else if (message->kind == "fatal") {
                fatal_ = fatal_.value_or(message->body);
            } else {
                replies.push_back(std::move(*message));
            }
        }
        if (runner_.has_ended() && !fatal_) {
            fatal_ = "the Dask client stopped: " + runner_.cause_of_end();
        }
        return replies;
    }

private:
    void note_slots(std::size_t slots) {
        if (slots == 0 && slots_ != 0U) {
            say_("The cluster has no worker; waiting for one.");
        }
        slots_ = slots;
    }

    std::function<void(const std::string&)> say_;
    std::string silence_;
    ChildProcess runner_;
    /// Not known until the client is connected.
    std::optional<std::size_t> slots_;
    std::optional<std::string> fatal_;
};

}  // namespace

std::unique_ptr<Workers> process_workers(const WorkerSetup& setup, unsigned count,
                                         std::filesystem::path program) {
    return std::make_unique<ProcessWorkers>(setup, count, std::move(program));
}

std::unique_ptr<Workers> dask_workers(const WorkerSetup& setup, unsigned count,
                                      const std::filesystem::path& program,
                                      const std::string& address,
                                      std::function<void(const std::string&)> say) {
    return std::make_unique<DaskWorkers>(setup, count, program, address, std::move(say));
}

}  // namespace gridwright::jobs
