#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <optional>
#include <stop_token>
#include <type_traits>
#include <utility>

#include "bindings.hpp"
#include "gil.hpp"
#include "gridwright/limits.hpp"
#include "gridwright/status.hpp"

namespace gridwright::python {

/// One call into the library that may take long. It runs without the GIL, and ends early at Ctrl-C,
/// when its event is set, or when one of its Python callbacks raises.
///
/// Other Python threads may change a puzzle meanwhile, so the work must have its own copy.
class Call {
public:
    Call() = default;
    /// `is_stopped` takes no argument, and `progress` two.
    Call(unsigned threads, std::optional<double> timeout, std::optional<nb::callable> is_stopped,
         std::optional<nb::callable> progress);

    [[nodiscard]] Limits limits() const { return {timeout_, stop_.get_token()}; }

    /// Returns `work(options)`, having given the options this call's threads, limits and progress.
    template <class Options, class Work>
    auto run(Options options, const Work& work) {
        options.limits = limits();
        if constexpr (requires { options.threads; }) {
            options.threads = threads_;
        }
        if constexpr (requires { options.progress; }) {
            options.progress = progress();
        }
        std::optional<std::invoke_result_t<Work, Options>> result;
        if constexpr (requires { result->status; }) {
            if (may_try_first()) {
                const WithoutGil released;
                Options brief = options;
                brief.limits.timeout = brief_time;
                if (result = work(brief); result->status != Status::unknown) {
                    return std::move(*result);
                }
            }
        }
        watch([&] { result = work(options); });
        return std::move(*result);
    }

    /// Runs work that heeds `limits()`.
    void watch(const std::function<void()>& work);

    /// From any thread, runs `use_python` with the GIL. If that throws, the call stops and
    /// rethrows.
    void with_python(const std::function<void()>& use_python) noexcept;

    /// Says that the work has effects beside its result, or that a limit changes its answer.
    void run_only_once() noexcept { runs_once_ = true; }

private:
    /// Watching needs a thread, which costs more than most single puzzles. So a call first gets
    /// this long unwatched, and starts again if that was too short.
    static constexpr std::chrono::milliseconds brief_time{1};

    [[nodiscard]] bool may_try_first() const noexcept;
    [[nodiscard]] Progress progress();
    void look_for_stop();

    unsigned threads_ = 1;
    std::optional<std::chrono::duration<double>> timeout_;
    std::optional<nb::callable> is_stopped_;
    std::optional<nb::callable> progress_;
    bool runs_once_ = false;
    std::stop_source stop_;
    /// Guarded by the GIL.
    std::exception_ptr failure_;
};

}  // namespace gridwright::python
