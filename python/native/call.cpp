#include "call.hpp"

#include <future>

namespace gridwright::python {
namespace {

/// Python handles signals on no other.
bool is_main_thread() {
    const nb::module_ threading = nb::module_::import_("threading");
    return threading.attr("main_thread")().attr("ident").equal(threading.attr("get_ident")());
}

bool finishes_soon(const std::future<void>& work) {
    const WithoutGil released;
    return work.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready;
}

}  // namespace

Call::Call(unsigned threads, std::optional<double> timeout, std::optional<nb::callable> is_stopped,
           std::optional<nb::callable> progress)
    : threads_(threads),
      timeout_(timeout),
      is_stopped_(std::move(is_stopped)),
      progress_(std::move(progress)) {}

void Call::watch(const std::function<void()>& work) {
    std::future<void> done;
    if (is_stopped_ || unless_exiting(is_main_thread)) {
        look_for_stop();
        done = std::async(std::launch::async, work);
        while (!finishes_soon(done)) {
            look_for_stop();
        }
    } else {
        const WithoutGil released;
        done = std::async(std::launch::deferred, work);
        done.wait();
    }
    // The work may have failed because it was stopped, as a file that seems cut off does.
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    done.get();
}

void Call::with_python(const std::function<void()>& use_python) noexcept {
    // Once Python is exiting, a thread that it does not know yet cannot even ask for the GIL.
    if (Py_IsInitialized() == 0 && PyGILState_GetThisThreadState() == nullptr) {
        sleep_until_exit();
    }
    const PyGILState_STATE state = unless_exiting(PyGILState_Ensure);
    if (!failure_) {
        try {
            unless_exiting(use_python);
        } catch (...) {
            failure_ = std::current_exception();
            stop_.request_stop();
        }
    }
    PyGILState_Release(state);
}

bool Call::may_try_first() const noexcept {
    return !runs_once_ && !progress_ && !is_stopped_ && !(timeout_ && *timeout_ <= brief_time);
}

Progress Call::progress() {
    if (!progress_) {
        return {};
    }
    return [this](std::uint64_t done, std::uint64_t total) {
        with_python([&] { (*progress_)(done, total); });
    };
}

void Call::look_for_stop() {
    with_python([this] {
        if (PyErr_CheckSignals() != 0) {
            throw nb::python_error();
        }
        if (is_stopped_ && nb::bool_((*is_stopped_)())) {
            stop_.request_stop();
        }
    });
}

void bind_call(nb::module_& module) {
    using Callback = std::optional<nb::callable>;
    nb::class_<Call>(module, "Call")
        .def(nb::init<unsigned, std::optional<double>, Callback, Callback>());
}

}  // namespace gridwright::python
