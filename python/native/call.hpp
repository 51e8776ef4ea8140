#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <optional>
#include <stop_token>
#include <type_traits>
#include <utility>

#include "gridwright/limits.hpp"
#include "types.hpp"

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

/// Takes a range of solutions one step at a time.
template <class Solutions, class Board>
class Walk {
public:
    /// If no step can take long, none is watched.
    Walk(const Board& puzzle, const Call& call, bool is_quick)
        : call_(call), solutions_(puzzle, call_.limits()), is_quick_(is_quick) {}

    std::optional<Board> next() {
        if (is_quick_) {
            step();
        } else {
            call_.watch([this] { step(); });
        }
        return *place_ == solutions_.end() ? std::nullopt : std::optional<Board>(**place_);
    }

    static void bind(nb::module_& module, const char* name) {
        nb::class_<Walk>(module, name)
            .def(nb::init<const Board&, const Call&, bool>())
            .def("next", &Walk::next)
            .def("interrupted", [](const Walk& walk) { return walk.solutions_.interrupted(); });
    }

private:
    void step() { place_ = place_ ? ++*place_ : solutions_.begin(); }

    Call call_;
    Solutions solutions_;
    std::optional<typename Solutions::Iterator> place_;
    bool is_quick_;
};

// Each adds its part to the module.
void bind_call(nb::module_& module);
void bind_sudoku_puzzle(nb::module_& module);
void bind_sudoku_answers(nb::module_& module);
void bind_sudoku_steps(nb::module_& module);
void bind_sudoku_arrays(nb::module_& module);
void bind_nonogram(nb::module_& module);
void bind_nonogram_answers(nb::module_& module);
void bind_lists(nb::module_& module);
void bind_files(nb::module_& module);
void bind_books(nb::module_& module);
void bind_jobs(nb::module_& module);

}  // namespace gridwright::python
