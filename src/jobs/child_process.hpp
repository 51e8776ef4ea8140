#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "jobs/descriptor.hpp"
#include "jobs/workers.hpp"

namespace gridwright::jobs {

/// A process that takes and gives messages, without ever making its parent wait. It must end when
/// its standard input does, and so never outlives its parent for long.
class ChildProcess {
public:
    /// `settings`, as `NAME=VALUE`, are added to the environment. When its input is closed, it gets
    /// `grace` to end before it is killed. Throws Error if it cannot be started.
    ChildProcess(std::vector<std::string> arguments, std::vector<std::string> settings,
                 std::chrono::milliseconds grace);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    void send(const Message& message);
    [[nodiscard]] std::optional<Message> receive() { return inbox_.next(); }
    /// Whether no more will come than it has said already.
    [[nodiscard]] bool has_ended() const noexcept { return !output_.is_open(); }
    /// After that, its last words on standard error or else what ended it.
    [[nodiscard]] std::string cause_of_end();

    /// Moves bytes to and from the children. Waits a moment if there are none to move.
    static void exchange(std::span<ChildProcess* const> children);

private:
    void write_some();
    void read_some();
    int reap();

    std::chrono::milliseconds grace_;
    pid_t id_ = 0;  // 0 once it is reaped
    Descriptor input_;
    Descriptor output_;
    Descriptor errors_;
    std::string unsent_;
    std::size_t sent_ = 0;  // of `unsent_`
    Inbox inbox_;
    std::string last_words_;
};

}  // namespace gridwright::jobs
