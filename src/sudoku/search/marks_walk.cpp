#include "sudoku/search/marks_walk.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "sudoku/search/searcher.hpp"

namespace gridwright::sudoku::search {
namespace {

/// About 4 ms. The Searcher has a turn at each doubling of this.
constexpr std::uint64_t rounds_before_help = 4096;

}  // namespace

void copy_cells(std::span<const Digits> cells, Candidates& node) noexcept {
    node = {};
    std::ranges::transform(cells, node.words.begin(), &Digits::bits);
}

void copy_cells(const Candidates& node, std::span<Digits> cells) noexcept {
    std::ranges::transform(std::span(node.words).first(cell_count), cells.begin(),
                           Digits::from_bits);
}

MarksWalk::MarksWalk(const core::Deadline& deadline)
    : Walk(Rules()), kernel_(kernel_for(simd::default_isa())), deadline_(deadline) {}

void MarksWalk::load(std::span<const Digits> puzzle, std::span<const Digits> /*near*/) {
    stack_.restart([&](Candidates& root) { copy_cells(puzzle, root); });
}

Step MarksWalk::find(std::span<Digits> solution) {
    for (std::uint64_t fruitless = 1; !stack_.empty(); ++fruitless) {
        if (stack_.has_solution_on_top()) {
            copy_cells(stack_.top(), solution);
            stack_.pop();
            return Step::found;
        }
        Round round;
        stack_.deal(std::min<std::ptrdiff_t>(lane_count, stack_.size()), round);
        kernel_.advance(round);
        if (fruitless >= rounds_before_help && std::has_single_bit(fruitless)) {
            drop_refuted_nodes(4 * fruitless);
        }
        if (++rounds_ % rounds_per_review == 0) {
            stack_.drop_hopeless_nodes();
            if (!stack_.empty() && deadline_.passed()) {
                return Step::interrupted;
            }
        }
    }
    return Step::exhausted;
}

void MarksWalk::drop_refuted_nodes(std::uint64_t budget) {
    Searcher searcher(rules(), deadline_, {.budget = budget});
    std::array<Digits, cell_count> cells;
    for (; !stack_.empty(); stack_.pop()) {
        copy_cells(stack_.top(), cells);
        searcher.start(cells);
        if (searcher.next(cells) != Step::exhausted) {
            return;
        }
    }
}

}  // namespace gridwright::sudoku::search
