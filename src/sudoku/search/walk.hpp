#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "sudoku/rules/geometry.hpp"
#include "sudoku/step.hpp"

namespace gridwright::sudoku::search {

struct Counted {
    std::uint64_t solutions = 0;
    /// One of them, if there is any.
    std::vector<Digits> last = {};
    bool is_interrupted = false;
};

/// Finds the solutions of a puzzle one at a time and each once, in an order that depends on the
/// arguments of `start` alone.
class Walk {
public:
    explicit Walk(const Rules& rules) : rules_(rules), geometry_(Geometry::of(rules_)) {}
    Walk(const Walk&) = delete;
    Walk& operator=(const Walk&) = delete;
    virtual ~Walk() = default;

    /// Starts afresh. `near` may be a full grid that solutions are expected to resemble.
    void start(std::span<const Digits> puzzle, std::span<const Digits> near = {});
    /// Writes the next solution, checked against the rules and the puzzle. After `interrupted`,
    /// only `start` may be called.
    [[nodiscard]] Step next(std::span<Digits> solution);

    /// Counts the solutions up to a limit, in place of all calls of `next`. It may use that many
    /// threads.
    [[nodiscard]] virtual Counted count(std::uint64_t limit, unsigned threads);

    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
    [[nodiscard]] const Geometry& geometry() const noexcept { return geometry_; }

protected:
    void check(std::span<const Digits> solution) const { geometry_.check(solution, puzzle_); }

private:
    virtual void load(std::span<const Digits> puzzle, std::span<const Digits> near) = 0;
    virtual Step find(std::span<Digits> solution) = 0;

    Rules rules_;
    const Geometry& geometry_;
    std::vector<Digits> puzzle_;
};

/// The walk that suits the rules. The deadline must outlive it.
[[nodiscard]] std::unique_ptr<Walk> make_walk(const Rules& rules, const core::Deadline& deadline);

}  // namespace gridwright::sudoku::search
