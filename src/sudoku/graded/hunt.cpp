#include "sudoku/graded/hunt.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/random.hpp"
#include "sudoku/classic/trials/trials.hpp"

namespace gridwright::sudoku::graded {
namespace {

constexpr std::uint64_t work_per_sweep = 300;
constexpr std::uint64_t work_per_move = 50'000;
constexpr std::size_t most_leads = 4000;

void keep_among_best(std::multimap<int, Generated>& ranking, int rank, const Generated& made) {
    ranking.emplace(rank, made);
    if (ranking.size() > most_leads) {
        ranking.erase(ranking.begin());
    }
}

Generated take_best(std::multimap<int, Generated>& ranking) {
    return ranking.extract(std::prev(ranking.end())).mapped();
}

/// The pairs of clues that share both a box and a line. The hardest puzzles have hardly any.
int close_pairs(const Grid& puzzle) {
    int pairs = 0;
    for (int triad = 0; triad < 27; ++triad) {
        for (const auto& [first, step] :
             {std::pair(3 * triad, 1), {triad / 9 * 27 + triad % 9, 9}}) {
            int clues = 0;
            for (int i = 0; i < 3; ++i) {
                clues += puzzle.digits()[first + i * step] != 0 ? 1 : 0;
            }
            pairs += clues * (clues - 1) / 2;
        }
    }
    return pairs;
}

}  // namespace

Hunt::Hunt(std::span<const Generated> starts, Moves moves, std::uint64_t seed)
    : moves_(std::move(moves)), seed_(seed) {
    std::ranges::for_each(starts, [&](const Generated& made) { add(made); });
}

void Hunt::run(std::uint64_t budget, const Judge& judge) {
    std::uint64_t judging = 0;
    // The last few are the best, so they are judged whatever they cost.
    for (int last_few = 2; last_few > 0 && !unjudged_.empty();) {
        const bool is_over = work_ >= budget || leads_.empty();
        if (!is_over) {
            work_ += work_per_move;
            std::ranges::for_each(moves_(take_best(leads_).puzzle),
                                  [&](const Generated& made) { add(made); });
        }
        if (is_over || 2 * judging <= work_) {
            const std::optional<std::uint64_t> cost = judge(take_best(unjudged_));
            if (!cost) {
                return;
            }
            judging += *cost;
            last_few -= is_over ? 1 : 0;
        }
    }
}

void Hunt::add(const Generated& made) {
    std::uint64_t hash = 0;
    for (const std::uint8_t digit : made.puzzle.digits()) {
        hash = hash * 11 + digit;
    }
    if (seen_.insert(hash).second) {
        const int penalty = 30 * close_pairs(made.puzzle);
        const int wanted = leads_.size() + 1 < most_leads ? 0 : leads_.begin()->first + penalty;
        const int rank = toughness(made, wanted) - penalty;
        keep_among_best(leads_, rank, made);
        keep_among_best(unjudged_, rank, made);
    }
}

int Hunt::toughness(const Generated& made, int wanted) {
    constexpr int outer_sweeps = 3;
    constexpr int most_samples = 32;
    /// About the spread of one sample.
    constexpr double spread = 120;
    Trials trials(made.puzzle, made.solution);
    const auto sweep = [&](const Trials::Marks& marks) {
        work_ += work_per_sweep;
        return trials.survivors(marks);
    };
    Trials::Marks marks = trials.all();
    int outer = 0;
    for (int sweeps = 0; sweeps < outer_sweeps; ++sweeps) {
        marks = sweep(marks);
        outer += trials.wrong(marks).size();
        if (trials.wrong(marks).empty()) {
            return outer / outer_sweeps;
        }
    }
    std::vector<int> wrong;
    for (const int mark : trials.wrong(marks)) {
        wrong.push_back(mark);
    }
    core::Rng(seed_).shuffle(wrong);
    wrong.resize(std::min<std::size_t>(wrong.size(), most_samples));
    int result = 0;
    for (int inner = 0, samples = 0; const int mark : wrong) {
        inner += 2 * sweep(sweep(trials.assuming(marks, mark))).size();
        result = outer / outer_sweeps + inner / ++samples;
        if (result + spread / std::sqrt(samples) < wanted) {
            break;
        }
    }
    return result;
}

}  // namespace gridwright::sudoku::graded
