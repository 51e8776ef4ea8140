#include <algorithm>
#include <numeric>
#include <utility>

#include "gridwright/sudoku/diagnose.hpp"
#include "sudoku/puzzle_access.hpp"
#include "sudoku/search/thinning.hpp"
#include "sudoku/search/walk.hpp"

namespace gridwright::sudoku {
namespace {

/// Asks whether a puzzle has solutions, under one set of rules. Once the deadline has passed its
/// answers mean nothing.
class Questions {
public:
    Questions(const Rules& rules, const core::Deadline& deadline)
        : walk_(search::make_walk(rules, deadline)) {}

    search::Counted count(std::span<const Digits> cells, std::uint64_t limit) {
        walk_->start(cells);
        search::Counted counted = walk_->count(limit, 1);
        is_cut_short_ = is_cut_short_ || counted.is_interrupted;
        return counted;
    }

    search::Counted count_with(const Puzzle& puzzle, int cell, int digit, std::uint64_t limit) {
        std::vector<Digits> cells(puzzle.cells().begin(), puzzle.cells().end());
        cells[cell] = Digits::from_bits(1U << (digit - 1));
        return count(cells, limit);
    }

    /// For each cell and digit, how many of the first solutions have it. Returns whether that was
    /// all.
    bool tally(const Puzzle& puzzle, std::uint64_t limit, std::vector<std::uint64_t>& counts) {
        std::vector<Digits> solution(puzzle.cells().size());
        counts.assign(solution.size() * puzzle.side(), 0);
        walk_->start(puzzle.cells());
        Step step = Step::found;
        for (; limit > 0 && (step = walk_->next(solution)) == Step::found; --limit) {
            for (std::size_t cell = 0; cell < solution.size(); ++cell) {
                ++counts[cell * puzzle.side() + *solution[cell].begin() - 1];
            }
        }
        is_cut_short_ = is_cut_short_ || step == Step::interrupted;
        return step != Step::found;
    }

    [[nodiscard]] bool is_cut_short() const noexcept { return is_cut_short_; }

private:
    std::unique_ptr<search::Walk> walk_;
    bool is_cut_short_ = false;
};

Status status_of(std::uint64_t solutions) {
    return solutions == 0 ? Status::none : solutions == 1 ? Status::unique : Status::multiple;
}

Diagnosis suggest_givens(const Puzzle& puzzle, Questions& questions) {
    const int side = puzzle.side();
    std::vector<std::uint64_t> counts;
    const bool are_exact = questions.tally(puzzle, 10 * most_solutions_left, counts);
    // Those that were rare so far go first, since each low count cuts the later ones short.
    std::vector<int> order(counts.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](int a, int b) { return std::pair(counts[a], a) < std::pair(counts[b], b); });
    std::uint64_t fewest = most_solutions_left;
    for (const int index : order) {
        if (!are_exact && counts[index] <= fewest && !questions.is_cut_short() &&
            puzzle.cells()[index / side].contains(index % side + 1)) {
            counts[index] =
                questions.count_with(puzzle, index / side, index % side + 1, fewest + 1).solutions;
        }
        fewest = counts[index] > 0 ? std::min(fewest, counts[index]) : fewest;
    }
    Diagnosis found = {Status::multiple};
    for (int index = 0; index < std::ssize(counts); ++index) {
        if (counts[index] == fewest) {
            found.best_givens.push_back(
                {index / side / side, index / side % side, index % side + 1});
            found.solutions_left = fewest;
        }
    }
    return questions.is_cut_short() ? Diagnosis() : found;
}

Diagnosis find_contradiction(const Puzzle& puzzle, const core::Deadline& deadline) {
    const auto has_none = [&](const Rules& rules) {
        return Questions(rules, deadline).count(puzzle.cells(), 1).solutions == 0;
    };
    const Rules rules = search::without_needless(puzzle.rules(), true, nullptr, deadline, has_none);
    Questions questions(rules, deadline);
    Puzzle rest = puzzle.with_rules(rules);
    for (Digits& digits : PuzzleAccess::cells(rest)) {
        const Digits own = std::exchange(digits, rules.digits());
        if (own != digits && !questions.is_cut_short() &&
            questions.count(rest.cells(), 1).solutions > 0) {
            digits = own;
        }
    }
    return deadline.passed() ? Diagnosis()
                             : Diagnosis{.status = Status::none, .contradiction = std::move(rest)};
}

}  // namespace

ExactCandidates exact_candidates(const Puzzle& puzzle, const Limits& limits) {
    const core::Deadline deadline(limits);
    const Puzzle possible = candidates(puzzle);
    Questions questions(puzzle.rules(), deadline);
    std::vector<std::uint64_t> counts;
    const bool is_all = questions.tally(puzzle, 64, counts);
    const int side = puzzle.side();
    std::vector<Digits> found(puzzle.cells().size());
    const auto add = [&](std::size_t cell, unsigned bits) {
        found[cell] = Digits::from_bits(found[cell].bits() | bits);
    };
    for (std::size_t index = 0; index < counts.size(); ++index) {
        add(index / side, counts[index] > 0 ? 1U << index % side : 0);
    }
    Puzzle left = possible;
    for (int cell = 0; !is_all && cell < side * side; ++cell) {
        for (const int digit : possible.cells()[cell]) {
            if (!found[cell].contains(digit) && !questions.is_cut_short()) {
                const search::Counted one = questions.count_with(left, cell, digit, 1);
                for (std::size_t other = 0; one.solutions > 0 && other < found.size(); ++other) {
                    add(other, one.last[other].bits());
                }
            }
        }
        PuzzleAccess::cells(left)[cell] = found[cell];
    }
    if (questions.is_cut_short()) {
        return {};
    }
    return {status_of(std::accumulate(counts.begin(), counts.begin() + side, std::uint64_t{0})),
            Puzzle(puzzle.rules(), std::move(found))};
}

Diagnosis diagnose(const Puzzle& puzzle, const Limits& limits) {
    const core::Deadline deadline(limits);
    Questions questions(puzzle.rules(), deadline);
    const Status status = status_of(questions.count(puzzle.cells(), 2).solutions);
    if (questions.is_cut_short() || status == Status::unique) {
        return {questions.is_cut_short() ? Status::unknown : status};
    }
    return status == Status::none ? find_contradiction(puzzle, deadline)
                                  : suggest_givens(puzzle, questions);
}

}  // namespace gridwright::sudoku
