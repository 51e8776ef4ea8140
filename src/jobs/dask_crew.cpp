#include <array>
#include <cstdlib>
#include <optional>
#include <utility>

#include "gridwright/error.hpp"
#include "jobs/child.hpp"
#include "jobs/crew.hpp"

namespace gridwright::jobs {

/// The text of dask_runner.py, which the build puts here so that the command is all it takes.
const char* dask_runner_source();

namespace {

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

class DaskCrew final : public Crew {
public:
    DaskCrew(const std::string& address, CrewOptions options)
        : options_(std::move(options)),
          silence_("The Dask cluster at " + address + " has not answered."),
          runner_({python_for(options_.command), "-c", runner_loader, address,
                   std::to_string(options_.workers), options_.command.string()},
                  {std::string("GRIDWRIGHT_RUNNER=") + dask_runner_source()},
                  std::chrono::seconds(10)) {
        runner_.send("brief", 0, options_.briefing);
    }

    ~DaskCrew() override {
        if (!slots_ && !fatal_) {
            options_.say(silence_);
        }
    }

    [[nodiscard]] Stride stride() const override { return {Seconds(0.5), Seconds(60)}; }
    /// A few more than there are threads hide the round trip, and let an adaptive cluster grow.
    [[nodiscard]] std::size_t window() const override {
        return slots_ ? *slots_ + 1 + *slots_ / 4 : 0;
    }

    void send(std::uint64_t ticket, const std::string& assignment) override {
        runner_.send("work", ticket, assignment);
    }

    std::vector<Reply> wait() override {
        if (fatal_) {
            throw Error(*fatal_);
        }
        Child::exchange(std::array{&runner_});
        std::vector<Reply> replies;
        while (std::optional<Message> message = runner_.receive()) {
            if (message->kind == "slots") {
                note_slots(message->number);
            } else if (message->kind == "fatal") {
                fatal_ = fatal_.value_or(message->body);
            } else {
                replies.push_back(
                    {message->number, message->kind != "done", std::move(message->body)});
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
            options_.say("The cluster has no worker; waiting for one.");
        }
        slots_ = slots;
    }

    CrewOptions options_;
    std::string silence_;
    Child runner_;
    /// Not known until the client is connected.
    std::optional<std::size_t> slots_;
    std::optional<std::string> fatal_;
};

}  // namespace

std::unique_ptr<Crew> dask_crew(const std::string& address, CrewOptions options) {
    return std::make_unique<DaskCrew>(address, std::move(options));
}

}  // namespace gridwright::jobs
