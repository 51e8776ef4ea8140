#include "gridwright/nonogram/repair.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "core/deadline.hpp"
#include "core/format.hpp"
#include "core/random.hpp"
#include "gridwright/nonogram/solve.hpp"
#include "nonogram/generate/level_check.hpp"
#include "nonogram/repair/incremental_logic.hpp"
#include "nonogram/repair/visibility.hpp"

namespace gridwright::nonogram {
namespace {

/// The budget of `improve`, in the units of `IncrementalLogic::work`.
constexpr std::int64_t trading_work = 1'500'000'000;
constexpr int any_cost = std::numeric_limits<int>::max();
constexpr int no_place = -1;
/// The cells that one step tries, and how many of the most hopeful it then checks.
constexpr std::size_t places_per_step = 400;
constexpr std::size_t checks_per_step = 4;

/// Gains are often unrelated to the cell, so the square keeps glaring changes for a last resort.
std::int64_t worth_of(int gain, int cost) noexcept {
    return (std::int64_t{gain} << 24) / (std::int64_t{cost} * cost);
}

/// Searches for a cheap set of changes after which line logic solves a picture.
class EditSearch {
public:
    /// The board of `picture` must be solved. All three must outlive it.
    EditSearch(const Nonogram& picture, const RepairOptions& options,
               const core::Deadline& deadline)
        : picture_(picture),
          options_(options),
          deadline_(deadline),
          visibility_(picture, options.firmness),
          logic_(picture, options.level == Level::easy),
          rng_(core::Rng::for_item(options.seed, 0)),
          is_listed_(picture.cells().size()) {}

    /// Finds a first set of changes, and must be called first. Returns false if it could not.
    /// It ends, since a step changes a cell that no step has changed, and nothing empties what
    /// `force` fills.
    [[nodiscard]] bool mend() {
        for (std::size_t stalls = 0; logic_.doubt() > 0;) {
            if (deadline_.passed()) {
                return false;
            }
            // A picture that needs thousands of changes cannot afford a check of each.
            const std::size_t stride = 1 + edits_.size() / 32;
            if ((stride > 1 && advance_by(stride)) || advance(any_cost, no_place)) {
                stalls = 0;
            } else if (!force(stride + stalls++ / 4)) {
                return false;
            }
        }
        return true;
    }

    /// Trades changes for fewer or cheaper ones, until that stops paying or the work is used up.
    void improve() {
        const std::int64_t start = logic_.work();
        Edits best = edits_;
        int best_cost = cost();
        for (std::size_t fruitless = 0; !best.empty() && fruitless < 300 * best.size();
             ++fruitless) {
            const std::int64_t done = logic_.work() - start;
            if (done >= trading_work || deadline_.passed()) {
                break;
            }
            if (options_.progress && fruitless % 64 == 0) {
                options_.progress(done, trading_work);
            }
            // A little uphill from the best, so that the search can wander.
            const Edits before = edits_;
            const int most_cost = std::min(cost() + rng_.below(2 * Visibility::least_cost),
                                           best_cost + 3 * Visibility::least_cost);
            if (!trade(most_cost)) {
                restore(before);
                continue;
            }
            logic_.refresh();
            if (cost() < best_cost) {
                best = edits_;
                best_cost = cost();
                fruitless = 0;
            }
        }
        restore(best);
    }

    /// Drops changes until line logic needs each one. Returns false if the deadline came first.
    [[nodiscard]] bool prune() {
        return drop_all([&] { return is_solved(); });
    }

    /// The same for a test of the caller's.
    [[nodiscard]] bool prune(const std::function<bool(const Nonogram&)>& is_fair) {
        return drop_all([&] { return is_fair(logic_.puzzle()); });
    }

    [[nodiscard]] Nonogram puzzle() const { return logic_.puzzle(); }

private:
    struct Edit {
        Change change;
        int cost;
        /// Its hoped gain for its cost, while it is a candidate.
        std::int64_t score = 0;
    };
    using Edits = std::vector<Edit>;

