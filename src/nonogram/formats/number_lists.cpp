// Lines of numbers with no headings, one clue a line:
//   meier   WIDTH HEIGHT, columns, rows
//   nin     WIDTH HEIGHT, rows, columns
//   mk      HEIGHT WIDTH, rows, a line `#`, columns
//   cwd     HEIGHT, WIDTH, rows, a blank line, columns
//   and two lists with no size, and a line between them.
// A clue looks like a size, so a reading is believed only if its clues fit and add up.

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "nonogram/clues.hpp"
#include "nonogram/formats/draft.hpp"

namespace gridwright::nonogram {
namespace {

/// The start of a longer list often reads as a puzzle with fewer clues than this.
constexpr std::size_t convincing_clues = 6;
/// Bounds the look-ahead over blank lines, titles and tiny puzzles.
constexpr std::size_t longest_gap = 16;
constexpr std::size_t most_lines = std::size_t{2} * max_side;
/// Ends the size line of a `.nin` that we write, if that would also read as `meier`. No other
/// program's reader sees it.
constexpr char nin_mark = '\t';

struct NumberLine : ClueLine {
    explicit NumberLine(const SourceLine& line)
        : ClueLine(read_size_or_clue(line.text, line.number)) {
        if (line.untrimmed.size() == line.text.size() + 1 && !contains(line.text, "\t")) {
            padding = line.untrimmed.back();
        }
    }

    /// The space or tab at its end, if there is just one and no other tab.
    char padding = '\0';
    /// The comment or text above it, blank lines apart, in lower case.
    std::string label = {};

    [[nodiscard]] bool is_numbers() const { return !is_text && !is_blank(); }
};
using NumberLines = std::vector<const NumberLine*>;

/// The two numbers before the clues, in the order of the file.
struct Size {
    int first;
    int second;
    bool is_cwd;

    [[nodiscard]] std::size_t clues() const noexcept { return first + second; }
    [[nodiscard]] std::size_t lines() const noexcept { return is_cwd ? 2 : 1; }
};

/// One way to read the lines ahead.
struct Reading {
    Entry entry;
    /// The index of the line after it.
    std::size_t end;
    std::size_t clues = 0;
    /// Whether the lines after it need not bear it out, and so are not waited for.
    bool is_certain = false;
    /// To be said once for the file.
    std::string_view notice = {};
};

class NumberListReader {
public:
    explicit NumberListReader(Source& source) : source_(&source), order_(source.chosen_format()) {
        order_ = order_ && info(*order_).is_mark == nullptr ? order_ : std::nullopt;
    }

    std::optional<Entry> next() {
        for (std::optional<ClueLine> above; peek(0) != nullptr; ahead_.pop_front()) {
            if (const NumberLine& line = ahead_[0]; !line.is_numbers() || is_passed_over()) {
                above = line.is_text ? std::optional<ClueLine>(line) : std::nullopt;
                source_->count_skipped(!line.is_blank());
                continue;
            }
            Reading reading = state_ == State::without_sizes ? two_lists() : read(above);
            ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(reading.end));
            if (!reading.notice.empty() && reading.entry.puzzle) {
                source_->note_once(reading.entry, reading.notice);
            }
            return std::move(reading.entry);
        }
        return std::nullopt;
    }

private:
    enum class State : std::uint8_t { start, in_step, after_failure, lost, without_sizes };

    /// The line `index` places ahead, comments apart; null past the end.
    const NumberLine* peek(std::size_t index) {
        for (const SourceLine* line = nullptr; index >= ahead_.size(); source_->drop()) {
            if (line = source_->peek(); line == nullptr) {
                return nullptr;
            }
            NumberLine& numbers = ahead_.emplace_back(*line);
            if (numbers.is_text && source_->is_at_other_format()) {
                ahead_.pop_back();
                return nullptr;
            }
            if (numbers.is_text) {
                label_ = lower_case(line->text.substr(0, 40));
            } else if (!label_.empty() && numbers.is_numbers()) {
                numbers.label = std::exchange(label_, {});
            }
            if (numbers.is_text && line->is_comment()) {
                ahead_.pop_back();
                source_->count_skipped(false);
            }
        }
        return &ahead_[index];
    }

