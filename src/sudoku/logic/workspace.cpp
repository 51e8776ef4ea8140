#include "sudoku/logic/workspace.hpp"

#include "sudoku/logic/trace.hpp"

namespace gridwright::sudoku::logic {

Workspace::Workspace() = default;
Workspace::~Workspace() = default;

std::unique_ptr<Trace> Workspace::borrow_trace() {
    if (spare_traces_.empty()) {
        return std::make_unique<Trace>();
    }
    std::unique_ptr<Trace> trace = std::move(spare_traces_.back());
    spare_traces_.pop_back();
    return trace;
}

void Workspace::give_back(std::unique_ptr<Trace> trace) {
    spare_traces_.push_back(std::move(trace));
}

}  // namespace gridwright::sudoku::logic