    /// Makes the one change that does most for its cost. Returns false if none lowers the doubt.
    [[nodiscard]] bool advance(int most_cost, int barred_place) {
        const int doubt = logic_.doubt();
        list_candidates(places_per_step, most_cost, barred_place);
        const Edit* best = nullptr;
        std::int64_t best_worth = 0;
        for (std::size_t index = 0; index < candidates_.size(); ++index) {
            const Edit& edit = candidates_[index];
            if (edit.score <= best_worth || index >= checks_per_step * (best != nullptr ? 1 : 4)) {
                break;
            }
            const Change undo = logic_.set(edit.change);
            logic_.resolve();
            logic_.set(undo);
            const std::int64_t worth =
                std::min(worth_of(std::max(doubt - logic_.doubt(), 0), edit.cost), edit.score);
            if (worth > best_worth) {
                best = &edit;
                best_worth = worth;
            }
        }
        if (best != nullptr) {
            add(*best);
        }
        if (barred_place == no_place) {
            logic_.refresh();
        } else {
            logic_.resolve();  // a trade is mostly taken back, and the log then fits again
        }
        return best != nullptr;
    }

    /// Makes up to `count` hopeful changes, and keeps them if together they lower the doubt.
    [[nodiscard]] bool advance_by(std::size_t count) {
        const int doubt = logic_.doubt();
        const std::size_t first = edits_.size();
        list_candidates(places_per_step + 30 * count, any_cost, no_place);
        for (const Edit& edit : candidates_) {
            const int place = edit.change.place;
            if (edits_.size() < first + count && logic_.at(place).cell == picture_.cells()[place] &&
                2 * worth_of(logic_.hoped_gain(edit.change), edit.cost) > edit.score) {
                logic_.assume(edit.change);
                edits_.push_back(edit);
            }
        }
        logic_.refresh();
        if (logic_.doubt() < doubt) {
            return true;
        }
        while (edits_.size() > first) {
            remove(edits_.size() - 1);
        }
        logic_.refresh();
        return false;
    }

    /// For when no one change gains anything: fills the cells that join and lengthen runs the most.
    [[nodiscard]] bool force(std::size_t count) {
        list_places(places_per_step + 30 * count);
        candidates_.clear();
        const int width = picture_.width();
        for (const int place : places_) {
            if (logic_.at(place).cell != Cell::empty || logic_.at(place).is_given) {
                continue;
            }
            Edit edit = {{place, Cell::filled, false}, 0};
            std::array<int, 2> lengths = {1, 1};  // of its runs across and down
            for (const int step : {-1, 1, -width, width}) {
                const bool is_across = std::abs(step) != width;
                for (int next = place + step; next >= 0 && next < std::ssize(is_listed_) &&
                                              (!is_across || next / width == place / width) &&
                                              logic_.at(next).cell != Cell::empty;
                     next += step) {
                    edit.change.cell = logic_.at(place + step).cell;
                    ++lengths[is_across ? 0 : 1];
                }
            }
            edit.cost = visibility_.cost(place, edit.change.cell);
            edit.score = worth_of(std::max(lengths[0], lengths[1]), edit.cost);
            candidates_.push_back(edit);
        }
        std::ranges::stable_sort(candidates_, std::greater(), &Edit::score);
        candidates_.resize(std::min(count, candidates_.size()));
        for (const Edit& edit : candidates_) {
            std::erase_if(edits_,
                          [&](const Edit& old) { return old.change.place == edit.change.place; });
            add(edit);
        }
        logic_.refresh();
        return !candidates_.empty();
    }

    /// Takes back a few changes and mends the picture another way. Returns whether it is then
    /// solved within `most_cost`.
    [[nodiscard]] bool trade(int most_cost) {
        const std::size_t chosen = rng_.below(static_cast<int>(edits_.size()));
        const int place = edits_[chosen].change.place;
        remove(chosen);
        int removed = 1;
        for (; !edits_.empty() && rng_.below(3) == 0; ++removed) {
            remove(edit_near(place));
        }
        logic_.resolve();
        for (int added = 0; logic_.doubt() > 0; ++added) {
            // One more than may stay, since the new changes can free an old one.
            const int room = most_cost + 2 * Visibility::least_cost - cost();
            if (added > removed || room < Visibility::least_cost || !advance(room, place)) {
                return false;
            }
        }
        for (std::size_t tries = 0; tries < std::min<std::size_t>(edits_.size(), 6); ++tries) {
            drop(edit_near(edits_.back().change.place), [&] { return is_solved(); });
        }
        return cost() <= most_cost;
    }