    /// The index of the first line of numbers from `index` on, if one is near.
    std::optional<std::size_t> next_numbers(std::size_t index) {
        for (std::size_t gap = 0; gap < longest_gap && peek(index + gap) != nullptr; ++gap) {
            if (ahead_[index + gap].is_numbers()) {
                return index + gap;
            }
        }
        return std::nullopt;
    }

    /// It may be over the limit.
    std::optional<Size> size_at(std::size_t index) {
        const ClueLine& line = ahead_[index];
        if (line.fault.empty() && line.count == 2 && order_ != Format::cwd) {
            const int first = line.clue.empty() ? 0 : line.clue.front();
            return Size{first, line.total - first, false};
        }
        const bool is_cwd = line.fault.empty() && line.count == 1 &&
                            order_.value_or(Format::cwd) == Format::cwd &&
                            peek(index + 1) != nullptr && ahead_[index + 1].is_numbers() &&
                            ahead_[index + 1].count == 1;
        return is_cwd ? std::optional(Size{line.total, ahead_[index + 1].total, true})
                      : std::nullopt;
    }

    /// Whether the first line is left over from a bad puzzle, or stands above a size as a title
    /// does: the number of puzzles, or the same size as `4x3`.
    bool is_passed_over() {
        if (state_ == State::after_failure) {
            const std::optional<Size> size = size_at(0);
            const bool is_size = size && (size->clues() >= convincing_clues || resumes_at(0, 0));
            state_ = is_size ? state_ : State::lost;
        }
        if (state_ == State::lost || state_ == State::without_sizes) {
            return state_ == State::lost && !resumes_at(0);
        }
        const std::optional<std::size_t> below =
            ahead_[0].count <= 2 ? next_numbers(1) : std::nullopt;
        return below && ahead_[*below].count == 2 &&
               (ahead_[0].count == 1
                    ? state_ == State::start
                    : std::ranges::is_permutation(ahead_[0].clue, ahead_[*below].clue)) &&
               resumes_at(below) && !sound_at(0);
    }

    /// Whether a puzzle surely starts at `index`. A small one must be followed by another, or by
    /// the end.
    bool resumes_at(std::optional<std::size_t> index, std::size_t least_clues = 4) {
        for (std::size_t step = 0; index && step < longest_gap; ++step) {
            const std::optional<Reading> reading = sound_at(*index);
            if (!reading || (step == 0 && reading->clues < least_clues)) {
                return false;
            }
            index = reading->clues < convincing_clues ? next_numbers(reading->end) : std::nullopt;
        }
        return true;
    }

    Reading read(const std::optional<ClueLine>& above) {
        std::optional<Reading> sized = sound_at(0);
        if (state_ == State::start && order_ != Format::cwd &&
            (!sized || (!sized->is_certain && sized->clues < convincing_clues))) {
            Reading lists = two_lists();
            if (lists.entry.puzzle ? breaks_are_text_ || !resumes_at(0, 0)
                                   : breaks_are_text_ && (!size_at(0) || size_at(0)->is_cwd)) {
                state_ = State::without_sizes;
                return lists;
            }
        }
        if (!sized) {
            return failure(above);
        }
        state_ = State::in_step;
        const std::optional<std::size_t> next =
            sized->is_certain ? std::nullopt : next_numbers(sized->end);
        if (!next) {
            return std::move(*sized);
        }
        // If no puzzle follows it, its blank lines were spacing, or it has clues too many.
        const bool is_followed = resumes_at(next, 0);
        if (std::optional<Reading> spaced = read_clues(0, *size_at(0), true);
            spaced && spaced->end > *next && (!is_followed || !may_have_solution(sized->entry))) {
            return std::move(*spaced);
        }
        if (is_followed ||
            (size_at(*next) && (*next > sized->end || !resumes_at(next_numbers(*next + 1))))) {
            return std::move(*sized);
        }
        state_ = State::after_failure;
        return {source_->failure(sized->entry.line, ahead_[*next].number,
                                 core::format("expected {} clues, but found more", sized->clues)),
                *next + 1};
    }

    /// The puzzle with no fault that starts with a size at `index`, if there is one.
    std::optional<Reading> sound_at(std::size_t index) {
        const std::optional<Size> size = size_at(index);
        if (!size || std::min(size->first, size->second) < 1 || size->clues() > most_lines) {
            return std::nullopt;
        }
        std::optional<Reading> exact = read_clues(index, *size, false);
        return exact ? std::move(exact) : read_clues(index, *size, true);
    }

