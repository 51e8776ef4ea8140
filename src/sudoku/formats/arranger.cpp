#include "sudoku/formats/arranger.hpp"

#include <algorithm>
#include <utility>

#include "sudoku/formats/any_grids.hpp"
#include "sudoku/formats/any_line.hpp"
#include "sudoku/formats/format.hpp"
#include "sudoku/formats/margins.hpp"
#include "sudoku/formats/row.hpp"

namespace gridwright::sudoku {
namespace {

/// Bounds memory.
constexpr std::size_t most_lines_held = 1200;
/// Bounds the work of judging the same lines again and again.
constexpr std::size_t most_lines_judged_often = 128;

bool is_star_frame(Glyphs line) {
    const auto first = std::ranges::find_if(line, &Glyph::is_cell);
    return line.end() - first > 2 && first[0].code == '*' && first[1].code == '-' && is_rule(line);
}

}  // namespace

bool Arranger::add(Glyphs line, std::uint64_t number) {
    const Glyphs content = without_comment(line);
    if (add_to_integers(content, number)) {
        return true;
    }
    if (is_star_frame(content)) {
        collector_.note_star_frame();
    }
    if (!is_surely_of_nine(content)) {
        if (std::optional<HeldLine> held = HeldLine::read(line, number)) {
            hold(std::move(*held));
            return true;
        }
        const std::size_t integers =
            allows(collector_.options(), Layout::integers) ? integer_count(content) : 0;
        const bool continues_integers = std::ranges::any_of(held_, &HeldLine::integers);
        decide(Occasion::end);
        if (integers > 0 && !integers_.empty() && continues_integers) {
            return add_to_integers(content, number);
        }
        if (!is_date(content) && add_whole_line(content, number, collector_.last_side())) {
            return true;
        }
    }
    decide(Occasion::end);
    integers_.finish(collector_);
    return add_to_nine(line, number);
}

void Arranger::pause() {
    decide(Occasion::pause);
    integers_.release_if_even(collector_);
    nine_.release(collector_);
}

void Arranger::finish() {
    decide(Occasion::end);
    integers_.finish(collector_);
    nine_.finish(collector_);
}

/// Takes the line if integers are asked for, or it goes on with those before.
bool Arranger::add_to_integers(Glyphs content, std::uint64_t number) {
    const ReadOptions& options = collector_.options();
    const bool asked_for = options.format && allows(options, Layout::integers);
    if (!asked_for && integers_.empty()) {
        return false;
    }
    const Census census = census_of(content);
    const bool is_words = census.has_word || !census.is_mostly_cells(1) || is_rule(content);
    const bool has_a_slip = !is_words && census.strays == 1 && tokens_of(content).size() > 2;
    if (has_nothing(content)) {
        integers_.release_if_even(collector_);
    } else if (asked_for ? !is_words : integer_count(content) > 0 || has_a_slip) {
        integers_.add_line(content, number, collector_);
    } else {
        integers_.finish(collector_);
        titles_ += asked_for ? 1 : 0;
        return asked_for;
    }
    return true;
}

bool Arranger::add_whole_line(Glyphs content, std::uint64_t number, int usual_side) {
    const ReadOptions& options = collector_.options();
    std::optional<Found> found = read_any_line(content, usual_side, options);
    const std::size_t integers = allows(options, Layout::integers) ? integer_count(content) : 0;
    const bool is_about_81 = integers > cell_count - 10 && integers < cell_count + 10;
    const bool starts_a_run = integers > max_side && !is_about_81 && !(found && found->puzzle);
    if (!found && !starts_a_run) {
        return false;
    }
    integers_.finish(collector_);
    nine_.finish(collector_);
    if (starts_a_run) {
        integers_.add_line(content, number, collector_);
    } else if (allows(options, Layout::line)) {
        collector_.add(std::move(*found), number);
    } else {
        collector_.reject({number, "the line is too long for a row of a grid"});
    }
    return true;
}

bool Arranger::add_to_nine(Glyphs line, std::uint64_t number) {
    const Glyphs content = without_comment(line);
    if (is_rule(content)) {
        // Two rules in a row are the bottom of one frame and the top of the next.
        if (std::exchange(after_rule_, true)) {
            nine_.add_gap(Gap::wide, collector_);
        }
        return true;
    }
    const bool may_be_a_row = allows(collector_.options(), Layout::rows) && !is_date(content);
    if (auto row = may_be_a_row ? read_row(content) : std::nullopt) {
        after_rule_ = false;
        nine_.add_row(std::move(*row), number, collector_);
        return true;
    }
    const bool is_title = !has_nothing(line);
    nine_.add_gap(is_title ? Gap::wide : Gap::blank_line, collector_);
    titles_ += is_title ? 1 : 0;
    return !is_title;
}

/// A first row with a blank is no row of candidates, and a later one must be near the width.
bool Arranger::is_surely_of_nine(Glyphs content) const {
    if (rows_held_ > 0 || std::ranges::any_of(held_, &HeldLine::integers)) {
        return false;
    }
    const Census census = census_of(content);
    const auto separators = std::ranges::count(content, Role::separator, &Glyph::role);
    if (nine_.is_within_a_grid()) {
        return has_nothing(content) || is_rule(content) ||
               (census.cells + census.strays <= 11 && separators <= 11 && census.strays <= 1);
    }
    if (census.cells != 9 || census.strays > 0 || census.givens == 9 || separators > 9) {
        return false;
    }
    const std::optional<Row> row = read_row(content);
    return row && row->doubt == Row::Doubt::none && split_cells(content).cells.size() == 9 &&
           collector_.options().shape.value_or(Shape()) == Shape();
}

void Arranger::hold(HeldLine line) {
    const HeldLine::Kind kind = line.kind;
    if (held_.empty() && kind == HeldLine::Kind::blank) {
        add_to_nine({}, line.number);
        return;
    }
    const bool ends_paragraph = kind == HeldLine::Kind::blank && held_.back().kind != kind;
    if (kind == HeldLine::Kind::few_integers && held_.size() == 1 && held_[0].integers == 0) {
        decide(Occasion::end);  // it was a title
    }
    held_.push_back(std::move(line));
    rows_held_ += kind == HeldLine::Kind::row ? 1 : 0;
    if (held_.size() >= most_lines_held) {
        decide(Occasion::overflow);
    } else if (held_.size() <= most_lines_judged_often && ends_paragraph) {
        decide(Occasion::gap);
    } else if (kind == HeldLine::Kind::row && rows_held_ == 9) {
        decide(Occasion::row);
    }
}

void Arranger::decide(Occasion occasion) {
    if (held_.empty()) {
        return;
    }
    strip_margins(held_, occasion == Occasion::row);
    const Verdict verdict = judge(held_, occasion, collector_.options());
    std::size_t used = verdict.kind == Verdict::Kind::undecided ? 0 : held_.size();
    if (used > 0 && verdict.kind != Verdict::Kind::nine) {
        nine_.finish(collector_);
    }
    if (verdict.kind == Verdict::Kind::grids) {
        used = take_held_grids(verdict.side, occasion);
    } else {
        for (const HeldLine& line : std::span(held_).first(used)) {
            replay(line, verdict.kind);
        }
    }
    held_.erase(held_.begin(), held_.begin() + static_cast<std::ptrdiff_t>(used));
    rows_held_ = std::ranges::count(held_, HeldLine::Kind::row, &HeldLine::kind);
    if (verdict.kind == Verdict::Kind::integers && occasion == Occasion::gap) {
        integers_.release_if_even(collector_);
    }
}

/// Returns how many lines it used up.
std::size_t Arranger::take_held_grids(int side, Occasion occasion) {
    std::span<const HeldLine> lines = held_;
    if (occasion == Occasion::overflow) {  // up to the last row of a whole number of grids
        for (std::size_t extra = rows_held_ % side; extra > 0;
             lines = lines.first(lines.size() - 1)) {
            extra -= lines.back().kind == HeldLine::Kind::row ? 1 : 0;
        }
        lines = lines.size() > held_.size() / 2 ? lines : held_;
    }
    const GridsTaken taken = take_grids(lines, side, occasion < Occasion::overflow, collector_);
    titles_ += taken.titles;
    return taken.lines;
}

void Arranger::replay(const HeldLine& line, Verdict::Kind kind) {
    if (kind == Verdict::Kind::nine) {
        add_to_nine(line.glyphs, line.number);
    } else if (kind == Verdict::Kind::integers) {
        integers_.add_line(line.glyphs, line.number, collector_);
    } else if (std::optional<Found> found = read_any_line(line.glyphs, 4, collector_.options())) {
        collector_.add(std::move(*found), line.number);
    } else {
        titles_ += line.kind == HeldLine::Kind::row ? 1 : 0;
    }
}

}  // namespace gridwright::sudoku