    /// Up to `most` of the undecided cells and those beside them, in random order.
    void list_places(std::size_t most) {
        const int width = picture_.width();
        places_.clear();
        logic_.list_open(places_);
        const auto thin_out = [&] {
            const std::size_t kept = std::min(most, places_.size());
            for (std::size_t index = 0; index < kept; ++index) {
                std::swap(places_[index],
                          places_[index + rng_.below(static_cast<int>(places_.size() - index))]);
            }
            places_.resize(kept);
        };
        thin_out();
        for (const int place : places_) {
            is_listed_[place] = 1;
        }
        for (std::size_t index = 0, open = places_.size(); index < open && !options_.reveal;
             ++index) {
            const int place = places_[index];
            const int x = place % width;
            for (const int next : {x > 0 ? place - 1 : -1, x + 1 < width ? place + 1 : -1,
                                   place - width, place + width}) {
                if (next >= 0 && next < std::ssize(is_listed_) && is_listed_[next] == 0) {
                    is_listed_[next] = 1;
                    places_.push_back(next);
                }
            }
        }
        for (const int place : places_) {
            is_listed_[place] = 0;
        }
        thin_out();
    }

    /// The changes that may lower the doubt, the most hopeful first.
    void list_candidates(std::size_t most_places, int most_cost, int barred_place) {
        list_places(most_places);
        candidates_.clear();
        const auto consider = [&](Change change, int cost) {
            if (const int gain = cost <= most_cost ? logic_.hoped_gain(change) : 0; gain > 0) {
                // Chance makes each trade try another way.
                candidates_.push_back({change, cost, worth_of(gain, cost + rng_.below(24))});
            }
        };
        for (const int place : places_) {
            const Change now = logic_.at(place);
            if (place == barred_place || now.is_given || now.cell != picture_.cells()[place]) {
                continue;
            }
            if (options_.reveal) {
                consider({place, now.cell, true}, 2 * Visibility::least_cost);
                continue;
            }
            for (Values rest = visibility_.choices(place); rest != 0; rest &= rest - 1) {
                const auto cell = static_cast<Cell>(lowest_value(rest));
                consider({place, cell, false}, visibility_.cost(place, cell));
            }
        }
        std::ranges::stable_sort(candidates_, std::greater(), &Edit::score);
    }

    /// A random change, but more likely one whose lines are near those of `place`.
    [[nodiscard]] std::size_t edit_near(int place) {
        const int width = picture_.width();
        const auto distance = [&](std::size_t index) {
            const int other = edits_[index].change.place;
            const int across = std::abs(other % width - place % width);
            const int down = std::abs(other / width - place / width);
            return other == place ? any_cost : 3 * std::min(across, down) + std::max(across, down);
        };
        std::size_t nearest = rng_.below(static_cast<int>(edits_.size()));
        for (std::size_t draws = edits_.size() / 3; draws > 0; --draws) {
            const std::size_t other = rng_.below(static_cast<int>(edits_.size()));
            nearest = distance(other) < distance(nearest) ? other : nearest;
        }
        return nearest;
    }

    /// A change can be needed only to make up for another, so it goes round until none is dropped.
    [[nodiscard]] bool drop_all(const std::function<bool()>& holds) {
        std::ranges::stable_sort(edits_, std::greater(), &Edit::cost);
        for (std::size_t index = 0, kept = 0; kept < edits_.size();) {
            if (deadline_.passed()) {
                return false;
            }
            index %= edits_.size();
            if (drop(index, holds)) {
                kept = 0;
                logic_.refresh();
            } else {
                ++kept;
                ++index;
            }
        }
        return !deadline_.passed();
    }

    bool drop(std::size_t index, const std::function<bool()>& holds) {
        const Edit edit = edits_[index];
        remove(index);
        if (holds()) {
            return true;
        }
        logic_.set(edit.change);
        edits_.insert(edits_.begin() + static_cast<std::ptrdiff_t>(index), edit);
        return false;
    }

