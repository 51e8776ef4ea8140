#include "sudoku/formats/integer_groups.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "sudoku/formats/cell_values.hpp"
#include "sudoku/formats/suspects.hpp"
#include "sudoku/formats/words.hpp"

namespace gridwright::sudoku {
namespace {

/// Bounds memory.
constexpr std::size_t most_integers_held = 1000 * std::size_t{cell_count};
/// So many puzzles in a row without a clash are surely cut at the right places.
constexpr std::size_t sure_run = 16;
constexpr int no_integer = 255;

}  // namespace

/// Integers of puzzles with one side.
class IntegerGroups::Run {
public:
    Run(std::span<const Integer> integers, int side, const ReadOptions& options)
        : integers_(integers), side_(side), options_(options) {}

    [[nodiscard]] std::size_t area() const noexcept { return std::size_t{1} * side_ * side_; }
    [[nodiscard]] bool is_even() const noexcept { return integers_.size() % area() == 0; }

    [[nodiscard]] bool is_sound(std::size_t start) const {
        const Found found = read(start);
        return found.puzzle && !found.puzzle->clash();
    }

    void emit(Collector& collector) const {
        const std::size_t whole = integers_.size() / area();
        const std::size_t extra = integers_.size() % area();
        // Up to half a puzzle over is one that is too long, and more is one that is too short.
        const std::size_t count = std::max<std::size_t>(whole + (2 * extra > area() ? 1 : 0), 1);
        const auto [first, last] = extra == 0 ? Suspects{whole, whole} : suspects(count);
        const bool is_leftover = extra > 0 && count == whole && last == whole - 1 &&
                                 starts_line(whole * area()) && is_sound(last * area());
        for (std::size_t index = 0; index < count; ++index) {
            if (index < first || is_leftover) {
                emit_one(index * area(), collector);
            } else if (index > last) {
                emit_one(integers_.size() - (count - index) * area(), collector);
            } else if (first == last) {
                reject(index * area(), integers_.size() - (count - 1) * area(), collector);
            } else {
                collector.reject({integers_[index * area()].line,
                                  "this puzzle or one near it does not have " +
                                      std::to_string(area()) +
                                      " integers; start each puzzle on a new line"});
            }
        }
        if (is_leftover) {
            reject(whole * area(), extra, collector);
        }
    }

private:
    [[nodiscard]] bool starts_line(std::size_t index) const { return integers_[index].starts_line; }

    /// Line ends count only if they leave a place for the fault, and no clash speaks against it.
    [[nodiscard]] Suspects suspects(std::size_t count) const {
        const auto bottom = [&](std::size_t index) {
            return integers_.size() - (count - index) * area();
        };
        const Suspects by_clashes = Suspects::of(
            count, [&](std::size_t index) { return is_sound(index * area()); },
            [&](std::size_t index) { return is_sound(bottom(index)); });
        return by_clashes.narrowed_by(Suspects::of(
            count, [&](std::size_t index) { return starts_line((index + 1) * area()); },
            [&](std::size_t index) { return starts_line(bottom(index)); }));
    }

    [[nodiscard]] Found read(std::size_t start) const {
        Found found = empty_puzzle(side_, options_);
        found.alphabet = side_ > 9 ? Alphabet::numbers : Alphabet::digits;
        for (int index = 0; const Integer& integer : integers_.subspan(start, area())) {
            if (integer.value > side_) {
                return Found::bad(!integer.glyph.is_digit()
                                      ? describe_stray(integer.glyph)
                                      : "the number at column " +
                                            std::to_string(integer.glyph.column) +
                                            " is not from 0 to " + std::to_string(side_),
                                  index);
            }
            found.puzzle->put(index / side_, index % side_, integer.value);
            ++index;
        }
        return found;
    }

