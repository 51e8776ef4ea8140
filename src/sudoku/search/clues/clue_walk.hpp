#pragma once

#include <memory>
#include <optional>
#include <set>

#include "sudoku/search/clues/lane_search.hpp"
#include "sudoku/search/walk.hpp"

namespace gridwright::sudoku::search {

class Learner;

/// When a ClueWalk turns to its stronger means, and when it gives up. The unit of work is about a
/// nanosecond of a fast CPU, as estimated from the rules, and never by the clock.
struct ClueEffort {
    static constexpr std::uint64_t unlimited = std::uint64_t{1} << 62;

    /// The work on the plain network, before the thorough one is made.
    std::uint64_t plain = 150'000;
    /// The work after which clause learning gets its first turn.
    std::uint64_t before_learning = 40'000'000;
    /// The work of `count` before other threads join in.
    std::uint64_t alone = 60'000'000;
    /// The work after which the search for a solution is `interrupted`.
    std::uint64_t budget = unlimited;
    simd::Isa isa = simd::default_isa();
};

/// The walk for rules that have more than houses. While it has given only a few solutions, it
/// remembers them, and so may start again or ask the clause learner for one more.
class ClueWalk final : public Walk {
public:
    /// The deadline, and any `rng`, must outlive it. That makes the order of the solutions random.
    ClueWalk(const Rules& rules, const core::Deadline& deadline, const ClueEffort& effort = {},
             core::Rng* rng = nullptr);
    ~ClueWalk() override;

    Counted count(std::uint64_t limit, unsigned threads) override;
    /// Since the last start.
    [[nodiscard]] std::uint64_t work() const noexcept { return work_; }

private:
    using Node = LaneSearch::Node;
    class Team;

    static constexpr std::uint64_t work_between_clock_readings = 500'000;

    void load(std::span<const Digits> puzzle, std::span<const Digits> near) override;
    Step find(std::span<Digits> solution) override;

    /// As `find`, but `interrupted` at this much work too.
    Step find_until(std::uint64_t work, std::span<Digits> solution);
    bool take_new(std::span<Digits> solution);
    void review();
    void prepare_learner();
    /// Returns false if no solution is left.
    bool learn_for_a_turn(std::vector<Node>& solutions);
    [[nodiscard]] bool remembers_all() const noexcept;

    const core::Deadline& deadline_;
    ClueEffort effort_;
    core::Rng* rng_;
    const Network plain_;
    std::optional<Network> thorough_;
    const Network* network_ = nullptr;
    std::optional<LaneSearch> search_;
    Node root_;
    /// Found, and yet to be given.
    std::vector<Node> waiting_;
    std::set<Node> given_;
    std::unique_ptr<Learner> learner_;
    bool is_over_ = false;
    std::uint64_t work_ = 0;
    std::uint64_t next_clock_reading_ = 0;
    std::uint64_t next_restart_ = 0;
    std::uint64_t next_turn_ = 0;
};

}  // namespace gridwright::sudoku::search
