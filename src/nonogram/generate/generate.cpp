#include "gridwright/nonogram/generate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "core/repeats.hpp"
#include "gridwright/nonogram/nonogram.hpp"
#include "nonogram/generate/level_check.hpp"
#include "nonogram/generate/small_boards.hpp"
#include "nonogram/generate/toughness.hpp"
#include "nonogram/logic/grading.hpp"
#include "nonogram/nonogram_access.hpp"
#include "nonogram/palette.hpp"

namespace gridwright::nonogram {
namespace {

constexpr int directions = 4;

/// The best of some candidates, the first if they tie.
template <class Draw, class Score>
auto best_of(int candidates, Draw draw, Score score) {
    auto best = draw();
    for (int best_score = score(best); --candidates > 0;) {
        const auto next = draw();
        if (const int next_score = score(next); next_score > best_score) {
            best = next;
            best_score = next_score;
        }
    }
    return best;
}

/// Changes a picture cell by cell to make its puzzle easier or harder, and keeps the number of its
/// filled cells near what it was.
class PictureEditor {
public:
    PictureEditor(const Nonogram& picture, core::Rng rng)
        : width_(picture.width()),
          height_(picture.height()),
          palette_(picture.palette()),
          cells_(picture.cells().size(), Cell::empty),
          totals_(width_ + height_),
          rng_(rng),
          spot_(rng_.below(width_ * height_)) {
        for (std::size_t place = 0; place < cells_.size(); ++place) {
            write({place, picture.cells()[place]});
        }
        target_ = filled_;
    }

    /// Makes runs fewer and longer among the cells at these places. `push` also moves filled cells
    /// from thin lines to full ones, which works on any picture but leaves it less varied.
    void smooth(std::span<const std::size_t> places, std::size_t edits, int push) {
        const auto draw = [&] {
            return flip_of(places[rng_.below(static_cast<int>(places.size()))]);
        };
        const auto score = [&](Edit edit) {
            return 4 * gain_of(edit) + balance_of(edit) + push * load_of(edit);
        };
        for (; edits > 0; --edits) {
            make(best_of(6, draw, score));
        }
    }

    /// Thins the picture around one spot, and makes up for that elsewhere.
    void roughen(std::size_t edits) {
        const auto draw_near = [&] { return flip_of(place_near_spot()); };
        const auto draw_anywhere = [&] { return flip_of(rng_.below(width_ * height_)); };
        const auto thins = [](Edit edit) { return edit.cell == Cell::empty ? 1 : 0; };
        const auto amends = [&](Edit edit) { return 4 * gain_of(edit) + balance_of(edit); };
        for (; edits > 0; --edits) {
            make(best_of(2, draw_near, thins));
            if (const Edit other = best_of(6, draw_anywhere, amends); balance_of(other) > 0) {
                make(other);
            }
        }
    }

    /// Changes one cell around the spot, or swaps two.
    void stir() {
        const std::size_t one = place_near_spot();
        const int kind = rng_.below(3);
        if (kind == 0) {
            const Edit other = {place_near_spot(), cells_[one]};
            make({one, cells_[other.place]});
            make(other);
        } else if (kind == 1 && !palette_.empty()) {
            make({one, static_cast<Cell>(rng_.below(static_cast<int>(palette_.size()) + 1))});
        } else {
            make(flip_of(one));
        }
    }

    /// Undoes all since the last `keep`.
    void take_back() noexcept {
        for (; !undo_.empty(); undo_.pop_back()) {
            write(undo_.back());
        }
    }

    void keep() noexcept { undo_.clear(); }

    [[nodiscard]] Nonogram puzzle() const {
        return NonogramAccess::from_cells(width_, height_, cells_, palette_);
    }

private:
    struct Edit {
        std::size_t place;
        Cell cell;
    };

    [[nodiscard]] std::size_t place_near_spot() {
        constexpr int radius = 6;
        const auto within = [&](int centre, int length) {
            const int first = std::max(0, std::min(centre - radius, length - 2 * radius - 1));
            return first + rng_.below(std::min(2 * radius + 1, length));
        };
        const int x = within(spot_ % width_, width_);
        const int y = within(spot_ / width_, height_);
        return static_cast<std::size_t>(y) * width_ + x;
    }