    [[nodiscard]] bool is_solved() {
        logic_.resolve();
        return logic_.doubt() == 0;
    }

    void add(const Edit& edit) {
        logic_.set(edit.change);
        edits_.push_back(edit);
    }

    void remove(std::size_t index) {
        const int place = edits_[index].change.place;
        logic_.set({place, picture_.cells()[place], false});
        edits_.erase(edits_.begin() + static_cast<std::ptrdiff_t>(index));
    }

    /// Touches only the cells that differ, of which there are few.
    void restore(const Edits& edits) {
        for (const Edit& edit : edits) {
            is_listed_[edit.change.place] = 1;
            const Change now = logic_.at(edit.change.place);
            if (now.cell != edit.change.cell || now.is_given != edit.change.is_given) {
                logic_.set(edit.change);
            }
        }
        for (std::size_t index = edits_.size(); index-- > 0;) {
            if (is_listed_[edits_[index].change.place] == 0) {
                remove(index);
            }
        }
        edits_ = edits;
        for (const Edit& edit : edits) {
            is_listed_[edit.change.place] = 0;
        }
    }

    [[nodiscard]] int cost() const noexcept {
        int sum = 0;
        for (const Edit& edit : edits_) {
            sum += edit.cost;
        }
        return sum;
    }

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

/// By the solver and the grader, which share no state with the search.
bool is_fair(const Nonogram& puzzle, Level level, const core::Deadline& deadline) {
    const LevelFit::Kind kind =
        check_level(puzzle, level == Level::medium ? std::nullopt : std::optional(level), deadline)
            .kind;
    return kind == LevelFit::Kind::right || kind == LevelFit::Kind::too_easy;
}

Repair repair_of(const Nonogram& original, Nonogram puzzle, bool finished) {
    Repair result = {.status = Status::unique, .original = original, .finished = finished};
    const auto given = [](const Nonogram& board, int place) {
        return board.givens().empty() ? Cell::unknown : board.givens()[place];
    };
    for (int place = 0; place < std::ssize(puzzle.cells()); ++place) {
        const Mark mark = {place % puzzle.width(), place / puzzle.width(), puzzle.cells()[place]};
        if (mark.cell != original.cells()[place]) {
            result.edits.push_back(mark);
        } else if (given(puzzle, place) != given(original, place)) {
            result.revealed.push_back(mark);
        }
    }
    result.puzzle = std::move(puzzle);
    return result;
}

Repair repair_picture(const Nonogram& picture, const RepairOptions& options,
                      const core::Deadline& deadline) {
    if (is_fair(picture, options.level, deadline)) {
        return repair_of(picture, picture, true);
    }
    if (deadline.passed()) {
        return {};
    }
    EditSearch search(picture, options, deadline);
    if (!search.mend()) {
        return {};
    }
    if (search.prune()) {
        search.improve();
    }
    bool finished = search.prune();
    // What a limit cut short is still worth having, and this check takes no search.
    const Limits unlimited;
    if (!is_fair(search.puzzle(), std::min(options.level, Level::medium),
                 core::Deadline(unlimited))) {
        return {};
    }
    if (options.level > Level::medium) {
        finished = search.prune(
            [&](const Nonogram& puzzle) { return is_fair(puzzle, options.level, deadline); });
    }
    return repair_of(picture, search.puzzle(), finished);
}

}  // namespace

Repair repair(const Nonogram& puzzle, const RepairOptions& options) {
    if (!options.firmness.empty() && options.firmness.size() != puzzle.cells().size()) {
        throw Error(core::format("the board has {} cells, but the firmness is of {}",
                                 puzzle.cells().size(), options.firmness.size()));
    }
    const core::Deadline deadline(options.limits);
    if (puzzle.is_solved()) {
        return repair_picture(puzzle, options, deadline);
    }
    const Result found = solve(puzzle, {.first = true, .limits = deadline.rest()});
    return found.solution ? repair_picture(*found.solution, options, deadline)
                          : Repair{.status = found.status};
}

}  // namespace gridwright::nonogram
