#include "cli/interrupt.hpp"

#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>

#include "commands/exit_status.hpp"

namespace gridwright::commands {
namespace {

using namespace std::chrono_literals;

sigset_t ending_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    struct sigaction hangup = {};
    ::sigaction(SIGHUP, nullptr, &hangup);
    if (hangup.sa_handler != SIG_IGN) {  // as it is under nohup
        sigaddset(&signals, SIGHUP);
    }
    return signals;
}

/// The process has one, which is never destroyed, since its thread runs to the end.
class Watcher {
public:
    std::atomic<int> signal = 0;
    std::atomic<bool> saves_results = false;

    static Watcher& get() {
        static Watcher& watcher = *new Watcher;
        return watcher;
    }

    void report_to(const std::stop_source& stop) {
        const std::scoped_lock lock(mutex_);
        stop_ = stop;
        if (signal != 0) {
            stop_.request_stop();
        }
    }

private:
    Watcher() {
        const sigset_t signals = ending_signals();
        ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
        try {
            std::thread([this, signals] { watch(signals); }).detach();
        } catch (const std::system_error&) {
            // With no thread to spare, the signals still end the process, though less tidily.
            ::pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
        }
    }

    /// A thread does this, since requesting a stop is not safe in a signal handler.
    [[noreturn]] void watch(const sigset_t& signals) {
        int received = 0;
        while (::sigwait(&signals, &received) != 0) {
        }
        {
            const std::scoped_lock lock(mutex_);
            signal = received;
            stop_.request_stop();
        }
        std::this_thread::sleep_for(500ms);
        if (saves_results) {
            std::this_thread::sleep_for(10s);  // they are worth the wait for a slow disk
        }
        ::_exit(exit_for_signal(received));
    }

    std::mutex mutex_;
    std::stop_source stop_;
};

}  // namespace

Interrupt::Interrupt(const std::stop_source& stop) {
    Watcher::get().report_to(stop);
}

int Interrupt::signal() noexcept {
    return Watcher::get().signal;
}

void Interrupt::allow_time_to_save() noexcept {
    Watcher::get().saves_results = true;
}

}  // namespace gridwright::commands