    /// Fills an empty cell, in a neighbour's colour if it can, and empties a filled one.
    [[nodiscard]] Edit flip_of(std::size_t place) {
        if (cells_[place] != Cell::empty || palette_.empty()) {
            return {place, cells_[place] == Cell::empty ? Cell::filled : Cell::empty};
        }
        const Cell copied = beside(place, rng_.below(directions));
        return {place, copied != Cell::empty
                           ? copied
                           : colour_cell(rng_.below(static_cast<int>(palette_.size())))};
    }

    /// How many more of its four neighbours would be like the cell than are now.
    [[nodiscard]] int gain_of(Edit edit) const noexcept {
        int gain = 0;
        for (int direction = 0; direction < directions; ++direction) {
            const Cell other = beside(edit.place, direction);
            gain += (other == edit.cell ? 1 : 0) - (other == cells_[edit.place] ? 1 : 0);
        }
        return gain;
    }

    /// From -8 to 8: positive for filling a cell of full lines, or emptying one of thin lines.
    [[nodiscard]] int load_of(Edit edit) const noexcept {
        const int all = std::max(filled_, 1);
        const int row = 4 * totals_[edit.place / width_] * height_ / all;
        const int column = 4 * totals_[height_ + edit.place % width_] * width_ / all;
        const int excess = std::min(row, 8) + std::min(column, 8) - 8;
        return edit.cell == Cell::empty ? -excess : excess;
    }

    /// Positive if the edit brings the number of filled cells back towards what it was.
    [[nodiscard]] int balance_of(Edit edit) const noexcept {
        const int surplus = 400 * (filled_ - target_) / (width_ * height_);
        return edit.cell == Cell::empty ? surplus : -surplus;
    }

    void make(Edit edit) {
        undo_.push_back({edit.place, cells_[edit.place]});
        write(edit);
    }

    void write(Edit edit) noexcept {
        const int change =
            (edit.cell != Cell::empty ? 1 : 0) - (cells_[edit.place] != Cell::empty ? 1 : 0);
        cells_[edit.place] = edit.cell;
        filled_ += change;
        totals_[edit.place / width_] += change;
        totals_[height_ + edit.place % width_] += change;
    }

