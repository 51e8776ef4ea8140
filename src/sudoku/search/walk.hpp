#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "sudoku/search/rules.hpp"
#include "sudoku/step.hpp"

namespace gridwright::sudoku::general {

/// Finds the solutions of a puzzle one at a time and each once, in an order that depends on the
/// arguments of `start` alone.
class Walk {
public:
    /// The rules must outlive it.
    explicit Walk(const Rules& rules) : rules_(rules) {}
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;
    virtual ~Walk() = default;

    /// Starts afresh. `near` may be a full grid that solutions are expected to resemble.
    void start(std::span<const Digits> puzzle, std::span<const Digits> near = {});
    /// Writes the next solution, checked against the rules and the puzzle. After `interrupted`,
    /// only `start` may be called.
    [[nodiscard]] Step next(std::span<Digits> solution);

    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }

private:
    virtual void load(std::span<const Digits> puzzle, std::span<const Digits> near) = 0;
    virtual Step find(std::span<Digits> solution) = 0;

    const Rules& rules_;
    std::vector<Digits> puzzle_;
};

/// The walk that suits a shape. The deadline must outlive it.
[[nodiscard]] std::unique_ptr<Walk> make_walk(Shape shape, const core::Deadline& deadline);

}  // namespace gridwright::sudoku::general
