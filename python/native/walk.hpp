#pragma once

#include <optional>

#include "call.hpp"

namespace gridwright::python {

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

}  // namespace gridwright::python