    [[nodiscard]] Cell beside(std::size_t place, int direction) const noexcept {
        constexpr std::array<std::array<int, 2>, directions> steps = {
            {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
        const int x = static_cast<int>(place) % width_ + steps[direction][0];
        const int y = static_cast<int>(place) / width_ + steps[direction][1];
        const bool is_inside = x >= 0 && x < width_ && y >= 0 && y < height_;
        return is_inside ? cells_[static_cast<std::size_t>(y) * width_ + x] : Cell::empty;
    }

    int width_;
    int height_;
    std::vector<Colour> palette_;
    std::vector<Cell> cells_;
    std::vector<int> totals_;  // of each row, then of each column
    int filled_ = 0;
    int target_ = 0;
    core::Rng rng_;
    int spot_;
    std::vector<Edit> undo_;
};

/// How long to try for one puzzle.
struct Allowance {
    std::int64_t boards;
    /// For each board.
    int rounds;
    /// Of a climb to expert after those. With none, the rounds must reach the level.
    int steps = 0;
};

Allowance allowance_for(int width, int height, const GenerateOptions& options) noexcept {
    constexpr int rounds = 400;
    const std::int64_t cells = std::max<std::int64_t>(std::int64_t{width} * height, 1);
    // No expert puzzle has come of a strip of two or three lines, so that is given up soon.
    const bool is_hopeless = options.level == Level::expert && std::min(width, height) <= 3;
    // Roughening comes upon one only where there is much room, and in black and white.
    if (options.level == Level::expert && !is_hopeless && (cells < 300 || options.colours > 1)) {
        return {.boards = 24, .rounds = rounds, .steps = 8'000};
    }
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

/// On a large board a round takes long, so it must do more. Its lines give no start until they are
/// pushed, and after that it has many small tangles that can be undone at once.
void smooth_for(PictureEditor& editor, std::span<const std::size_t> open, int side, int round) {
    const bool is_large = side > 100;
    const std::size_t at_once =
        is_large ? std::min<std::size_t>(open.size() / 2, side * side / 16) : 0;
    editor.smooth(open, 1 + std::max(open.size() / 64, at_once),
                  round / 16 + (is_large ? 1 + side / 250 : 0));
}

/// Smooths the board until it is not too hard. If it is then too easy, roughens it, and takes back
/// each change that goes too far.
std::optional<Nonogram> sculpt(const Nonogram& board, std::optional<Level> level, int rounds,
                               core::Rng rng, const core::Deadline& deadline) {
    PictureEditor editor(board, rng);
    std::size_t stride = 0;  // the edits of the last roughening
    for (int round = 0; round < rounds; ++round) {
        Nonogram puzzle = editor.puzzle();
        const LevelFit fit = check_level(puzzle, level, deadline);
        if (fit.kind == LevelFit::Kind::right) {
            return puzzle;
        }
        if (fit.kind == LevelFit::Kind::stopped) {
            break;
        }
        if (fit.kind == LevelFit::Kind::too_easy) {
            editor.keep();
            editor.roughen(++stride);
        } else if (stride > 0) {
            editor.take_back();
            editor.roughen(stride = (stride + 1) / 2);
        } else {
            smooth_for(editor, fit.open, static_cast<int>(std::sqrt(board.cells().size())), round);
        }
    }
    return std::nullopt;
}

/// Changes a fair puzzle at random, and keeps each change that leaves it fair and nearly as tough.
std::optional<Nonogram> climb_to_expert(const Nonogram& start, int steps, core::Rng rng,
                                        const core::Deadline& deadline) {
    PictureEditor editor(start, rng);
    std::uint64_t score = 0;
    for (int step = 0; step < steps && !deadline.passed(); ++step) {
        editor.stir();
        if (score == 0) {
            editor.roughen(1);
        }
        Nonogram puzzle = editor.puzzle();
        const std::optional<Toughness> toughness = toughness_of(puzzle, deadline);
        if (toughness && toughness->resists &&
            check_level(puzzle, Level::expert, deadline).kind == LevelFit::Kind::right) {
            return puzzle;
        }
        if (toughness && 10 * toughness->score >= 9 * score) {
            score = toughness->score;
            editor.keep();
        } else {
            editor.take_back();
        }
    }
    return std::nullopt;
}

/// Of how many puzzles the one of middle effort is taken. A tiny board has too few to pass any
/// over, and large or expert ones take too long.
std::size_t candidates_for(int width, int height, std::optional<Level> level) noexcept {
    const std::int64_t cells = std::int64_t{width} * height;
    if (!level || level == Level::expert || cells <= 25 || cells > 2500) {
        return 1;
    }
    return cells <= 900 ? 5 : 3;
}

/// Nothing if there are no puzzles, or if the deadline passes.
std::optional<Nonogram> of_middle_effort(std::vector<Nonogram> puzzles,
                                         const core::Deadline& deadline) {
    if (puzzles.size() < 2) {
        return puzzles.empty() ? std::nullopt : std::optional(std::move(puzzles.front()));
    }
    std::vector<std::pair<double, std::size_t>> efforts;
    for (const Nonogram& puzzle : puzzles) {
        const Rating rating = rate_unique(puzzle, deadline);
        if (!rating.level) {
            return std::nullopt;
        }
        efforts.emplace_back(rating.effort, efforts.size());
    }
    std::ranges::sort(efforts);
    return std::move(puzzles[efforts[efforts.size() / 2].second]);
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
    const auto [boards, rounds, steps] = allowance_for(width, height, options);
    const std::size_t wanted = candidates_for(width, height, options.level);
    std::vector<Nonogram> candidates;
    for (int tried = 0; tried < boards && candidates.size() < wanted; ++tried) {
        const Nonogram board = Nonogram::random(width, height, random);
        if (lacks_level(width, height, options)) {
            break;
        }
        const core::Rng own(core::scramble(rng.next()));
        std::optional<Nonogram> puzzle =
            sculpt(board, steps > 0 ? std::nullopt : options.level, rounds, own, deadline);
        if (puzzle && steps > 0) {
            puzzle = climb_to_expert(*puzzle, steps, own, deadline);
        }
        if (puzzle) {
            candidates.push_back(std::move(*puzzle));
        } else if (deadline.passed()) {
            return std::nullopt;
        }
        random.seed = rng.next();
    }
    return of_middle_effort(std::move(candidates), deadline);
}

}  // namespace gridwright::nonogram