    /// The clues after a size, with `end` moved past them. It stops short at a line that can be no
    /// clue, as the next size is, so that a search for a puzzle takes linear time.
    NumberLines take_clues(std::size_t& end, const Size& size, bool is_spaced) {
        NumberLines lines;
        lines.reserve(std::min(size.clues(), 4 * longest_gap));
        for (std::size_t blanks = 0; lines.size() < size.clues() && peek(end) != nullptr; ++end) {
            const NumberLine& line = ahead_[end];
            const bool is_at_gap = size.is_cwd && std::ssize(lines) == size.first && blanks == 0;
            blanks = line.is_blank() && (is_spaced || is_at_gap) ? blanks + 1 : 0;
            if (blanks > longest_gap || !line.fault.empty() ||
                line.total + std::ssize(line.clue) - 1 > std::max(size.first, size.second) ||
                (is_at_gap && blanks == 0 && !(is_spaced && order_))) {
                return lines;
            }
            if (blanks == 0) {
                lines.push_back(&line);
            }
        }
        // Editors drop blank lines from the end of a file, and the totals show if that is all.
        if (!is_spaced && std::ranges::any_of(lines, &NumberLine::total)) {
            lines.resize(size.clues(), &missing_);
        }
        return lines;
    }

    std::optional<Reading> read_clues(std::size_t index, const Size& size, bool is_spaced) {
        std::size_t end = index + size.lines();
        const NumberLines lines = take_clues(end, size, is_spaced);
        if (lines.size() < size.clues()) {
            return std::nullopt;
        }
        const NumberLine& head = ahead_[index];
        auto [order, notice] = order_of(head, size, lines);
        Entry entry = in_order(head, size, lines, order, true);
        if (!entry.puzzle && order == Format::meier && !order_) {
            entry = in_order(head, size, lines, Format::nin, true);
            notice =
                "read as width, height, rows, columns (--from nin), as only that order adds up";
        }
        if (!entry.puzzle) {
            return std::nullopt;
        }
        if (is_spaced || lines.back() == &missing_) {
            entry.notices.emplace_back(is_spaced ? took_blanks_as_spacing : took_missing_as_empty);
        }
        // Meier and Hayward's writer puts a space after each number of a clue, and no spacing.
        const bool is_meiers =
            head.padding != ' ' && std::ranges::any_of(lines, &NumberLine::total) &&
            std::ranges::all_of(lines, [](const NumberLine* line) {
                return line->is_blank() || (line->padding == ' ' && line->total > 0);
            });
        // A line too many may leave the totals equal, but hardly a puzzle with a solution.
        const bool is_certain =
            is_meiers || (std::ranges::none_of(lines, &NumberLine::is_blank) &&
                          (size.clues() >= convincing_clues || state_ == State::in_step ||
                           (!order_ && (order == Format::mk || order == Format::nin))) &&
                          may_have_solution(entry));
        const bool is_symmetric =
            entry.puzzle->clues(Axis::row) == entry.puzzle->clues(Axis::column);
        return Reading{std::move(entry), end, size.clues(), is_certain, is_symmetric ? "" : notice};
    }

    /// The order to try first, and what to say if it fits.
    [[nodiscard]] std::pair<Format, std::string_view> order_of(const NumberLine& head,
                                                               const Size& size,
                                                               const NumberLines& lines) const {
        if (order_ || size.is_cwd) {
            return {order_.value_or(Format::cwd), ""};
        }
        if (std::string_view label = lines[size.first]->label;
            label.starts_with('#') &&
            (label == "#" || trimmed(label.substr(1)).starts_with("col"))) {
            return {Format::mk, ""};
        }
        if (std::ranges::all_of(lines, &NumberLine::ends_in_zero) &&
            std::ranges::any_of(lines, &NumberLine::total)) {
            return {
                Format::mk,
                "read as height, width, rows, columns (--from mk), since each clue ends in 0 as "
                "in the SPOJ judge's files"};
        }
        if (head.padding == nin_mark && lines[0]->padding != nin_mark) {
            return {Format::nin, "read as width, height, rows, columns (--from nin)"};
        }
        return {
            Format::meier,
            "read in Meier and Hayward's order: width, height, columns, rows; if the picture is "
            "transposed, use --from mk (height first) or --from nin (rows first)"};
    }

