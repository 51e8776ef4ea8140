#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <system_error>
#include <thread>

#include "cli/program.hpp"

namespace gridwright::cli {
namespace {

std::atomic<int> first_signal = 0;
std::atomic<bool> saves_results = false;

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

/// A thread does this, since requesting a stop is not safe in a signal handler.
[[noreturn]] void watch(const sigset_t& signals, std::stop_source& stop) {
    int received = 0;
    while (::sigwait(&signals, &received) != 0) {
    }
    first_signal = received;
    stop.request_stop();
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    if (saves_results) {
        std::this_thread::sleep_for(std::chrono::seconds(10));  // worth the wait for a slow disk
    }
    ::_exit(exit_for_signal(received));
}

std::stop_token start_watching() {
    std::stop_source stop;
    const sigset_t signals = ending_signals();
    ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    try {
        std::thread([signals, stop]() mutable { watch(signals, stop); }).detach();
    } catch (const std::system_error&) {
        // With no thread to spare, the signals still end the process, though less tidily.
        ::pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    }
    return stop.get_token();
}

}  // namespace

std::stop_token stop_on_signals() {
    static const std::stop_token stop = start_watching();
    return stop;
}

int signal_received() noexcept {
    return first_signal;
}

void allow_time_to_save() noexcept {
    saves_results = true;
}

}  // namespace gridwright::cli
