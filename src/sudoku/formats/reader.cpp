#include "sudoku/formats/reader.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/format.hpp"
#include "core/utf8.hpp"
#include "sudoku/formats/json.hpp"
#include "sudoku/formats/notations.hpp"

namespace gridwright::sudoku {
namespace {

/// The name in a line such as `[Puzzle]`, in lower case; empty for any other line.
std::string section_name(std::string_view text) {
    if (!text.starts_with('[') || !text.ends_with(']')) {
        return {};
    }
    std::string name = core::lower_case(text.substr(1, text.size() - 2));
    return has_only(name, "abcdefghijklmnopqrstuvwxyz ") && name != "code" ? name : "";
}

/// As HoDoKu saves a player's entry or elimination after the grid: `I039` or `E05001`.
bool is_move(std::string_view text) {
    return ((text.size() == 4 && text[0] == 'I') || (text.size() == 6 && text[0] == 'E')) &&
           has_only(text.substr(1), "0123456789");
}

/// A comment that describes the next puzzle: a header of `.sdk`, or tags.
bool is_heading(std::string_view comment) {
    return (comment.size() > 1 && contains("ABCDLSU", comment[1])) || Hints().read_tags(comment);
}

/// Whether a line is long enough for a whole puzzle, of a format that may have one.
bool may_be_whole(std::string_view text, std::optional<Format> format) {
    const Layout layout = format ? info_of(*format).layout : Layout::rows;
    const bool may_be_short = contains(text, ':') || contains(text, 'E') || layout == Layout::line;
    return text.size() >= (may_be_short ? 5 : 12) && layout != Layout::integers;
}

}  // namespace

Reader::Reader(io::LineReader& lines, ReadOptions options, Demands demands)
    : lines_(lines), collector_(std::move(options), std::move(demands)), grids_(collector_) {
    if (const std::optional<Format> format = collector_.options().format;
        format && !info_of(*format).is_read) {
        throw Error(core::format("the format {} is only written", info_of(*format).name));
    }
}

bool Reader::read(Batch& batch, std::size_t limit) {
    const std::size_t size_before = batch.size();
    collector_.fill(batch);
    bool more = false;
    try {
        more = fill(batch, limit);
    } catch (const Error&) {
        grids_.finish();
        throw;
    }
    found_puzzle_ = found_puzzle_ || batch.size() > size_before;
    if (!more && !found_puzzle_) {
        throw Error(lines_.name(), 0,
                    lines_.line_number() == 0 ? "the input is empty" : "no Sudoku found");
    }
    return more;
}

bool Reader::fill(Batch& batch, std::size_t limit) {
    const std::size_t size_before = batch.size();
    for (;;) {
        // Asking for readiness completes a line that the end of the buffer has cut.
        while (fast_ && !collector_.demands().lines && batch.puzzles.empty() &&
               batch.weight() < limit && lines_.ready() &&
               take_clean_lines(lines_, batch, limit, *fast_)) {
        }
        const bool has_more_at_hand = !waiting_.empty() || !unread_.empty();
        if (batch.weight() >= limit ||
            (batch.size() > size_before && !has_more_at_hand && !lines_.ready())) {
            return true;
        }
        if (!waiting_.empty()) {
            collector_.add(std::move(waiting_.front()));
            waiting_.pop_front();
        } else if (document_) {
            if (!document_(waiting_)) {
                document_ = nullptr;
            }
        } else if (const std::optional<std::string_view> text = next_line()) {
            take(*text);
        } else {
            grids_.finish();
            return false;
        }
    }
}

std::optional<std::string_view> Reader::next_line() {
    if (unread_.empty()) {
        return lines_.next();
    }
    reread_ = std::move(unread_.front());
    unread_.pop_front();
    return reread_;
}

void Reader::take(std::string_view text) {
    first_line_ = lines_.line_number() - unread_.size();
    if (std::ranges::all_of(text, [](char byte) { return byte == ' '; })) {
        grids_.add_blank_line();
        return;
    }
    if (collector_.count_line() > most_fruitless_lines) {
        throw Error(lines_.name(), first_line_,
                    "over the limit of 150,000 lines in a row with no readable Sudoku");
    }
    const bool follows_a_clean_line = std::exchange(fast_, std::nullopt).has_value();
    const std::string_view content = trimmed(text);
    if (!follows_a_clean_line && !table_ && text.size() > std::size_t{2} * cell_count) {
        look_at_the_tail(text);
    }
    if (take_progress(content) || take_clean(text) || take_document(content)) {
        return;
    }
    if (!starts_json(content)) {
        take_text(text);
    } else if (const std::string copy(text); !take_json(copy)) {
        take_text(copy);
    }
}

void Reader::take_text(std::string_view text) {
    if (text.size() > longest_line) {
        throw Error(lines_.name(), first_line_, "the line is longer than the limit of 1 MiB");
    }
    if (table_ && !text.starts_with('#') && take_table_row(text)) {
        return;
    }
    std::string plain = plain_line(text);
    if (!take_whole_line(text, plain)) {
        take_other(trimmed(text), std::move(plain));
    }
}

/// The fast path ignores tails, so the first of its lines must show if they hold puzzles.
void Reader::look_at_the_tail(std::string_view text) {
    Grid first;
    Grid second;
    if (read_clean_line(text, Clean::any, first) != 0U ||
        !read_clean_line(text.substr(cell_count + 1), Clean::any, second) ||
        Puzzle(second).is_solved()) {
        return;
    }
    if (Puzzle(first).is_solved() && text[cell_count] != ' ') {
        table_ = CsvTable::read_header(std::string("solution") + text[cell_count] + "puzzle");
    } else {
        collector_.assume(first_line_, "took only the first of the puzzles on a line");
    }
}

/// The same lines as the fast path takes, so that it does not matter which of them sees one first.
bool Reader::take_clean(std::string_view text) {
    if (text.size() < cell_count || !allows(Layout::line)) {
        return false;
    }
    const Demands& demands = collector_.demands();
    const std::optional<Clean> kind = !table_           ? Clean::any
                                      : demands.details ? std::nullopt
                                                        : table_->clean_rows();
    Grid grid;
    const std::optional<std::size_t> start =
        kind ? read_clean_line(text, *kind, grid) : std::nullopt;
    if (!start) {
        return !table_ && take_clean_marks(text);
    }
    Parsed parsed = {Puzzle(grid)};
    if (demands.columns && text.size() > cell_count) {
        parsed.own_record().add_line(text, text.substr(*start, cell_count));
    }
    deliver(std::move(parsed), text);
    has_line_puzzle_ = true;
    if (unread_.empty() && collector_.options().rules.empty()) {
        fast_ = demands.columns ? Clean::bare : kind;
    }
    return true;
}

/// A fast path for 729 pencil marks, which `take_text` would read as the same puzzle.
bool Reader::take_clean_marks(std::string_view text) {
    std::optional<Puzzle> puzzle = read_clean_marks(text);
    if (!puzzle) {
        return false;
    }
    deliver({std::move(puzzle)}, text);
    return true;
}

/// SadMan Sudoku follows `[Puzzle]` with sections for the player's progress, which look like grids.
bool Reader::take_progress(std::string_view content) {
    const std::string section = section_name(content);
    if (section.empty() && progress_rows_ == 0 && !is_move(content)) {
        return false;
    }
    grids_.finish();
    if (!section.empty()) {
        progress_rows_ =
            has_puzzle_section_ && section != "puzzle" ? collector_.hints().last_side : 0;
        has_puzzle_section_ = has_puzzle_section_ || section == "puzzle";
    } else {
        Grid whole;
        progress_rows_ =
            read_clean_line(content, Clean::any, whole) ? 0 : std::max(progress_rows_ - 1, 0);
        collector_.note_progress(first_line_);
    }
    collector_.skip_line();
    return true;
}

bool Reader::take_document(std::string_view content) {
    const std::optional<Format> format = collector_.options().format;
    if (content.starts_with("{\\rtf")) {
        throw Error(lines_.name(), first_line_,
                    "rich text is not supported; save the file as plain text");
    }
    const FormatInfo* const chosen = format ? &info_of(*format) : nullptr;
    const auto found = std::ranges::find_if(formats(), [&](const FormatInfo& each) {
        return each.open_document != nullptr && !content.empty() &&
               (&each == chosen || each.starts_document(content));
    });
    if (found == formats().end() ||
        (found->read_line != nullptr && chosen != nullptr && chosen->layout == Layout::line)) {
        return false;
    }
    if (chosen != nullptr && chosen != &*found) {
        throw Error(lines_.name(), first_line_,
                    core::format("this is {}, not {}",
                                 found->layout == Layout::xml ? "XML" : found->name, chosen->name));
    }
    grids_.finish();
    if (found->read_line != nullptr && collector_.hints().last_side > 0) {
        collector_.assume(first_line_, "took these rules for a puzzle apart from the one above");
    }
    document_ = found->open_document(content, lines_);
    return true;
}

/// Not `[5, 3, 0],`, which is a row.
bool Reader::starts_json(std::string_view content) const {
    if (collector_.options().format == Format::line) {
        return content.starts_with(R"({"puzzle":)");  // as that format writes a variant
    }
    if ((!content.starts_with('{') && !content.starts_with('[')) || !allows(Layout::json)) {
        return false;
    }
    const std::string_view rest = trimmed(content.substr(1));
    if (collector_.options().format || (content[0] == '{' && rest.starts_with('"'))) {
        return true;
    }
    return first_line_ > lists_are_text_until_ &&
           (rest.empty() || (content[0] == '[' && contains("[{\"", rest[0])));
}

/// Returns false for a list that is not JSON or is only part of a puzzle, and is read again as
/// text.
bool Reader::take_json(std::string_view text) {
    std::deque<std::string> seen = {std::string(trimmed(text))};
    const io::JsonReading json = io::read_json(seen[0], first_line_, [&] {
        const std::optional<std::string_view> line = next_line();
        return line ? std::optional<std::string_view>(seen.emplace_back(*line)) : line;
    });
    const auto has_key = [](const std::string& line) { return contains(line, "\":"); };
    const bool has_keys = std::ranges::any_of(seen, has_key);
    const auto is_cell_text = [](const io::Json& item) {
        return item.items.empty() && item.text.size() <= 2;
    };
    const bool is_row = json.value && !collector_.options().format && !has_keys &&
                        std::ranges::all_of(json.value->items, is_cell_text);
    std::deque<Parsed> items = json.value && !is_row
                                   ? read_json_puzzles(*json.value, collector_.hints())
                                   : std::deque<Parsed>();
    if (items.empty() && !has_keys && !collector_.options().format) {
        lists_are_text_until_ = json.value ? json.line : std::numeric_limits<std::uint64_t>::max();
        unread_.insert(unread_.begin(), seen.begin() + 1, seen.end());
        return false;
    }
    grids_.finish();
    if (!json.value) {
        // Among JSON Lines, the next record is known to start on the next line.
        if (seen[0].size() < 20 || seen[0][0] != '{' ||
            (seen.size() > 1 ? !seen[1].starts_with("{\"") : !seen[0].ends_with('}'))) {
            throw Error(lines_.name(), json.line, json.error);
        }
        collector_.reject({first_line_, json.error});
        unread_.insert(unread_.begin(), seen.begin() + 1, seen.end());
        return true;
    }
    if (items.empty() && has_line_puzzle_) {
        collector_.reject({first_line_, "the value holds no Sudoku"});
    } else if (items.empty()) {
        collector_.skip_line();
    } else if (!json.is_utf8 && collector_.demands().details) {
        collector_.assume(first_line_, core::not_utf8);
    }
    has_line_puzzle_ = has_line_puzzle_ || !items.empty();
    if (items.size() == 1 && seen.size() == 1 && trimmed(json.rest).empty()) {
        keep_source(items[0], seen[0]);
    }
    waiting_ = std::move(items);
    if (const std::string_view rest = trimmed(json.rest, " \t,;"); !rest.empty()) {
        unread_.emplace_front(rest);
    }
    return true;
}

bool Reader::take_table_row(std::string_view text) {
    std::string row(text);
    for (bool is_open = table_->is_open(text); is_open;) {
        const std::optional<std::string_view> next = next_line();
        if (!next || row.size() > longest_line) {
            throw Error(lines_.name(), first_line_, "a quoted field is not closed");
        }
        if (Grid grid; read_clean_line(*next, Clean::any, grid)) {
            collector_.assume(first_line_,
                              "assumed that a quote is not closed, since a puzzle follows");
            unread_.emplace_front(*next);
            break;
        }
        (row += '\n') += *next;
        is_open = table_->is_open('"' + std::string(*next));
    }
    std::optional<Parsed> parsed = table_->read_row(row, collector_.hints());
    if (!parsed && !contains(row, '\n')) {
        return has_only(row, ",; \t\"") && table_->has_puzzles();
    }
    if (parsed && collector_.demands().lines) {
        parsed->own_record().header = header_;
    }
    deliver(std::move(parsed).value_or(Parsed::bad("the row has no puzzle in its column")), row);
    return true;
}

bool Reader::take_whole_line(std::string_view text, std::string_view plain) {
    if (!may_be_whole(text, collector_.options().format)) {
        return false;
    }
    Hints hints = collector_.hints();
    hints.read_tags(text);
    Token run = {.column = 1};
    std::optional<Parsed> parsed = read_notation(trimmed(text), hints);
    if (!parsed) {
        parsed = read_line(plain, hints, false, &run);
        if (!parsed || (run.text.empty() && grids_.wants_integers(plain, *parsed))) {
            return false;
        }
    }
    const std::string_view before = plain.substr(0, run.column - 1);
    const bool is_solution = before.size() < 30 && names_a_solution(core::lower_case(before)) &&
                             (!parsed->puzzle || parsed->puzzle->is_solved());
    if (is_solution && has_line_puzzle_) {
        collector_.assume(first_line_, "skipped the lines that are labelled as solutions");
        collector_.skip_line();
        return true;
    }
    has_line_puzzle_ = has_line_puzzle_ || !is_solution;
    parsed->assumptions.insert(parsed->assumptions.end(), is_solution ? 1 : 0,
                               std::string(only_solutions));
    // A list in a program's code may have several puzzles on a line, and their solutions.
    const bool is_list = contains(before, '[') && parsed->puzzle && !parsed->puzzle->is_solved();
    if (collector_.demands().columns && !run.text.empty() && !is_list) {
        parsed->own_record().add_line(text, run.text);
    }
    deliver(allows(Layout::line)
                ? std::move(*parsed)
                : Parsed::bad("a whole puzzle on one line is not of the format asked for"),
            is_list ? "" : text);
    for (const Token& token :
         tokens_of(is_list ? plain.substr(before.size() + run.text.size()) : "")) {
        if (auto next = read_line(token.text, hints, true);
            next && !(next->puzzle && next->puzzle->is_solved())) {
            deliver(std::move(*next), {});
        }
    }
    return true;
}

/// The header of a table, a part of a grid, a comment or a title.
void Reader::take_other(std::string_view content, std::string plain) {
    const bool is_comment =
        has_only(plain, " \t") && !content.empty() && contains("#/", content[0]);
    const bool may_be_header = allows(Layout::line) && content.size() > 5 && Census(plain).has_word;
    if (std::optional<CsvTable> header =
            may_be_header ? CsvTable::read_header(content) : std::nullopt) {
        grids_.finish();
        table_ = std::move(header);
        header_ = content;
        collector_.skip_line();
    } else if (!is_comment && grids_.add(std::move(plain), first_line_)) {
        if (table_ && !table_->has_puzzles() && !grids_.empty()) {
            table_.reset();
        }
    } else if (is_comment && grids_.is_within_a_grid() && !is_heading(content)) {
        collector_.skip_line();
    } else {
        grids_.finish();
        collector_.note_heading(content);
    }
}

void Reader::keep_source(Parsed& parsed, std::string_view source) const {
    if (collector_.demands().lines && !source.empty()) {
        parsed.own_record().source = source;
    }
}

void Reader::deliver(Parsed parsed, std::string_view source) {
    keep_source(parsed, source);
    grids_.finish();
    collector_.add(std::move(parsed).at(first_line_));
}

}  // namespace gridwright::sudoku
