#pragma once

#include <optional>
#include <vector>

#include "nonogram/logic/line_state.hpp"

namespace gridwright::nonogram {

/// Neighbouring cells that are known to have one colour, and are not yet a finished run.
struct Block {
    Stretch cells;
    Value value;
    /// The runs that could lie over it: how many, the last of them, and the longest one's length.
    int owner_count = 0;
    int owner = -1;
    int longest = 0;
    /// The cells that its run covers in any case, and those that it may cover.
    Stretch sure = {};
    Stretch reach = {};
};

/// Runs with no finished one among them, and the cells that the finished ones leave them.
struct Section {
    int first_run;
    int end_run;
    Stretch cells;
};

/// What a glance at a line shows. Each run's `first` and `last` come from packing the runs to
/// either end, around the cells that they cannot cover, but with no care for covering the filled
/// ones. A run that is seen to be finished stays in its place.
class Packing {
public:
    /// The line must outlive it.
    explicit Packing(const LineState& line);

    /// The run at which packing failed. Then the line has no arrangement, and no blocks are known.
    [[nodiscard]] std::optional<int> run_without_room() const noexcept { return without_room_; }
    [[nodiscard]] std::span<const Run> runs() const noexcept { return runs_; }
    [[nodiscard]] bool is_finished(int run) const noexcept { return finished_[run] != 0; }
    [[nodiscard]] std::span<const Block> blocks() const noexcept { return blocks_; }

    /// The section of a run that is not finished.
    [[nodiscard]] Section section_of(int run) const noexcept;
    /// The cells that a run may cover, by packing alone.
    [[nodiscard]] Stretch window_of(int run) const noexcept {
        return {runs_[run].first, runs_[run].last + runs_[run].length};
    }
    /// A block that only this run can cover; -1 if there is none.
    [[nodiscard]] int anchor_of(int run) const noexcept { return anchors_[run]; }
    /// Its window, or less if it has an anchor.
    [[nodiscard]] Stretch reach_of(int run) const noexcept {
        return anchors_[run] < 0 ? window_of(run) : blocks_[anchors_[run]].reach;
    }
    /// The starts at which a run lies over these cells, from the first to past the last.
    [[nodiscard]] std::optional<Stretch> starts_over(int run, Stretch cells) const noexcept;

private:
    [[nodiscard]] int first_fit(int run, int start, int last) const noexcept;
    [[nodiscard]] int last_fit(int run, int start) const noexcept;
    [[nodiscard]] std::optional<int> pack() noexcept;
    void find_blocks();
    void find_owners(Block& block, int first_run) const noexcept;
    [[nodiscard]] bool finish_runs() noexcept;

    const LineState* line_;
    std::vector<Run> runs_;
    std::vector<int> finished_;
    std::vector<int> anchors_;
    std::vector<Block> blocks_;
    std::optional<int> without_room_;
};

}  // namespace gridwright::nonogram
