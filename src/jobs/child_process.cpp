#include "jobs/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

#include "gridwright/error.hpp"

namespace gridwright::jobs {
namespace {

/// Sets `ours` to one end of a new pipe, which never blocks, and returns the other.
Descriptor open_pipe(Descriptor& ours, bool we_read) {
    std::array<int, 2> ends = {};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw Error("cannot start a worker: " + std::generic_category().message(errno));
    }
    ours = Descriptor(ends[we_read ? 0 : 1]);
    ::fcntl(ours.get(), F_SETFL, O_NONBLOCK);
    return Descriptor(ends[we_read ? 1 : 0]);
}

std::vector<char*> pointers_to(std::vector<std::string>& words, char** more) {
    std::vector<char*> pointers(words.size());
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    for (; more != nullptr && *more != nullptr; ++more) {
        pointers.push_back(*more);
    }
    pointers.push_back(nullptr);
    return pointers;
}

/// The child leads a group of its own, so that Ctrl-C reaches only its parent.
pid_t spawn(std::vector<std::string>& arguments, std::vector<std::string>& settings,
            const std::array<Descriptor, 3>& streams) {
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; ++stream) {
        ::posix_spawn_file_actions_adddup2(&actions, streams[stream].get(), stream);
    }
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setsigmask(&attributes, &none);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    const int failure = ::posix_spawnp(&id, arguments.front().c_str(), &actions, &attributes,
                                       pointers_to(arguments, nullptr).data(),
                                       pointers_to(settings, environ).data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        throw Error(arguments.front(), 0,
                    "cannot run: " + std::generic_category().message(failure));
    }
    return id;
}

/// `write` without the SIGPIPE for a child that is gone, which would end the library's caller.
ssize_t write_without_signal(const Descriptor& pipe, std::string_view bytes) {
    sigset_t broken_pipe;
    sigset_t before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    ::pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    const ssize_t count = ::write(pipe.get(), bytes.data(), bytes.size());
    const int code = errno;
    if (count < 0 && code == EPIPE) {
        const timespec no_wait = {};
        ::sigtimedwait(&broken_pipe, nullptr, &no_wait);
    }
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    errno = code;
    return count;
}

/// Returns what the pipe has for now, and closes it at its end.
std::string drain(Descriptor& pipe) {
    std::string bytes;
    std::array<char, 1 << 16> buffer;
    while (pipe.is_open()) {
        const ssize_t count = ::read(pipe.get(), buffer.data(), buffer.size());
        if (count > 0) {
            bytes.append(buffer.data(), count);
        } else if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
            break;
        } else {
            pipe.close();
        }
    }
    return bytes;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> arguments, std::vector<std::string> settings,
                           std::chrono::milliseconds grace)
    : grace_(grace) {
    id_ = spawn(arguments, settings,
                {open_pipe(input_, false), open_pipe(output_, true), open_pipe(errors_, true)});
}

ChildProcess::~ChildProcess() {
    if (id_ != 0) {
        reap();
    }
}

int ChildProcess::reap() {
    input_.close();
    output_.close();
    const auto deadline = std::chrono::steady_clock::now() + grace_;
    int status = 0;
    while (::waitpid(id_, &status, WNOHANG) == 0) {
        if (std::chrono::steady_clock::now() >= deadline) {
            ::kill(-id_, SIGKILL);
        }
        read_some();
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    id_ = 0;
    return status;
}

void ChildProcess::send(const Message& message) {
    unsent_.erase(0, std::exchange(sent_, 0));
    unsent_ += message.pack();
    write_some();
}

void ChildProcess::write_some() {
    while (sent_ < unsent_.size()) {
        const ssize_t count = write_without_signal(input_, std::string_view(unsent_).substr(sent_));
        if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
            return;
        }
        // After any other failure the child is gone, as its output will show.
        sent_ = count < 0 ? unsent_.size() : sent_ + count;
    }
}

void ChildProcess::read_some() {
    constexpr std::size_t most_kept = 1000;
    inbox_.add(drain(output_));
    last_words_ += drain(errors_);
    last_words_.erase(0, last_words_.size() - std::min(last_words_.size(), most_kept));
}

void ChildProcess::exchange(std::span<ChildProcess* const> children) {
    constexpr int moment_ms = 50;
    std::vector<pollfd> requests;
    for (const ChildProcess* child : children) {
        const bool has_more = child->sent_ < child->unsent_.size();
        requests.push_back({has_more ? child->input_.get() : -1, POLLOUT, 0});
        requests.push_back({child->output_.get(), POLLIN, 0});
        requests.push_back({child->errors_.get(), POLLIN, 0});
    }
    ::poll(requests.data(), requests.size(), moment_ms);
    for (std::size_t index = 0; index < requests.size(); ++index) {
        if (requests[index].revents != 0) {
            ChildProcess& child = *children[index / 3];
            index % 3 == 0 ? child.write_some() : child.read_some();
        }
    }
}

std::string ChildProcess::cause_of_end() {
    const int status = reap();
    read_some();
    if (WIFSIGNALED(status)) {
        return "signal " + std::to_string(WTERMSIG(status));
    }
    const std::string words = last_words_.substr(0, last_words_.find_last_not_of('\n') + 1);
    return words.empty() ? "exit status " + std::to_string(WEXITSTATUS(status))
                         : words.substr(words.rfind('\n') + 1);
}

}  // namespace gridwright::jobs
