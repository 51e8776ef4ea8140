#include "gridwright/nonogram/generate.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/repeats.hpp"
#include "nonogram/generate/judge.hpp"
#include "nonogram/generate/scarcity.hpp"
#include "nonogram/generate/sculptor.hpp"

namespace gridwright::nonogram {
namespace {

/// How long to try for one puzzle.
struct Allowance {
    std::int64_t boards;
    /// For each board.
    int rounds;
};

Allowance allowance_for(int width, int height, std::optional<Level> level) noexcept {
    constexpr int rounds = 400;
    const std::int64_t cells = std::max<std::int64_t>(std::int64_t{width} * height, 1);
    // No expert puzzle has come of a strip of two or three lines, so that is given up soon.
    const bool is_hopeless = level == Level::expert && std::min(width, height) <= 3;
    const std::int64_t cells_of_all_rounds = is_hopeless ? 1'000'000 : 50'000'000;
    // A board of few cells has few pictures to try.
    return {.boards = std::min((cells_of_all_rounds / rounds - 1) / cells + 1,
                               4 * std::min<std::int64_t>(cells, 25)),
            .rounds = is_hopeless ? std::min(rounds, 8000 / std::max({width, height, 1})) : rounds};
}

/// Thinner boards are harder. Clustering adds about half as many cells again.
double usual_fill(const GenerateOptions& options) noexcept {
    constexpr std::array plain = {0.6, 0.55, 0.45, 0.4};
    constexpr std::array clustered = {0.42, 0.38, 0.3, 0.26};
    const auto level = static_cast<std::size_t>(options.level.value_or(Level::easy));
    return options.cluster ? clustered[level] : plain[level];
}

/// Smooths the board until it is not too hard. If it is then too easy, roughens it, and takes back
/// each change that goes too far.
std::optional<Nonogram> sculpt(const Nonogram& board, std::optional<Level> level, int rounds,
                               core::Rng rng, const core::Deadline& deadline) {
    Sculptor sculptor(board, rng);
    std::size_t stride = 0;  // the edits of the last roughening
    for (int round = 0; round < rounds; ++round) {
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

bool lacks_level(int width, int height, const GenerateOptions& options) noexcept {
    const auto [narrow, wide] = std::minmax(width, height);
    const Level level = options.level.value_or(Level::easy);
    if (level == Level::easy || narrow == 1) {
        return level != Level::easy;  // in a single line, each cell has a clue of its own
    }
    const int cells = narrow * wide;
    return options.colours == 1 && (level == Level::medium ? cells <= 12
                                    : level == Level::hard ? wide <= 3
                                                           : cells <= 16);
}

/// It takes the cells for independent, and then allows for the many pictures that share their
/// clues, or that sculpting turns into the same one, by factors below those measured.
bool may_repeat(int width, int height, std::uint64_t count, const GenerateOptions& options,
                bool is_sculpted) noexcept {
    const double fill =
        options.fill.value_or(is_sculpted ? usual_fill(options) : RandomOptions().fill);
    const double empty = (1 - fill) * (options.cluster ? 1 - std::min(0.95 * fill, 0.8) : 1);
    const double bits = -std::log2(1 - 2 * empty * (1 - empty)) * width * height;
    const double if_sparse = is_sculpted ? 0.25 : 0.6;
    const double otherwise = options.level > Level::easy ? 0.5 : 0.8;
    return core::Repeats::may_occur(count, bits * (empty > 0.6 ? if_sparse : otherwise));
}

std::optional<Nonogram> generate(int width, int height, const GenerateOptions& options) {
    const core::Deadline deadline(options.limits);
    // The boards' own streams depend on the other options.
    const int level = options.level ? 1 + static_cast<int>(*options.level) : 0;
    core::Rng rng = core::Rng::for_item(core::mix(options.seed, level), options.index);
    RandomOptions random{.seed = rng.next(),
                         .index = options.index,
                         .fill = options.fill.value_or(usual_fill(options)),
                         .cluster = options.cluster,
                         .colours = options.colours};
    const auto [boards, rounds] = allowance_for(width, height, options.level);
    for (int tried = 0; tried < boards; ++tried) {
        const Nonogram board = Nonogram::random(width, height, random);
        if (lacks_level(width, height, options)) {
            break;
        }
        std::optional<Nonogram> puzzle =
            sculpt(board, options.level, rounds, core::Rng(core::scramble(rng.next())), deadline);
        if (puzzle || deadline.passed()) {
            return puzzle;
        }
        random.seed = rng.next();
    }
    return std::nullopt;
}

}  // namespace gridwright::nonogram