    /// With `is_trial`, it spends no words on totals that differ.
    [[nodiscard]] Entry in_order(const NumberLine& head, const Size& size, const NumberLines& lines,
                                 Format order, bool is_trial) const {
        const std::size_t split = order == Format::nin ? size.second : size.first;
        std::int64_t difference = 0;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            difference += index < split ? lines[index]->total : -lines[index]->total;
        }
        if (is_trial && difference != 0) {
            return {};
        }
        Draft draft = {source_, head.number};
        draft.rows.reserve(lines.size());
        draft.columns.reserve(lines.size());
        for (std::size_t index = 0; index < lines.size(); ++index) {
            ((index < split) == (order == Format::meier) ? draft.columns : draft.rows)
                .push_back(*lines[index]);
        }
        return draft.finish();
    }

    /// Why the lines ahead are no puzzle.
    Reading failure(const std::optional<ClueLine>& above) {
        const NumberLine& head = ahead_[0];
        const std::optional<Size> size = size_at(0);
        const auto fail = [&](const ClueLine& line, const std::string& cause, std::size_t end) {
            return Reading{source_->failure(std::min(head.number, line.number), line.number, cause),
                           end};
        };
        const bool is_left_over = std::exchange(state_, State::lost) == State::in_step && !above;
        if (above && above->count > 0 && (!size || size->clues() < convincing_clues)) {
            return fail(*above, above->fault, 1);
        }
        if (!size || (is_left_over && peek(1) == nullptr)) {
            return fail(head,
                        !head.fault.empty() ? head.fault
                        : is_left_over
                            ? "expected a size; the puzzle above may have a clue too many"
                            : "expected a line with the width and the height of a puzzle, "
                              "or two lists of clues with a line between them",
                        1);
        }
        if (const auto fault = size->is_cwd ? size_fault(size->second, size->first)
                                            : size_fault(size->first, size->second)) {
            return fail(head, *fault, 1);
        }
        state_ = State::after_failure;
        const std::size_t end = 2 * size->lines() - 1 + size->clues();
        NumberLines lines;
        for (std::size_t index = size->lines(); index < end; ++index) {
            // A puzzle that lacks lines has swallowed the start of the next one.
            if (peek(index) == nullptr || (resumes_at(index) && sound_at(index)->end >= end)) {
                return fail(ahead_[index - 1],
                            core::format("the puzzle ends after {} of its {} clues", lines.size(),
                                         size->clues()),
                            index);
            }
            if (!size->is_cwd || index != size->lines() + size->first) {
                lines.push_back(&ahead_[index]);
            } else if (!ahead_[index].is_blank()) {
                state_ = State::lost;
                return fail(ahead_[index],
                            core::format("expected a blank line after {} row clues", size->first),
                            index);
            }
        }
        return {in_order(head, *size, lines, order_of(head, *size, lines).first, false), end};
    }

    /// Two lists with no size, parted at the first break at which they may have a solution. A line
    /// of text is the last break to try. The failure is that of the kind of break that the file has
    /// shown.
    Reading two_lists() {
        std::optional<Reading> failed;
        std::int64_t total = ahead_[0].total;
        std::size_t start = 1;
        for (std::size_t breaks = 0;
             breaks < 2 * longest_gap && start < most_lines && peek(start) != nullptr;
             total += ahead_[start++].total) {
            const bool is_text = !ahead_[start].label.empty();
            if (!ahead_[start].is_numbers() || (!is_text && ahead_[start - 1].is_numbers())) {
                continue;
            }
            const auto [end, adds_up] = end_of_list(start, total);
            const bool is_shown =
                state_ == State::start ? is_text : is_text == breaks_are_text_ && !failed;
            if (adds_up || is_shown) {
                Reading reading = lists_at(start, end);
                breaks_are_text_ = state_ == State::start ? is_text : breaks_are_text_;
                if (may_have_solution(reading.entry)) {
                    return reading;
                }
                if (!(failed && failed->entry.puzzle) && (is_shown || reading.entry.puzzle)) {
                    failed = std::move(reading);
                }
            }
            breaks += is_text ? 2 * longest_gap : 1;
        }
        const std::uint64_t line = ahead_[0].number;
        return failed.value_or(Reading{
            source_->failure(line, line, "expected a second list of clues after this one"), start});
    }

