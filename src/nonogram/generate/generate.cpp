#include "gridwright/nonogram/generate.hpp"

#include <algorithm>
#include <array>

#include "nonogram/generate/judge.hpp"
#include "nonogram/generate/sculptor.hpp"

namespace gridwright::nonogram {
namespace {

constexpr int rounds_per_board = 400;
constexpr int most_boards = 100;
/// Of all rounds together, unless those of one board are more.
constexpr std::int64_t most_cells = 50'000'000;

/// Thinner boards are harder. Clustering adds about half as many cells again.
double usual_fill(const GenerateOptions& options) noexcept {
    constexpr std::array plain = {0.6, 0.55, 0.45, 0.4};
    constexpr std::array clustered = {0.42, 0.38, 0.3, 0.26};
    const auto level = static_cast<std::size_t>(options.level.value_or(Level::easy));
    return options.cluster ? clustered[level] : plain[level];
}

/// Smooths the board until it is not too hard. If it is then too easy, roughens it, and takes back
/// each change that goes too far.
std::optional<Nonogram> sculpt(const Nonogram& board, std::optional<Level> level, core::Rng rng,
                               const core::Deadline& deadline) {
    Sculptor sculptor(board, rng);
    std::size_t stride = 0;  // the edits of the last roughening
    for (int round = 0; round < rounds_per_board; ++round) {
        Nonogram puzzle = sculptor.puzzle();
        const Verdict verdict = judge(puzzle, level, deadline);
        if (verdict.kind == Verdict::Kind::right) {
            return puzzle;
        }
        if (verdict.kind == Verdict::Kind::stopped) {
            break;
        }
        if (verdict.kind == Verdict::Kind::too_easy) {
            sculptor.keep();
            sculptor.roughen(++stride);
        } else if (stride > 0) {
            sculptor.take_back();
            sculptor.roughen(stride = (stride + 1) / 2);
        } else {
            sculptor.smooth(verdict.open, 1 + verdict.open.size() / 64, round / 16);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Nonogram> generate(int width, int height, const GenerateOptions& options) {
    const core::Deadline deadline(options.limits);
    core::Rng rng = core::Rng::for_item(options.seed, options.index);
    RandomOptions random{.seed = options.seed,
                         .index = options.index,
                         .fill = options.fill.value_or(usual_fill(options)),
                         .cluster = options.cluster,
                         .colours = options.colours};
    // A board of few cells has few pictures to try.
    const auto boards = std::clamp<std::int64_t>(std::int64_t{width} * height, 1, most_boards);
    std::int64_t cells = 0;
    for (int tried = 0; tried < boards && cells < most_cells; ++tried) {
        const Nonogram board = Nonogram::random(width, height, random);
        std::optional<Nonogram> puzzle =
            sculpt(board, options.level, core::Rng(core::scramble(rng.next())), deadline);
        if (puzzle || deadline.passed()) {
            return puzzle;
        }
        cells += rounds_per_board * std::ssize(board.cells());
        random.seed = rng.next();
    }
    return std::nullopt;
}

}  // namespace gridwright::nonogram
