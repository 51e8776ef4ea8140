#pragma once

// Before 3.14, Python ends a daemon thread that wants the GIL during exit by unwinding its stack,
// which aborts the process at the first `noexcept`. Here such a thread sleeps instead, as it does
// in later releases.

#include <chrono>
#include <exception>
#include <thread>

#include <nanobind/nanobind.h>

namespace gridwright::python {

[[noreturn]] inline void sleep_until_exit() {
    for (;;) {
        std::this_thread::sleep_for(std::chrono::hours(1));
    }
}

/// Returns `use_python()`, which takes the GIL or runs Python code.
auto unless_exiting(const auto& use_python) {
    try {
        return use_python();
    } catch (const std::exception&) {
        throw;
    } catch (...) {
        sleep_until_exit();
    }
}

/// Releases the GIL for its lifetime.
class WithoutGil {
public:
    WithoutGil() = default;
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;
    ~WithoutGil() {
        try {
            PyEval_RestoreThread(state_);
        } catch (...) {
            sleep_until_exit();
        }
    }

private:
    PyThreadState* state_ = PyEval_SaveThread();
};

}  // namespace gridwright::python
