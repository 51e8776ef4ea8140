
#include <poll.h>
#include <unistd.h>

#include <array>
#include <exception>
#include <optional>
#include <thread>

#include "cli/job/briefing.hpp"
#include "cli/job/stored_job.hpp"
#include "cli/job/verbs.hpp"
#include "commands/session.hpp"
#include "gridwright/command.hpp"
#include "jobs/message.hpp"

namespace gridwright::commands {
namespace {

/// A unit may take years, and nobody wants it once the coordinator has gone.
void exit_when_input_closes() {
    std::thread([] {
        pollfd hang_up = {.fd = STDIN_FILENO, .events = 0, .revents = 0};
        while (::poll(&hang_up, 1, -1) <= 0) {
        }
        ::_exit(exit_success);
    }).detach();
}

class Worker final : public JobRole {
public:
    int work() {
        const std::optional<jobs::Message> first = receive();
        if (!first) {
            return exit_success;
        }
        briefing_ = Briefing::unpack(first->body);
        return enter_job(briefing_.manifest, *this);
    }

    [[nodiscard]] bool has_file(const std::string& argument) const override {
        return briefing_.manifest.find_input(argument) != nullptr;
    }

    std::unique_ptr<io::ByteSource> open(const std::string& argument) override {
        return io::open_text(briefing_.files.at(argument));
    }

    int take_over(Session& session, Cut& cut) override {
        exit_when_input_closes();
        tell("ready", 0, "");
        while (const std::optional<jobs::Message> order = receive()) {
            const jobs::Assignment assignment = jobs::Assignment::unpack(order->body);
            jobs::Yield yield(assignment);
            std::string failure;
            try {
                cut.run(briefing_.manifest.layout, assignment, yield);
            } catch (const std::exception& error) {
                failure = error.what();
            }
            // The units before one that failed are good, and that one will be tried again.
            if (const jobs::Outcome outcome = yield.hand_in(); !outcome.range.empty()) {
                tell("done", order->number, outcome.pack());
            } else if (!session.stopping()) {
                tell("failed", order->number, failure);
            }
            if (session.stopping()) {
                break;
            }
        }
        return session.stopping() ? exit_interrupted : exit_success;
    }

private:
    static void tell(std::string_view kind, std::uint64_t number, std::string_view body) {
        write_standard_output(jobs::pack_message(kind, number, body));
    }

    std::optional<jobs::Message> receive() {
        std::array<char, 1 << 16> buffer;
        std::optional<jobs::Message> message;
        while (!(message = inbox_.next())) {
            const std::size_t bytes = input_->read(buffer);
            if (bytes == 0) {
                break;
            }
            inbox_.add({buffer.data(), bytes});
        }
        return message;
    }

    std::unique_ptr<io::ByteSource> input_ = io::open_standard_input();
    jobs::Inbox inbox_;
    Briefing briefing_;
};

}  // namespace

int work_for_job() {
    return Worker().work();
}

}  // namespace gridwright::commands
