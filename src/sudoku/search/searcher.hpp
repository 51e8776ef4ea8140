#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/deadline.hpp"
#include "sudoku/search/backtracker.hpp"
#include "sudoku/search/cover.hpp"
#include "sudoku/search/walk.hpp"

namespace gridwright::sudoku::search {

class Learning;

/// When a Searcher turns to its stronger means, and when it gives up. The unit of work is about one
/// dropped candidate, or 15 ns.
struct Effort {
    static constexpr std::uint64_t unlimited = std::uint64_t{1} << 62;

    /// For each option of the puzzle: the work on a node after which it is searched afresh, with
    /// matchings and beliefs.
    std::uint64_t plain = 16;
    /// Likewise, the further work after which clause learning takes turns with backtracking.
    std::uint64_t informed = 1024;
    /// The work of one turn of clause learning. Backtracking, which is usually the faster, gets
    /// three times as much.
    std::uint64_t turn = 500'000;
    /// The work after which the search for a solution is `interrupted`.
    std::uint64_t budget = unlimited;
};

/// The walk for rules that have only houses.
class Searcher final : public Walk {
public:
    /// The deadline must outlive it.
    Searcher(const Rules& rules, const core::Deadline& deadline, const Effort& effort = {})
        : Walk(rules), deadline_(deadline), effort_(effort) {}

    [[nodiscard]] std::uint64_t work() const noexcept { return backtracker_.work(); }

private:
    void load(std::span<const Digits> puzzle, std::span<const Digits> near) override;
    Step find(std::span<Digits> solution) override;

    [[nodiscard]] Step search_top();
    [[nodiscard]] Step search_informed();
    [[nodiscard]] Step take_turns();
    [[nodiscard]] Step follow(const Learning& learning);
    [[nodiscard]] Step backtrack(std::uint64_t work);
    [[nodiscard]] bool can_go_on() const;
    void return_to_origin();

    const core::Deadline& deadline_;
    Effort effort_;
    /// Each cell's candidate bits. Those of the cover's cells are scratch.
    std::vector<std::uint32_t> cells_;
    Cover cover_;
    Backtracker backtracker_{cover_, deadline_};
    /// The node being searched, and how many lie below it on the backtracker's stack.
    std::vector<std::uint32_t> origin_;
    std::size_t floor_ = 0;
    /// The backtracker's work at which the budget is spent.
    std::uint64_t limit_ = 0;
};

}  // namespace gridwright::sudoku::search
