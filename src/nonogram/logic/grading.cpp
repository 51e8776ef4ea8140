#include "nonogram/logic/grading.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "nonogram/logic/probes.hpp"
#include "nonogram/logic/techniques.hpp"
#include "nonogram/nonogram_access.hpp"

namespace gridwright::nonogram {
namespace {

/// Techniques of one price: those after the tier before, up to `hardest`.
struct Tier {
    Technique hardest;
    int price;
};

constexpr auto line_tiers = std::to_array<Tier>({
    {Technique::gap_too_small, 1},
    {Technique::split, 3},
    {Technique::anchor, 4},
    {Technique::line_argument, 6},
});
constexpr int contradiction_price = 12;
constexpr int search_price = 30;

/// A sum of squared prices, each shared among the ways forward.
class Effort {
public:
    /// A player needs from one to all of the ways, so half-way between is counted. Beyond a few,
    /// more ways make a step no easier.
    void add_round(int price, int ways) noexcept {
        constexpr int most_ways = 8;
        if (ways > 0) {
            thousandths_ += squared(price) * (ways + 1) / 2 / std::min(ways, most_ways);
        }
    }

    /// Following a search would take many times as long as the rest, so its size stands for it.
    void add_search(std::size_t open_count) noexcept {
        constexpr std::int64_t cells_per_step = 100;
        const auto cells = static_cast<std::int64_t>(open_count);
        thousandths_ += squared(search_price) * (cells_per_step + cells) / cells_per_step;
    }

    [[nodiscard]] double to_one_decimal() const noexcept {
        const std::int64_t tenths = (thousandths_ + 50) / 100;
        return static_cast<double>(tenths) / 10;
    }

private:
    static std::int64_t squared(int price) noexcept { return std::int64_t{1000} * price * price; }

    std::int64_t thousandths_ = 0;
};

/// Applies line techniques in rounds. A round is one pass over the lines that have changed, by the
/// cheapest tier that can still find something.
class LineRounds {
public:
    /// With the tiers up to a level. The sheet and the deadline must outlive it.
    LineRounds(Sheet& sheet, Level hardest, const core::Deadline& deadline)
        : sheet_(&sheet), pacer_(deadline) {
        for (const Tier tier : line_tiers) {
            if (level_of(tier.hardest) <= hardest) {
                waiting_.emplace_back(sheet.line_count()).push_all();
            }
        }
    }

    /// Goes on until no tier finds anything. Returns false if the deadline passes first.
    [[nodiscard]] bool run() {
        for (std::size_t tier = 0; tier < waiting_.size() && sheet_->open_count() > 0;) {
            const std::optional<int> ways = run_round(tier);
            if (!ways) {
                return false;
            }
            effort_.add_round(line_tiers[tier].price, *ways);
            level_ = std::max(level_, level_of(line_tiers[tier].hardest));
            tier = *ways > 0 ? 0 : tier + 1;
        }
        return true;
    }

    /// The hardest that was tried.
    [[nodiscard]] Level level() const noexcept { return level_; }
    [[nodiscard]] Effort effort() const noexcept { return effort_; }

private:
    /// Returns in how many lines it found something.
    std::optional<int> run_round(std::size_t tier) {
        int ways = 0;
        for (std::size_t left = waiting_[tier].size(); left > 0; --left) {
            const int line = waiting_[tier].pop();
            const LineState state = sheet_->line(line);
            if (pacer_.passed(state.length() * (std::ssize(state.runs) + 10))) {
                return std::nullopt;
            }
            ways += apply(tier, line, state) ? 1 : 0;
        }
        return ways;
    }

    bool apply(std::size_t tier, int line, const LineState& state) {
        const auto easiest = static_cast<Technique>(
            tier == 0 ? 0 : static_cast<int>(line_tiers[tier - 1].hardest) + 1);
        bool has_found = false;
        find_among(state, easiest, line_tiers[tier].hardest, [&](const Finding& finding) {
            for (const Cut cut : finding.cuts) {
                const std::size_t place = sheet_->place_of(line, cut.position);
                sheet_->set(place, sheet_->cells()[place] & cut.kept);
                disturb(sheet_->crossing(line, cut.position));
            }
            disturb(line);
            has_found = true;
            return false;
        });
        return has_found;
    }

    void disturb(int line) {
        for (LineQueue& lines : waiting_) {
            lines.push(line);
        }
    }

    Sheet* sheet_;
    core::Pacer pacer_;
    std::vector<LineQueue> waiting_;  // by tier
    Level level_ = Level::easy;
    Effort effort_;
};

}  // namespace

std::optional<Level> grade(Sheet& sheet, Level hardest, const core::Deadline& deadline) {
    if (!LineRounds(sheet, Level::easy, deadline).run()) {
        return std::nullopt;
    }
    if (sheet.open_count() == 0 || hardest == Level::easy) {
        return sheet.open_count() == 0 ? Level::easy : Level::medium;
    }
    Probes probes(sheet, deadline);
    Outcome outcome = probes.settle();
    Level level = probes.open_count() == 0 ? Level::medium : Level::hard;
    if (outcome == Outcome::consistent && level == Level::hard && hardest >= Level::hard) {
        outcome = probes.exhaust();
        level = probes.open_count() == 0 ? Level::hard : Level::expert;
    }
    probes.copy_to(sheet);
    return outcome == Outcome::stopped ? std::nullopt : std::optional(level);
}

Rating rate_unique(const Nonogram& puzzle, const core::Deadline& deadline) {
    const Nonogram start = showing_givens(puzzle);
    Sheet sheet(start);
    LineRounds rounds(sheet, Level::medium, deadline);
    if (!rounds.run()) {
        return {};
    }
    Effort effort = rounds.effort();
    if (sheet.open_count() == 0) {
        return {Status::unique, rounds.level(), effort.to_one_decimal()};
    }
    Probes probes(sheet, deadline);
    if (probes.settle() == Outcome::stopped || probes.exhaust() == Outcome::stopped) {
        return {};
    }
    for (const int ways : probes.passes()) {
        effort.add_round(contradiction_price, ways);
    }
    if (probes.open_count() == 0) {
        return {Status::unique, Level::hard, effort.to_one_decimal()};
    }
    effort.add_search(probes.open_count());
    return {Status::unique, Level::expert, effort.to_one_decimal()};
}

}  // namespace gridwright::nonogram