    void emit_one(std::size_t start, Collector& collector) const {
        Found found = read(start);
        Place place = {.line = integers_[start + found.bad_cell].line};
        if (!found.puzzle || side_ != 9) {
            collector.add(std::move(found), place.line);
            return;
        }
        for (int row = 0; row < 9; ++row) {
            place.set_line_of_row(row, integers_[start + std::size_t{9} * row].line);
        }
        collector.add(*found.puzzle->to_grid(), place);
    }

    void reject(std::size_t start, std::size_t count, Collector& collector) const {
        collector.reject({integers_[start].line, wrong_count("puzzle", count, "integer", area())});
    }

    std::span<const Integer> integers_;
    int side_;
    const ReadOptions& options_;
};

void IntegerGroups::add_line(Glyphs line, std::uint64_t line_number, Collector& collector) {
    bool starts_line = true;
    for (const Glyphs token : tokens_of(line)) {
        const auto stray = std::ranges::find_if_not(token, &Glyph::is_digit);
        const bool is_blank = token.size() == 1 && token[0].role == Role::blank;
        const int value = is_blank ? 0 : number_in(token).value_or(no_integer);
        past_nine_ += value > 9 && value <= max_side ? 1 : 0;
        past_sixteen_ += value > 16 && value <= max_side ? 1 : 0;
        integers_.push_back({line_number, stray != token.end() ? *stray : token[0],
                             static_cast<std::uint8_t>(value), std::exchange(starts_line, false)});
        if (integers_.size() >= most_integers_held) {
            make_room(collector);
        }
    }
}

void IntegerGroups::release_if_even(Collector& collector) {
    if (!empty() && run_of(integers_.size(), collector.options()).is_even()) {
        finish(collector);
    }
}

void IntegerGroups::finish(Collector& collector) {
    if (!empty()) {
        release(integers_.size(), collector);
    }
    past_nine_ = past_sixteen_ = 0;
}

/// The first `count`, less any header. A few large values are taken for slips of the pen.
IntegerGroups::Run IntegerGroups::run_of(std::size_t count, const ReadOptions& options) const {
    const auto integers = std::span(integers_).first(count);
    const std::size_t box = integers[0].value;
    const bool has_header = options.format == Format::acs ||
                            (!options.format && box > 2 && count == box * box * box * box + 2);
    if (has_header && box >= 2 && box <= 5 && count > 2) {
        return {integers.subspan(2), static_cast<int>(box * box), options};
    }
    int side = 9;
    const int own_side = side_of_area(count);
    const auto fits = [&](const Integer& integer) { return integer.value <= own_side; };
    if (options.shape) {
        side = options.shape->side();
    } else if (own_side != 0 && !options.format && (own_side < 9 || past_nine_ > 0) &&
               std::ranges::all_of(integers, fits)) {
        side = own_side;
    } else if (past_nine_ > 2 && past_nine_ > count / 64) {
        side = past_sixteen_ > past_nine_ / 8 ? 25 : 16;
    }
    return {integers, side, options};
}

void IntegerGroups::release(std::size_t count, Collector& collector) {
    run_of(count, collector.options()).emit(collector);
    integers_.erase(integers_.begin(), integers_.begin() + static_cast<std::ptrdiff_t>(count));
}

/// Gives out what precedes a cut that the last puzzles show to be right, or else the first half.
void IntegerGroups::make_room(Collector& collector) {
    const Run run = run_of(integers_.size(), collector.options());
    const std::size_t area = run.area();
    const std::size_t whole = (integers_.size() - 2) / area;
    const std::size_t last_cut = (whole - sure_run - 1) * area;
    for (std::size_t cut = last_cut; cut < last_cut + area; ++cut) {
        std::size_t sound = 0;
        while (sound < sure_run && run.is_sound(cut + sound * area)) {
            ++sound;
        }
        if (sound == sure_run) {
            release(cut, collector);
            return;
        }
    }
    release(whole / 2 * area, collector);
}

}  // namespace gridwright::sudoku
