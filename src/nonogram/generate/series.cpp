#include "gridwright/nonogram/series.hpp"

#include <algorithm>

#include "core/deadline.hpp"
#include "core/format.hpp"
#include "core/random.hpp"
#include "core/repeats.hpp"
#include "nonogram/generate/small_boards.hpp"

namespace gridwright::nonogram {
namespace {

/// Two pictures with the same clues are the same puzzle.
std::uint64_t hash_of_clues(const Nonogram& puzzle) {
    std::uint64_t hash = 0;
    for (const Axis axis : {Axis::row, Axis::column}) {
        for (const Clue& clue : puzzle.clues(axis)) {
            for (const int run : clue) {
                hash = core::mix(hash, run);
            }
            hash = core::mix(hash, 0);
        }
        for (const ClueColours& colours : puzzle.colours(axis)) {
            for (const Cell colour : colours) {
                hash = core::mix(hash, puzzle.palette()[static_cast<int>(colour) - 1].letter);
            }
        }
    }
    return hash;
}

/// So many in a row end a series. They are fewer where each takes long to make.
std::uint64_t most_repeats(const SeriesOptions& options) {
    const int most = options.each.level > Level::easy ? 300 : 5000;
    return std::clamp(most * 100 / (options.width * options.height), 20, most);
}

/// Throws Error for a size, a fill or a number of colours that no board can have.
SeriesOptions checked(SeriesOptions options) {
    static_cast<void>(Nonogram::random(options.width, 1));
    static_cast<void>(
        Nonogram::random(1, options.height,
                         {.fill = options.each.fill.value_or(0), .colours = options.each.colours}));
    return options;
}

}  // namespace

struct Series::State {
    core::Deadline deadline;
    core::Repeats repeats = {};
    std::uint64_t next_index = 0;
};

Series::Series(SeriesOptions options)
    : options_(checked(std::move(options))),
      may_repeat_(nonogram::may_repeat(options_.width, options_.height, options_.count,
                                       options_.each, !options_.any)),
      state_(std::make_unique<State>(State{core::Deadline(options_.each.limits)})),
      is_over_(options_.count == 0) {}

Series::~Series() = default;

std::optional<Nonogram> Series::next() {
    while (!is_over_ && !hit_a_limit()) {
        if (std::optional<Nonogram> puzzle = make(state_->next_index++); take(puzzle) > 0) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Nonogram> Series::make(std::uint64_t index) const {
    GenerateOptions each = options_.each;
    if (options_.any) {
        return Nonogram::random(options_.width, options_.height,
                                {.seed = each.seed,
                                 .index = index,
                                 .fill = each.fill.value_or(RandomOptions().fill),
                                 .cluster = each.cluster,
                                 .colours = each.colours});
    }
    each.index = index;
    each.limits = state_->deadline.rest();
    return generate(options_.width, options_.height, each);
}

std::uint64_t Series::take(const std::optional<Nonogram>& candidate) {
    if (is_over_ || !candidate) {
        is_over_ = true;
        return 0;
    }
    if (may_repeat_ && !state_->repeats.is_new(hash_of_clues(*candidate))) {
        is_over_ = state_->repeats.in_a_row() >= most_repeats(options_);
        return 0;
    }
    is_over_ = ++made_ == options_.count;
    return made_;
}

std::uint64_t Series::length() const noexcept {
    return options_.count * (may_repeat_ ? most_repeats(options_) : 1);
}

bool Series::hit_a_limit() const {
    return state_->deadline.passed();
}

std::string Series::why_short() const {
    if (lacks_level(options_.width, options_.height, options_.each)) {
        return core::format("no nonogram of this size is {}. Try a larger size or another level.",
                            to_string(*options_.each.level));
    }
    return state_->repeats.in_a_row() >= most_repeats(options_)
               ? "too few different ones exist, or the rest are very rare. Try a larger size, or "
                 "another fill or level."
               : "try another size, fill or level.";
}

}  // namespace gridwright::nonogram
