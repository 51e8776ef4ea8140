#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/deadline.hpp"
#include "core/random.hpp"
#include "gridwright/nonogram/repair.hpp"
#include "nonogram/repair/incremental_logic.hpp"
#include "nonogram/repair/visibility.hpp"

namespace gridwright::nonogram {

/// Searches for a cheap set of changes after which line logic solves a picture.
class EditSearch {
public:
    /// The board of `picture` must be solved. All three must outlive it.
    EditSearch(const Nonogram& picture, const RepairOptions& options,
               const core::Deadline& deadline);

    /// Finds a first set. This comes before the others. Returns false if it could not.
    [[nodiscard]] bool mend();
    /// Trades changes for fewer or cheaper ones, until that stops paying or the work is used up.
    void improve();
    /// Drops changes until line logic needs each one. Returns false if the deadline came first.
    [[nodiscard]] bool prune();
    /// The same for a test of the caller's.
    [[nodiscard]] bool prune(const std::function<bool(const Nonogram&)>& is_fair);

    [[nodiscard]] Nonogram puzzle() const { return logic_.puzzle(); }

private:
    struct Edit {
        Change change;
        int cost;
        /// Its promise, while it is a candidate.
        std::int64_t score = 0;
    };
    using Edits = std::vector<Edit>;

    [[nodiscard]] bool advance(int most_cost, int barred_place);
    [[nodiscard]] bool advance_by(std::size_t count);
    [[nodiscard]] bool force(std::size_t count);
    [[nodiscard]] bool trade(int most_cost);
    void list_places(std::size_t most);
    void list_candidates(std::size_t most_places, int most_cost, int barred_place);
    [[nodiscard]] std::size_t edit_near(int place);
    [[nodiscard]] bool drop_all(const std::function<bool()>& holds);
    bool drop(std::size_t index, const std::function<bool()>& holds);
    [[nodiscard]] bool is_solved();

    void add(const Edit& edit);
    void remove(std::size_t index);
    void restore(const Edits& edits);
    [[nodiscard]] int cost() const noexcept;

    const Nonogram& picture_;
    const RepairOptions& options_;
    const core::Deadline& deadline_;
    Visibility visibility_;
    IncrementalLogic logic_;
    core::Rng rng_;
    Edits edits_;
    // Scratch space.
    Edits candidates_;
    std::vector<int> places_;
    std::vector<std::uint8_t> is_listed_;
};

}  // namespace gridwright::nonogram