    /// The end of a list: a line of text, or the first blank line by which it has this total.
    std::pair<std::size_t, bool> end_of_list(std::size_t index, std::int64_t total) {
        for (const std::size_t last = index + most_lines;
             index < last && peek(index) != nullptr && !ahead_[index].is_text &&
             (total > 0 || !ahead_[index].is_blank());
             ++index) {
            total -= ahead_[index].total;
        }
        return {index, total == 0};
    }

    Reading lists_at(std::size_t start, std::size_t end) {
        ClueList first;
        ClueList second;
        for (std::size_t index = 0; index < end; ++index) {
            if (!ahead_[index].is_text || ahead_[index].count > 0) {
                (index < start ? first : second).add(ahead_[index]);
            }
        }
        const bool names_rows = contains(ahead_[start].label, "row");
        if (order_ ? order_ == Format::meier : names_rows) {
            std::swap(first, second);
        }
        Draft draft = {source_, ahead_[0].number};
        take_lists(draft, std::move(first), std::move(second));
        constexpr std::string_view notice =
            "took the first list as the rows; --from meier takes it as the columns";
        return {.entry = draft.finish(), .end = end, .notice = order_ || names_rows ? "" : notice};
    }

    Source* source_;
    std::optional<Format> order_;
    std::deque<NumberLine> ahead_;
    std::string label_;  // of the next line of numbers
    NumberLine missing_{SourceLine()};
    State state_ = State::start;
    bool breaks_are_text_ = false;
};

std::string size_line(int first, int second) {
    return std::to_string(first) + ' ' + std::to_string(second) + '\n';
}

/// Unless the caller or the file's name has chosen an order, each puzzle shows its own.
std::optional<Entry> read_number_list(Source& source) {
    return source.state<NumberListReader>(source).next();
}

std::string write_meier(const Nonogram& puzzle) {
    std::string text = size_line(puzzle.width(), puzzle.height());
    for (const Axis axis : {Axis::column, Axis::row}) {
        for (const Clue& clue : puzzle.clues(axis)) {
            text += clue.empty() ? "\n" : join(clue, ' ') + " \n";
        }
    }
    return text;
}

std::string write_nin(const Nonogram& puzzle) {
    std::string text = size_line(puzzle.width(), puzzle.height());
    // The totals agree in both orders if the lines between the two places of the break are empty.
    const std::size_t extra = std::abs(puzzle.width() - puzzle.height());
    if (puzzle.clues(Axis::row) != puzzle.clues(Axis::column) &&
        total_of(puzzle.width() > puzzle.height()
                     ? std::span(puzzle.clues(Axis::column)).first(extra)
                     : std::span(puzzle.clues(Axis::row)).last(extra)) == 0) {
        text.insert(text.end() - 1, nin_mark);
    }
    return text + clue_lines(puzzle, Axis::row, ' ') + clue_lines(puzzle, Axis::column, ' ');
}

std::string write_mk(const Nonogram& puzzle) {
    return size_line(puzzle.height(), puzzle.width()) + clue_lines(puzzle, Axis::row, ' ') + "#\n" +
           clue_lines(puzzle, Axis::column, ' ');
}

std::string write_cwd(const Nonogram& puzzle) {
    return std::to_string(puzzle.height()) + '\n' + std::to_string(puzzle.width()) + '\n' +
           clue_lines(puzzle, Axis::row, ' ') + '\n' + clue_lines(puzzle, Axis::column, ' ');
}

}  // namespace

FormatInfo meier_format() {
    return {.format = Format::meier,
            .name = "meier",
            .summary = "Meier-Hayward: width, height, columns, rows",
            .read = read_number_list,
            .write = write_meier};
}

FormatInfo nin_format() {
    return {.format = Format::nin,
            .name = "nin",
            .extensions = ".nin",
            .summary = "Wilk's: width, height, rows, columns",
            .read = read_number_list,
            .write = write_nin};
}

FormatInfo mk_format() {
    return {.format = Format::mk,
            .name = "mk",
            .extensions = ".mk",
            .summary = "Olsak's: height, width, rows, #, columns",
            .read = read_number_list,
            .write = write_mk};
}

FormatInfo cwd_format() {
    return {.format = Format::cwd,
            .name = "cwd",
            .extensions = ".cwd",
            .summary = "height, width, rows, a blank line, columns",
            .read = read_number_list,
            .write = write_cwd,
            .separator = "\n"};
}

}  // namespace gridwright::nonogram
